"""The stories that random problems are dressed in."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from studyml.labels import Label

T = TypeVar("T")


def stories(scenario: str, shape: type[T]) -> list[T]:
    """The entries of a scenario file as `shape` structs. Declare names as `Label`, and prose as `str`."""
    return _load(scenario, cast(Any, shape))


@cache
def _load(scenario: str, shape: Any) -> list[Any]:
    import yaml

    # importlib.resources would find the same folder, but costs a tenth of `check`'s time to import.
    (folder,) = import_module("studyml.content").__path__
    source = Path(folder, "scenarios", f"{scenario}.yaml").read_bytes()
    entries = yaml.load(source, yaml.CBaseLoader)
    return [
        msgspec.convert(entry, shape, strict=False, dec_hook=lambda _, text: Label(text)) for entry in entries
    ]
