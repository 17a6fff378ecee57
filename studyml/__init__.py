"""Flashcards, worked examples and fair marking for a classical machine-learning course."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from studyml.api import WorkedProblem, generate, solve
    from studyml.errors import InputError
    from studyml.marking.verdicts import Mark, Verdict

__all__ = ["InputError", "Mark", "Verdict", "WorkedProblem", "generate", "solve"]

_MODULES = {"InputError": "errors", "Mark": "marking.verdicts", "Verdict": "marking.verdicts"}


def __getattr__(name: str) -> Any:
    """Load the API on first use: every command starts by importing this package."""
    if name not in __all__:
        raise AttributeError(f"module 'studyml' has no attribute '{name}'")
    return getattr(import_module(f"studyml.{_MODULES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
