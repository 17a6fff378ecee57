"""What ridge and lasso share: fitting or scoring a model, and drawing small tables for either."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from studyml.algorithms import regularisation
from studyml.algorithms.least_squares import deviations, fit_line
from studyml.algorithms.linear_model import Model, Sample, fitted_plot, predict, subscripted, watched
from studyml.algorithms.regularisation import Objective
from studyml.algorithms.vectors import dot, summed
from studyml.errors import InputError
from studyml.labels import Label, unquoted
from studyml.maths.expression import Num, Number, named, sqrt
from studyml.problems.dice import Dice
from studyml.problems.given import in_full
from studyml.problems.kind import Draw, Given, convention, option
from studyml.problems.regression._shared import (
    Predicting,
    Trend,
    assignments,
    check_weights,
    linear_form,
)
from studyml.working.figures import Bar, Bars
from studyml.working.work import Work

INTERCEPTS = {"unpenalised": "The intercept is not penalised.", "none": "Leave out the intercept: $b = 0$."}


class Penalised(Predicting):
    penalty: Fraction = option("The penalty's strength λ.", default=Fraction(1), least=0)
    weights: tuple[Fraction, ...] = option("Find the cost of these weights, and do not fit.", default=())
    bias: Fraction = option("The intercept that goes with --weights.", default=Fraction(0))
    penalised_features: Literal["as-given", "standardised"] = convention(
        "Whether the features are scaled before the fit.",
        {
            "as-given": "Do not rescale the features.",
            "standardised": "First turn each feature into z-scores, dividing by $n$ for the variance; "
            "the weights are those of the z-scores.",
        },
        applies=lambda kind: not kind.weights,
    )

    def objective(self) -> Objective:
        raise NotImplementedError

    def fit(self, work: Work, sample: Sample) -> Model:
        raise NotImplementedError

    def meaning(self, model: Model) -> str:
        """What the penalty did to the fit."""
        raise NotImplementedError

    def solve(self, work: Work) -> None:
        if self.bias and not self.weights:
            raise InputError("--bias goes with --weights. Give both to find a cost, or neither to fit.")
        sample, point = self._prepared(work)
        model = self._given(work) if self.weights else watched(work, self.fit(work, sample), sample)
        if self.query:
            work.stage("Predict")
            predict(work, model, point)
        cost = regularisation.cost(work, sample, model, self.objective())
        if len(sample.features) == 1:
            work.show(fitted_plot("The line", sample, {self.title: model} | _unpenalised(sample, model)))
        else:
            work.show(Bars("The weights", list(map(Bar, sample.features, map(float, model.weights)))))
        meaning = (
            "Larger weights must earn their penalty by a better fit." if self.weights else self.meaning(model)
        )
        scaled = "" if sample is self.sample else ", on the z-scores,"
        work.conclude(
            rf"The model $\hat{{y}} = {model.written(near=sample.rows)}${scaled} costs {cost}. {meaning}"
        )

    def _given(self, work: Work) -> Model:
        check_weights(self.weights, self.sample.features)
        bias = None if self.objective().intercept == "none" else work.given(self.bias, "b")
        if bias is None and self.bias:
            work.note("There is no intercept under this convention, so the given one is not used.")
        return Model(bias, list(map(work.given, self.weights, subscripted("w", len(self.weights)))))

    def _prepared(self, work: Work) -> tuple[Sample, Sequence[Number]]:
        sample = self.sample
        if self.weights or self.penalised_features == "as-given":
            return sample, self.point
        columns = [sample.column(j) for j in range(len(sample.features))]
        means = [named(summed(column) / len(column)) for column in columns]
        spreads = [named(sqrt(dot(ds, ds) / len(ds))) for ds in map(deviations, columns)]
        work.stage("Standardise")
        work.table(
            ["Feature", "Mean", "Standard deviation"], zip(sample.features, means, spreads, strict=True)
        )
        work.say("From here on, $x$ is the z-score: the value less the mean, over the standard deviation.")
        if not all(spreads):
            work.note("A constant feature has no spread, so its z-scores are taken as 0.")

        def scaled(row: Sequence[Number]) -> list[Num]:
            return [named((x - m) / (s or 1)) for x, m, s in zip(row, means, spreads, strict=False)]

        names = [Label(unquoted(f"z-score of {name}")) for name in sample.features]
        return Sample(names, sample.target, list(map(scaled, sample.rows)), sample.ys), scaled(self.point)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        has_intercept = self.objective().intercept != "none"
        form = (
            rf"$\hat{{y}} = {linear_form(len(self.sample.features), has_intercept)}$, where {self.meanings()}"
        )
        task = (
            f"It has {assignments(self.bias if has_intercept else None, self.weights)}."
            if self.weights
            else "Fit it by making the cost as small as it can be."
        )
        setting = f"{self.title} models the data as {form}. {task} Take $λ$ = {in_full(self.penalty)}."
        yield " ".join([setting, *self.new_case()])

    def parts(self, work: Work) -> Sequence[str]:
        if self.weights:
            return "penalty", "cost"
        fit = ["coefficients"] if "coefficients" in work.steps else ["slope", "w*", "intercept"]
        return *fit, "prediction", "cost"

    @classmethod
    def draw_cost(cls, dice: Dice, story: Trend, count: int) -> Draw:
        """A model of two features to score."""
        rows = [divmod(cell, 4) for cell in sorted(dice.sample(range(1, 16), count))]
        weights = [sign * dice.integer(1, 3) for sign in story.signs]
        fitted = [weights[0] * x + weights[1] * z for x, z in rows]
        bias = max(0, -min(fitted)) + dice.integer(3, 5)
        inputs = cls(
            data=story.table(rows, [bias + y + dice.integer(-2, 2) for y in fitted]),
            penalty=Fraction(dice.choice(["0.5", "1.5", "2", "3"])),
            weights=tuple(map(Fraction, weights)),
            bias=Fraction(bias),
        )
        return Draw(inputs, story.story, ("rss", "penalty", "cost"))


def cost_sentence(formula: str) -> str:
    return f"The cost is $J = {formula}$."


def _unpenalised(sample: Sample, like: Model) -> dict[str, Model]:
    """The least-squares line, to draw beside the penalised one, if there is one."""
    varies = len({x.value for x in sample.column(0)}) > 1
    return {"Least squares": fit_line(Work(), sample)} if varies and like.intercept is not None else {}
