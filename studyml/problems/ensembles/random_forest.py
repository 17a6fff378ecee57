from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from studyml.algorithms import forest
from studyml.errors import InputError
from studyml.labels import Label, joined
from studyml.maths.decimals import shown
from studyml.problems.dice import Dice, require
from studyml.problems.ensembles._stories import Story
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.tables.cells import as_value, one_spelling
from studyml.working.work import Work

_PARTS = "votes", "probability", "prediction", "tried", "offered", "variance", "needed", "accuracy"


class RandomForest(Kind):
    """The forest's vote or average, the features tried at a split, and what many correlated trees gain."""

    title = "Random forests"
    topic = "ensembles"
    example = "--probabilities 0.6,0.6,0.1 --feature-count 16 --variance 4 --correlation 0.3"

    votes: tuple[str, ...] = option("Each tree's predicted class.", default=())
    probabilities: tuple[Fraction, ...] = option(
        "Each tree's probability of the first of two classes.", default=(), least=0, most=1
    )
    classes: tuple[str, ...] = option("The names of those two classes.", default=(Label("Yes"), Label("No")))
    outputs: tuple[Fraction, ...] = option("Each regression tree's prediction.", default=())
    task: forest.Task | None = option(
        "Default: regression with --outputs, else classification.", default=None
    )
    feature_count: int | None = option("How many features there are.", default=None, least=1, most=100_000)
    strong: int | None = option("How many of the features are strong.", default=None, least=1, most=50)
    trees: int | None = option("How many trees there are.", default=None, least=1, most=5000)
    variance: Fraction | None = option("The variance of one tree's prediction.", default=None, least=0)
    correlation: Fraction | None = option("The correlation between two trees.", default=None, least=0, most=1)
    goal: Fraction | None = option("A variance to reach by adding trees.", default=None, least=0)
    accuracy: Fraction | None = option(
        "The accuracy of each of --trees independent trees.", default=None, least=0.001, most=0.999
    )
    forest_vote: forest.Voting = convention(
        "How a forest combines its trees' probabilities.",
        {
            "hard": "Each tree votes for its more probable class, and the most votes win.",
            "soft": "The forest predicts the class of higher mean probability.",
        },
        applies=lambda kind: kind.probabilities,
    )
    split_features: forest.FeatureRule = convention(
        "How many of the features each split of a forest tries.",
        {
            "root-or-third": r"Of $p$ features, a split tries $\lfloor \sqrt{p} \rfloor$ for classification "
            r"and $\max(1, \lfloor p/3 \rfloor)$ for regression.",
            "log": r"Of $p$ features, a split tries $\lfloor \log_2 p \rfloor + 1$.",
            "all": "A split tries all the features.",
        },
        applies=lambda kind: kind.feature_count,
    )

    @property
    def tree_count(self) -> int:
        return self.trees or len(self.votes or self.probabilities or self.outputs)

    @property
    def purpose(self) -> forest.Task:
        return self.task or ("regression" if self.outputs else "classification")

    def solve(self, work: Work) -> None:
        self._check()
        findings = [
            *self._combine(work),
            *self._sample_features(work),
            *self._average(work),
            *self._poll(work),
        ]
        if not findings:
            raise InputError(f"Give something to work out. For example: {self.example}")
        work.conclude(" ".join(findings))

    def _check(self) -> None:
        answers = [given for given in (self.votes, self.probabilities, self.outputs) if given]
        if len(answers) > 1:
            raise InputError("Give only one of --votes, --probabilities and --outputs.")
        if self.task and answers and (self.task == "regression") != bool(self.outputs):
            fitting = "--outputs" if self.task == "regression" else "--votes or --probabilities"
            raise InputError(f"For {self.task}, give the trees' answers with {fitting}.")
        if answers and self.trees not in (None, len(answers[0])):
            raise InputError(f"{len(answers[0])} trees have answered, so leave out --trees.")
        if len(set(self.classes)) != 2 or len(self.classes) != 2:
            raise InputError("--classes needs two different names.")
        if self.strong and self.strong > (self.feature_count or 0):
            raise InputError("--strong needs a --feature-count that is at least as large.")
        if (self.variance is None) != (self.correlation is None) or (
            self.goal is not None and self.variance is None
        ):
            raise InputError("Give both --variance and --correlation, which is 0 for independent trees.")
        if not self.tree_count and (self.accuracy or (self.variance is not None and self.goal is None)):
            raise InputError("Give the number of trees with --trees.")

    def _combine(self, work: Work) -> Iterator[str]:
        if self.votes:
            yield f"The forest predicts {forest.by_votes(work, one_spelling(self.votes, as_value))}."
        elif self.probabilities:
            winner = forest.by_probabilities(work, self.probabilities, self.classes, self.forest_vote)
            yield f"The forest predicts {winner}."
        elif self.outputs:
            yield f"The forest predicts {forest.by_average(work, self.outputs)}."

    def _sample_features(self, work: Work) -> Iterator[str]:
        if self.feature_count:
            tried = forest.features_tried(work, self.feature_count, self.purpose, self.split_features)
            yield f"Each split tries {tried} of the {self.feature_count} features."
            if self.strong:
                chance = forest.chance_offered(work, self.feature_count, tried, self.strong)
                yield f"The chance that it can use a strong one is {chance}."

    def _average(self, work: Work) -> Iterator[str]:
        if self.variance is None or self.correlation is None:
            return
        work.stage("The variance of the forest")
        if self.tree_count:
            variance = forest.variance(work, self.tree_count, self.variance, self.correlation)
            yield f"Averaging takes the variance from {shown(self.variance)} to {variance}."
        floor = forest.variance_floor(work, self.tree_count, self.variance, self.correlation)
        yield f"No number of trees takes the variance below {floor}."
        if self.goal is not None and (
            needed := forest.trees_needed(work, self.variance, self.correlation, floor, self.goal)
        ):
            yield f"The smallest forest that reaches the goal has $B = {int(needed)}$."

    def _poll(self, work: Work) -> Iterator[str]:
        if self.accuracy is not None:
            accuracy = forest.majority_accuracy(work, self.tree_count, self.accuracy)
            yield (
                f"Voting takes the accuracy from {shown(self.accuracy)} to {accuracy}. "
                "Real trees share their errors, so their vote usually changes it less."
            )

    def givens(self) -> Iterable[Given]:
        if self.votes:
            yield f"For a new row, the trees predict {joined(self.votes)}."
        if self.probabilities:
            first, second = self.classes
            yield f"The trees' probabilities of {first} (against {second}) are {_listed(self.probabilities)}."
        if self.outputs:
            yield f"For a new row, the trees predict {_listed(self.outputs)}."
        if self.feature_count:
            strong = (
                f", of which {self.strong} {'is' if self.strong == 1 else 'are'} strong"
                if self.strong
                else ""
            )
            yield f"The task is {self.purpose}, with {self.feature_count} features{strong}."
        if self.variance is not None and self.correlation is not None:
            trees = f"each of the {self.tree_count} trees' predictions" if self.tree_count else "each tree"
            goal = "" if self.goal is None else f" The goal is a variance of at most {shown(self.goal, 12)}."
            yield (
                f"Over different training sets, {trees} has a "
                f"variance of {shown(self.variance, 12)}, and the correlation between any two is "
                f"{shown(self.correlation, 12)}.{goal}"
            )
        if self.accuracy is not None:
            tie = "" if self.tree_count % 2 else " A fair coin settles a tied vote."
            yield (
                f"Suppose that each of the {self.tree_count} trees picks the right one of two classes with "
                f"probability {shown(self.accuracy, 12)}, independently of the others.{tie}"
            )

    def parts(self, work: Work) -> Sequence[str]:
        return _PARTS

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("ensembles", Story)
        is_regression = dice.chance(0.5)
        given: dict[str, Any] = {"task": "regression" if is_regression else "classification"}
        parts = list(_PARTS)
        trees = dice.choice(level.pick([5, 7], [3, 5] if not is_regression else [4, 5, 6, 8], [5, 7]))
        with_answers = level is Level.EASY or dice.chance(0.6)
        if with_answers:
            given |= _answers(dice, story, trees, is_regression, level)
        if level is not Level.EXAM or not with_answers:
            # With 9 features, or about that, the square root and the third agree.
            given["feature_count"] = dice.integer(12, 40)
            given["strong"] = level.pick(None, 1, dice.integer(2, 3))
        if level is Level.EASY:
            parts.append("share")
        elif is_regression:
            # A count of trees has no tolerance, so the floor beneath it must need no rounding.
            variance = Fraction(dice.integer(4, 40))
            correlation = dice.decimal("0.1", "0.7", level.pick("0.1", "0.05", "0.1"))
            given |= {"variance": variance, "correlation": correlation}
            given["trees"] = trees if with_answers else dice.choice([4, 5, 8, 10, 12])
            if level is Level.HARD:
                given["goal"] = (int(10 * variance * correlation) + dice.integer(2, 6)) / Fraction(10)
                require(given["goal"] < variance * (correlation + (1 - correlation) / given["trees"]))
            else:
                parts.append("floor")
        else:
            given |= {
                "trees": trees,
                "accuracy": dice.decimal("0.55", "0.85", "0.05" if trees > 3 else "0.01"),
            }
        return Draw(cls(**given), story.told("a random forest", is_regression=is_regression), parts)


def _answers(dice: Dice, story: Story, trees: int, is_regression: bool, level: Level) -> dict[str, Any]:
    """What the trees say of a new row."""
    if is_regression:
        centre = dice.integer(14, 30)
        outputs = [centre + dice.integer(-4, 4) for _ in range(trees - 1)] + [centre + dice.integer(8, 14)]
        return {"outputs": tuple(map(Fraction, dice.shuffled(outputs)))}
    if level is Level.EASY:
        votes = tuple(dice.choice(story.classes) for _ in range(trees))
        require(len(set(votes)) > 1)
        return {"votes": votes}
    # A slim majority of doubtful trees, against a few that may be sure enough to outweigh them.
    doubtful = [dice.decimal("0.55", "0.75", "0.05") for _ in range(trees // 2 + 1)]
    chances = dice.shuffled(doubtful + [dice.decimal("0.05", "0.45", "0.05") for _ in range(trees // 2)])
    require(2 * sum(chances) != trees)
    flipped = dice.chance(0.5)
    return {"probabilities": tuple(1 - p if flipped else p for p in chances), "classes": tuple(story.classes)}


def _listed(numbers: Sequence[Fraction]) -> str:
    return joined(shown(number, 12) for number in numbers)
