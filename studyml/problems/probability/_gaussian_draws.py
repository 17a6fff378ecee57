"""Random classes for Gaussian naive Bayes. Each draw comes with the log odds of its first class."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from studyml.algorithms import normal
from studyml.labels import Label
from studyml.problems.categorical import Attribute
from studyml.problems.dice import Dice, require
from studyml.problems.probability._summary import Summary
from studyml.tables.table import Table

Column: TypeAlias = tuple[list[str], str, float]
"""A feature's values, class by class; the query's value; and the log-likelihood ratio there."""


class Measurement(Struct, frozen=True):
    name: Label
    centres: list[int]
    step: int


class Story(Struct, frozen=True):
    story: str
    summarised: str
    """The story when means and standard deviations stand in for the table."""
    target: Label
    classes: list[Label]
    features: list[Measurement]
    attribute: Attribute


def draw_rows(
    dice: Dice, story: Story, features: Sequence[Measurement], counted: bool
) -> tuple[Table, tuple[str, ...], float]:
    """A table and a query. If `counted`, the story's category is a feature too."""
    sizes = dice.shuffled(dice.choice([(3, 4), (3, 5)] if features[1:] else [(3, 4), (3, 5), (4, 5)]))
    drawn = {feature.name: _draw_measurements(dice, feature, sizes) for feature in features}
    if counted:
        drawn[story.attribute.name] = _draw_categories(dice, story.attribute, sizes)
    columns, query, evidence = zip(*drawn.values(), strict=True)
    log_odds = math.log(sizes[0] / sizes[1]) + sum(evidence)
    _require_contest(log_odds)
    classes = [name for name, size in zip(story.classes, sizes, strict=True) for _ in range(size)]
    table = Table.of([*drawn, story.target], dice.shuffled(list(zip(*columns, classes, strict=True))))
    return table, query, log_odds


def draw_summary(dice: Dice, story: Story, features: Sequence[Measurement]) -> tuple[Summary, float]:
    prior = Fraction(dice.choice([2, 3, 4, 6, 7, 8]), 10)
    log_odds = math.log(prior / (1 - prior))
    point: dict[str, Fraction] = {}
    means, deviations = [], []
    for feature in features:
        centres = _draw_means(dice, feature)
        spreads = [feature.step * steps for steps in dice.sample(range(2, 5), 2)]
        x, evidence = _draw_query(dice, feature, centres, [spread**2 for spread in spreads])
        point[feature.name] = Fraction(x)
        means.append(map(Fraction, centres))
        deviations.append(map(Fraction, spreads))
        log_odds += evidence
    _require_contest(log_odds)
    priors: dict[str, Fraction] = dict(zip(story.classes, (prior, 1 - prior), strict=True))
    centres_by_class, spreads_by_class = (tuple(zip(*each, strict=True)) for each in (means, deviations))
    return Summary(priors, point, centres_by_class, spreads_by_class, squared=False), log_odds


def _require_contest(log_odds: float) -> None:
    """One class leads by more than rounding small densities could undo, but not overwhelmingly."""
    require(1.2 < abs(log_odds) < 2.2)


def _draw_measurements(dice: Dice, feature: Measurement, sizes: Sequence[int]) -> Column:
    """Values whose class means are whole."""
    means, reaches = _draw_means(dice, feature), dice.shuffled([2, dice.integer(3, 4)])
    groups = [
        [feature.step * d for d in _draw_deviations(dice, *each)] for each in zip(sizes, reaches, strict=True)
    ]
    x, evidence = _draw_query(
        dice, feature, means, [sum(d**2 for d in own) / (len(own) - 1) for own in groups]
    )
    return [str(mean + d) for mean, own in zip(means, groups, strict=True) for d in own], str(x), evidence


def _draw_categories(dice: Dice, attribute: Attribute, sizes: Sequence[int]) -> Column:
    usual, other = attribute.values
    counts = dice.integer(2, sizes[0] - 1), dice.integer(1, sizes[1] // 2)
    first, second = ([usual] * n + [other] * (size - n) for n, size in zip(counts, sizes, strict=True))
    x = dice.choice([usual, other])
    return [*first, *second], x, math.log(first.count(x) / len(first) * len(second) / second.count(x))


def _draw_means(dice: Dice, feature: Measurement) -> list[int]:
    shift = dice.integer(-2, 2)
    means = [centre + feature.step * (shift + dice.integer(-1, 1)) for centre in feature.centres]
    require(means[0] != means[1])
    return means


def _draw_query(
    dice: Dice, feature: Measurement, means: Sequence[int], variances: Sequence[float]
) -> tuple[int, float]:
    """A value near both means but at neither, and the log-likelihood ratio there."""
    bells, step = list(zip(means, variances, strict=True)), feature.step
    queries = [
        x
        for x in range(min(means) - 2 * step, max(means) + 3 * step, step)
        if all(0.2 < (x - mean) ** 2 / variance < 3.5 for mean, variance in bells)
    ]
    require(queries)
    x = dice.choice(queries)
    first, second = (normal.plain_log_density(x, *bell) for bell in bells)
    return x, first - second


def _draw_deviations(dice: Dice, size: int, reach: int) -> list[int]:
    """Whole numbers that add up to 0, one of them as far out as `reach`."""
    far = dice.choice([reach, -reach])
    others = [
        (share - 1) * (-1 if far > 0 else 1) for share in dice.split(reach + size - 1, size - 1, least=0)
    ]
    return dice.shuffled([far, *others])
