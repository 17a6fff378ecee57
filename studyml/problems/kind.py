"""What a problem kind is: typed inputs, an algorithm to run on them, and a way to draw random ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, TypeAlias, TypeVar, dataclass_transform

from msgspec import Struct

from studyml.problems.dice import Dice
from studyml.working.figures import Figure
from studyml.working.steps import Tabulation
from studyml.working.work import Work

T = TypeVar("T")
Given: TypeAlias = str | Tabulation | Figure


class Level(StrEnum):
    EASY = "easy"
    EXAM = "exam"
    HARD = "hard"

    def pick(self, easy: T, exam: T, hard: T) -> T:
        return {Level.EASY: easy, Level.EXAM: exam, Level.HARD: hard}[self]


class Option(Struct, frozen=True):
    help: str
    least: float | None = None
    most: float | None = None
    sentences: Mapping[str, str] = {}
    """For a convention: how a question states each of its values."""
    applies: Callable[[Any], object] | None = None


def option(
    help: str, *, default: Any = MISSING, least: float | None = None, most: float | None = None
) -> Any:
    """An input. The bounds, which are inclusive, apply to a number or to each number in a list."""
    return field(default=default, metadata={"option": Option(help, least, most)})


def convention(
    help: str, sentences: Mapping[str, str], applies: Callable[[Any], object] | None = None
) -> Any:
    """A choice on which courses differ: each value, the default first, with the sentence that states it.

    `applies` tells from the inputs whether it matters to the problem. Codes record conventions by position,
    so add new conventions after the old, and new values likewise.
    """
    details = Option(help, sentences=sentences, applies=applies)
    return field(default=next(iter(sentences)), metadata={"option": details})


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(option,))
class _Inputs:
    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, kw_only=True, eq=False, repr=False)


class Kind(_Inputs):
    """A subclass's fields are a problem's inputs: they become `solve`'s options and the API's keywords.

    Its docstring says what the student works out. Its id is its file's name, with hyphens.
    """

    title: ClassVar[str]
    topic: ClassVar[str]
    example: ClassVar[str]
    """What follows `studyml solve KIND` in a command that works from any folder."""
    most_rows: ClassVar[int] = 10_000
    symbolic: ClassVar[bool] = False
    """Whether a random problem's solution needs SymPy, which a worksheet then loads on another core."""

    def solve(self, work: Work) -> None:
        """Run the algorithm. Raise `InputError` for inputs that it cannot take."""
        raise NotImplementedError

    def givens(self) -> Iterable[Given]:
        """All that a student needs to know in order to answer, apart from the conventions."""
        raise NotImplementedError

    def parts(self, work: Work) -> Sequence[str]:
        """The ids of the steps to ask for, unless a draw names others. A `*` matches any text."""
        raise NotImplementedError

    def reading(self) -> str:
        """How the user's own table was understood, if there is one."""
        return ""

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> "Draw":
        """Random inputs, using no randomness but `dice`. Leave the conventions at their defaults."""
        raise NotImplementedError


class Draw(Struct, frozen=True):
    inputs: Kind
    story: str = ""
    parts: Sequence[str] = ()
