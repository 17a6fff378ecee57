from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from studyml.algorithms import adaboost
from studyml.algorithms.stumps import Criterion
from studyml.algorithms.trees import varying
from studyml.errors import InputError
from studyml.labels import joined
from studyml.maths.decimals import shown
from studyml.maths.expression import Num, ratio
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.measured import Story, draw_column, mixed_columns, mixed_query
from studyml.problems.tabular import Tabular
from studyml.problems.trees._shared import query_sentence
from studyml.tables.table import Table
from studyml.working.work import Work

_ODDS = r"\frac{1 - \varepsilon}{\varepsilon}"
_SAMME = (
    rf"The say is $\alpha = \ln {_ODDS} + \ln(K - 1)$. A wrong row's weight is multiplied by $e^\alpha$, "
    "and then all are normalised."
)


class AdaBoost(Tabular):
    """The stump, its weighted error and amount of say, the new weights, their buckets, and the final vote."""

    title = "AdaBoost"
    topic = "boosting"
    example = "li-adaboost --rounds 3"

    rounds: int = option("How many stumps to fit.", default=1, least=1, most=50)
    query: tuple[str, ...] | None = option("A row for the stumps to vote on: A=x,B=y.", default=None)
    draws: tuple[Fraction, ...] = option(
        "Random numbers to pick rows by their buckets.", default=(), least=0, most=1
    )
    resample: bool = option("Fit each stump to rows picked by --draws, with equal weights.", default=False)
    say: adaboost.Variant = convention(
        "The form of the amount of say, with its update.",
        {
            "half": rf"The say is $\alpha = \frac{{1}}{{2}} \ln {_ODDS}$. A wrong row's weight is "
            r"multiplied by $e^\alpha$ and a right row's by $e^{-\alpha}$, and then all are normalised.",
            "m1": rf"The say is $\alpha = \ln {_ODDS}$. A wrong row's weight is multiplied by $e^\alpha$, "
            "and then all are normalised.",
            "beta": rf"The say is $\alpha = \ln {_ODDS}$. A right row's weight is multiplied by "
            r"$\beta = e^{-\alpha}$, and then all are normalised.",
        },
        applies=lambda kind: len(set(kind.training.labels)) == 2,
    )
    stump_by: Criterion = convention(
        "How each round's stump is chosen.",
        {
            "error": "Each stump has the least weighted error, and its sides predict different classes.",
            "gini": "Each stump is the one of least weighted Gini, and each side predicts its heavier class.",
        },
    )

    @cached_property
    def training(self) -> adaboost.Training:
        labels = self.dataset.classes()
        if not 2 <= len(set(labels)) <= 20:
            raise InputError(
                f"AdaBoost needs from 2 to 20 classes, and '{self.dataset.target}' has {len(set(labels))}."
            )
        variant = self.say if len(set(labels)) == 2 else "m1"
        return adaboost.Training(
            self.dataset.names, mixed_columns(self.dataset), labels, variant, self.stump_by
        )

    def solve(self, work: Work) -> None:
        data, classes = self.training, list(dict.fromkeys(self.training.labels))
        rows = len(data.labels)
        if self.resample and len(self.draws) != rows * (self.rounds - 1):
            raise InputError(f"--resample needs {rows} --draws for each round after the first.")
        work.stage("Starting weights")
        if len(classes) > 2:
            work.note(f"With $K = {len(classes)}$ classes this is SAMME. {_SAMME}")
        weights = adaboost.equal_weights(work, rows)
        voters = []
        for t in work.each(range(1, self.rounds + 1), worked=3):
            if self.resample and t > 1 and not (weights := self._resampled(work, weights, t)):
                break
            voter, weights = adaboost.boost(work, data, weights, t)
            voters += [voter] if voter else []
            if not weights:
                break
        if self.draws and weights and not self.resample:
            adaboost.pick_rows(work, "picked", data.names, weights, self.draws)
        self._conclude(work, voters, classes)

    def _resampled(self, work: Work, weights: Sequence[Num], t: int) -> Sequence[Num]:
        """Each row's share of the copies, or nothing if they leave no stump to fit."""
        data, names = self.training, self.training.names
        draws = self.draws[len(names) * (t - 2) : len(names) * (t - 1)]
        copies = Counter(adaboost.pick_rows(work, f"picked_{t - 1}", names, weights, draws))
        picked = [row for row, name in enumerate(names) if copies[name]]
        if len({data.labels[row] for row in picked}) == 1 or not varying(data.columns, picked):
            work.note("The picked rows are all alike in class or in features, so boosting stops.")
            return ()
        work.say("The copies weigh the same, so a row's weight is now its share of them.")
        return [ratio(copies[name], len(names)) for name in names]

    def _conclude(self, work: Work, voters: Sequence[adaboost.Voter], classes: Sequence[str]) -> None:
        if not voters:
            work.conclude("No stump beats chance on this table, so there is nothing to boost.")
        elif self.query:
            prediction = adaboost.vote(work, voters, classes, mixed_query(self.dataset, self.query))
            work.conclude(f"The weighted vote of the stumps predicts {prediction}.")
        else:
            work.stage("The ensemble")
            stumps = [[v.stump.test.name, v.stump.if_so, v.stump.if_not, v.say or "∞"] for v in voters]
            work.table(["Test", "If so", "If not", "Say"], stumps)
            right = adaboost.rows_right(self.training, voters)
            work.conclude(
                "A row goes to the class with the most say behind it, which is its own for "
                f"{right} of the {len(self.training.labels)} training rows."
            )

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        rounds = "one round" if self.rounds == 1 else f"{self.rounds} rounds"
        yield (
            f"Run {rounds} of AdaBoost to predict {self.dataset.target}, starting from equal weights. "
            "A stump tests one feature, against a category or a threshold midway between two values."
        )
        if (classes := len(set(self.training.labels))) > 2:
            yield f"There are $K = {classes}$ classes. {_SAMME}"
        if self.draws:
            which = "new" if self.resample or self.rounds == 1 else "last round's"
            numbers = joined(shown(draw, 12) for draw in self.draws)
            yield f"The {which} weights make buckets in row order, and the random numbers are {numbers}."
        if self.resample:
            yield "Each later stump is fitted to the rows that the numbers pick, with equal weights."
        if self.query:
            yield query_sentence(self.dataset, self.query)

    def parts(self, work: Work) -> Sequence[str]:
        return "stump_*", "error_*", "alpha_*", "weight_*", "picked*", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("measured", Story)
        rows = dice.integer(*level.pick((5, 8), (6, 9), (6, 8)))
        features = dice.sample(story.features, level.pick(1, 1, 2))
        columns = [draw_column(dice, feature, rows) for feature in features]
        columns[0].sort()
        cut = dice.integer(2, rows - 2)
        is_high = [(row >= cut) == features[0].raises for row in range(rows)]
        for row in dice.sample(range(rows), dice.integer(1, level.pick(1, 2, 2))):
            is_high[row] = not is_high[row]
        for column in columns:
            in_order = [high for _, high in sorted(zip(column, is_high, strict=True))]
            require(in_order not in (sorted(in_order), sorted(in_order, reverse=True)))
        labels = [story.classes[0 if high else 1] for high in is_high]
        header = ["ID", *(feature.name for feature in features), story.target]
        table = Table.of(header, zip(range(1, rows + 1), *columns, labels, strict=True))

        if level is Level.EASY:
            return Draw(cls(data=table), story.story, ("error_1", "alpha_1", "weight_*"))
        if level is Level.HARD:
            query = tuple(shown(dice.choice(column)) for column in columns)
            parts = "alpha_1", "stump_2", "error_2", "alpha_2", "prediction"
            return Draw(cls(data=table, rounds=2, query=query), story.story, parts)
        if dice.chance(0.5):
            return Draw(
                cls(data=table, rounds=2), story.story, ("alpha_1", "weight_*_1", "error_2", "alpha_2")
            )
        # Odd multiples of 0.01 keep clear of the bucket ends that short fractions give.
        hundredths = dice.sample([3, 13, 23, 27, 37, 47, 53, 61, 73, 77, 89, 97], 3)
        draws = tuple(Fraction(number, 100) for number in hundredths)
        return Draw(cls(data=table, draws=draws), story.story, ("stump_1", "alpha_1", "weight_*", "picked"))
