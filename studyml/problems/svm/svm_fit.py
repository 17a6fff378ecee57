import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Literal

from studyml.algorithms import svm
from studyml.algorithms.margin import OBJECTIVES, Extent
from studyml.algorithms.svm_support import Optimum, plain_optimum
from studyml.errors import InputError
from studyml.labels import listing
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.svm._shared import Story, TwoClasses, margin_convention, written
from studyml.working.work import Work

_Spot = tuple[int, ...]
_GRID = list(product(range(8), repeat=2))
_NORMALS = [(1, 0), (0, 1), (1, 1), (1, -1), (1, 2), (2, 1), (2, -1), (1, -2)]


class SvmFit(TwoClasses):
    """The support vectors of a linear SVM, their multipliers, w and b, the boundary and its margin."""

    title = "Fitting an SVM"
    topic = "svm"
    example = "li-three-points --query 2,3"

    penalty: Fraction | None = option(
        "C, for a soft margin. Default: a hard margin.", default=None, least=1e-6, most=1e6
    )
    svm_margin: Extent = margin_convention()
    svm_bias_sign: Literal["plus", "minus"] = convention(
        "The sign of b in the score.",
        {
            "plus": r"The score is $f(x) = w \cdot x + b$, and the margin planes are $f(x) = \pm 1$.",
            "minus": r"The score is $f(x) = w \cdot x - b$, and the margin planes are $f(x) = \pm 1$.",
        },
    )
    svm_bias: Literal["free", "absorbed"] = convention(
        "Whether the bias is found apart from w, or as one more weight.",
        {
            "free": r"The bias is not penalised, and $w = \sum \alpha_i y_i x_i$ with each $\alpha_i \ge 0$.",
            "absorbed": "A 1 is appended to each $x$, so the bias is penalised like a weight. "
            r"Then $w = \sum \alpha_i y_i x_i$ with every $\alpha_i \ge 0$. "
            r"The margin uses $\lVert w \rVert$ without the bias.",
        },
    )

    @cached_property
    def optimum(self) -> Optimum:
        data, absorbed = self.examples, self.svm_bias == "absorbed"
        if self.penalty is None and svm.is_small(data) and (plain := plain_optimum(data, absorbed)):
            return plain
        from studyml.algorithms.svm_search import Overlap, optimum

        found = optimum(data.points, data.signs, float(self.penalty or math.inf), absorbed)
        if isinstance(found, Overlap):
            rows = svm.some_rows([data.names[i] for i in found.rows])
            raise InputError(
                f"No hyperplane separates the classes, even among {rows}, "
                "so there is no hard margin. Allow a soft one with --penalty, such as --penalty 1."
            )
        return found

    def solve(self, work: Work) -> None:
        sign = 1 if self.svm_bias_sign == "plus" else -1
        form = svm.Formulation(self.penalty, self.svm_bias == "absorbed", sign, self.svm_margin)
        svm.fit(work, self.examples, self.optimum, form, self.query_point)

    def reading(self) -> str:
        return f"{super().reading()} {self._signs()}"

    def _signs(self) -> str:
        positive, negative = self.examples.classes
        return f"Class {positive} has $y = +1$ and class {negative} has $y = -1$.{self.axes()}"

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        if self.examples.scatter:
            yield self.examples.scatter
        if self.penalty is None:
            yield f"Fit a linear SVM with a hard margin. {self._signs()}"
        else:
            aim = f"minimising ${OBJECTIVES['hinge']}$ with $C$ = {written(self.penalty)}"
            yield f"Fit a linear SVM with a soft margin, {aim}. {self._signs()}"
        if (
            self.svm_bias == "absorbed"
            and len(rows := sorted([*self.optimum.free, *self.optimum.capped])) <= 8
        ):
            # Penalising the bias moves the support vectors to where a sketch would not find them.
            yield f"The support vectors are {listing(self.examples.names[i] for i in rows)}."
        if self.query_point:
            yield f"The query is $x$ = {written(self.query_point)}."

    def parts(self, work: Work) -> Sequence[str]:
        return "support", "alphas", "w", "b", "margin", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("two-classes", Story)
        three = dice.chance(level.pick(0, 0.5, 1))
        signs = _draw_points(dice, dice.integer(*level.pick((3, 4), (5, 6), (6, 7))), three)
        points = dice.shuffled(list(signs))
        table = story.table(points, [signs[point] for point in points])
        questions = [
            ("support", "w", "b", "margin"),
            ("support", "boundary", "margin"),
            ("support", "alphas", "w", "b"),
            ("alphas", "w", "b", "margin"),
            ("alphas", "w", "b", "score", "prediction"),
            ("support", "alphas", "boundary", "margin", "score"),
        ]
        parts = dice.choice(level.pick(questions[:3], questions[:5], questions[3:]))
        spot = dice.choice(_GRID)
        require(spot not in signs)
        query = tuple(map(str, spot)) if "score" in parts else None
        return Draw(cls(data=table, positive=story.classes[0], query=query), story.story, parts)


def _draw_points(dice: Dice, count: int, three: bool) -> dict[_Spot, int]:
    """Points with their signs. Two or three hold the margin, and the rest are well clear of it."""
    across, up = dice.choice(_NORMALS)
    way, sign = dice.choice([1, -1]), dice.choice([1, -1])
    lone = dice.integers(2, 1, 6)
    height = {p: way * (across * (p[0] - lone[0]) + up * (p[1] - lone[1])) for p in _GRID}
    along = {p: up * (p[0] - lone[0]) - across * (p[1] - lone[1]) for p in _GRID}
    unit = across**2 + up**2
    gap = dice.choice({1: [2, 4], 2: [2, 4], 5: [4, 5, 10]}[unit])
    plane = [p for p in _GRID if height[p] == gap and abs(along[p]) <= 3 * math.sqrt(unit)]
    # The lone support vector faces one of the other class squarely, or the gap between two.
    facing = [[p for p in plane if (along[p] > 0) - (along[p] < 0) == s] for s in ([1, -1] if three else [0])]
    clear = max(gap / 2, math.sqrt(unit))
    behind = [p for p in _GRID if height[p] <= -clear]
    beyond = [p for p in _GRID if height[p] >= gap + clear]
    spare = count - 1 - len(facing)
    near = dice.integer(spare // 2, (spare + 1) // 2)
    require(all(facing) and len(behind) >= near and len(beyond) >= spare - near)
    others = [*map(dice.choice, facing), *dice.sample(beyond, spare - near)]
    return dict.fromkeys([lone, *dice.sample(behind, near)], sign) | dict.fromkeys(others, -sign)
