from collections.abc import Iterable, Sequence
from fractions import Fraction

from studyml.algorithms import similarity
from studyml.errors import InputError
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, option
from studyml.problems.points import written
from studyml.working.figures import Curve, Plot, Points
from studyml.working.work import Work


class Distance(Kind):
    """Euclidean, Manhattan, Minkowski, Chebyshev and Hamming distances, and the cosine, of two vectors."""

    title = "Distances"
    topic = "nearest-neighbours"
    example = "--a 22,1,42,10 --b 20,0,36,8 --p 3"

    a: tuple[Fraction, ...] = option("The first vector.")
    b: tuple[Fraction, ...] = option("The second vector.")
    p: Fraction = option("The order of the Minkowski distance.", default=Fraction(3), least=1, most=20)

    def solve(self, work: Work) -> None:
        if len(self.a) != len(self.b):
            raise InputError(
                f"--a has {len(self.a)} entries and --b has {len(self.b)}. Give them as many each."
            )
        if len(self.a) == 1:
            work.note("Each vector is read as one number. For a bit string, put commas between the bits.")
        found = similarity.distances(work, self.a, self.b, self.p)
        if len(self.a) == 2 and self.a != self.b:
            work.show(self._plot())
        cosine = similarity.cosine(work, self.a, self.b)
        angle = (
            ""
            if cosine is None
            else f" Their cosine is {cosine}, where 1 is the same direction and 0 is a right angle."
        )
        work.conclude(
            f"The points are {found['euclidean']} apart in a straight line, and {found['manhattan']} apart "
            f"along the axes.{angle}"
        )

    def _plot(self) -> Plot:
        a, b = ((float(x), float(y)) for x, y in (self.a, self.b))
        routes = [Curve([a, b], "Euclidean"), Curve([a, (b[0], a[1]), b], "Manhattan", dashed=True)]
        return Plot("Two ways from a to b", [*routes, Points([a, b], names=["a", "b"])], equal_scales=True)

    def givens(self) -> Iterable[Given]:
        yield f"The vectors are $a$ = {written(self.a)} and $b$ = {written(self.b)}."

    def parts(self, work: Work) -> Sequence[str]:
        return "euclidean", "manhattan", "minkowski", "cosine"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("pairs", str)
        size = level.pick(2, dice.integer(3, 4), dice.integer(4, 5))
        signed = level is Level.HARD and dice.chance(0.5)
        a, b = (tuple(map(Fraction, dice.integers(size, -5 if signed else 0, 9))) for _ in "ab")
        gaps = [x - y for x, y in zip(a, b, strict=True)]
        require(min(gaps) < -1 and max(gaps) > 1 and any(a) and any(b))
        parts: list[tuple[str, ...]] = level.pick(
            [
                ("euclidean", "manhattan"),
                ("euclidean", "manhattan", "chebyshev"),
                ("euclidean", "dot", "cosine"),
            ],
            [("euclidean", "manhattan", "minkowski"), ("euclidean", "manhattan", "chebyshev", "cosine")],
            [("minkowski", "chebyshev", "cosine_distance"), ("euclidean", "minkowski", "cosine")],
        )
        inputs = cls(a=a, b=b, p=Fraction(level.pick(3, 3, dice.integer(3, 4))))
        return Draw(inputs, "" if signed else story, dice.choice(parts))
