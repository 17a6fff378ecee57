from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from msgspec import Struct

from studyml.algorithms import naive_bayes, text_naive_bayes
from studyml.algorithms.bayes import Evidence
from studyml.algorithms.text_naive_bayes import Bag, bag_of_words
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.decimals import shown
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.tabular import Tabular
from studyml.tables.table import Table
from studyml.working.work import Work


class Story(Struct, frozen=True):
    story: str
    target: Label
    classes: list[Label]
    words: list[Label]
    unseen: Label


class TextNb(Tabular):
    """Multinomial and Bernoulli models of documents, given as text or as a column of counts for each word."""

    title = "Naive Bayes for text"
    topic = "bayesian-learning"
    example = 'china-japan --query "Chinese Chinese Chinese Tokyo Japan" --model multinomial'

    query: str = option("The document to classify. With a table of counts, also its counts: A=2,B=0.")
    model: Literal["multinomial", "bernoulli"] = option(
        "Whether words are counted, or only present or absent.", default="multinomial"
    )
    smoothing: Fraction = option("The pseudo-count α; 1 is Laplace smoothing.", default=Fraction(1), least=0)
    logs: bool = option("Score in logarithms, as is always done for long documents.", default=False)
    unknown_words: Literal["ignored", "slot"] = convention(
        "What the multinomial model does with a word that is in no training document.",
        {
            "ignored": "A word that is in no training document is ignored.",
            "slot": "The vocabulary gains one slot, with a count of 0, for any word in no training document.",
        },
        applies=lambda kind: kind.model == "multinomial",
    )
    prior: Literal["unsmoothed", "smoothed"] = convention(
        "Whether the priors are smoothed too.",
        {
            "unsmoothed": "The priors are not smoothed.",
            "smoothed": "In the priors, each class gains α documents.",
        },
        applies=lambda kind: kind.smoothing,
    )

    @cached_property
    def has_counts(self) -> bool:
        return all(map(self.dataset.table.is_numeric, self.dataset.features))

    @cached_property
    def documents(self) -> list[Bag]:
        if self.has_counts:
            return [self._counted(row) for row in zip(*self.dataset.measurements().values(), strict=True)]
        columns = self.dataset.categories()
        texts = [column for name, column in columns.items() if not self.dataset.table.is_numeric(name)]
        return [bag_of_words(" ".join(cells)) for cells in zip(*texts, strict=True)]

    @cached_property
    def document(self) -> Bag:
        if self.has_counts and (
            "=" in self.query or self.query.replace(",", "").replace(" ", "").isdecimal()
        ):
            return self._counted(
                self.dataset.query_point(self.query.split("," if "," in self.query else None))
            )
        if not (words := bag_of_words(self.query)):
            raise InputError("--query has no words. Give the document's text, in quotes.")
        return words

    def _counted(self, counts: Sequence[Fraction]) -> Bag:
        pairs = list(zip(self.dataset.features, counts, strict=True))
        for word, count in pairs:
            if count < 0 or count.denominator != 1:
                raise InputError(f"'{word}' has {shown(count)}. A word's count is a whole number, 0 or more.")
        return {Label(word.lower()): int(count) for word, count in pairs if count}

    def solve(self, work: Work) -> None:
        labels, alpha = self.dataset.classes(), self.smoothing
        priors = naive_bayes.class_priors(work, labels, alpha if self.prior == "smoothed" else Fraction(0))
        if self.model == "bernoulli":
            factors = text_naive_bayes.bernoulli(work, self.documents, labels, self.document, alpha)
        else:
            slot = self.unknown_words == "slot"
            factors = text_naive_bayes.multinomial(work, self.documents, labels, self.document, alpha, slot)
        naive_bayes.classify(work, priors, factors, Evidence("d"), in_logs=self.logs)

    def reading(self) -> str:
        if self.has_counts:
            return f"{super().reading()} Each feature counts one word."
        numbers = any(map(self.dataset.table.is_numeric, self.dataset.features))
        ignored = "Case, punctuation and columns of numbers" if numbers else "Case and punctuation"
        return f"{super().reading()} {ignored} are ignored."

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        model = "Bernoulli" if self.model == "bernoulli" else "multinomial"
        smoothing = f"Smooth with α = {shown(self.smoothing)}." if self.smoothing else "Use no smoothing."
        yield f"Classify the document $d$ = “{Label(self.query)}” by {model} naive Bayes. {smoothing}"
        if self.model == "multinomial":
            yield "Its likelihood is that of its words in this order, with no multinomial coefficient."
        elif self.document.keys() - {word for document in self.documents for word in document}:
            yield "Ignore any word that is in no training document."

    def parts(self, work: Work) -> Sequence[str]:
        return "score_*", "log_score_*", "posterior_*", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("documents", Story)
        bernoulli = level is not Level.EASY and dice.chance(0.4)
        kept = sorted(dice.sample(range(len(story.words)), level.pick(4, 5, 6) - bernoulli))
        words = [story.words[index] for index in kept]
        sizes = dice.shuffled(dice.choice(level.pick([(2, 1)], [(3, 2), (3, 1)], [(3, 2), (4, 2)])))
        texts = [
            [
                [words[lean(dice.integers(2, 0, len(words) - 1))] for _ in range(dice.integer(2, 4))]
                for _ in range(size)
            ]
            for lean, size in zip((min, max), sizes, strict=True)
        ]
        bags = [[word for text in own for word in text] for own in texts]
        require({*bags[0], *bags[1]} == set(words))
        query = dice.sample(words, 2 if bernoulli else level.pick(2, dice.integer(2, 3), 3))
        if level is not Level.EASY:
            query.append(query[0])
        odds = sizes[0] / sizes[1]
        for word in words if bernoulli else query:
            if bernoulli:
                shares = [(sum(word in text for text in own) + 1) / (len(own) + 2) for own in texts]
                first, second = (share if word in query else 1 - share for share in shares)
            else:
                first, second = ((bag.count(word) + 1) / (len(bag) + len(words)) for bag in bags)
            odds *= first / second
        require(1.25 < max(odds, 1 / odds) < 8)
        rows = [
            [" ".join(text), name] for own, name in zip(texts, story.classes, strict=True) for text in own
        ]
        logs = level is Level.HARD and dice.chance(0.4)
        inputs = cls(
            data=Table.of(["Document", story.target], dice.shuffled(rows)),
            query=" ".join(dice.shuffled([*query, *[story.unseen] * (level is Level.HARD)])),
            model="bernoulli" if bernoulli else "multinomial",
            logs=logs,
        )
        focus = dice.choice(story.classes)
        likelihood = f"likelihood_{dice.choice(query)}_{focus}"
        # Mistakes in smoothing move both scores alike, and so barely move a posterior.
        ending = dice.choice([("score_*",), (f"score_{focus}", f"posterior_{story.classes[odds > 1]}")])
        return Draw(inputs, story.story, (likelihood, *(("log_score_*",) if logs else ending), "prediction"))
