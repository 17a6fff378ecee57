from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from studyml.algorithms import bagging
from studyml.algorithms.forest import Task
from studyml.errors import InputError
from studyml.labels import Label, joined
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.ensembles._stories import Story
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.tables.cells import as_value, one_spelling
from studyml.tables.numerals import read_number
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_MOST_PLACES = 100_000


class Bagging(Kind):
    """The rows that bootstrap samples leave out, their expected share, and the out-of-bag error."""

    title = "Bagging"
    topic = "ensembles"
    example = (
        '--samples "1,1,3,4; 2,2,3,3; 1,2,4,4" --actual Y,N,Y,N --predictions "Y,Y,Y,N; Y,N,Y,N; Y,N,Y,N"'
    )

    rows: int | None = option(
        "The number of training rows. Default: a sample's size.", default=None, least=1, most=1e9
    )
    size: int | None = option(
        "The draws in each sample. Default: as many as rows.", default=None, least=1, most=1e9
    )
    models: int | None = option("The number of models.", default=None, least=1, most=1e6)
    samples: tuple[tuple[int, ...], ...] = option(
        "Each sample's row numbers: 1,1,3; 2,3,3.", default=(), least=1
    )
    actual: tuple[str, ...] = option("Each row's class or value.", default=())
    predictions: tuple[tuple[str, ...], ...] = option("Each model's prediction for every row.", default=())
    task: Task | None = option("Default: regression for numbers, unless just two whole ones.", default=None)
    oob_chance: bagging.ChanceForm = convention(
        "How the chance of being out of the bag is found.",
        {
            "exact": "Use the exact chance of being left out, not its limit.",
            "limit": "Use the limit, for many rows, of the chance of being left out.",
        },
    )

    @cached_property
    def row_count(self) -> int:
        if not all(self.samples):
            raise InputError("One of the --samples is empty. Give each at least one row number.")
        rows = self.rows or len(self.actual) or (len(self.samples[0]) if self.samples else 0)
        if not rows:
            raise InputError(f"Give --rows or --samples. For example: {self.example}")
        if (highest := max(map(max, self.samples), default=0)) > rows:
            raise InputError(
                f"A sample has row {highest}, but there are {rows}. Number them from 1, or give --rows."
            )
        if rows * len(self.samples) > _MOST_PLACES:
            raise InputError(f"Rows times --samples can be at most {_MOST_PLACES:,}. Give fewer.")
        return rows

    @cached_property
    def draws(self) -> int:
        sizes = {*map(len, self.samples), *([self.size] if self.size else [])}
        if len(sizes) > 1:
            raise InputError("The --samples must all be of one size, which --size must match if it is given.")
        return sizes.pop() if sizes else self.row_count

    @cached_property
    def columns(self) -> list[Sequence[Label]]:
        """The actual values and then each model's predictions, with one spelling for each label."""
        rows, given = self.row_count, [self.actual, *self.predictions]
        if (
            not self.samples
            or len(self.predictions) != len(self.samples)
            or {len(c) for c in given} != {rows}
        ):
            raise InputError(
                f"The out-of-bag error needs --samples, {rows} --actual values, and {rows} --predictions "
                "for each sample, with semicolons between the models."
            )
        labels = one_spelling([Label(label) for column in given for label in column], as_value)
        return [labels[start : start + rows] for start in range(0, len(labels), rows)]

    @cached_property
    def is_regression(self) -> bool:
        values = {read_number(label) for column in self.columns for label in column}
        if self.task == "regression" and None in values:
            raise InputError("For regression, --actual and --predictions must all be numbers.")
        if self.task or None in values:
            return self.task == "regression"
        return len(values) > 2 or any(value and value.denominator > 1 for value in values)

    def solve(self, work: Work) -> None:
        if self.samples and self.models not in (None, len(self.samples)):
            raise InputError(f"There are {len(self.samples)} --samples, so leave out --models.")
        chance = bagging.chances(work, self.row_count, self.draws, self.models, self.oob_chance)
        if self.draws == self.row_count and not self.actual:
            work.show(bagging.limit_figure(self.row_count))
        voters = bagging.out_of_bag(work, self.row_count, self.samples) if self.samples else []
        if not (self.actual or self.predictions):
            work.conclude(
                f"A sample leaves out a share of about {chance} of the rows, which can then test its model."
            )
            return
        error = self._error(work, voters)
        work.conclude(
            f"The out-of-bag error, {error}, estimates the error on new rows without setting any aside."
        )

    def _error(self, work: Work, voters: bagging.Voters) -> Num:
        actual, *predictions = self.columns
        if not any(voters):
            raise InputError(
                "Every sample holds every row, so there is no out-of-bag error. Check --samples."
            )
        if not self.is_regression:
            if not self.task and any(read_number(label) is not None for label in actual):
                work.note("The values are taken as classes. If they are amounts, use --task regression.")
            return bagging.vote_error(work, voters, predictions, actual)
        if not self.task:
            work.note("The values are taken as numbers. If they name classes, use --task classification.")
        values, *outputs = ([read_number(label) or Fraction(0) for label in c] for c in self.columns)
        return bagging.mean_error(work, voters, outputs, values)

    def givens(self) -> Iterable[Given]:
        models = f"Each of {self.models} models" if self.models else "Each model"
        yield (
            f"There are {self.row_count} training rows. {models} is fitted to a bootstrap sample "
            f"of {self.draws} draws, with replacement."
        )
        if self.samples:
            yield Tabulation(
                ["Sample", "Rows drawn"], [[b, joined(s)] for b, s in enumerate(self.samples, 1)]
            )
        if self.actual:
            header = ["Row", "Actual", *(f"Model {b}" for b in range(1, len(self.samples) + 1))]
            yield Tabulation(header, list(zip(range(1, self.row_count + 1), *self.columns, strict=True)))
            how = "mean" if self.is_regression else "majority vote"
            yield f"Models are combined by their {how}. The error skips any row that is in every sample."

    def parts(self, work: Work) -> Sequence[str]:
        return ("share", "error") if self.actual else ("chance", "distinct", "judges", "oob_*", "share")

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("ensembles", Story)
        is_regression = dice.chance(level.pick(0.5, 0.3, 0.6))
        told = story.told("bagging", is_regression=is_regression)
        rows = dice.integer(*level.pick((5, 12), (5, 6), (6, 7)))
        samples = tuple(dice.integers(rows, 1, rows) for _ in range(level.pick(2, dice.integer(3, 4), 5)))
        require(all(len(set(sample)) < rows for sample in samples))
        if level is Level.EASY:
            if dice.chance(0.5):
                return Draw(
                    cls(rows=rows, models=10 * dice.integer(2, 20)), told, ("chance", "distinct", "judges")
                )
            return Draw(cls(samples=samples), told, ("chance", "oob_1", "share"))

        judges = [[b for b, sample in enumerate(samples) if row not in sample] for row in range(1, rows + 1)]
        require(sum(map(bool, judges)) >= rows - 1 and max(map(len, judges)) > 1)
        cases = [
            _numbers(dice, own, len(samples)) if is_regression else _labels(dice, story, own, len(samples))
            for own in judges
        ]
        require(any(case[1 + b] != case[0] for case, own in zip(cases, judges, strict=True) for b in own))
        actual, *predictions = zip(*cases, strict=True)
        task: Task | None = "regression" if is_regression else None
        inputs = cls(samples=samples, actual=actual, predictions=tuple(predictions), task=task)
        busiest = f"row_{1 + judges.index(max(judges, key=len))}"
        asks = [
            ("chance", f"oob_{dice.integer(1, len(samples))}", busiest, "error"),
            ("distinct", "share", "error"),
        ]
        return Draw(inputs, told, dice.choice(asks))


def _numbers(dice: Dice, judges: Sequence[int], models: int) -> list[Label]:
    """A row's value, and each model's prediction: near it if the model saw the row."""
    value = dice.integer(12, 38)
    outputs = [value + (dice.integer(-6, 6) if b in judges else dice.integer(-1, 1)) for b in range(models)]
    return [Label(number) for number in (value, *outputs)]


def _labels(dice: Dice, story: Story, judges: Sequence[int], models: int) -> list[Label]:
    """A row's class, and each model's prediction: right if the model saw the row, and never a tied vote."""
    right, wrong = dice.shuffled(story.classes)
    dissent = dice.integer(0, max(len(judges) - 1, 0) // 2)
    mistaken = dice.sample(judges, len(judges) - dissent if dice.chance(0.4) else dissent)
    return [right, *(wrong if b in mistaken else right for b in range(models))]
