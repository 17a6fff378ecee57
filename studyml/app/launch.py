"""The ways into the app. Whatever can be refused is refused before the terminal is taken over."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from studyml.errors import InputError

if TYPE_CHECKING:
    from studyml.app.application import StudyApp
    from studyml.problems.problem import Problem
    from studyml.study.session import Study


def open_home() -> None:
    _claim_terminal()
    _run(_open_study)


def open_review(topics: Sequence[str], deck: Path | None, cram: bool) -> None:
    study = _open_study(deck)
    if deck and not study.catalogue.cards:
        faults = study.catalogue.deck.faults
        raise InputError(str(faults[0]) if faults else f"There are no cards in '{deck}'. Add one.")
    study.catalogue.topics(topics, "cards")
    _claim_terminal()
    from studyml.app.screens.review import Review

    _run(lambda: study, lambda app: app.push_screen(Review(topics, only="cards", cram=cram)))


def open_practice(names: Sequence[str]) -> None:
    """The problems that any codes name, in turn, and then new ones of the other names' kinds."""
    from studyml.problems.codes import looks_like_code
    from studyml.problems.generate import from_code
    from studyml.topics import TOPICS

    codes = [name for name in names if name not in TOPICS and looks_like_code(name)]
    problems, kinds = [from_code(code) for code in codes], [name for name in names if name not in codes]
    study = _open_study()
    if kinds:
        study.catalogue.select(kinds, "problems")
    _claim_terminal()
    from studyml.app.screens.practice import Practice
    from studyml.app.screens.problem import work_through
    from studyml.app.screens.review import Review

    async def begin(app: StudyApp) -> None:
        after = Review(kinds, only="problems", cram=True) if kinds else None
        await work_through(app, map(study.attempt, problems), then=after if names else Practice())

    _run(lambda: study, begin)


def open_problem(problem: Problem) -> None:
    """Work one given problem step by step."""
    _claim_terminal()
    from studyml.app.screens.problem import ProblemScreen

    study = _open_study()
    _run(lambda: study, lambda app: app.push_screen(ProblemScreen(study.attempt(problem, stepwise=True))))


def open_exam(topics: Sequence[str], minutes: int, new: bool) -> None:
    """Go on with the unfinished paper, if there is one and `new` is false, or else set one."""
    from studyml.study.paper import check_length

    check_length(minutes)
    study = _open_study()
    study.catalogue.topics(topics)
    _claim_terminal()
    from studyml.app.screens.exam import Exam

    unfinished = None if new else study.unfinished_mock()
    mock = unfinished or study.new_mock(minutes, topics)
    _run(lambda: study, lambda app: app.push_screen(Exam(mock, resumed=bool(unfinished))))


def _open_study(deck: Path | None = None) -> Study:
    from studyml.study.session import Study

    return Study.open(deck)


def _claim_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise InputError(
            "The app needs a terminal, and its input or output is redirected.\n"
            "Run it with no pipe, or see `studyml --help` for the commands that only print."
        )
    # Textual reads these as it is imported. By default a key waits for 17 ms frames, and Esc for 100 ms.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    os.environ.setdefault("ESCDELAY", "30")


def _run(open_study: Callable[[], Study], begin: Callable[[StudyApp], object] | None = None) -> None:
    # What is imported is here to stay. Sweeping it for garbage would delay the first frame, and later keys.
    gc.disable()
    from studyml.app.application import StudyApp

    gc.freeze()
    gc.enable()
    app = StudyApp(open_study, begin)
    if refusal := app.run():
        raise refusal
    if app.return_code:
        sys.exit(app.return_code)
