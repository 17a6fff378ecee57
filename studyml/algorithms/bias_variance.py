"""Splitting expected squared error into bias, variance and noise, and telling which is at fault."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from studyml.algorithms.dispersion import variance
from studyml.maths.expression import Num, mean, num
from studyml.working.figures import Bar, Bars, Curve, Plot, Points
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

_REMEDIES = {"bias": "more flexibility", "variance": "more data"}
_ADVICE = {
    "bias": "Bias is the larger fault, which is underfitting: try a more flexible model or a weaker penalty.",
    "variance": "Variance is the larger fault, which is overfitting: try more data, a penalty or bagging.",
}

ABOUT_THE_TRUTH = Slip(
    "about-the-truth",
    "deviations taken from the true value",
    "Variance is the predictions' spread around their own mean. Around the truth, it includes the bias.",
)
ONE_FEWER = Slip(
    "one-fewer",
    "dividing by one less than the number of fits",
    "The fits are the whole population here: the parts add up to the error only if you divide by them all.",
)
BIAS_UNSQUARED = Slip(
    "bias-unsquared", "the bias used without being squared", "Squared error takes the square of the bias."
)
NO_NOISE = Slip(
    "no-noise", "the noise left out", "A new observation is noisy too, and no model can remove that error."
)
NOISE_UNSQUARED = Slip(
    "noise-unsquared",
    "the noise's standard deviation used without being squared",
    "The irreducible error is the noise's variance.",
)
NO_BASELINE = Slip(
    "no-baseline",
    "the whole training error put down to bias",
    "Some error is unavoidable. Only the part above the best possible error is the model's bias.",
)
GAP_FROM_BASELINE = Slip(
    "gap-from-baseline",
    "the validation error compared with the best possible error",
    "That includes the bias. Variance shows in how much worse the model does on rows it has not seen.",
)
BY_TRAINING_ERROR = Slip(
    "by-training-error",
    "the model with the lowest training error",
    "A more flexible model can always fit its training rows better. Judge it on rows that it has not seen.",
)


class Noise(Struct, frozen=True):
    size: Fraction
    is_sd: bool


def decompose(
    work: Work, models: Mapping[str, Sequence[Fraction]], truth: Fraction, noise: Noise | None
) -> None:
    """Each model's predictions at one point, from different training sets. A lone model has the name ""."""
    found = {name: _of_model(work, name, fits, truth, noise) for name, fits in models.items()}
    work.stage("The diagnosis")
    bars = [
        Bar(title, float(size), f"Model {name}" if name else "")
        for name, parts in found.items()
        for title, size in parts.items()
    ]
    work.show(Bars("The parts of the expected squared error", bars))
    name = next(iter(models))
    if len(models) > 1:
        name = work.choose(
            "better",
            {name: parts["Total"] for name, parts in found.items()},
            lowest=True,
            label="The better model at this point, A or B",
            why="The better model has the lower total, whichever part it comes from.",
        )
    parts = found[name]
    fault = _diagnose(work, parts["Bias²"], parts["Variance"], " of the better model" if name else "")
    work.conclude(
        f"{f'Model {name} expects' if name else 'Expect'} a squared error of {parts['Total']} here. {fault}"
    )


def _of_model(
    work: Work, name: str, fits: Sequence[Fraction], truth: Fraction, noise: Noise | None
) -> dict[str, Num]:
    def step(id: str, value: Num, label: str, why: str, symbol: str, formula: str = "") -> Num:
        id, label = (f"{id}_{name}", f"{label} of model {name}") if name else (id, label)
        return work.step(id, value, label=label, why=why, symbol=symbol, formula=formula)

    work.stage(f"Bias and variance{f' of model {name}' if name else ''}")
    f = work.given(truth, "f")
    why = "Average the predictions of the $m$ fits."
    centre = step("mean", mean(fits), "The mean prediction", why, r"\bar{y}", r"\frac{\sum \hat{y}}{m}")
    why = "Bias is how far the mean prediction is from the true value $f$."
    bias = step("bias", centre - f, "The bias", why, r"\text{bias}")
    why = "It enters the squared error as its square."
    squared = bias if work.slip(BIAS_UNSQUARED) else bias**2
    squared = step("bias_squared", squared, "The squared bias", why, r"\text{bias}^2", r"(\bar{y} - f)^2")
    scatter = variance(
        fits, f if work.slip(ABOUT_THE_TRUTH) else centre, "sample" if work.slip(ONE_FEWER) else "population"
    )
    why = "Variance is how much the predictions scatter around their own mean."
    formula = r"\frac{\sum (\hat{y} - \bar{y})^2}{m}"
    scatter = step("variance", scatter, "The variance", why, r"\text{variance}", formula)
    parts = {"Bias²": squared, "Variance": scatter}
    error, why = squared + scatter, "With no noise, the expected squared error is the sum of those two."
    if noise:
        squares = noise.is_sd and not work.slip(NOISE_UNSQUARED)
        parts["Noise"] = (
            work.given(noise.size, r"\sigma") ** 2 if squares else work.given(noise.size, r"\sigma^2")
        )
        error = error if work.slip(NO_NOISE) else error + parts["Noise"]
        why = "A new observation adds the variance of its own noise, which no model can remove."
    return parts | {"Total": step("error", error, "The expected squared error", why, r"\text{error}")}


def _diagnose(work: Work, bias: Num, scatter: Num, of: str = "", *, remedy: bool = False) -> str:
    """Records which fault is the larger, and returns the advice."""
    if bias <= 0 and scatter <= 0:
        return "Neither bias nor variance shows in these figures."
    fault = work.choose(
        "fault",
        {"bias": bias, "variance": scatter},
        label=f"The larger source of error{of}, bias or variance",
        why="Compare what each adds to the error.",
    )
    if remedy:
        work.decide(
            "remedy",
            _REMEDIES[fault],
            sorted(_REMEDIES.values()),
            label="The likelier remedy, more data or more flexibility",
            why="More data steadies a model, but cannot make it fit a shape that it is unable to express.",
        )
    return "Bias and variance add the same amount." if bias == scatter else _ADVICE[fault]


def from_errors(work: Work, training: Fraction, validation: Fraction, baseline: Fraction) -> None:
    work.stage("Two gaps")
    train, valid = work.given(training, r"E_{\text{train}}"), work.given(validation, r"E_{\text{val}}")
    best = work.given(baseline, r"E_{\text{best}}")
    bias = work.step(
        "avoidable_bias",
        train if best and work.slip(NO_BASELINE) else train - best,
        label="The avoidable bias",
        why="Bias shows in how far the model falls short of the best possible, even on its training rows.",
        symbol=r"\text{avoidable bias}",
    )
    gap = work.step(
        "gap",
        valid - (best if work.slip(GAP_FROM_BASELINE) else train),
        label="The generalisation gap, which reflects variance",
        why="Variance shows in how much worse the model does on rows that it has not seen.",
        symbol=r"\text{gap}",
    )
    if bias < 0:
        work.note("The training error is below the best possible, so the model is fitting noise.")
    if gap < 0:
        work.note(
            "The validation error is below the training error. Check the split: it may be luck or a leak."
        )
    work.stage("The diagnosis")
    errors = {"Best possible": baseline, "Training": training, "Validation": validation}
    work.show(Bars("Errors", [Bar(name, float(error)) for name, error in errors.items()]))
    work.conclude(_diagnose(work, bias, gap, remedy=True))


def from_curves(
    work: Work, models: Sequence[str], training: Sequence[Fraction], validation: Sequence[Fraction]
) -> None:
    """The errors of models listed from the simplest to the most flexible."""
    work.stage("Choose by validation error")
    curves = [[(i, float(error)) for i, error in enumerate(errors, 1)] for errors in (training, validation)]
    layers = [Curve(curves[0], "Training", dashed=True), Curve(curves[1], "Validation")]
    work.show(
        Plot("Error against flexibility", [*layers, Points(curves[1], names=models)], "Flexibility", "Error")
    )
    judged = training if work.slip(BY_TRAINING_ERROR) else validation
    best = work.choose(
        "best",
        dict(zip(models, map(num, judged), strict=True)),
        lowest=True,
        tie_rule="the simpler model",
        label="The model to choose",
        why="Only the validation error estimates how a model will do on new data.",
    )
    at = models.index(best)
    work.step(
        "gap",
        work.given(validation[at], r"E_{\text{val}}") - work.given(training[at], r"E_{\text{train}}"),
        label="Its validation error less its training error",
        why="This gap is the mark of variance.",
        symbol=r"\text{gap}",
    )
    work.stage("Diagnose the others")
    worse = [i for i in range(len(models)) if validation[i] > validation[at]]
    strictly = {
        "underfit": [models[i] for i in worse if i < at and training[i] > training[at]],
        "overfit": [models[i] for i in worse if i > at and training[i] <= training[at]],
    }
    # Whoever chose the wrong model believes the others worse, and may go by their order alone.
    is_mistaken = validation[at] > min(validation)
    found = {"underfit": models[:at], "overfit": models[at + 1 :]} if is_mistaken else strictly
    reasons = {
        "underfit": "A simpler model that is worse in both training and validation has high bias.",
        "overfit": "A more flexible model that gains in training but loses in validation has high variance.",
    }
    for id, names in found.items():
        label, tied = f"The models that {id}, compared with it", [strictly[id]] if is_mistaken else []
        work.members(id, names, models, tied=tied, label=label, why=reasons[id])
    verdicts = {name: f"{id}s" for id, names in found.items() for name in names} | {best: "best"}
    rows: list[list[Cell]] = [
        [name, train, valid, valid - train, verdicts.get(name, "–")]
        for name, train, valid in zip(models, training, validation, strict=True)
    ]
    work.table(["Model", "Training", "Validation", "Gap", "Diagnosis"], rows)
    work.conclude(f"Of these models, {best} strikes the best balance between bias and variance.")
