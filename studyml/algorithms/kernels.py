"""Kernels: dot products in a feature space that is never built, and the decisions that they make."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.distance import Point, distance, squared_distance
from studyml.algorithms.hyperplane import Examples, side
from studyml.algorithms.linear_forms import numeral
from studyml.algorithms.vectors import dot
from studyml.errors import InputError
from studyml.labels import unquoted
from studyml.maths.expression import Num, Number, either, exp, num, total
from studyml.working.figures import Bar, Bars, Curve, Plot, Points
from studyml.working.steps import Slip
from studyml.working.work import Work

Family: TypeAlias = Literal["linear", "polynomial", "rbf"]
Width: TypeAlias = Literal["halved", "plain"]

NAMES: dict[Family, str] = {"linear": "linear", "polynomial": "polynomial", "rbf": "RBF"}

CONSTANT_OUTSIDE = Slip(
    "constant-outside",
    "the constant added after the power",
    "The constant is inside the bracket: add it to the dot product, and then raise the sum to the power.",
)
NO_CONSTANT = Slip(
    "no-constant",
    "a polynomial kernel with its constant left out",
    "Some books have no constant, but this kernel has one. Add it before taking the power.",
)
UNSQUARED = Slip(
    "unsquared",
    "a distance that was not squared",
    "The RBF kernel uses the squared distance, so take no square root.",
)
LOST_MINUS = Slip(
    "lost-minus",
    "an exponent that lost its minus sign",
    "The RBF kernel falls from 1 towards 0 as the points move apart, so it is never above 1.",
)
SIGMA_AS_GAMMA = Slip(
    "sigma-as-gamma",
    r"$\sigma$ used as $\gamma$",
    r"$\sigma$ is a width, and a wider kernel has a smaller $\gamma$. Convert it first.",
)
NO_LABELS = Slip(
    "no-labels",
    "a sum with the labels left out",
    "Multiply each term by its label, so that the negative support vectors pull the score down.",
)
NO_BIAS = Slip("no-bias", "a score with the bias left out", "Add $b$ to the sum before taking its sign.")


class Kernel(Struct, frozen=True):
    family: Family
    degree: int
    constant: Fraction
    scale: Fraction
    gamma: Number = 1

    def formula(self) -> str:
        if self.family == "rbf":
            return r"\exp(-\gamma \lVert x - z \rVert^2)"
        if self.family == "linear":
            return r"x \cdot z"
        scale = "" if self.scale == 1 else numeral(self.scale, 9) + r" \,"
        constant = f" + {numeral(self.constant, 9)}" if self.constant else ""
        return rf"({scale} x \cdot z{constant})^{{{self.degree}}}"

    def dimension(self, inputs: int) -> int:
        """How many monomials the polynomial kernel's feature space has."""
        return math.comb(inputs + self.degree - (not self.constant), self.degree)


def gamma_from(work: Work, sigma: Fraction, width: Width) -> Num:
    given = work.given(sigma, r"\sigma")
    gamma = 1 / (2 * given**2) if width == "halved" else 1 / given**2
    return work.step(
        "gamma",
        given if gamma != given and work.slip(SIGMA_AS_GAMMA) else gamma,
        label=r"The RBF kernel's $\gamma$",
        why=r"The wider the kernel, the smaller $\gamma$.",
        symbol=r"\gamma",
    )


def compare(work: Work, kernels: Sequence[Kernel], x: Point, z: Point) -> list[Num]:
    """Each kernel's value at one pair of points."""
    values, inner = [], None
    for kernel in kernels:
        work.stage(f"The {NAMES[kernel.family]} kernel")
        if inner is None or kernel.family == "rbf":
            inner = _inner(work, kernel, x, z, "z", "")
        values.append(_value(work, kernel.family, kernel, inner, "z"))
        if kernel.family == "rbf":
            work.show(_bell(float(kernel.gamma), float(inner)))
        if kernel.family == "polynomial":
            _count_monomials(work, kernel, len(x))
    return values


def _count_monomials(work: Work, kernel: Kernel, inputs: int) -> None:
    if kernel.constant:
        counting, degrees, formula = ", counting the constant", "up to", r"\frac{(n + d)!}{n! \, d!}"
    else:
        counting, degrees, formula = "", "exactly", r"\frac{(n + d - 1)!}{(n - 1)! \, d!}"
    work.count(
        "dimension",
        kernel.dimension(inputs),
        label=f"The number of monomials in the polynomial kernel's feature map{counting}",
        why=f"With $n = {inputs}$ inputs and degree $d = {kernel.degree}$, "
        f"the map has every monomial of degree {degrees} $d$.",
        symbol=r"\text{features}",
        formula=formula,
    )


def decide(work: Work, kernel: Kernel, support: Examples, alphas: Point, b: Fraction, x: Point) -> None:
    """Classify x by the sign of Σ α y K + b."""
    work.stage("The kernel at each support vector")
    values = [
        _value(work, f"k_{name}", kernel, _inner(work, kernel, x, z, f"{name}", f"_{name}"), f"{name}")
        for name, z in work.each(zip(support.names, support.points, strict=True), worked=3)
    ]
    if kernel.family == "rbf" and not (b or any(values)):
        raise InputError(
            "Every kernel value is too small to tell from 0, so the score has no sign. Lower γ, or rescale."
        )
    work.stage("The decision")
    signs = [1] * len(values) if -1 in support.signs and work.slip(NO_LABELS) else support.signs
    terms = [num(alpha) * sign * value for alpha, sign, value in zip(alphas, signs, values, strict=True)]
    work.table(
        ["Support vector", r"$\alpha$", "$y$", "$K$", r"$\alpha y K$"],
        zip(support.names, alphas, support.signs, values, terms, strict=True),
    )
    f = work.step(
        "score",
        total(terms if not b or work.slip(NO_BIAS) else [*terms, b]),
        label="The score $f(x)$",
        why="Each support vector votes for its own class, by its multiplier times its kernel value.",
        symbol="f(x)",
        formula=r"\sum \alpha_i y_i K(x, x_i) + b",
    )
    pulls = [Bar(unquoted(name), float(term)) for name, term in zip(support.names, terms, strict=True)]
    work.show(Bars("The terms of the score", [*pulls, Bar("bias", float(b))]))
    verdict = side(work, "prediction", f, "$x$")
    work.conclude(
        f"The score is {f}, so $x$ goes to class {verdict}. Only kernel values were needed, never $w$."
    )


def _inner(work: Work, kernel: Kernel, x: Point, z: Point, other: str, suffix: str) -> Num:
    """What the kernel is a function of: a squared distance, or a dot product."""
    if kernel.family == "rbf":
        squared = either(squared_distance(x, z), distance(x, z) ** 2)
        return work.step(
            f"squared_distance{suffix}",
            distance(x, z) if squared not in (0, 1) and work.slip(UNSQUARED) else squared,
            label=f"The squared distance from $x$ to ${other}$",
            why="The RBF kernel depends only on how far apart the points are. Add the squared differences.",
            symbol=rf"\lVert x - {other} \rVert^2",
        )
    return work.step(
        f"dot{suffix}",
        dot(x, z),
        label=rf"The dot product $x \cdot {other}$",
        why="Multiply the points coordinate by coordinate, and add.",
        symbol=rf"x \cdot {other}",
    )


def _value(work: Work, id: str, kernel: Kernel, inner: Num, other: str) -> Num:
    if kernel.family == "linear":
        value, why = inner, "The linear kernel is the dot product itself."
    elif kernel.family == "polynomial":
        value = _polynomial(work, kernel, inner)
        why = "Work out the whole bracket first, and then raise it to the degree."
    else:
        power = kernel.gamma * inner
        value = exp(power if inner and work.slip(LOST_MINUS) else -power)
        why = "The value is 1 where the points coincide, and falls towards 0 as they part."
        if not value:
            work.note(r"A kernel value is too small to tell from 0. Scale the data down, or lower $\gamma$.")
    return work.step(
        id,
        value,
        label=f"The {NAMES[kernel.family]} kernel $K(x, {other})$",
        why=why,
        symbol=f"K(x, {other})",
        formula=kernel.formula().replace(" z", f" {other}"),
    )


def _polynomial(work: Work, kernel: Kernel, inner: Num) -> Num:
    scaled = inner if kernel.scale == 1 else kernel.scale * inner
    if not kernel.constant or work.slip(NO_CONSTANT):
        return scaled**kernel.degree
    if kernel.degree > 1 and work.slip(CONSTANT_OUTSIDE):
        return scaled**kernel.degree + kernel.constant
    return (scaled + kernel.constant) ** kernel.degree


def _bell(gamma: float, squared: float) -> Plot:
    apart = math.sqrt(squared)
    reach = max(1.2 * apart, 2 / math.sqrt(gamma))
    curve = [(d, math.exp(-gamma * d * d)) for d in (reach * k / 40 for k in range(41))]
    pair = Points([(apart, math.exp(-gamma * squared))], "x and z", style="centre")
    return Plot("The RBF kernel falls with distance", [Curve(curve), pair], "distance", "K")
