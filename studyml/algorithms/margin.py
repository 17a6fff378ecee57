"""The geometry of a given hyperplane: its margin, and each point's distance and slack."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from studyml.algorithms.distance import Point
from studyml.algorithms.hyperplane import Examples, score, show_boundary, side
from studyml.algorithms.vectors import squared_length
from studyml.labels import listing
from studyml.maths.expression import Num, Number, either, maximum, mean, ratio, sqrt, total
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Extent: TypeAlias = Literal["width", "one-side"]
Objective: TypeAlias = Literal["hinge", "squared-hinge", "mean-hinge"]

_MOST_LISTED = 8

NORM = r"\lVert w \rVert"
OBJECTIVES: dict[Objective, str] = {
    "hinge": rf"\frac{{1}}{{2}} {NORM}^2 + C \sum \xi_i",
    "squared-hinge": rf"\frac{{1}}{{2}} {NORM}^2 + C \sum \xi_i^2",
    "mean-hinge": rf"\frac{{1}}{{n}} \sum \xi_i + \lambda {NORM}^2",
}

SQUARED_NORM = Slip(
    "squared-norm",
    f"${NORM}^2$ in place of ${NORM}$",
    "The length of $w$ is the square root of the sum of its squares.",
)
NOT_DIVIDED = Slip(
    "not-divided",
    f"a score that was not divided by ${NORM}$",
    "The score grows with the scale of $w$. Divide it by the length of $w$ to get a distance.",
)
SIGNED_DISTANCE = Slip(
    "signed-distance",
    "a distance that kept the sign of the score",
    "The sign only says which side the point is on. A distance is never negative.",
)
NEGATIVE_HINGE = Slip(
    "negative-hinge",
    "a slack that was allowed below 0",
    r"A point beyond its margin plane earns no credit: the slack is $\max(0, 1 - y f(x))$.",
)
UNLABELLED_HINGE = Slip(
    "unlabelled-hinge",
    "a slack with the label left out",
    "Multiply the score by the label $y$ first, so that a point on its own side counts as positive.",
)


def margin(work: Work, w: Point, extent: Extent) -> tuple[Num, Num]:
    """The length of w, and the margin."""
    squares = squared_length(w)
    norm = work.step(
        "norm",
        squares if squares != 1 and work.slip(SQUARED_NORM) else sqrt(squares),
        exact=True,
        label=f"The length ${NORM}$",
        why="The length of $w$ turns scores into distances. The bias plays no part in it.",
        symbol=NORM,
        formula=r"\sqrt{\sum w_k^2}",
    )
    whole = extent == "width"
    return norm, work.step(
        "margin",
        (2 if whole else 1) / norm,
        exact=True,
        label="The width of the margin" if whole else "The margin, on one side",
        why=rf"Each margin plane, $f(x) = \pm 1$, is $1/{NORM}$ from the boundary.",
        symbol=r"\text{margin}",
    )


def measure(
    work: Work, data: Examples, w: Point, b: Number, norm: Num, worked: Sequence[int]
) -> Sequence[Num]:
    """Each point's score and distance, and then its slack or, where there are no labels, its class."""
    rows: dict[int, list[Cell]] = {}
    slacks: dict[int, Num] = {}
    for i in work.each(dict.fromkeys([*worked, *range(len(data.names))]), len(worked)):
        name = data.names[i]
        work.stage(f"Point {name}")
        f = work.step(
            f"score_{name}",
            score(w, data.points[i], b),
            label=f"The score $f({name})$",
            why="Put the point into the hyperplane's equation.",
            symbol=f"f({name})",
            formula=r"w \cdot x + b",
        )
        rows[i] = [name, data.points[i], f, _distance(work, name, f, norm)]
        if data.signs:
            slacks[i] = _slack(work, name, f, data.signs[i])
            rows[i] += [data.signs[i], slacks[i], place(data.signs[i] * f)]
        else:
            rows[i].append(side(work, f"class_{name}", f, name))
    if len(rows) > 1:
        work.stage("Every point")
        header = ["$y$", r"$\xi$", "Where it lies"] if data.signs else ["Class"]
        work.table(["Point", "$x$", "$f(x)$", "Distance", *header], [rows[i] for i in sorted(rows)])
    show_boundary(work, data, "The boundary and its margin", w, b, margin=True)
    return [slacks[i] for i in sorted(slacks)]


def place(signed_score: Num) -> str:
    """Where y·f(x) puts a point."""
    if signed_score >= 1:
        return "on the margin" if signed_score == 1 else "beyond the margin"
    if signed_score >= 0:
        return "inside the margin" if signed_score else "on the boundary"
    return "misclassified"


def violations(work: Work, names: Sequence[str], slacks: Sequence[Num]) -> tuple[Num, str]:
    """Which points break the margin. Returns the total of their slack, and a sentence that sums it up."""
    inside = work.members(
        "violators",
        [name for name, slack in zip(names, slacks, strict=True) if slack > 0],
        names,
        label="The points that violate the margin",
        why="A point violates the margin if it has slack: it is inside the margin, or on the wrong side.",
    )
    hinge = work.step(
        "hinge",
        total(slacks),
        label="The total hinge loss",
        why="A point's hinge loss is its slack, so add up the slacks.",
        symbol="L",
        formula=r"\sum \xi_i",
    )
    if not inside:
        return hinge, "No point violates it."
    wrong = [name for name, slack in zip(names, slacks, strict=True) if slack > 1]
    if not wrong:
        return hinge, f"It is violated by {_some(inside)}, but no point is on the wrong side of the boundary."
    return hinge, f"It is violated by {_some(inside)}, with {_some(wrong)} on the wrong side of the boundary."


def _some(names: Sequence[str]) -> str:
    return listing(names) if len(names) <= _MOST_LISTED else f"{len(names)} points"


def objective(
    work: Work, w: Point, norm: Num, slacks: Sequence[Num], hinge: Num, penalty: Number, form: Objective
) -> Num:
    squares = either(squared_length(w), norm**2)
    if form == "mean-hinge":
        value = either(mean(slacks), hinge / len(slacks)) + penalty * squares
    else:
        losses = [slack**2 if form == "squared-hinge" else slack for slack in slacks if slack]
        loss = total(losses) if form == "squared-hinge" else either(total(losses), hinge)
        value = ratio(1, 2) * squares + penalty * loss
    return work.step(
        "objective",
        value,
        label="The soft-margin objective",
        why="Training trades a short $w$, which is a wide margin, against the slack that it needs.",
        symbol="J",
        formula=OBJECTIVES[form],
    )


def _distance(work: Work, name: str, f: Num, norm: Num) -> Num:
    size = f if f < 0 and work.slip(SIGNED_DISTANCE) else abs(f)
    return work.step(
        f"distance_{name}",
        size if f and norm != 1 and work.slip(NOT_DIVIDED) else size / norm,
        exact=True,
        label=f"The distance from {name} to the hyperplane",
        why="Divide the size of the score by the length of $w$.",
        symbol=f"d({name})",
    )


def _slack(work: Work, name: str, f: Num, sign: int) -> Num:
    shortfall = 1 - (f if sign < 0 and work.slip(UNLABELLED_HINGE) else work.given(sign, "y") * f)
    return work.step(
        f"slack_{name}",
        shortfall if shortfall < 0 and work.slip(NEGATIVE_HINGE) else maximum([0, shortfall]),
        label=f"The slack of point {name}",
        why="The slack is how far $y f(x)$ falls short of 1. A slack above 1 means a misclassified point.",
        symbol=rf"\xi_{{{name}}}",
    )
