from fractions import Fraction
from typing import Literal

from studyml.algorithms.lasso import lasso
from studyml.algorithms.linear_model import SCALES, Model, Sample, SquaredLoss
from studyml.algorithms.regularisation import Objective
from studyml.labels import listing
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Level, convention
from studyml.problems.regression._penalised import INTERCEPTS, Penalised, cost_sentence
from studyml.problems.regression._shared import Trend, centred_sum, draw_line, some_parts
from studyml.working.work import Work

# Centred columns whose products add up to 0, under which each weight is thresholded on its own.
_DESIGNS = (
    ((-1, -1, 1, 1), (-1, 1, -1, 1)),
    ((-3, -1, 1, 3), (1, -1, -1, 1)),
    ((-2, -2, 2, 2), (-1, 1, 1, -1)),
    ((-2, -1, 0, 1, 2), (1, -1, 0, -1, 1)),
    ((-1, -1, 0, 1, 1), (-2, 2, 0, -1, 1)),
)


class Lasso(Penalised):
    """The lasso cost of a linear model, and the weights that soft thresholding leaves."""

    title = "Lasso regression"
    topic = "regularisation"
    example = "smith-pca --penalty 2"

    lasso_objective: SquaredLoss = convention(
        "How the squared error is scaled against the penalty. scikit-learn uses half-mean.",
        {
            name: cost_sentence(rf"{SCALES[name]} \mathrm{{RSS}} + λ \sum \lvert w \rvert")
            for name in ("sum", "half-sum", "mean", "half-mean")
        },
    )
    lasso_intercept: Literal["unpenalised", "none"] = convention("What becomes of the intercept.", INTERCEPTS)

    def objective(self) -> Objective:
        return Objective(1, self.penalty, self.lasso_objective, self.lasso_intercept)

    def fit(self, work: Work, sample: Sample) -> Model:
        return lasso(work, sample, self.objective())

    def meaning(self, model: Model) -> str:
        if not self.penalty:
            return "With no penalty, this is the ordinary least-squares fit."
        if dropped := [name for name, w in zip(self.sample.features, model.weights, strict=True) if not w]:
            return f"A weight of exactly 0 drops {listing(dropped)}: this is how the lasso selects features."
        return "No feature is dropped, but a large enough $λ$ would take a weight to exactly 0."

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("regression-trends", Trend)
        if dice.chance(level.pick(0.15, 0.08, 0)):
            return cls.draw_cost(dice, story, level.pick(3, 4, 4))
        if dice.chance(level.pick(0, 0.3, 0.5)):
            return cls._draw_two_features(dice, story, level)
        xs, ys = draw_line(
            dice, story.signs[0], *dice.choice(level.pick([(3, 5)], [(4, 7), (5, 7)], [(5, 8)]))
        )
        pull, threshold = abs(centred_sum(xs, ys)), dice.integer(2, 12)
        require(0.15 * pull < threshold < 0.7 * pull or 1.1 * pull < threshold < 1.5 * pull)
        require((100 * (pull - threshold) / centred_sum(xs, xs)).denominator == 1)
        asked = some_parts(
            dice, level, [("sxy",)], [("prediction",), ("sxy", "penalty")], [("prediction", "cost")]
        )
        inputs = cls(
            data=story.table(([x] for x in xs), ys),
            penalty=Fraction(2 * threshold),
            query=(str(xs[-1] + 1),) if "prediction" in asked else (),
        )
        return Draw(inputs, story.story, ("slope", "intercept", *asked))

    @classmethod
    def _draw_two_features(cls, dice: Dice, story: Trend, level: Level) -> Draw:
        columns = dice.shuffled(dice.choice(_DESIGNS))
        rows = list(zip(*columns, strict=True))
        slopes, middle = [sign * dice.integer(1, 3) for sign in story.signs], dice.integer(12, 16)
        ys = [middle + slopes[0] * x + slopes[1] * z + dice.integer(-2, 2) for x, z in rows]
        weak, strong = sorted(abs(centred_sum(column, ys)) for column in columns)
        threshold = dice.integer(2, 15)
        require(min(ys) > 0 and weak and weak != threshold and 0.2 * strong < threshold < 0.8 * strong)
        inputs = cls(data=story.table(rows, ys), penalty=Fraction(2 * threshold))
        setting = f"{story.story} Each feature is measured from its mean, and the two are uncorrelated."
        return Draw(inputs, setting, ("w*", "intercept", *(["cost"] if level is Level.HARD else [])))
