from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from studyml.algorithms import scaling
from studyml.algorithms.dispersion import Spread
from studyml.algorithms.scalers import UNIT_RANGE, Feature, Fit, MinMax, ZScore
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.problems.dice import Dice, require
from studyml.problems.given import in_full, listed
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import point_names, row_named
from studyml.problems.tabular import Tabular
from studyml.tables.dataset import Dataset
from studyml.tables.table import Table
from studyml.working.work import Work

_STATISTICS = {"min": "minimum", "max": "maximum", "mean": "mean", "sd": "standard deviation"}


class Scale(Struct, frozen=True):
    name: Label
    low: int
    high: int
    step: int


class Story(Struct, frozen=True):
    story: str
    item: Label
    features: list[Scale]


class Scaling(Tabular):
    """Min-max values and z-scores, of training rows or of a new value, and the way back."""

    title = "Feature scaling"
    topic = "regression"
    example = "--value 73600 --min 12000 --max 98000 --mean 54000 --sd 16000"
    supervised = False

    target: str | None = option("A column to leave unscaled.", default=None)
    values: tuple[Fraction, ...] | None = option("One feature's values, in place of a table.", default=None)
    value: Fraction | None = option("A new value to scale, if there is one feature.", default=None)
    query: tuple[str, ...] | None = option("A new row to scale.", default=None)
    row: str | None = option("The row whose working is written out. Default: the first.", default=None)
    min: Fraction | None = option("The minimum, in place of any data.", default=None)
    max: Fraction | None = option("The maximum.", default=None)
    mean: Fraction | None = option("The mean, in place of any data.", default=None)
    sd: Fraction | None = option("The standard deviation.", default=None)
    method: Literal["both", "min-max", "z-score"] = option("How to scale.", default="both")
    new_range: tuple[Fraction, ...] = option("The ends of the min-max range.", default=UNIT_RANGE)
    undo: Fraction | None = option("A scaled value to turn back into the original units.", default=None)
    z_score_sd: Spread = convention(
        "Whether the variance in a z-score divides by n (population) or n − 1 (sample).",
        {"population": "The variance divides by $n$.", "sample": "The variance divides by $n - 1$."},
        applies=lambda kind: kind.has_data and kind.method != "min-max",
    )

    @property
    def has_data(self) -> bool:
        return self.data is not None or bool(self.values)

    @cached_property
    def dataset(self) -> Dataset:
        """Columns of text are left alone, unless they are asked for by name."""
        if self.data is not None and self.values:
            raise InputError("Give either a table or --values, not both.")
        table = self.data or Table.of(["x"], [[x] for x in self.values or ()])
        dataset = Dataset.of(table, target=self.target, features=self.features, supervised=False)
        numeric = tuple(filter(table.is_numeric, dataset.features))
        return replace(dataset, features=numeric) if numeric and not self.features else dataset

    def solve(self, work: Work) -> None:
        features, rows = self._features(), self.dataset.names if self.has_data else ()
        if len(rows) == 1:
            raise InputError(
                "One value has no spread. Give more, or give it as --value with --min and --max."
            )
        scaling.rescale(work, features, rows, self._methods(), self._first(), self.undo)

    def _features(self) -> list[Feature]:
        if not self.has_data:
            if self.query or (self.value is None and self.undo is None):
                raise InputError(f"Give a table, --values, or a --value. For example: {self.example}")
            return [Feature("x", (), self.value)]
        columns = self.dataset.measurements()
        alone = len(columns) == 1
        if not alone and (self.value is not None or self.undo is not None):
            raise InputError(
                "--value and --undo are for one feature. Choose it with --features, or use --query."
            )
        if self.query and self.value is not None:
            raise InputError("Give either --value or --query, not both.")
        new = self.dataset.query_point(self.query) if self.query else [self.value] * len(columns)
        return [Feature(name, columns[name], x, alone) for name, x in zip(columns, new, strict=True)]

    def _methods(self) -> dict[str, Fit]:
        if len(self.new_range) != 2 or self.new_range[0] >= self.new_range[1]:
            raise InputError("--new-range takes two numbers, the lower first, such as -1,1.")
        ends = self.new_range[0], self.new_range[1]
        fits: dict[str, Fit] = {}
        if self.has_data:
            if self._statistics():
                raise InputError(
                    "With data, the statistics are worked out. Leave out --min, --max, --mean and --sd."
                )
            fits["min-max"] = partial(MinMax.fitted, new_range=ends)
            fits["z-score"] = partial(ZScore.fitted, spread=self.z_score_sd)
        low, high, centre, sd = self.min, self.max, self.mean, self.sd
        if low is not None and high is not None:
            if low >= high:
                raise InputError("--min must be less than --max.")
            fits["min-max"] = lambda work, _: MinMax.given(work, low, high, ends)
        if centre is not None and sd is not None:
            if sd <= 0:
                raise InputError("--sd must be more than 0.")
            fits["z-score"] = lambda work, _: ZScore.given(work, centre, sd)
        titles = {"min-max": "Min-max scaling", "z-score": "Standardising"}
        chosen = {titles[name]: fit for name, fit in fits.items() if self.method in (name, "both")}
        if not chosen or len(self._statistics()) not in (0, 2 * len(fits)):
            raise InputError("Min-max scaling needs both --min and --max; a z-score, both --mean and --sd.")
        return chosen

    def _statistics(self) -> dict[str, Fraction]:
        return {title: x for name, title in _STATISTICS.items() if (x := getattr(self, name)) is not None}

    def _first(self) -> int:
        names = self.dataset.names if self.has_data else ()
        return row_named(names, self.row, "row") if self.row else 0

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        if self.values:
            yield f"The values of $x$ are {listed(self.values)}."
        if statistics := self._statistics():
            yield f"A feature $x$ has {listing(f'{name} {in_full(x)}' for name, x in statistics.items())}."
        if self.has_data and (
            new := [f"{f.name} = {in_full(f.new)}" for f in self._features() if f.new is not None]
        ):
            yield f"Scaling is fitted to these training data. A test case has {listing(new)}."
        if self.method != "z-score" and (self.has_data or self.min is not None):
            yield f"Min-max scaling maps the minimum and maximum to {listed(self.new_range)}."

    def parts(self, work: Work) -> Sequence[str]:
        row = self.dataset.names[self._first()] if self.has_data else ""
        asked = [(feature, row if feature.new is None else "") for feature in self._features()]
        return [*(feature.id(stem, row) for feature, row in asked for stem in ("minmax", "z")), "from_*"]

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("scaling", Story)
        scales = story.features if level is Level.HARD and dice.chance(0.5) else [dice.choice(story.features)]
        if level is Level.EASY and dice.chance(0.4):
            return Draw(cls(**_draw_statistics(dice, scales[0])))
        names = point_names(4 if len(scales) > 1 else level.pick(4, 5, 6))
        # The last value of each is a test case.
        *rows, new = zip(*(_draw_values(dice, scale, len(names)) for scale in scales), strict=True)
        header = [story.item, *(scale.name for scale in scales)]
        data = Table.of(header, [[name, *row] for name, row in zip(names, rows, strict=True)])
        if len(scales) > 1:
            inputs = cls(data=data, query=tuple(map(str, new)), method="z-score")
            return Draw(inputs, story.story, ("sd_*", *(f"z_{scale.name}" for scale in scales)))
        ranges = level.pick([(0, 1)], [(0, 1), (0, 1), (-1, 1), (1, 5)], [(-1, 1), (1, 10), (1, 5)])
        low, high = ends = tuple(map(Fraction, dice.choice(ranges)))
        if level is Level.HARD:
            share = dice.decimal("0.15", "0.85", "0.05")
            if dice.chance(0.5):
                inputs = cls(data=data, value=new[0], method="z-score", undo=share * dice.choice([-2, 2]))
            else:
                scaled = low + share * (high - low)
                inputs = cls(data=data, value=new[0], method="min-max", new_range=ends, undo=scaled)
            return Draw(inputs, story.story, ("sd", "z", "minmax", "from_*"))
        if level is Level.EXAM and dice.chance(0.5):
            return Draw(
                cls(data=data, new_range=ends, value=new[0]), story.story, ("minmax", "mean", "sd", "z")
            )
        name, row = dice.choice(list(zip(names, rows, strict=True)))
        require(min(rows) < row < max(rows) and row[0] * len(rows) != sum(x for (x,) in rows))
        return Draw(
            cls(data=data, new_range=ends, row=name), story.story, (f"minmax_{name}", "sd", f"z_{name}")
        )


def _draw_values(dice: Dice, scale: Scale, count: int) -> list[Fraction]:
    """`count` distinct values with a whole mean, and then one more that is not their mean."""
    grid = range(scale.low, scale.high + 1, scale.step)
    new, *values = dice.sample(grid, count)
    last = [x for x in grid if x not in (new, *values) and (sum(values) + x) % (count * scale.step) == 0]
    require(last)
    values.append(dice.choice(last))
    require(new * count != sum(values))
    return [Fraction(x) for x in (*values, new)]


def _draw_statistics(dice: Dice, scale: Scale) -> dict[str, Any]:
    low, *middle, high = sorted(dice.sample(range(scale.low, scale.high + 1, scale.step), 4))
    centre, value = dice.shuffled(middle)
    sd = scale.step * ((high - low) // (dice.integer(4, 6) * scale.step))
    # No data within these ends can spread more widely than this.
    require(sd > scale.step and 2 * sd**2 < (high - centre) * (centre - low))
    numbers = {"value": value, "min": low, "max": high, "mean": centre, "sd": sd}
    return {name: Fraction(x) for name, x in numbers.items()}
