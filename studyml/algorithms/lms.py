"""The LMS rule for a game player's linear evaluation, trained on the value of each board's successor."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms.distance import Point
from studyml.algorithms.updates import in_full, updated_vector
from studyml.maths.expression import Num, Number, num, product, total
from studyml.working.figures import Bar, Bars
from studyml.working.steps import Slip
from studyml.working.work import Work

TARGET = r"V_{\text{train}}"

NO_CONSTANT = Slip(
    "no-constant",
    "a board's value with $w_0$ left out",
    "$w_0$ is added to every board's value: its feature is 1.",
)
REVERSED = Slip(
    "reversed",
    "the estimate minus the training value",
    "The error is the training value minus the estimate, so that too low an estimate raises the weights.",
)
NO_FEATURE = Slip(
    "no-feature",
    "the same change made to every weight",
    "Multiply each weight's change by its own feature: a feature of 0 had no part in the error.",
)
NO_RATE = Slip("no-rate", "changes with the learning rate left out", r"Multiply each change by $\eta$.")


def learn(
    work: Work,
    start: Point,
    boards: Sequence[Point],
    last_value: Fraction | None,
    rate: Fraction,
    factor: int,
) -> None:
    """Update on each board in turn. The last has no successor, so it is used only if it has a value."""
    weights = tuple(map(num, start))
    for t, board in work.each(enumerate(boards[:-1] if last_value is None else boards, start=1), worked=2):
        work.stage(f"Board {t}: the error")
        value = work.step(
            f"value_{t}",
            _value(work, weights, board),
            label=rf"The estimate $\hat{{V}}(b_{{{t}}})$, before its update",
            why="Weigh the board's features with the current weights, and add $w_0$.",
            symbol=rf"\hat{{V}}(b_{{{t}}})",
            formula=r"w_0 + \sum w_i x_i",
        )
        if last_value is not None and t == len(boards):
            target = work.given(last_value, f"{TARGET}(b_{{{t}}})")
        else:
            target = _from_successor(work, weights, boards[t], t)
        error = work.step(
            f"error_{t}",
            value - target if value != target and work.slip(REVERSED) else target - value,
            label=f"The error $e$ on board {t}",
            why="The error is how far the estimate falls short of the training value.",
            symbol="e",
        )
        work.stage(f"Board {t}: the update")
        weights = _update(work, weights, board, error, rate, factor, t)
        after = _value(work, weights, board)
        work.step(
            f"after_{t}",
            after,
            was=value,
            label=f"The estimate of board {t} just after its update",
            why="Value the same board with the new weights, to see how far the estimate has moved.",
            symbol=rf"\hat{{V}}_{{\text{{new}}}}(b_{{{t}}})",
        )
        if error and abs(target - after) >= abs(error):
            work.note("An update overshot so far that the error did not shrink. The rate is too high.")
    _conclude(work, t, value, after, target)


def _from_successor(work: Work, weights: Sequence[Num], successor: Point, t: int) -> Num:
    return work.step(
        f"target_{t}",
        _value(work, weights, successor),
        label=f"The training value ${TARGET}(b_{{{t}}})$",
        why="Nobody gives the board's true value, so use the current estimate of its successor.",
        symbol=f"{TARGET}(b_{{{t}}})",
        formula=rf"\hat{{V}}(b_{{{t + 1}}})",
    )


def _conclude(work: Work, t: int, value: Num, after: Num, target: Num) -> None:
    bars = [Bar("before", float(value)), Bar("after", float(after)), Bar("training value", float(target))]
    work.show(Bars(f"The estimate of board {t}", bars))
    work.conclude(
        f"The update moves board {t}'s estimate from {in_full(after, value)} to {in_full(value, after)}, "
        f"against a training value of {target}. The weights of the largest features change most."
        if value != target
        else f"The estimate of board {t} already equals its training value, so its update changes nothing."
    )


def _value(work: Work, weights: Sequence[Num], board: Point) -> Num:
    terms = [w * x for w, x in zip(weights[1:], board, strict=True)]
    return total(terms if weights[0] and work.slip(NO_CONSTANT) else [weights[0], *terms])


def _update(
    work: Work, weights: Sequence[Num], board: Point, error: Num, rate: Fraction, factor: int, t: int
) -> tuple[Num, ...]:
    features: list[Number] = [1, *board]
    scale: list[Number] = [factor] if factor != 1 else []
    if not (error and rate != 1 and work.slip(NO_RATE)):
        scale.append(work.given(rate, r"\eta"))
    step = work.step(
        f"step_{t}",
        product([*scale, error]),
        label=f"The change in $w_0$ from board {t}",
        why="The feature of $w_0$ is always 1, so its change is the step that all the weights share.",
        symbol=r"\Delta w_0",
    )
    alike = error and any(x != 1 for x in board) and work.slip(NO_FEATURE)
    last = len(board)
    layout = rf"(w_0, \ldots, w_{{{last}}})" if last > 2 else "(w_0, w_1, w_2)" if last == 2 else "(w_0, w_1)"
    changes = work.vector(
        f"changes_{t}",
        [step if alike else step * x for x in features],
        label=f"The changes to ${layout}$ from board {t}",
        why="Each weight changes by that step times its own feature.",
        symbol=r"\Delta w",
        formula=r"\Delta w_0 \cdot x",
    )
    moved = [w + change for w, change in zip(weights, changes, strict=True)]
    rows = zip(range(last + 1), features, weights, changes, map(in_full, weights, moved), strict=True)
    work.table(["$i$", "$x_i$", "Old $w_i$", r"$\Delta w_i$", "New $w_i$"], rows)
    return updated_vector(
        work,
        f"weights_{t}",
        weights,
        moved,
        label=f"The weights ${layout}$ after board {t}",
        why="Add each change to its weight.",
        symbol=r"w_{\text{new}}",
        formula=r"w + \Delta w",
    )
