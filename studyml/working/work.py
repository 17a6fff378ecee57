"""The recorder that algorithms write on.

Titles, labels, reasons and table cells are prose with `$…$` maths; symbols and formulas are LaTeX.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NotRequired, TypedDict, TypeVar, Unpack

from studyml.labels import Label, listing, unquoted
from studyml.maths.decimals import FIGURES, last_place
from studyml.maths.expression import Num, Number, named, num
from studyml.working.deferred import Deferred
from studyml.working.figures import Figure
from studyml.working.shapes import Shape
from studyml.working.steps import NOTHING, Cell, Drawing, Entry, Remark, Slip, Stage, Step, Tabulation, UpTo

T = TypeVar("T")


class Wording(TypedDict):
    label: str
    """What the step is, as a question would ask for it. It must not give away an earlier answer."""
    why: str
    """A sentence on how and why, which is also the first hint. It must not give away this answer."""
    symbol: NotRequired[str]
    formula: NotRequired[str | Deferred]
    """Needed only where the symbols of the operands would not make a good formula, as in a sum."""
    unit: NotRequired[str]


class Work:
    """One run of an algorithm: as it should go, with one `slip` made, or with each `answer` a student's.

    Every verb that records a step returns the value to carry on with. Always use that value: when marking
    follows a student through, it is theirs.
    """

    def __init__(self, slip: Slip | None = None, answer: Callable[[Step], Any] | None = None) -> None:
        self.entries: list[Entry] = []
        self.steps: dict[str, Step] = {}
        self.slips: dict[str, Slip] = {}
        """The slips that this run had the chance to make."""
        self.chance_ties: list[Step] = []
        """Ties that the question states no rule for. A random draw with one is thrown away."""
        self._slip = slip
        self._answer = answer
        self._quiet = False

    @property
    def is_replay(self) -> bool:
        """Whether this run follows a slip or a student, and so must keep every step of the true run."""
        return self._slip is not None or self._answer is not None

    def given(self, value: Number, symbol: str) -> Num:
        """An input that formulas call by name."""
        return named(value, symbol)

    def step(
        self,
        id: str,
        value: Number,
        *,
        up_to: UpTo = None,
        exact: bool = False,
        figures: int = FIGURES,
        was: Number | None = None,
        **words: Unpack[Wording],
    ) -> Num:
        """A number. With `exact`, the solution also gives its closed form.

        For an update, `was` is the old value: the key then has enough figures to show the change, and so must
        an answer.
        """
        new, change = num(value), 0.0 if was is None else abs(float(num(value) - was))
        if change and new:
            figures = min(
                max(figures, 2 + round(math.log10(last_place(new.value, 1) / last_place(change, 1)))), 12
            )
        result = self._record(
            id, Shape.NUMBER, new, up_to=up_to, exact=exact, figures=figures, change=change, **words
        )
        return named(result, words.get("symbol", ""))

    def count(self, id: str, value: Number, **words: Unpack[Wording]) -> Num:
        """A whole number, which is marked with no tolerance."""
        return named(self._record(id, Shape.COUNT, num(value), **words), words.get("symbol", ""))

    def vector(
        self,
        id: str,
        entries: Iterable[Number],
        *,
        up_to: UpTo = None,
        exact: bool = False,
        figures: int = FIGURES,
        **words: Unpack[Wording],
    ) -> tuple[Num, ...]:
        value = tuple(map(num, entries))
        result = self._record(id, Shape.VECTOR, value, up_to=up_to, exact=exact, figures=figures, **words)
        return tuple(map(named, result))

    def matrix(
        self, id: str, rows: Iterable[Iterable[Number]], **words: Unpack[Wording]
    ) -> tuple[tuple[Num, ...], ...]:
        value = tuple(tuple(map(num, row)) for row in rows)
        return tuple(tuple(map(named, row)) for row in self._record(id, Shape.MATRIX, value, **words))

    def choose(
        self,
        id: str,
        scores: Mapping[str, Num],
        *,
        lowest: bool = False,
        tie_rule: str = "",
        **words: Unpack[Wording],
    ) -> str:
        """The name with the highest score, or the lowest. The first listed wins a tie, and any side is right.

        Give the `tie_rule` ("the lower threshold") when the question states one, so that ties may be drawn.
        """
        best = (min if lowest else max)(score.value for score in scores.values())
        winner, *tied = (name for name, score in scores.items() if score == best)
        by_label = {_label(name): score for name, score in scores.items()}
        choice = self._decide(id, winner, list(scores), tied, bool(tie_rule), scores=by_label, **words)
        if tied:
            others = listing([winner, *tied[:3], *(["others"] if tied[3:] else [])])
            self.note(f"{others} tie. This solution takes {tie_rule or 'the first listed'}, {winner}.")
        return choice

    def decide(
        self,
        id: str,
        value: str,
        options: Sequence[str],
        *,
        tied: Sequence[str] = (),
        **words: Unpack[Wording],
    ) -> str:
        """A label that follows from a rule. With no `options`, it is free text, such as a bit string."""
        return self._decide(id, value, options, tied, False, **words)

    def sequence(
        self, id: str, labels: Iterable[str], options: Sequence[str], **words: Unpack[Wording]
    ) -> tuple[str, ...]:
        """Labels in order."""
        value = tuple(map(_label, labels))
        return tuple(self._record(id, Shape.SEQUENCE, value, options=_labels(options), **words))

    def members(
        self,
        id: str,
        labels: Iterable[str],
        options: Sequence[str],
        *,
        tied: Iterable[Iterable[str]] = (),
        **words: Unpack[Wording],
    ) -> tuple[str, ...]:
        """Labels in any order. `tied` are other sets that are just as right."""
        others = tuple(map(_labels, tied))
        return tuple(
            self._record(id, Shape.SET, _labels(labels), options=_labels(options), tied=others, **words)
        )

    def groups(
        self,
        id: str,
        groups: Iterable[Iterable[str]],
        options: Sequence[str],
        *,
        tied: Iterable[Iterable[Iterable[str]]] = (),
        **words: Unpack[Wording],
    ) -> tuple[tuple[str, ...], ...]:
        """Sets of labels in any order. `tied` are other groupings that are just as right."""
        value, *others = (tuple(map(_labels, grouping)) for grouping in (groups, *tied))
        return tuple(
            self._record(id, Shape.PARTITION, value, options=_labels(options), tied=tuple(others), **words)
        )

    def expression(
        self,
        id: str,
        value: Any,
        symbols: Sequence[str],
        *,
        up_to: UpTo = None,
        defined: Mapping[str, Any] = NOTHING,
        coefficients: Sequence[Num] = (),
        **words: Unpack[Wording],
    ) -> Any:
        """A SymPy expression in plain symbols of these names. Up to scale, it stands for `value = 0`.

        An answer may also use the names that the question has `defined` in terms of those symbols.
        The value may be `Deferred`, and then so is what comes back, unless it is a student's own.
        A linear equation earns the tolerance of its `coefficients`: one for each symbol, then the constant.
        """
        return self._record(
            id,
            Shape.FORMULA,
            value,
            options=tuple(symbols),
            up_to=up_to,
            defined=defined,
            coefficients=tuple(coefficients),
            **words,
        )

    def slip(self, slip: Slip) -> bool:
        """Whether to make this mistake here: false unless this run is replaying it."""
        self.slips.setdefault(slip.id, slip)
        return slip == self._slip

    def stage(self, title: str) -> None:
        """Begin the next numbered step of the solution."""
        self.entries.append(Stage(title, self._quiet))

    def say(self, text: str | Deferred) -> None:
        self.entries.append(Remark(text, "body", self._quiet))

    def note(self, text: str) -> None:
        """Flag an awkward case. It is shown even where the working around it is left out."""
        self.entries.append(Remark(text, "note"))

    def conclude(self, text: str) -> None:
        """Say what the result means."""
        self.entries.append(Remark(text, "conclusion", self._quiet))

    def table(self, header: Sequence[str], rows: Iterable[Sequence[Cell]], caption: str = "") -> None:
        self.entries.append(Tabulation(header, list(rows), caption, self._quiet))

    def show(self, figure: Figure) -> None:
        self.entries.append(Drawing(figure, self._quiet))

    @contextmanager
    def quietly(self, quiet: bool = True) -> Iterator[None]:
        """Working that is recorded and can be marked, but that only the full solution prints."""
        before = self._quiet
        self._quiet = before or quiet
        try:
            yield
        finally:
            self._quiet = before

    def each(self, items: Iterable[T], worked: int = 1) -> Iterator[T]:
        """Repeated work: the first `worked` turns of the loop are printed. Follow it with a table."""
        for index, item in enumerate(items):
            with self.quietly(index >= worked):
                yield item

    def _decide(
        self, id: str, value: str, options: Sequence[str], tied: Sequence[str], ruled: bool, **details: Any
    ) -> str:
        labels = _labels(options)
        choice = self._record(id, Shape.LABEL, _label(value), options=labels, tied=_labels(tied), **details)
        if tied and ruled:
            self.chance_ties.pop()
        if choice in labels:
            return options[labels.index(choice)]
        return value if options else str(choice)

    def _record(self, id: str, shape: Shape, value: Any, **details: Any) -> Any:
        id = step_id(id)
        while id in self.steps:  # Users' labels can collide: "a b" and "a_b".
            id += "'"
        step = Step(id=id, shape=shape, value=value, quiet=self._quiet, **details)
        self.steps[id] = step
        self.entries.append(step)
        if step.tied:
            self.chance_ties.append(step)
        return self._answer(step) if self._answer else value


@lru_cache(maxsize=4096)
def step_id(name: str) -> str:
    return "_".join(unquoted(name).split())


def _label(name: str) -> Label:
    return name if isinstance(name, Label) else Label(unquoted(name))


def _labels(names: Iterable[str]) -> tuple[Label, ...]:
    return tuple(map(_label, names))
