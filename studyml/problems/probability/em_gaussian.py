import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from msgspec import Struct

from studyml.algorithms import em, normal
from studyml.algorithms.em_families import Gaussians
from studyml.algorithms.normal import Bell
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.maths.decimals import typed
from studyml.maths.expression import Num, named
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.probability._mixture import Mixture, draw_focus, draw_weight
from studyml.tables.table import Table
from studyml.working.figures import Plot, Points
from studyml.working.steps import Tabulation
from studyml.working.work import Work


class Story(Struct, frozen=True):
    story: str
    item: Label
    column: Label
    least: int


class EmGaussian(Mixture):
    """Responsibilities, and new means, variances and weights, for a mixture of normal curves on a line."""

    title = "EM for a Gaussian mixture"
    example = "li-boosting-tree --features y --means 6,8 --variances 1"

    means: tuple[Fraction, ...] = option(
        "The starting means. Default: the least and greatest value.", default=()
    )
    variances: tuple[Fraction, ...] = option(
        "The starting variances σ², or one for all. Default: the column's.", default=(), least=0
    )
    mixture_variances: em.Update = convention(
        "Whether the M step changes the variances.",
        {
            "updated": "A new variance is about the new mean, and divides by the total responsibility.",
            "fixed": "The variances stay as given.",
        },
    )

    @cached_property
    def values(self) -> tuple[Fraction, ...]:
        if len(self.dataset.features) > 1:
            raise InputError("This mixture is of one column of numbers. Choose it with --features.")
        (column,) = self.dataset.measurements().values()
        if min(column) == max(column):
            raise InputError("Every value is the same, so there is no mixture to fit. Give values that vary.")
        return column

    @cached_property
    def start(self) -> tuple[dict[str, Bell], dict[str, Num]]:
        means = self.means or (min(self.values), max(self.values))
        weights = self.starting_weights(means, "--means")
        variances = self.variances or (self._overall_variance(),)
        if len(variances) not in (1, len(means)) or not all(variances):
            raise InputError(f"--variances needs one value above 0, or {len(means)}: one for each mean.")
        bells = zip(weights, means, variances * len(means), strict=False)
        return {name: Bell(named(mean), named(variance)) for name, mean, variance in bells}, weights

    def _overall_variance(self) -> Fraction:
        """Rounded, so that it is exactly what the question states."""
        centre = sum(self.values, Fraction()) / len(self.values)
        return Fraction(typed(sum(((x - centre) ** 2 for x in self.values), Fraction()) / len(self.values)))

    def solve(self, work: Work) -> None:
        bells, weights = self.start
        if len({(float(bell.mean), float(bell.variance)) for bell in bells.values()}) < len(bells):
            work.note("Components that start alike stay alike under soft assignments. Start them apart.")
        if not self.means or not self.variances:
            starts = listing(
                f"{name} at mean {b.mean} and variance {b.variance}" for name, b in bells.items()
            )
            work.say(f"Start with {starts}.")
        values = self.values if len(self.values) <= em.MOST_WORKED_ROWS else list(map(float, self.values))
        family = Gaussians(self.dataset.names, values, self.mixture_variances)
        fitted, shares, progress = em.fit(work, family, bells, weights, self.rules)
        work.show(self._plot(fitted, shares))
        found = listing(f"{bell.mean} for {name}" for name, bell in fitted.items())
        work.conclude(f"The means are now {found}. {progress}")

    def _plot(self, bells: Mapping[str, Bell], weights: Mapping[str, Num]) -> Plot:
        curves = [bell.curve(name, weights[name]) for name, bell in bells.items()]
        data = Points([(float(x), 0.0) for x in self.values], "Data")
        return Plot(
            "The fitted components, each times its weight",
            [*curves, data],
            self.dataset.features[0],
            "Density",
        )

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        bells, weights = self.start
        yield f"Model {self.dataset.features[0]} as a mixture of normal distributions. {self.task}"
        yield Tabulation(
            ["Component", r"Mean $\mu$", r"Variance $\sigma^2$", "Mixing weight $w$"],
            [[name, bell.mean, bell.variance, weights[name]] for name, bell in bells.items()],
        )

    def parts(self, work: Work) -> Sequence[str]:
        return [f"{parameter}_{self.rounds}_*" for parameter in ("mean", "variance", "weight")]

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("mixtures", Story)
        least = story.least + dice.integer(0, 1)
        values = sorted(dice.sample(range(least, least + 10), level.pick(3, 4, dice.integer(4, 5))))
        low = dice.integer(values[0], values[0] + 3)
        means = low, low + dice.integer(2, 5)
        shared = dice.choice([2, 4, 5])
        variances = level.pick(
            [shared] * 2, dice.choice([[shared] * 2, dice.sample([2, 4], 2)]), dice.sample([2, 4, 9], 2)
        )
        weight = draw_weight(dice, level)
        likelihoods = [
            [math.exp(normal.plain_log_density(x, *bell)) for x in values]
            for bell in zip(means, variances, strict=True)
        ]
        row, focus = draw_focus(dice, values, means, float(weight), likelihoods)
        inputs = cls(
            data=Table.of([story.item, story.column], enumerate(values, start=1)),
            means=tuple(map(Fraction, means)),
            variances=tuple(map(Fraction, variances)),
            weights=(weight, 1 - weight),
        )
        share, mean = f"r_1_{row}_{focus}", f"mean_1_{focus}"
        variance, mixing = f"variance_1_{focus}", f"weight_1_{focus}"
        parts = level.pick(
            (f"density_1_{row}_{focus}", share, dice.choice([mixing, mean])),
            (share, mean, dice.choice([mixing, variance])),
            (share, mean, variance, mixing),
        )
        return Draw(inputs, story.story, parts)
