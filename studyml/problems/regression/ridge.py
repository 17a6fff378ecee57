from fractions import Fraction
from typing import Literal

from studyml.algorithms import regularisation
from studyml.algorithms.linear_model import Model, Sample
from studyml.algorithms.regularisation import Intercept, Objective
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Level, convention
from studyml.problems.regression._penalised import INTERCEPTS, Penalised, cost_sentence
from studyml.problems.regression._shared import Trend, centred_sum, draw_line, some_parts
from studyml.working.work import Work


class Ridge(Penalised):
    """The ridge cost of a linear model, and the shrunken weights that make it least."""

    title = "Ridge regression"
    topic = "regularisation"
    example = "smith-pca --penalty 2"

    ridge_objective: Literal["sum", "mean", "half-sum", "half-mean", "both-half-mean"] = convention(
        "How the squared error is scaled against the penalty.",
        {
            "sum": cost_sentence(r"\mathrm{RSS} + λ \sum w^2"),
            "mean": cost_sentence(r"\frac{1}{n} \mathrm{RSS} + λ \sum w^2"),
            "half-sum": cost_sentence(r"\frac{1}{2} \mathrm{RSS} + λ \sum w^2"),
            "half-mean": cost_sentence(r"\frac{1}{2n} \mathrm{RSS} + λ \sum w^2"),
            "both-half-mean": cost_sentence(r"\frac{1}{2n} (\mathrm{RSS} + λ \sum w^2)"),
        },
    )
    ridge_intercept: Intercept = convention(
        "What becomes of the intercept.",
        INTERCEPTS | {"penalised": "The intercept is penalised like any other weight."},
    )

    def objective(self) -> Objective:
        if self.ridge_objective == "both-half-mean":
            return Objective(2, self.penalty, "half-mean", self.ridge_intercept, scales_penalty=True)
        return Objective(2, self.penalty, self.ridge_objective, self.ridge_intercept)

    def fit(self, work: Work, sample: Sample) -> Model:
        return regularisation.ridge(work, sample, self.objective())

    def meaning(self, model: Model) -> str:
        if not self.penalty:
            return "With no penalty, this is the ordinary least-squares fit."
        return "Ridge gives up some fit for smaller weights: it shrinks them, but does not select features."

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("regression-trends", Trend)
        if dice.chance(level.pick(0.1, 0.05, 0)):
            return cls.draw_cost(dice, story, level.pick(3, 4, 4))
        if level is Level.HARD and dice.chance(0.15):
            return cls._draw_two_features(dice, story)
        xs, ys = draw_line(
            dice, story.signs[0], *dice.choice(level.pick([(3, 5)], [(4, 7), (5, 7)], [(5, 8)]))
        )
        sxx, penalty = centred_sum(xs, xs), dice.integer(2, 12)
        require(
            sxx <= 6 * penalty <= 6 * sxx and (100 * centred_sum(xs, ys) / (sxx + penalty)).denominator == 1
        )
        asked = some_parts(dice, level, [("sxy",)], [("prediction",), ("penalty",)], [("prediction", "cost")])
        inputs = cls(
            data=story.table(([x] for x in xs), ys),
            penalty=Fraction(penalty),
            query=(str(xs[-1] + 1),) if "prediction" in asked else (),
        )
        return Draw(inputs, story.story, ("slope", "intercept", *asked))

    @classmethod
    def _draw_two_features(cls, dice: Dice, story: Trend) -> Draw:
        """Centred features leave two equations to solve together."""
        first, second = (
            dice.choice([(-1, -1, 1, 1), (-2, -1, 1, 2), (-2, 0, 1, 1)]),
            dice.shuffled((-1, 0, 0, 1)),
        )
        rows = list(zip(first, second, strict=True))
        require(centred_sum(first, second))
        level = dice.integer(10, 14)
        ys = [level + 2 * story.signs[0] * x + 3 * story.signs[1] * z + dice.integer(-2, 2) for x, z in rows]
        inputs = cls(data=story.table(rows, ys), penalty=Fraction(dice.integer(1, 4)))
        return Draw(inputs, f"{story.story} Each feature is measured from its mean.", ("coefficients",))
