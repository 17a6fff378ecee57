from collections.abc import Iterable, Sequence
from functools import cached_property

from studyml.algorithms import version_space
from studyml.algorithms.version_space import Example, Space
from studyml.errors import InputError, unknown
from studyml.labels import Label, joined, listing
from studyml.problems.categorical import Story
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, option
from studyml.problems.tabular import Tabular
from studyml.tables.metrics_columns import positive_class
from studyml.tables.table import Table
from studyml.working.work import Work

_MOST_ATTRIBUTES = 40


class CandidateElimination(Tabular):
    """Find-S, the S and G boundaries after each example, and the version space between them."""

    title = "Candidate elimination"
    topic = "learning-theory"
    example = "enjoy-sport --query Sunny,Warm,Normal,Weak,Warm,Same --values Sky=Cloudy,Wind=Weak"

    positive: str | None = option("The class that is the concept. Default: Yes, 1 or the like.", default=None)
    values: tuple[str, ...] = option("Values that the table does not show, as Sky=Cloudy.", default=())
    query: tuple[str, ...] = option("An instance to classify: A=x,B=y, or its values in order.", default=())

    @cached_property
    def concept(self) -> Label:
        return positive_class(self.dataset.classes(), self.positive)

    @cached_property
    def domains(self) -> dict[str, list[str]]:
        domains: dict[str, list[str]] = {
            name: list(dict.fromkeys(c)) for name, c in self.dataset.categories().items()
        }
        if len(domains) > _MOST_ATTRIBUTES:
            raise InputError(f"The limit is {_MOST_ATTRIBUTES} attributes. Choose some with --features.")
        for item in self.values:
            name, _, value = (part.strip() for part in item.partition("="))
            if (column := self.dataset.table.find(name)) not in domains or not value:
                raise InputError(f"--values has '{item}'. Give a feature and a value, as in Sky=Cloudy.")
            if value.casefold() not in map(str.casefold, domains[str(column)]):
                domains[str(column)].append(Label(value))
        for name, domain in domains.items():
            if {"?", "∅"} & set(domain):
                raise InputError(f"'{name}' has the value ? or ∅, which hypotheses need. Rename that value.")
        return domains

    @cached_property
    def space(self) -> Space:
        return Space(self.domains)

    @cached_property
    def examples(self) -> list[Example]:
        instances = zip(*self.dataset.categories().values(), strict=True)
        rows = zip(self.dataset.names, instances, self.dataset.classes(), strict=True)
        return [Example(name, frozenset(enumerate(row)), label == self.concept) for name, row, label in rows]

    @cached_property
    def instance(self) -> list[str]:
        instance = []
        for name, value in self.dataset.query(self.query).items():
            spelt = {known.casefold(): known for known in self.domains[name]}
            if value.casefold() not in spelt:
                raise unknown(f"{name} value", value, self.domains[name], see=f"--values {name}={value}")
            instance.append(spelt[value.casefold()])
        return instance

    def solve(self, work: Work) -> None:
        instance = frozenset(enumerate(self.instance)) if self.query else None
        version_space.find_s(work, self.space, self.examples)
        specific, general, last = version_space.eliminate(work, self.space, self.examples)
        if not general:
            work.conclude(
                f"No conjunction fits as far as example {last.name}, so the version space is empty: "
                "the data are noisy, or the concept is no conjunction. "
                "Find-S's hypothesis covers a negative example."
            )
            return
        size = version_space.count(work, self.space, specific, general)
        if general == [specific]:
            finding = (
                f"S and G have met, so {self.space.written(specific)} is the only conjunction that fits."
            )
        else:
            finding = f"{size or 'Many'} hypotheses fit the examples. Find-S reports only the most specific."
        if instance is not None:
            finding += f" The new instance is {version_space.classify(work, specific, general, instance)}."
        work.conclude(finding)

    def reading(self) -> str:
        return f"{super().reading()} Positive: {self.concept}."

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        numbered = "" if self.dataset.name_column is not None else ", numbered from 1"
        yield (
            f"An example is positive if {self.dataset.target} is {self.concept}. "
            f"Apply Find-S and candidate elimination to the examples in order{numbered}."
        )
        others = f", and {listing(self.values)}" if self.values else ""
        yield (
            f"A hypothesis is a conjunction <{joined(self.domains)}>, with a value or ? (any value) in "
            f"each place. The possible values are those in the table{others}. "
            "Type each hypothesis in angle brackets, with commas between those of a set."
        )
        if self.query:
            yield (
                f"The new instance is <{joined(self.instance)}>. Call it positive or negative if every "
                "hypothesis in the final version space agrees, and otherwise undecided."
            )

    def parts(self, work: Work) -> Sequence[str]:
        return "find_s", [id for id in work.steps if id.startswith("g_")][-1], "size", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("categorical", Story)
        attributes = dice.sample(story.attributes, level.pick(3, 4, 4))
        # The positive examples agree on these attributes, and each negative one breaks at least one.
        shared = dice.sample(range(len(attributes)), level.pick(2, dice.integer(2, 3), dice.integer(2, 3)))
        signs = [
            True,
            *dice.shuffled(
                level.pick([True, False], [True, False, dice.chance(0.3)], [True, True, False, False])
            ),
        ]
        rows: list[tuple[Label, ...]] = []
        for positive in signs:
            broken = [] if positive else dice.sample(shared, dice.integer(1, 2))
            rows.append(
                tuple(
                    dice.choice(a.values[1:] if i in broken else a.values[:1] if i in shared else a.values)
                    for i, a in enumerate(attributes)
                )
            )
        require(len(set(rows)) == len(rows) and (level is Level.EASY or signs != sorted(signs, reverse=True)))
        query = tuple(dice.choice(list(dict.fromkeys(column))) for column in zip(*rows, strict=True))
        asks_class = level is Level.HARD or (level is Level.EXAM and dice.chance(0.4))
        require(not asks_class or query not in rows)
        table = Table.of(
            ["Example", *(attribute.name for attribute in attributes), story.target],
            [
                [n, *row, story.classes[not sign]]
                for n, (row, sign) in enumerate(zip(rows, signs, strict=True), start=1)
            ],
        )
        inputs = cls(data=table, positive=story.classes[0], query=query if asks_class else ())
        early, last = f"g_{signs.index(False) + 1}", len(rows)
        parts = level.pick(
            ("find_s", f"g_{last}"),
            (
                dice.choice(["find_s", f"s_{last}"]),
                early,
                f"g_{last}",
                "prediction" if asks_class else "size",
            ),
            (f"s_{last}", f"g_{last}", "size", "prediction"),
        )
        return Draw(inputs, story.story, parts)
