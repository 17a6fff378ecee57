from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from studyml.algorithms import knn, neighbours
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.neighbours._shared import Neighbourly, Story, draw_classes, draw_rows, table_with
from studyml.problems.points import point_names
from studyml.working.work import Work

Weights = Literal["equal", "inverse", "inverse-square"]

_FORMULAS = {"inverse": "1/d", "inverse-square": "1/d^2"}
_MOST_NUMBERED_CLASSES = 10


class Knn(Neighbourly):
    """Distances, the k nearest neighbours, and their vote or mean, with or without distance weights."""

    title = "K-nearest neighbours"
    topic = "nearest-neighbours"
    example = "iris --query 6.1,2.7,5.0,1.5 --k 5"

    weights: Weights = option("Equal weights, 1/d or 1/d².", default="equal")
    task: Literal["classify", "regress"] | None = option(
        "Vote or average. Default: vote on words or a few whole numbers that repeat.", default=None
    )
    vote_tie: knn.TiedVote = convention(
        "How a tied vote is settled.",
        {rule: f"A tied vote goes to {winner}." for rule, winner in knn.TIE_RULES.items()},
        applies=lambda kind: kind.vote_tie != "nearest" and not kind.regresses,
    )

    @cached_property
    def regresses(self) -> bool:
        if self.task or not self.dataset.table.is_numeric(self.dataset.target or ""):
            return self.task == "regress"
        values = self.dataset.values()
        few = len(set(values)) <= min(_MOST_NUMBERED_CLASSES, max(2, len(values) // 2))
        return not (few and all(value.denominator == 1 for value in values))

    def solve(self, work: Work) -> None:
        target, classes = f"{self.dataset.target}", self.dataset.classes()
        beside = neighbours.Beside([target], lambda row: [f"{classes[row]}"])
        found, _ = self.find(work, beside)
        self.show(work, found, [""] * len(classes) if self.regresses else classes)
        work.stage("The prediction")
        weights = []
        if self.weights != "equal":
            why = f"A weight of ${_FORMULAS[self.weights]}$ makes the nearer neighbours count for more."
            weights = neighbours.weigh(
                work, found, Fraction(1 if self.weights == "inverse" else 2), why, beside
            )
        if self.regresses:
            work.conclude(knn.average(work, target, self.dataset.values(), found, weights))
        else:
            if len(set(classes)) == 1:
                work.note("The table has only one class, so every query gets it.")
            work.conclude(knn.vote(work, classes, found, weights, self.vote_tie))

    def reading(self) -> str:
        if self.task or not self.dataset.table.is_numeric(self.dataset.target or ""):
            return super().reading()
        read, other = ("amounts", "classify") if self.regresses else ("classes", "regress")
        return f"{super().reading()} The target's numbers are taken as {read}; if not, add `--task {other}`."

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        weighted = f", weighting each by ${_FORMULAS[self.weights]}$" if self.weights != "equal" else ""
        yield f"Predict {self.dataset.target} by their {'mean' if self.regresses else 'vote'}{weighted}."

    def parts(self, work: Work) -> Sequence[str]:
        return "neighbours", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("neighbours", Story)
        count = level.pick(6, dice.integer(6, 8), 8)
        k = level.pick(3, 5 if count == 8 and dice.chance(0.5) else 3, dice.integer(3, 4))
        p = Fraction(1) if dice.chance(0.25) else None
        known: list[Weights] = ["equal", "equal", "inverse", "inverse-square"]
        weights = dice.choice(level.pick(known[:1], known, known[2:]))
        points, query, order = draw_rows(dice, count, k, p or "euclidean")
        parts = [f"d_{dice.choice(point_names(count))}", "neighbours", "prediction"]
        column: Sequence[object]
        if regresses := dice.chance(level.pick(0.35, 0.4, 0.55)):
            column = [4 + 4 * x + y + dice.integer(-4, 8) for x, y in points]
        else:
            column = draw_classes(dice, story.classes[: level.pick(2, 2, dice.integer(2, 3))], points)
            require(len({column[i] for i in order[:k]}) > 1)
            tally = "votes" if weights == "equal" else dice.choice(["votes", "share"])
            parts.append(f"{tally}_*")
        if scaled := level is Level.HARD and dice.chance(0.5):
            # With equal ranges, min-max scaling undoes the stretch and so keeps the rows' order clear.
            require(len({max(axis) - min(axis) for axis in zip(*points, strict=True)}) == 1)
            *points, query = ((x, 10 * y) for x, y in (*points, query))
        inputs = cls(
            data=table_with(story, points, {story.amount if regresses else story.target: column}),
            query=tuple(map(str, query)),
            k=k,
            p=p,
            weights=weights,
            scale="min-max" if scaled else "none",
            task="regress" if regresses else "classify",
        )
        return Draw(inputs, story.story, parts[level is Level.HARD :])
