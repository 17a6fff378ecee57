"""Locally weighted regression: a fresh fit for each query, in which near rows count most."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec.structs import replace

from studyml.algorithms import least_squares, normal_equations
from studyml.algorithms.linear_model import Model, Sample, fitted_plot, predict, watched
from studyml.errors import InputError
from studyml.maths.expression import Num, exp, named, num, sqrt, total
from studyml.working.figures import Points
from studyml.working.steps import Slip
from studyml.working.work import Work

Kernel: TypeAlias = Literal["gaussian", "unhalved", "tricube"]
LocalModel: TypeAlias = Literal["line", "constant"]

UNSQUARED = Slip(
    "unsquared", "the distance left unsquared in the kernel", "The exponent holds $d^2$, not $d$."
)
GLOBAL_FIT = Slip(
    "global-fit",
    "one ordinary fit to all the rows",
    "Every sum must be weighted, so that the rows near the query count most.",
)


def kernel_weights(
    work: Work,
    sample: Sample,
    query: Sequence[Fraction],
    bandwidth: Fraction,
    kernel: Kernel,
    nearest: int | None,
) -> list[Num]:
    work.stage("Weight each row by its nearness")
    gaps = [[x - q for x, q in zip(row, query, strict=True)] for row in sample.rows]
    distances = [abs(gap[0]) if len(gap) == 1 else sqrt(total(d**2 for d in gap)) for gap in gaps]
    kept = _nearest(work, distances, nearest)
    tau = work.given(bandwidth, "τ")
    # A row at the query itself has weight 1, which would show nothing of the kernel.
    worked = next((i for i in kept if distances[i]), kept[0])
    weights = [num(0)] * len(distances)
    for i in kept:
        with work.quietly(i != worked):
            weights[i] = work.step(
                f"weight_{i + 1}",
                _kernel(work, work.given(distances[i], "d"), tau, kernel),
                label=f"The kernel weight of row {i + 1}",
                why="A row's weight is 1 at the query, and falls as its distance $d$ from the query grows.",
                symbol=f"k_{{{i + 1}}}",
            )
    work.table(
        ["Row", *sample.features, sample.target, "$d$", "$k$"],
        ([i + 1, *row, sample.ys[i], distances[i], weights[i]] for i, row in enumerate(sample.rows)),
    )
    if not any(weights):
        raise InputError("Every row is so far from the query that its weight is 0. Raise --bandwidth.")
    return weights


def local_fit(
    work: Work, sample: Sample, query: Sequence[Fraction], weights: Sequence[Num], shape: LocalModel
) -> None:
    if work.slip(GLOBAL_FIT):
        weights = [num(1)] * len(weights)
    counted = [i for i, k in enumerate(weights) if k]
    near = replace(sample, rows=[sample.rows[i] for i in counted], ys=[sample.ys[i] for i in counted])
    weights = [weights[i] for i in counted]
    if shape == "constant":
        work.stage("The weighted mean")
        model = Model(least_squares.mean_of(work, "y", near.ys, weights), [num(0)] * len(query))
        prediction = work.step(
            "prediction",
            named(model.at(query), r"\bar{y}"),
            label="The prediction for the new case",
            why="The best constant is the weighted mean.",
            symbol=r"\hat{y}",
        )
    else:
        model = watched(work, _line(work, near, weights), near)
        work.stage("Predict")
        prediction = predict(work, model, query)
    if len(query) == 1:
        marked = Points([(float(query[0]), float(prediction))], "Prediction", style="centre")
        work.show(fitted_plot("The local fit at the query", sample, {"Local fit": model}, marked))
    work.conclude(
        rf"Near the query the fit is $\hat{{y}} = {model.written(near=[query])}$, which predicts "
        f"{prediction}. Another query needs new weights and a new fit."
    )


def _line(work: Work, sample: Sample, weights: Sequence[Num]) -> Model:
    if len({tuple(x.value for x in row) for row in sample.rows}) <= len(sample.features):
        raise InputError(
            "Too few different rows have any weight to fit a line. "
            "Raise --bandwidth or --k, or take --local-model constant."
        )
    if len(sample.features) == 1:
        return least_squares.fit_line(work, sample, weights)
    work.stage("The weighted normal equations")
    return normal_equations.solve(work, *normal_equations.form(work, sample, weights))


def _kernel(work: Work, d: Num, tau: Num, kernel: Kernel) -> Num:
    if not d:
        return num(1)
    if kernel == "tricube":
        return (1 - (d / tau) ** 3) ** 3 if d < tau else num(0)
    far = d if d != 1 and work.slip(UNSQUARED) else d**2
    return exp(-(far / (2 * tau**2 if kernel == "gaussian" else tau**2)))


def _nearest(work: Work, distances: Sequence[Num], count: int | None) -> list[int]:
    if count is None or count >= len(distances):
        return list(range(len(distances)))
    order = sorted(range(len(distances)), key=lambda i: distances[i].value)
    work.say(f"Only the {count} nearest rows count; the others have weight 0.")
    last, next_ = order[count - 1 : count + 1]
    if distances[last] == distances[next_]:
        work.note(f"Rows {last + 1} and {next_ + 1} are equally far away. The earlier one is kept.")
    return sorted(order[:count])
