import operator
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal

from studyml.algorithms import naive_bayes
from studyml.algorithms.bayes import Evidence
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.maths.decimals import shown
from studyml.maths.expression import ratio
from studyml.problems.categorical import Story, draw_table
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.tabular import Tabular
from studyml.working.work import Work


class NaiveBayes(Tabular):
    """Frequency and likelihood tables, class scores and the posterior, with or without Laplace smoothing."""

    title = "Naive Bayes"
    topic = "bayesian-learning"
    example = "play-tennis --query Sunny,Cool,High,Strong"

    query: tuple[str, ...] = option("The row to classify: A=x,B=y, or its values in column order.")
    smoothing: Fraction = option("The pseudo-count α; 1 is Laplace smoothing.", default=Fraction(0), least=0)
    levels: tuple[int, ...] | None = option(
        "How many values each feature can take. Default: as many as the table shows.", default=None, least=1
    )
    smoothing_rule: naive_bayes.SmoothingRule = convention(
        "How likelihoods are smoothed.",
        {
            "additive": "A likelihood is (count + α)/(class count + αV), for a feature with V values.",
            "m-estimate": "A likelihood is (count + α/V)/(class count + α), for a feature with V values.",
            "zeros-only": "Only a zero count is smoothed, to α/(class count + αV) for V values.",
        },
        applies=lambda kind: kind.smoothing,
    )
    prior: Literal["unsmoothed", "smoothed"] = convention(
        "Whether the priors are smoothed too.",
        {
            "unsmoothed": "The priors are not smoothed.",
            "smoothed": "Each class's count gains α in the priors too.",
        },
        applies=lambda kind: kind.smoothing,
    )

    def solve(self, work: Work) -> None:
        labels, columns = self.dataset.classes(), self.dataset.categories()
        query = self.dataset.query(self.query)
        levels = self._levels({name: {*column} for name, column in columns.items()}, query)
        smoothing = naive_bayes.Smoothing(self.smoothing, self.smoothing_rule)
        priors = naive_bayes.class_priors(
            work, labels, self.smoothing if self.prior == "smoothed" else Fraction(0)
        )
        by_feature = [
            naive_bayes.category_likelihoods(
                work, name, columns[name], labels, query[name], smoothing, levels.get(name)
            )
            for name in work.each(columns, worked=6)
        ]
        frequencies = [ratio(column.count(query[name]), len(labels)) for name, column in columns.items()]
        naive_bayes.classify(work, priors, by_feature, self._evidence(), frequencies)

    def _levels(self, known: Mapping[Label, set[Label]], query: Mapping[Label, Label]) -> dict[Label, int]:
        """What --levels says of each feature, checked against the values that the table has."""
        needed = [len(known[name] | {query[name]}) for name in known]
        if not self.levels:
            unseen = [name for name in known if query[name] not in known[name]]
            if unseen and self.smoothing:
                raise InputError(
                    f"No row has {unseen[0]} = {query[unseen[0]]}. "
                    f"If that is no misprint, count it as a value with --levels {','.join(map(str, needed))}."
                )
            return {}
        if len(self.levels) != len(needed) or any(map(operator.lt, self.levels, needed)):
            raise InputError(
                "--levels needs a number for each feature, no smaller than the number of its values."
            )
        return dict(zip(known, self.levels, strict=True))

    def _evidence(self) -> Evidence:
        only, *others = self.dataset.query(self.query).values()
        return Evidence("x" if others else f"{only}")

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        query = listing(f"{name} = {value}" for name, value in self.dataset.query(self.query).items())
        smoothing = f"Smooth with α = {shown(self.smoothing)}." if self.smoothing else "Use no smoothing."
        yield f"Use naive Bayes to predict {self.dataset.target} for a new row $x$ with {query}. {smoothing}"

    def parts(self, work: Work) -> Sequence[str]:
        return "score_*", "posterior_*", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("categorical", Story)
        chosen = dice.sample(story.attributes, level.pick(1, dice.integer(2, 3), 3))
        table = draw_table(dice, story, chosen, dice.integer(*level.pick((9, 14), (9, 12), (10, 14))))
        query = tuple(dice.choice(attribute.values) for attribute in chosen)
        pairs = {(index, row[index], row[-1]) for row in table.rows for index in range(len(chosen))}
        has_zero = any(
            (index, value, name) not in pairs for index, value in enumerate(query) for name in story.classes
        )
        require(has_zero == (level is Level.HARD))
        focus = dice.choice(story.classes)
        likelihood = f"likelihood_{dice.choice(chosen).name}_{focus}"
        opening = dice.choice([(f"prior_{focus}", likelihood), ("score_*",), (likelihood, f"score_{focus}")])
        inputs = cls(data=table, query=query, smoothing=Fraction(has_zero))
        return Draw(inputs, story.story, (*opening, f"posterior_{focus}", "prediction"))
