from collections.abc import Iterable, Sequence
from functools import cached_property

from studyml.algorithms import regression_tree
from studyml.algorithms.stumps import Placing
from studyml.algorithms.trees import Subtree
from studyml.maths.expression import Num, num
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.measured import draw_column, mixed_query
from studyml.problems.tabular import Tabular
from studyml.problems.trees import _amounts, _shared
from studyml.tables.table import Table
from studyml.working.figures import Tree
from studyml.working.work import Work


class RegressionTree(Tabular):
    """The reduction in variance or standard deviation from each split, the best one, and the leaf means."""

    title = "Regression trees"
    topic = "decision-trees"
    example = "li-boosting-tree --depth 2 --query 5"

    criterion: regression_tree.Criterion = option("The measure of spread.", default="variance")
    depth: int = option("The most tests on the way to a leaf.", default=1, least=1, most=10)
    query: tuple[str, ...] | None = option("A row to predict for: A=x,B=y.", default=None)
    threshold_at: Placing = _shared.threshold_convention(
        lambda kind: _shared.has_numbers(kind.sample.columns)
    )
    leaf_value: regression_tree.LeafValue = convention(
        "What a regression tree's leaf predicts.",
        {
            "mean": "A leaf predicts the mean of its rows.",
            "median": "A leaf predicts the median of its rows.",
        },
        applies=lambda kind: kind.query,
    )

    @cached_property
    def sample(self) -> regression_tree.Sample:
        targets = list(map(num, self.dataset.values()))
        columns = _shared.branching_columns(self.dataset)
        return regression_tree.Sample(columns, targets, self.criterion, True, self.threshold_at)

    def solve(self, work: Work) -> None:
        learner = regression_tree.Learner(work, self.sample)
        tree = learner.grow(self.depth)
        work.stage("The tree")
        if tree.split is None:
            work.note(
                "The target or every feature is the same in all the rows, so there is nothing to split."
            )
        values = {leaf.place: learner.prediction(leaf, self.leaf_value) for leaf in tree.leaves()}
        caption = f"Each leaf predicts the {self.leaf_value} of its rows"
        work.show(Tree(caption, tree.drawn(lambda leaf: f"{values[leaf.place]}")))
        if self.query:
            prediction = self._predict(work, learner, tree, self.query)
            work.conclude(f"The tree predicts {self.dataset.target} = {prediction} for the query.")
        elif tree.split:
            work.conclude(
                f"Splitting on {tree.split.name} removes {learner.reductions[tree.place]} of the root's "
                f"{regression_tree.NOUNS[self.criterion]} of {learner.spreads[tree.place]}."
            )
        else:
            work.conclude(f"The tree is one leaf, which predicts {values[tree.place]} for every row.")

    def _predict(
        self, work: Work, learner: regression_tree.Learner, tree: Subtree, query: Sequence[str]
    ) -> Num:
        end = tree.path(mixed_query(self.dataset, query))[-1]
        if end.split:
            work.note(f"No branch there takes the query's {end.split.feature}, so the node itself predicts.")
        if end.place.turns:
            work.say(f"The query goes with the rows that have {end.place.rule}.")
        return work.step(
            "prediction",
            learner.prediction(end, self.leaf_value),
            label="The prediction for the query",
            why=f"A row is given the {self.leaf_value} of the leaf that it reaches.",
            symbol=r"\hat{y}",
        )

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        size = "with one split" if self.depth == 1 else f"of depth {self.depth}"
        divisor = "" if self.criterion == "sse" else " Variances divide by the number of rows."
        has_categories = not all(map(self.dataset.table.is_numeric, self.dataset.features))
        yield (
            f"Grow a regression tree {size} to predict {self.dataset.target}. A split is chosen to reduce "
            f"the {regression_tree.NOUNS[self.criterion]} most.{divisor}"
            + (" A category has a branch for each value." if has_categories else "")
        )
        if self.query:
            yield _shared.query_sentence(self.dataset, self.query)

    def parts(self, work: Work) -> Sequence[str]:
        return self.criterion, "split", "reduction", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("amounts", _amounts.Story)
        # Two levels of standard deviations would take some twenty square roots.
        other: regression_tree.Criterion = "sse" if level is Level.HARD else "sd"
        criterion: regression_tree.Criterion = "variance" if dice.chance(0.6) else other
        if level is Level.EASY or (level is Level.EXAM and dice.chance(0.4)):
            table, query = _by_category(dice, story, level)
            parts: Sequence[str] = (criterion, "split", "reduction", "prediction")
            if level is Level.EASY:
                parts = criterion, "after", "reduction"
            return Draw(
                cls(data=table, criterion=criterion, query=level.pick(None, query, None)), story.story, parts
            )

        depth, rows = level.pick(1, 1, 2), level.pick(0, 5, dice.integer(6, 7))
        column = sorted(draw_column(dice, story.feature, rows))
        targets = _amounts.draw_steps(dice, story.feature, rows, depth + 1)
        table = Table.of([story.feature.name, story.target], zip(column, targets, strict=True))
        inputs = cls(data=table, criterion=criterion, depth=depth, query=(_amounts.draw_query(dice, column),))
        asks = [("split", "reduction", "prediction"), (criterion, "split", "after", "prediction")]
        return Draw(inputs, story.story, dice.choice(asks))


def _by_category(dice: Dice, story: _amounts.Story, level: Level) -> tuple[Table, tuple[str, ...]]:
    attributes = story.attributes[1:] if level is Level.EASY else dice.shuffled(story.attributes)
    rows = dice.integer(*level.pick((5, 6), (7, 8), (7, 8)))
    columns = [_amounts.draw_values(dice, attribute, rows) for attribute in attributes]
    which = dice.integer(0, len(attributes) - 1)
    values, lowest = attributes[which].values, dice.integer(5, 9)
    rise, noisy = dice.integer(6, 12) // (len(values) - 1), dice.choice(values)
    noise = {v: iter(_amounts.draw_noise(dice, columns[which].count(v), v == noisy)) for v in values}
    targets = [lowest + rise * values.index(value) + next(noise[value]) for value in columns[which]]
    table = Table.of(
        [*(attribute.name for attribute in attributes), story.target],
        zip(*columns, _amounts.with_whole_mean(dice, targets), strict=True),
    )
    return table, tuple(dice.choice(attribute.values) for attribute in attributes)
