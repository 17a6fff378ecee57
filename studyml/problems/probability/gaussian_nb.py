import math
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from msgspec import Struct

from studyml.algorithms import gaussian_naive_bayes, naive_bayes, normal
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.maths.decimals import shown
from studyml.problems.categorical import Attribute
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.tabular import Tabular
from studyml.tables.numerals import read_number
from studyml.tables.table import Table
from studyml.working.work import Work


class Measurement(Struct, frozen=True):
    name: Label
    centres: list[int]
    step: int


class Story(Struct, frozen=True):
    story: str
    target: Label
    classes: list[Label]
    features: list[Measurement]
    attribute: Attribute


class GaussianNb(Tabular):
    """Class means, variances and normal densities, and the posterior. Columns of text are counted."""

    title = "Gaussian naive Bayes"
    topic = "bayesian-learning"
    example = "iris --query 6.0,2.9,4.9,1.6"

    query: tuple[str, ...] = option("The row to classify: A=x,B=y, or its values in column order.")
    counted: tuple[str, ...] = option("Columns of numbers that are codes for categories.", default=())
    smoothing: Fraction = option("The pseudo-count α for counted columns.", default=Fraction(0), least=0)
    class_variance: gaussian_naive_bayes.Divisor = convention(
        "How a class's variance is estimated.",
        {
            "sample": "Each class has its own variance, dividing by n − 1.",
            "population": "Each class has its own variance, dividing by n.",
            "pooled": "The K classes share a pooled variance, dividing by N − K for N rows.",
        },
    )

    @cached_property
    def row(self) -> dict[Label, Label]:
        return self.dataset.query(self.query)

    @cached_property
    def measured(self) -> dict[Label, tuple[Fraction, ...]]:
        table = self.dataset.table
        codes = set(map(table.column, self.counted))
        return {
            name: table.numbers(name) for name in self.row if table.is_numeric(name) and name not in codes
        }

    @cached_property
    def point(self) -> dict[str, Fraction]:
        point: dict[str, Fraction] = {}
        for name in self.measured:
            if (number := read_number(self.row[name])) is None:
                raise InputError(
                    f"The query has '{self.row[name]}' for '{name}'. Give a number, such as 2.5."
                )
            point[name] = number
        return point

    @cached_property
    def labels(self) -> tuple[Label, ...]:
        return self.dataset.classes()

    def solve(self, work: Work) -> None:
        priors = naive_bayes.class_priors(work, self.labels)
        bells: dict[str, dict[str, normal.Bell]] = {}
        for name, column in work.each(self.measured.items(), worked=2):
            if min(column) == max(column):
                work.note(
                    f"{name} is the same in every row. It cannot tell classes apart, so it is left out."
                )
            else:
                bells[name] = gaussian_naive_bayes.fit(work, name, column, self.labels, self.class_variance)
        smoothing = naive_bayes.Smoothing(self.smoothing)
        counted = [
            naive_bayes.category_likelihoods(
                work, name, self.dataset.table.labels(name), self.labels, self.row[name], smoothing
            )
            for name in work.each([name for name in self.row if name not in self.measured], worked=4)
        ]
        gaussian_naive_bayes.classify(work, priors, bells, self.point, counted)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        query = listing(f"{name} = {value}" for name, value in self.row.items())
        yield f"Use Gaussian naive Bayes to predict {self.dataset.target} for a new row $x$ with {query}."
        if counted := [name for name in self.row if name not in self.measured]:
            rule = f"adding {shown(self.smoothing)} to each count" if self.smoothing else "with no smoothing"
            yield f"Find the likelihoods of {listing(counted)} by counting, {rule}."
        pairs = (set(zip(self.labels, column, strict=True)) for column in self.measured.values())
        if any(1 in Counter(name for name, _ in distinct).values() for distinct in pairs):
            yield "Where a variance would be 0, use the whole column's. Leave out a constant column."

    def parts(self, work: Work) -> Sequence[str]:
        return "score_*", "log_score_*", "posterior_*", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("gaussian", Story)
        features = dice.sample(story.features, level.pick(1, dice.integer(1, 2), 2))
        sizes = dice.shuffled(dice.choice([(3, 4), (3, 5)] if features[1:] else [(3, 4), (3, 5), (4, 5)]))
        header, columns, query = [], [], []
        log_odds = math.log(sizes[0] / sizes[1])
        for feature in features:
            values, x, evidence = _draw_feature(dice, feature, sizes)
            header.append(feature.name)
            columns.append([str(value) for value in values])
            query.append(str(x))
            log_odds += evidence
        if level is Level.HARD or (level is Level.EXAM and len(features) == 1):
            counts = dice.integer(2, sizes[0] - 1), dice.integer(1, sizes[1] // 2)
            usual, other = story.attribute.values
            header.append(story.attribute.name)
            columns.append(
                [
                    usual if i < n else other
                    for n, size in zip(counts, sizes, strict=True)
                    for i in range(size)
                ]
            )
            query.append(dice.choice([usual, other]))
            first, second = (
                n / size if query[-1] == usual else 1 - n / size
                for n, size in zip(counts, sizes, strict=True)
            )
            log_odds += math.log(first / second)
        require(0.3 < abs(log_odds) < 2)
        classes = [name for name, size in zip(story.classes, sizes, strict=True) for _ in range(size)]
        table = Table.of([*header, story.target], dice.shuffled(list(zip(*columns, classes, strict=True))))
        focus = dice.choice(story.classes)
        own = f"{dice.choice(features).name}_{focus}"
        # Mistakes barely move a posterior that is near 1, so the smaller one is asked for.
        ending = f"posterior_{story.classes[log_odds > 0]}", "prediction"
        parts = level.pick(
            (f"mean_{own}", f"variance_{own}", f"density_{own}", *dice.choice([(), ending[1:]])),
            (dice.choice([f"variance_{own}", f"score_{focus}"]), f"density_{own}", *ending),
            (dice.choice([f"density_{own}", "score_*"]), *ending),
        )
        return Draw(cls(data=table, query=tuple(query)), story.story, parts)


def _draw_feature(dice: Dice, feature: Measurement, sizes: Sequence[int]) -> tuple[list[int], int, float]:
    """Values whose class means are whole, a query near both, and the log-likelihood ratio there."""
    shift, step = dice.integer(-2, 2), feature.step
    means = [centre + step * (shift + dice.integer(-1, 1)) for centre in feature.centres]
    reaches = dice.shuffled([2, dice.integer(3, 4)])
    groups = [[step * d for d in _draw_deviations(dice, *each)] for each in zip(sizes, reaches, strict=True)]
    bells = [(mean, sum(d**2 for d in own) / (len(own) - 1)) for mean, own in zip(means, groups, strict=True)]
    queries = [
        x
        for x in range(min(means) - 2 * step, max(means) + 3 * step, step)
        if all(0.2 < (x - mean) ** 2 / variance < 3.5 for mean, variance in bells)
    ]
    require(queries and means[0] != means[1])
    x = dice.choice(queries)
    first, second = (normal.plain_log_density(x, *bell) for bell in bells)
    return [mean + d for mean, own in zip(means, groups, strict=True) for d in own], x, first - second


def _draw_deviations(dice: Dice, size: int, reach: int) -> list[int]:
    """Whole numbers that add up to 0, one of them as far out as `reach`."""
    far = dice.choice([reach, -reach])
    others = [
        (share - 1) * (-1 if far > 0 else 1) for share in dice.split(reach + size - 1, size - 1, least=0)
    ]
    return dice.shuffled([far, *others])
