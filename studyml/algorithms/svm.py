"""Fitting a linear SVM: the support vectors, their multipliers, and from those w and b."""

import math
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from studyml.algorithms import svm_equations
from studyml.algorithms.distance import Point
from studyml.algorithms.hyperplane import Examples, equation, score, show_boundary, side
from studyml.algorithms.margin import Extent, margin, place
from studyml.algorithms.svm_boundary import boundary
from studyml.algorithms.svm_support import Optimum
from studyml.algorithms.vectors import dot
from studyml.labels import listing
from studyml.maths.expression import Num, Number, either, mean, named, num, total
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

_MOST_WORKED_ROWS, _MOST_WORKED_FEATURES = 24, 4
_MOST_LISTED = 12

SIGNED_MULTIPLIERS = Slip(
    "signed-multipliers",
    r"the products $\alpha_i y_i$, given as the multipliers",
    "Some books fold the label's sign into the multiplier. Here it is kept apart, so none is negative.",
)
NO_LABELS = Slip(
    "no-labels",
    r"$w = \sum \alpha_i x_i$, with the labels left out",
    "Each term is multiplied by its label, so the negative support vectors are subtracted.",
)
ON_THE_BOUNDARY = Slip(
    "on-the-boundary",
    "a bias that puts a support vector on the boundary",
    "A support vector lies on its margin plane, where the score equals its label, not 0.",
)
ON_THE_BOUNDARY_OTHER_CLASS = Slip("on-the-boundary-other-class", ON_THE_BOUNDARY.name, ON_THE_BOUNDARY.why)


class Formulation(Struct, frozen=True):
    penalty: Fraction | None = None
    """C, for a soft margin."""
    absorbed: bool = False
    """Whether the bias is the weight of an extra coordinate, and so is penalised with the rest."""
    bias: int = 1
    """The sign with which b enters the score."""
    extent: Extent = "width"

    @property
    def score(self) -> str:
        return rf"w \cdot x {'+' if self.bias > 0 else '-'} b"


def is_small(data: Examples) -> bool:
    return len(data.points) <= _MOST_WORKED_ROWS and len(data.points[0]) <= _MOST_WORKED_FEATURES


def fit(work: Work, data: Examples, found: Optimum, form: Formulation, query: Point | None = None) -> None:
    """Write out the fit whose support vectors have been `found`."""
    by_hand = is_small(data)
    work.stage("The support vectors")
    free = _support(work, data, found, form)
    if by_hand:
        work.stage("The multipliers")
        alphas = _multipliers(work, data, found, form, free)
    else:
        work.say("The table is too large to work by hand, so the dual problem was solved numerically.")
        alphas = [num(alpha) for alpha in found.alphas]
    support = [i for i, alpha in enumerate(alphas) if alpha]

    work.stage("The hyperplane")
    w = work.vector(
        "w",
        _weights(work, data, alphas, support) if by_hand else found.w,
        label="The weight vector $w$",
        why="Add up the support vectors, each times its multiplier and its label.",
        symbol="w",
        formula=r"\sum \alpha_i y_i x_i",
    )
    constant = _bias(work, data, found, form, free, w, alphas)
    if not any(w):
        work.note("Here $w = 0$: no direction lowers the hinge loss, so there is no boundary or margin.")
        work.conclude("Every point gets the same score. A linear SVM learns nothing from these features.")
        return
    if by_hand:
        boundary(work, w, constant)
    if by_hand and work.slip(NO_LABELS) and _is_double_or_half(w, found.w):
        return  # Its margin would pass for that of the other convention.
    _, width = margin(work, w, form.extent)
    if not work.is_replay:
        _check(work, data, alphas, w, constant, range(len(alphas)) if by_hand else support, form)
        show_boundary(work, data, "The boundary and its margin", w, constant, margin=True, ringed=support)

    verdict = (
        ""
        if query is None
        else f" The query is classed as {_classify(work, data, w, constant, query, form)}."
    )
    work.conclude(
        f"The boundary is ${equation(w, constant)}$, with a margin of {width}. "
        f"The support vectors alone fix $w$: removing any other row would not change it.{verdict}"
    )


def some_rows(names: Sequence[str]) -> str:
    listed = [*names[:_MOST_LISTED], *([f"{len(names) - _MOST_LISTED} more"] * (len(names) > _MOST_LISTED))]
    return f"row{'s' * (len(names) > 1)} {listing(listed)}"


def _is_double_or_half(w: Sequence[Num], true_w: Sequence[float]) -> bool:
    return any(math.isclose(math.hypot(*map(float, w)), k * math.hypot(*true_w)) for k in (2, 0.5))


def _support(work: Work, data: Examples, found: Optimum, form: Formulation) -> Sequence[int]:
    """The rows whose multipliers the equations must find."""
    used = [data.names[i] for i in sorted([*found.free, *found.capped])]
    touching = [data.names[i] for i in sorted({*found.on_margin, *found.capped})]
    label = "The support vectors"
    why = (
        "The support vectors are the rows that the widest band between the classes touches. "
        "Pick them from a sketch; the check at the end confirms them."
        if form.penalty is None
        else "With a soft margin, the support vectors are the rows that hold or violate the margin planes."
    )
    if not found.unique:
        work.note(
            "More rows lie on the margin planes than are needed to fix them, so other multipliers "
            "may give the same hyperplane. This solution shows one choice."
        )
        label += ", counting every row on a margin plane"
    elif touching != used:
        work.note("A row on a margin plane has a multiplier of 0 here. Books differ on whether it counts.")
    if form.absorbed:
        work.say(f"The multiplier is above 0 for {some_rows(used)}.")
        return found.free
    key, other = (used, touching) if found.unique else (touching, used)
    chosen = work.members("support", key, data.names, tied=[other] * (other != key), label=label, why=why)
    if form.penalty is None and set(chosen) != set(key):
        return [i for i, name in enumerate(data.names) if name in chosen]
    return found.free


def _multipliers(
    work: Work, data: Examples, found: Optimum, form: Formulation, free: Sequence[int]
) -> Sequence[Num]:
    known = dict.fromkeys(found.capped, form.penalty) if form.penalty else {}
    if known:
        work.say(f"The multiplier is at its ceiling, $C$, for {some_rows([data.names[i] for i in known])}.")
    if free:
        known |= svm_equations.multipliers(work, data, free, known, form.absorbed, form.bias)
    alphas = [num(known.get(i, 0)) for i in range(len(data.points))]
    if not found.unique:
        work.table(["Row", r"$\alpha$"], [[data.names[i], alphas[i]] for i in sorted(known)], "One solution")
        return [named(alpha) for alpha in alphas]
    signs = data.signs if work.slip(SIGNED_MULTIPLIERS) else [1] * len(alphas)
    recorded = work.vector(
        "alphas",
        [alpha if sign > 0 else -alpha for alpha, sign in zip(alphas, signs, strict=True)],
        label="The multipliers of all the rows, in the table's order",
        why="Solve the support vectors' equations. " * bool(free) + "Every other row has a multiplier of 0.",
        symbol=r"\alpha",
    )
    return [alpha if sign > 0 else -alpha for alpha, sign in zip(recorded, signs, strict=True)]


def _weights(work: Work, data: Examples, alphas: Sequence[Num], support: Sequence[int]) -> list[Num]:
    signs = [1] * len(alphas) if work.slip(NO_LABELS) else data.signs
    return [
        total(alphas[i] * signs[i] * column[i] for i in support) for column in zip(*data.points, strict=True)
    ]


def _bias(
    work: Work,
    data: Examples,
    found: Optimum,
    form: Formulation,
    free: Sequence[int],
    w: Point,
    alphas: Sequence[Num],
) -> Num:
    """The constant in the score, which is b or −b."""

    def from_row(i: int, level: int) -> Num:
        return level - dot(w, data.points[i]) if form.bias > 0 else dot(w, data.points[i]) - level

    label = "The bias $b$"
    formula = r"y_s - w \cdot x_s" if form.bias > 0 else r"w \cdot x_s - y_s"
    if form.absorbed:
        value = total(alpha * (form.bias * y) for alpha, y in zip(alphas, data.signs, strict=True) if alpha)
        why = "The bias comes from the appended coordinate, which is 1 in every row."
        formula = "-" * (form.bias < 0) + r"\sum \alpha_i y_i"
    elif free:
        rows, scale = free[: _MOST_WORKED_FEATURES + 1], 0 if work.slip(ON_THE_BOUNDARY) else 1
        others = [i for i in rows if data.signs[i] != data.signs[rows[0]]]
        if others and work.slip(ON_THE_BOUNDARY_OTHER_CLASS):
            rows, scale = others, 0
        biases = [from_row(i, scale * data.signs[i]) for i in rows]
        value = either(*biases, mean(biases))
        why = "Take a support vector $x_s$ on its margin plane: its score equals its label."
    else:
        ends = [from_row(i, data.signs[i]) for i in found.bias_between]
        value, formula = mean(ends), r"\frac{b_1 + b_2}{2}"
        why = (
            "No multiplier lies strictly between 0 and $C$, so the rows only bound $b$. "
            "Each end of its range puts a row on its margin plane."
        )
        if ends[0] != ends[1]:
            work.note(f"Any $b$ from {min(ends)} to {max(ends)} is as good. This solution takes the middle.")
            label += ", midway in its range"
    b = work.step("b", value, label=label, why=why, symbol="b", formula=formula)
    return b if form.bias > 0 else named(-b)


def _check(
    work: Work,
    data: Examples,
    alphas: Sequence[Num],
    w: Point,
    constant: Number,
    rows: Sequence[int],
    form: Formulation,
) -> None:
    work.stage("The check")
    work.say(
        r"No multiplier is negative, every row has $y f(x) \ge 1$, and the support vectors have exactly 1. "
        "These conditions prove that no margin is wider."
        if form.penalty is None and not form.absorbed
        else r"The optimum has $y f(x) \ge 1$ where $\alpha = 0$, and $y f(x) = 1$ where $\alpha > 0$"
        + ("." if form.penalty is None else r", except that it may be less where $\alpha = C$.")
    )
    table: list[list[Cell]] = []
    for i in rows:
        signed = (data.signs[i] * score(w, data.points[i], constant)).value
        reach = num(round(signed, 7) if isinstance(signed, float) else signed)
        table.append([data.names[i], data.signs[i], alphas[i], reach, place(reach)])
    work.table(
        ["Row", "$y$", r"$\alpha$", "$y f(x)$", "Where it lies"],
        table,
        "" if len(rows) == len(alphas) else "The support vectors",
    )


def _classify(work: Work, data: Examples, w: Point, constant: Num, query: Point, form: Formulation) -> str:
    work.stage("The query")
    f = work.step(
        "score",
        score(w, query, constant),
        label="The score $f(x)$ of the query",
        why="Put the query into the score.",
        symbol="f(x)",
        formula=form.score,
    )
    return side(work, "prediction", f, "the query", data.classes)
