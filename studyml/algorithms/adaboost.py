"""AdaBoost: fit a stump, give it a say, and shift the weight to the rows that it got wrong."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.stumps import Column, Criterion, Row, Stump, best_stump
from studyml.labels import listing
from studyml.maths.decimals import rounded
from studyml.maths.expression import Num, either, exp, ln, log, named, num, ratio, sqrt, total
from studyml.working.figures import Bar, Bars
from studyml.working.steps import Slip
from studyml.working.work import Work

Variant: TypeAlias = Literal["half", "m1", "beta"]

_MOST_NAMED = 10

COUNTED_ERRORS = Slip(
    "counted-errors",
    "the share of rows misclassified, with no weights",
    "The rows no longer weigh the same. Add up the weights of the misclassified ones.",
)
BASE_TEN = Slip(
    "base-ten",
    "a base-10 logarithm in the amount of say",
    "The weights are updated with powers of $e$, so the logarithm must be the natural one, ln.",
)
SIGNS_EXCHANGED = Slip(
    "signs-exchanged",
    "the two updates exchanged",
    "The next stump should attend to the mistakes, so it is the misclassified rows that gain weight.",
)
UNHALVED = Slip(
    "unhalved",
    "an amount of say without its ½, used to update both sides",
    "With one side scaled up and the other down, the ½ is needed, or the step is twice too large.",
)
NOT_NORMALISED = Slip(
    "not-normalised",
    "weights that were not normalised",
    "Divide each updated weight by their total, so that they add up to 1 again.",
)


class Training(Struct, frozen=True):
    names: Sequence[str]
    columns: Mapping[str, Column]
    labels: Sequence[str]
    variant: Variant = "half"
    criterion: Criterion = "error"


class Voter(Struct, frozen=True):
    stump: Stump
    say: Num | None
    """None for a perfect stump, whose say is infinite."""


def equal_weights(work: Work, rows: int) -> Sequence[Num]:
    why = "Every row starts with the same weight, and the weights add up to 1."
    return [
        work.step("start", ratio(1, rows), label="Each row's starting weight", why=why, symbol="w")
    ] * rows


def boost(work: Work, data: Training, weights: Sequence[Num], t: int) -> tuple[Voter | None, Sequence[Num]]:
    """Round `t`: its voter, if the stump beats chance, and the new weights, if there can be another round."""
    work.stage(f"Round {t}: the stump and its say")
    label = f"The test that stump {t} makes"
    stump = best_stump(work, f"stump_{t}", data.columns, data.labels, weights, data.criterion, label)
    if isinstance(stump.test.value, Fraction):
        with work.quietly():
            why = "A threshold is midway between two neighbouring values."
            work.step(
                f"threshold_{t}", stump.test.value, label=f"The threshold of stump {t}", why=why, figures=12
            )
    column = data.columns[stump.test.feature]
    wrong = [stump.predict(column[row]) != actual for row, actual in enumerate(data.labels)]
    mistakes = [row for row, weight in enumerate(weights) if wrong[row] and weight]
    if 0 < len(mistakes) <= _MOST_NAMED:
        names = listing(data.names[row] for row in mistakes)
        work.say(f"The stump misclassifies row{'s' * (len(mistakes) > 1)} {names}.")
    missed = total(weights[row] for row in mistakes)
    error = work.step(
        f"error_{t}",
        ratio(sum(wrong), len(wrong)) if t > 1 and work.slip(COUNTED_ERRORS) else missed,
        label=f"The weighted error of stump {t}",
        why="Add up the weights of the rows that the stump misclassifies.",
        symbol=rf"\varepsilon_{{{t}}}",
        formula=r"\sum_{\text{wrong}} w_i",
    )
    classes = len(set(data.labels))
    if not error:
        work.note(f"Stump {t} is perfect. Its say is infinite, so boosting stops and it decides alone.")
        return Voter(stump, None), ()
    if error >= 1 - Fraction(1, classes):
        work.note(f"Stump {t} is no better than chance, so it gets no say and boosting stops.")
        return None, ()
    say = _amount_of_say(work, error, classes, data.variant, t)
    work.stage(f"Round {t}: the new weights")
    return Voter(stump, say), _reweigh(work, data, weights, wrong, error, say, t)


def _amount_of_say(work: Work, error: Num, classes: int, variant: Variant, t: int) -> Num:
    odds = (1 - error) / error
    say = log(odds, 10) if work.slip(BASE_TEN) else ln(odds)
    if classes > 2:
        say = say + ln(classes - 1)
    if variant == "half":
        say = ratio(1, 2) * say
        if work.is_replay and classes == 2 and not work.slip(BASE_TEN):
            say = either(say, ln(sqrt(odds)))
    return work.step(
        f"alpha_{t}",
        say,
        exact=True,
        label=f"The amount of say of stump {t}",
        why="The smaller a stump's error, the more say it has in the final vote.",
        symbol=rf"\alpha_{{{t}}}",
    )


def _factors(work: Work, variant: Variant, error: Num, say: Num) -> tuple[Num | None, Num | None]:
    """What a wrong row's weight and a right row's are multiplied by. None leaves a weight alone."""
    if variant == "m1":
        return exp(say), None
    if variant == "beta":
        return None, either(exp(-say), error / (1 - error))
    power = 2 * say if work.slip(UNHALVED) else say
    up = exp(power)
    return up, either(exp(-power), 1 / up)


def _reweigh(
    work: Work, data: Training, weights: Sequence[Num], wrong: Sequence[bool], error: Num, say: Num, t: int
) -> Sequence[Num]:
    exchanged = work.slip(SIGNS_EXCHANGED)
    up, down = _factors(work, data.variant, error, say)

    # Rows of one weight and outcome share a number, so a student's value for one carries to the others.
    alike: dict[tuple[float, bool], list[int]] = {}
    for row, weight in enumerate(weights):
        alike.setdefault((rounded(weight.value, 12), wrong[row]), []).append(row)
    firsts = [rows[0] for rows in alike.values()]
    # One wrong row and one right row are written out. A row that resampling dropped is neither.
    examples = {wrong[row]: row for row in reversed(firsts) if weights[row]}
    worked = [examples[side] for side in (True, False) if side in examples]

    def record(id: str, row: int, value: Num, label: str, why: str, symbol: str) -> Num:
        if row not in worked:
            return named(value)
        side, which = ("wrong", "misclassified") if wrong[row] else ("right", "correctly classified")
        label = f"{label} of the first {which} row, in round {t}"
        return work.step(
            f"{id}_{side}_{t}", value, label=label, why=why, symbol=rf"{symbol}_{{\text{{{side}}}}}"
        )

    raw, afresh = {}, {}
    why = "Shift weight from the rows that the stump got right to those that it got wrong."
    for row in dict.fromkeys([*worked, *firsts]):
        factor = up if wrong[row] != exchanged else down
        old = work.given(weights[row], r"w_{\text{old}}")
        afresh[row] = old if factor is None else old * factor
        raw[row] = record("raw", row, afresh[row], "The unnormalised weight", why, "u")
    normaliser = work.step(
        f"total_{t}",
        total(_together(len(rows), raw[rows[0]], afresh[rows[0]]) for rows in alike.values()),
        label=f"The total of the unnormalised weights in round {t}",
        why="Add up the updated weights of all the rows.",
        symbol="Z",
        formula=r"\sum u_i",
    )
    why = "Divide by the total, so that the weights add up to 1 again."
    new = {
        row: record(
            "weight", row, u if work.slip(NOT_NORMALISED) else u / normaliser, "The new weight", why, "w"
        )
        for row, u in raw.items()
    }
    for first, *others in alike.values():
        # The others' weight is copied from the first, or worked out again.
        sources = [raw[first]] if raw[first] == afresh[first] else [raw[first], afresh[first]]
        new |= dict.fromkeys(others, either(new[first], *(u / normaliser for u in sources)))
    return _tabulated(work, data.names, wrong, weights, [new[row] for row in range(len(weights))], t)


def _together(rows: int, written: Num, afresh: Num) -> Num:
    """The total of like rows. A wrong weight for the first may be copied to any number of the others."""
    if rows == 1:
        return written
    copies = range(1, min(rows, _MOST_NAMED)) if written != afresh else ()
    mixed = [n * written + (rows - n) * afresh for n in copies]
    return either(rows * written, *mixed) if mixed else rows * written


def _tabulated(
    work: Work, names: Sequence[str], wrong: Sequence[bool], old: Sequence[Num], new: Sequence[Num], t: int
) -> Sequence[Num]:
    with work.quietly():
        why = "Update and normalise every row's weight in the same way."
        new = _shared(
            new, work.vector(f"weights_{t}", new, label=f"All the weights after round {t}", why=why)
        )
    outcomes = ["wrong" if is_wrong else "right" for is_wrong in wrong]
    ends = [num(end) for end in accumulate(float(weight) for weight in new)]
    work.table(
        ["Row", "Stump", "Old weight", "New weight", "Bucket ends at"],
        zip(names, outcomes, old, new, ends, strict=True),
    )
    if t == 1:
        bars = [
            Bar(name, float(weight), outcome)
            for name, weight, outcome in zip(names, new, outcomes, strict=True)
        ]
        work.show(Bars("The weights after round 1", bars))
    return new


def _shared(computed: Sequence[Num], recorded: Sequence[Num]) -> Sequence[Num]:
    """Keep equal weights as one number, unless a student has given their own."""
    return computed if all(a is b.args[0] for a, b in zip(computed, recorded, strict=True)) else recorded


def pick_rows(
    work: Work, id: str, names: Sequence[str], weights: Sequence[Num], draws: Sequence[Fraction]
) -> Sequence[str]:
    """The row in whose bucket each random number falls."""
    ends = [num(end) for end in accumulate(weight.value for weight in weights)]
    picked = [names[min(bisect_right(ends, num(draw)), len(names) - 1)] for draw in draws]
    return work.sequence(
        id,
        picked,
        names,
        label="The rows that the random numbers pick, in order",
        why="Lay the weights end to end from 0 to 1. A number picks the first bucket that ends above it.",
    )


def rows_right(data: Training, voters: Sequence[Voter]) -> int:
    """How many training rows have more say behind their own class than behind any other."""
    says = [math.inf if voter.say is None else float(voter.say) for voter in voters]
    right = 0
    for row, actual in enumerate(data.labels):
        support: dict[str, float] = defaultdict(float)
        for voter, say in zip(voters, says, strict=True):
            support[voter.stump.predict(data.columns[voter.stump.test.feature][row])] += say
        right += support.pop(actual, 0) > max(support.values(), default=0) + 1e-9
    return right


def vote(work: Work, voters: Sequence[Voter], classes: Sequence[str], query: Row) -> str:
    work.stage("The final vote")
    choices = [voter.stump.predict(query[voter.stump.test.feature]) for voter in voters]
    rows = zip(voters, choices, strict=True)
    work.table(
        ["Test", "Votes for", "Say"], [[v.stump.test.name, choice, v.say or "∞"] for v, choice in rows]
    )
    label = "The predicted class of the query"
    if voters[-1].say is None:
        return work.decide(
            "prediction", choices[-1], classes, label=label, why="A perfect stump outvotes the rest."
        )
    support = {
        name: work.step(
            f"vote_{name}",
            total(
                voter.say
                for voter, choice in zip(voters, choices, strict=True)
                if voter.say and choice == name
            ),
            label=f"The total say for {name}",
            why="Add up the say of the stumps that vote for the class.",
            symbol=rf"\mathrm{{Vote}}({name})",
        )
        for name in classes
    }
    return work.choose("prediction", support, label=label, why="The class with the most say behind it wins.")
