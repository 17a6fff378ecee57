"""The polynomial kernel's feature map, written out."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

from msgspec import Struct

from studyml.algorithms.distance import Point
from studyml.algorithms.kernels import Kernel
from studyml.algorithms.linear_forms import linear_form, numeral
from studyml.algorithms.vectors import dot
from studyml.maths.expression import Num, num, product, sqrt
from studyml.working.work import Work


class Monomial(Struct, frozen=True):
    """An entry of a polynomial feature map: √weight times these coordinates, which may repeat."""

    weight: Fraction
    factors: tuple[int, ...]

    def at(self, x: Point) -> Num:
        powers = [num(x[k]) ** n if n > 1 else x[k] for k, n in Counter(self.factors).items()]
        root = sqrt(self.weight)
        coefficient = [] if root == 1 else [root.value if isinstance(root.value, Fraction) else root]
        return product([*coefficient, *powers])

    def latex(self) -> str:
        powers = " ".join(f"x_{{{k + 1}}}" + f"^{{{n}}}" * (n > 1) for k, n in Counter(self.factors).items())
        return f"{self._times(num(1))} {powers}".removeprefix("1 ") or "1"

    def latex_at(self, x: Point) -> str:
        return self._times(product(x[k] for k in self.factors))

    def _times(self, factor: Num) -> str:
        """LaTeX for factor × √weight, with the root kept as a surd."""
        root = sqrt(self.weight)
        if isinstance(root.value, Fraction) or not factor:
            return numeral(factor * root, 9)
        return linear_form([factor], [rf"\sqrt{{{numeral(self.weight, 9)}}}"], 9)


def monomials(kernel: Kernel, inputs: int) -> list[Monomial]:
    """The terms of the kernel's multinomial expansion, highest degree first."""
    terms = []
    for order in range(kernel.degree, -1, -1) if kernel.constant else [kernel.degree]:
        rest = kernel.degree - order
        for factors in combinations_with_replacement(range(inputs), order):
            repeats = math.prod(map(math.factorial, [rest, *Counter(factors).values()]))
            ways = math.factorial(kernel.degree) // repeats
            terms.append(Monomial(ways * kernel.scale**order * kernel.constant**rest, factors))
    return terms


def through_the_map(work: Work, kernel: Kernel, x: Point, z: Point) -> None:
    """The polynomial kernel the long way: map both points, and then take their dot product."""
    work.stage("The same value, through the feature map")
    entries = monomials(kernel, len(x))
    work.table(
        ["Entry", r"$\phi(x)$", r"$\phi(z)$", "Product"],
        [[f"${m.latex()}$", f"${m.latex_at(x)}$", f"${m.latex_at(z)}$", m.at(x) * m.at(z)] for m in entries],
    )
    mapped = [
        work.vector(
            f"phi_{name}",
            [monomial.at(point) for monomial in entries],
            exact=True,
            label=rf"The mapped point $\phi({name})$",
            why="Put the point's coordinates into each entry of the map.",
            symbol=rf"\phi({name})",
        )
        for name, point in (("x", x), ("z", z))
    ]
    work.step(
        "phi_dot",
        dot(*mapped),
        label=r"The dot product $\phi(x) \cdot \phi(z)$",
        why="Multiply the mapped points entry by entry, and add. The square roots pair off.",
        symbol=r"\phi(x) \cdot \phi(z)",
    )
