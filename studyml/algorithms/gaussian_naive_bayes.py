"""Naive Bayes on measurements: a normal curve for each feature in each class."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.algorithms import bayes, naive_bayes, normal
from studyml.algorithms.normal import Bell
from studyml.labels import unquoted
from studyml.maths.expression import Num, Number, exp, mean, named, num, total
from studyml.working.figures import Line, Plot
from studyml.working.steps import Slip
from studyml.working.work import Work

Divisor: TypeAlias = Literal["sample", "population", "pooled"]

VARIANCE_AS_DEVIATION = Slip(
    "variance-as-deviation",
    "the variance used as the standard deviation",
    r"The variance is already $\sigma^2$. Do not square it again.",
)
DEVIATION_AS_VARIANCE = Slip(
    "deviation-as-variance",
    "the standard deviation used as the variance",
    r"You are given $\sigma$. Square it wherever the density has $\sigma^2$.",
)
NO_SCALE_FACTOR = Slip(
    "no-scale-factor",
    r"a density without its factor $1/\sigma$",
    r"A wider bell is lower: divide by $\sqrt{2\pi\sigma^2}$, which cancels only between equal variances.",
)
NO_HALF = Slip(
    "no-half",
    "an exponent without its 2",
    r"The squared distance from the mean is divided by $2\sigma^2$, not by $\sigma^2$.",
)

_MOST_DRAWN = 4
_QUERY = bayes.Evidence("x", "density")
_VARIANCES = {
    "sample": (r"\frac{\sum (x_i - \mu)^2}{n - 1}", "one less than the class's count"),
    "population": (r"\frac{\sum (x_i - \mu)^2}{n}", "the class's count"),
}


def fit(
    work: Work, feature: str, column: Sequence[Fraction], labels: Sequence[str], divisor: Divisor
) -> dict[str, Bell]:
    """Each class's mean and variance. The column must not be constant."""
    work.stage(f"Mean and variance of {feature}")
    members: dict[str, list[Fraction]] = {}
    for value, name in zip(column, labels, strict=True):
        members.setdefault(name, []).append(value)
    means = {
        name: work.step(
            f"mean_{feature}_{name}",
            mean(values),
            label=f"The mean of {feature} in class {name}",
            why="Average the feature over the rows of that class alone.",
            symbol=rf"\mu_{{{name}}}",
        )
        for name, values in work.each(members.items(), worked=2)
    }
    squares = {name: _squares(values, means[name]) for name, values in members.items()}
    variances = {}
    for name in work.each(members, worked=2):
        if not (any(squares.values()) if divisor == "pooled" else squares[name]):
            work.note(f"{feature} does not vary in class {name}, so the whole column's variance stands in.")
            variance = _squares(column, named(mean(column))) / (len(column) - (divisor != "population"))
            formula, why = "", "A variance of 0 gives no density, so take that of the whole column."
        elif divisor == "pooled":
            variance = total(map(named, squares.values())) / (num(len(column)) - len(members))
            formula = r"\frac{\sum_k \sum_i (x_i - \mu_k)^2}{N - K}"
            why = "Add every class's squared deviations from its own mean; divide by rows less classes."
        else:
            size = len(members[name])
            variance = squares[name] / (num(size) - 1 if divisor == "sample" else size)
            formula, count = _VARIANCES[divisor]
            why = f"Add the squared deviations from the class's mean, and divide by {count}."
        variances[name] = _record_variance(work, feature, name, variance, why, formula)
    return {name: Bell(means[name], variances[name]) for name in members}


def stated(
    work: Work, feature: str, given: Mapping[str, tuple[Fraction, Fraction]], squared: bool
) -> dict[str, Bell]:
    """From each class's mean and standard deviation, or its variance if that is already `squared`."""
    if squared:
        return {name: Bell(named(centre), named(variance)) for name, (centre, variance) in given.items()}
    work.stage(f"Variances of {feature}")
    bells = {}
    for name, (centre, deviation) in work.each(given.items(), worked=2):
        variance = (
            num(deviation) if deviation != 1 and work.slip(DEVIATION_AS_VARIANCE) else num(deviation) ** 2
        )
        why = "The variance is the square of the standard deviation."
        bells[name] = Bell(named(centre), _record_variance(work, feature, name, variance, why))
    return bells


def _record_variance(work: Work, feature: str, name: str, variance: Num, why: str, formula: str = "") -> Num:
    return work.step(
        f"variance_{feature}_{name}",
        variance,
        label=f"The variance of {feature} in class {name}",
        why=why,
        symbol=rf"\sigma_{{{name}}}^2",
        formula=formula,
    )


def _squares(values: Sequence[Fraction], centre: Num) -> Num:
    return total((num(value) - centre) ** 2 for value in values)


def classify(
    work: Work,
    priors: Mapping[str, Num],
    bells: Mapping[str, Mapping[str, Bell]],
    query: Mapping[str, Number],
    counted: Sequence[Mapping[str, Num]],
) -> None:
    """`bells` are by feature and class; `counted` are the likelihoods of the features that are categories."""
    if not bells:
        naive_bayes.classify(work, priors, counted, bayes.Evidence("x"))
        return
    work.stage("Densities at the query")
    in_logs = any(_too_far(query[feature], bell) for feature in bells for bell in bells[feature].values())
    if in_logs:
        work.note("The query is so far from a class's mean that only its density's logarithm can be held.")
    densities = [
        _densities(work, feature, query[feature], bells[feature], in_logs)
        for feature in work.each(bells, worked=2)
    ]
    work.table(
        ["Feature", "Query", "Class", "Mean", "Variance", "Log density" if in_logs else "Density"],
        [
            [feature, query[feature], name, bell.mean, bell.variance, found[name]]
            for (feature, by_class), found in zip(bells.items(), densities, strict=True)
            for name, bell in by_class.items()
        ],
    )
    first = next(iter(bells))
    work.show(_plot(first, query[first], bells[first]))
    if not in_logs:
        naive_bayes.classify(work, priors, [*densities, *counted], _QUERY)
        return
    logs: dict[str, list[Num] | None] = {}
    for name in priors:
        rest = bayes.logarithms(feature[name] for feature in counted)
        logs[name] = None if rest is None else [*(feature[name] for feature in densities), *rest]
    naive_bayes.classify_by_logs(work, priors, logs, _QUERY)


def _too_far(x: Number, bell: Bell) -> bool:
    return normal.plain_log_density(float(x), float(bell.mean), float(bell.variance)) < -bayes.LOG_RANGE


def _densities(
    work: Work, feature: str, x: Number, bells: Mapping[str, Bell], in_logs: bool
) -> dict[str, Num]:
    found = {}
    for name, bell in work.each(bells.items(), worked=2):
        symbol = rf"p({feature} \mid {name})"
        if in_logs:
            found[name] = work.step(
                f"log_density_{feature}_{name}",
                normal.log_density(x, bell.mean, bell.variance),
                label=f"The log density of the query's {feature} in class {name}",
                why="Take the natural logarithm of the normal density, term by term.",
                symbol=rf"\ln {symbol}",
                formula=r"-\frac{(x - \mu)^2}{2\sigma^2} - \frac{\ln(2\pi\sigma^2)}{2}",
            )
            continue
        found[name] = work.step(
            f"density_{feature}_{name}",
            _density(work, x, bell),
            label=f"The density of the query's {feature} in class {name}",
            why="The likelihood of a measurement is the height of the class's normal curve there.",
            symbol=symbol,
            formula=normal.FORMULA,
        )
        if found[name] > 1:
            work.note("A density is not a probability, so one above 1 is no error.")
    return found


def _density(work: Work, x: Number, bell: Bell) -> Num:
    if bell.variance != 1 and work.slip(VARIANCE_AS_DEVIATION):
        return exp(-((x - bell.mean) ** 2) / (2 * bell.variance**2)) / (bell.variance * normal.ROOT_TWO_PI)
    if bell.mean != x and work.slip(NO_HALF):
        return exp(-((x - bell.mean) ** 2) / bell.variance) / bell.divisor
    if bell.variance != 1 and work.slip(NO_SCALE_FACTOR):
        return exp(-((x - bell.mean) ** 2) / (2 * bell.variance)) / normal.ROOT_TWO_PI
    return bell.density(x)


def _plot(feature: str, x: Number, bells: Mapping[str, Bell]) -> Plot:
    curves = [bell.curve(name) for name, bell in list(bells.items())[:_MOST_DRAWN]]
    caption = f"The normal curve of {feature} in " + (
        "each class" if len(bells) <= _MOST_DRAWN else f"the first {_MOST_DRAWN} classes"
    )
    return Plot(unquoted(caption), [*curves, Line(1, 0, -float(x), "Query", dashed=True)], feature, "Density")
