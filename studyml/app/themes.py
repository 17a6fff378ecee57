"""The light and dark themes, and the tones that text is painted in. A tone never says anything alone."""

from contextlib import suppress
from typing import Any, Literal, TypeAlias

import rich.theme
from textual.app import App
from textual.theme import Theme

from studyml.errors import InputError
from studyml.home import home

Tone: TypeAlias = Literal["", "strong", "quiet", "accent", "chart", "right", "near", "wrong"]

DARK = Theme(
    "dark",
    primary="#7fb4f5",
    secondary="#98a2b3",
    success="#8fd18a",
    warning="#ecc46f",
    error="#f58f8f",
    foreground="#dfe3ea",
    background="#161a21",
    surface="#222833",
    panel="#2f3a4d",
)
LIGHT = Theme(
    "light",
    primary="#1859b3",
    secondary="#59616e",
    success="#1a6f2b",
    warning="#855400",
    error="#b3261e",
    foreground="#1d2330",
    background="#fbfaf7",
    surface="#ecebe5",
    panel="#d5e1f3",
    dark=False,
)


def wear(app: App[Any], theme: Theme) -> None:
    tones = {
        "strong": "bold",
        "quiet": f"{theme.secondary}",
        "accent": f"bold {theme.primary}",
        "chart": f"{theme.primary}",
        "right": f"{theme.success}",
        "near": f"{theme.warning}",
        "wrong": f"{theme.error}",
    }
    app.console.push_theme(rich.theme.Theme(tones))
    app.register_theme(theme)
    app.theme = theme.name


def remembered() -> Theme:
    with suppress(OSError):
        if (home() / "theme").read_bytes().strip() == LIGHT.name.encode():
            return LIGHT
    return DARK


def remember(theme: Theme) -> None:
    try:
        home().mkdir(parents=True, exist_ok=True)
        (home() / "theme").write_text(theme.name, "utf-8")
    except OSError as error:
        raise InputError(f"The theme cannot be remembered in {home()} ({error.strerror}).") from error
