from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from msgspec import Struct

from studyml.algorithms import bias_variance
from studyml.algorithms.bias_variance import Noise
from studyml.errors import InputError
from studyml.labels import Label
from studyml.problems.dice import Dice, require
from studyml.problems.given import in_full, listed
from studyml.problems.kind import Draw, Given, Kind, Level, option
from studyml.working.steps import Tabulation
from studyml.working.work import Work


class Story(Struct, frozen=True):
    story: str
    low: int
    high: int


class BiasVariance(Kind):
    """Bias, variance and expected error from repeated fits; underfitting or overfitting from errors."""

    title = "Bias and variance"
    topic = "generalisation"
    example = "--predictions 4,6,7,9 --truth 5 --noise-sd 0.5"

    predictions: tuple[Fraction, ...] | None = option(
        "A model's predictions at one point, after training on different samples.", default=None
    )
    rival: tuple[Fraction, ...] | None = option("A second model's predictions.", default=None)
    truth: Fraction | None = option("The true value at that point, without noise.", default=None)
    noise_variance: Fraction | None = option("The variance of the noise.", default=None, least=0)
    noise_sd: Fraction | None = option("Or its standard deviation.", default=None, least=0)
    training_error: tuple[Fraction, ...] | None = option(
        "In place of predictions: one model's error, or several, the simplest first.", default=None, least=0
    )
    validation_error: tuple[Fraction, ...] | None = option("The same on unseen rows.", default=None, least=0)
    best_error: Fraction | None = option("The lowest error possible. Default: 0.", default=None, least=0)

    def solve(self, work: Work) -> None:
        training, validation = self.training_error, self.validation_error
        fits = self.predictions, self.rival, self.truth, self.noise_variance, self.noise_sd
        if (
            self.predictions
            and self.truth is not None
            and (training, validation, self.best_error) == (None,) * 3
        ):
            bias_variance.decompose(work, self._models(), self.truth, self._noise())
        elif not training or not validation or fits != (None,) * len(fits):
            raise InputError(
                "Give either --predictions and --truth, or --training-error and --validation-error."
            )
        elif len(training) != len(validation):
            raise InputError(
                "Give as many validation errors as training errors: one of each for every model."
            )
        elif len(training) == 1:
            bias_variance.from_errors(work, training[0], validation[0], self.best_error or Fraction(0))
        elif self.best_error is not None:
            raise InputError("--best-error is for one model. Several are compared with the best among them.")
        else:
            bias_variance.from_curves(work, _model_names(len(training)), training, validation)

    def _models(self) -> dict[str, Sequence[Fraction]]:
        first = self.predictions or ()
        models: dict[str, Sequence[Fraction]] = {"A": first, "B": self.rival} if self.rival else {"": first}
        if min(map(len, models.values())) < 2:
            raise InputError("A variance needs predictions from at least two fits of each model.")
        return models

    def _noise(self) -> Noise | None:
        if self.noise_sd is not None and self.noise_variance is not None:
            raise InputError("Give either --noise-variance or --noise-sd, not both.")
        size = self.noise_sd or self.noise_variance
        return Noise(size, is_sd=bool(self.noise_sd)) if size else None

    def givens(self) -> Iterable[Given]:
        if self.truth is not None:
            for name, fits in self._models().items():
                yield (
                    f"Trained on {len(fits)} different samples, {f'model {name}' if name else 'the model'} "
                    f"predicts {listed(fits)} for the same test case."
                )
            noise = self._noise()
            observed = "there is no noise"
            if noise:
                measure = "standard deviation" if noise.is_sd else "variance"
                observed = f"an observation of it has noise with mean 0 and {measure} {in_full(noise.size)}"
            yield f"The true value is {in_full(self.truth)}, and {observed}."
            yield (
                "Treat these fits as the whole population. Bias is positive if predictions run too high, "
                "and error is measured against a new observation."
            )
            return
        training, validation = self.training_error or (), self.validation_error or ()
        if len(training) == 1:
            yield (
                f"The model's error is {listed(training)} in training and {listed(validation)} in "
                f"validation. The lowest error that any model could reach is {in_full(self.best_error or 0)}."
            )
            return
        yield "These versions of the model run from the simplest to the most flexible."
        rows = zip(_model_names(len(training)), map(in_full, training), map(in_full, validation), strict=True)
        yield Tabulation(["Model", "Training error", "Validation error"], list(rows))

    def parts(self, work: Work) -> Sequence[str]:
        if self.rival:
            return "error_*", "better"
        return "bias", "variance", "error", "avoidable_bias", "best", "gap", "underfit", "overfit", "fault"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("estimates", Story)
        if level is not Level.HARD and dice.chance(0.35):
            return cls._draw_errors(dice, story) if dice.chance(0.5) else cls._draw_curves(dice, story)
        truth, count = (
            dice.integer(story.low, story.high),
            level.pick(dice.integer(3, 4), dice.integer(4, 5), 4),
        )
        sd = Fraction(dice.choice(["0.5", "1.5", "2", "3"]))
        if level is Level.HARD:
            steady = _draw_fits(dice, truth, dice.choice([-4, -3, 3, 4]), count, reach=2)
            wild = _draw_fits(dice, truth, dice.choice([-2, -1.5, 1.5, 2]), count, reach=6)
            first, second = dice.shuffled([steady, wild])
            inputs = cls(predictions=first, rival=second, truth=Fraction(truth), noise_sd=sd)
            return Draw(inputs, story.story, ("bias_squared_A", "variance_A", "error_*", "better"))
        fits = _draw_fits(dice, truth, dice.choice([-4, -3, -2, 2, 3, 4]), count, reach=dice.integer(3, 6))
        inputs = cls(predictions=fits, truth=Fraction(truth))
        if level is Level.EXAM:
            inputs = dice.choice([replace(inputs, noise_sd=sd), replace(inputs, noise_variance=sd)])
        parts = dice.choice(["bias", "bias_squared"]), "variance", "error", *level.pick((), ("fault",), ())
        return Draw(inputs, story.story, parts)

    @classmethod
    def _draw_errors(cls, dice: Dice, story: Story) -> Draw:
        best = dice.decimal("1", "6", "0.5")
        bias, gap = dice.shuffled([dice.decimal("0.4", "1.8", "0.1"), dice.decimal("4", "9", "0.1")])
        inputs = cls(training_error=(best + bias,), validation_error=(best + bias + gap,), best_error=best)
        return Draw(inputs, story.story, ("avoidable_bias", "gap", dice.choice(["fault", "remedy"])))

    @classmethod
    def _draw_curves(cls, dice: Dice, story: Story) -> Draw:
        count = dice.integer(5, 6)
        best = dice.integer(1, count - 2)
        falls = sorted(dice.decimal("0.4", "4", "0.2") for _ in range(count))
        training = list(accumulate(falls))[::-1]
        gaps = list(accumulate(dice.decimal("0.1", "0.3", "0.1") for _ in range(best + 1)))
        validation = [error + gap for error, gap in zip(training, gaps, strict=False)]
        while len(validation) < count:
            validation.append(validation[-1] + dice.decimal("0.6", "3", "0.2"))
        return Draw(cls(training_error=tuple(training), validation_error=tuple(validation)), story.story)


def _model_names(count: int) -> list[Label]:
    return [Label(f"M{i + 1}") for i in range(count)]


def _draw_fits(dice: Dice, truth: int, bias: float, count: int, reach: int) -> tuple[Fraction, ...]:
    """Whole predictions with just this bias."""
    fits = [round(truth + bias) + offset for offset in dice.integers(count - 1, -reach, reach)]
    last = (truth + Fraction(bias)) * count - sum(fits)
    require(abs(last - truth - bias) <= reach and max(fits) - min(fits) >= reach)
    return *map(Fraction, fits), last
