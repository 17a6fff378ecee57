import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from msgspec import Struct

from studyml.algorithms import bayes_net
from studyml.algorithms.bayes_net import Event, Parents, Tables, written
from studyml.errors import InputError, unknown
from studyml.labels import Label, joined, listing, unquoted
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, option
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_MOST_VARIABLES = 30
_TRUTH = dict.fromkeys(["t", "true", "yes", "1"], True) | dict.fromkeys(["f", "false", "no", "0"], False)
_NEGATION = re.compile(r"not |[~¬!]", re.IGNORECASE)


class Variable(Struct, frozen=True):
    name: Label
    means: str
    parents: list[Label]


class Story(Struct, frozen=True):
    story: str
    variables: list[Variable]


class BayesNet(Kind):
    """The factorised joint distribution, the number of parameters, and inference by enumeration."""

    title = "Bayesian network"
    topic = "bayes-nets-and-em"
    example = (
        '--network "B; E; A|B,E; J|A; M|A" --query B --evidence J,M '
        '--probabilities "0.001; 0.002; 0.95,0.94,0.29,0.001; 0.9,0.05; 0.7,0.01"'
    )

    network: str = option('Each variable, with its parents after a bar: "A; B; C|A,B".')
    probabilities: tuple[tuple[Fraction, ...], ...] = option(
        "Each variable's chance of being true, for parents TT, TF, FT, FF. Semicolons part the variables.",
        default=(),
        least=0,
        most=1,
    )
    query: str | None = option("The variable whose probability is wanted.", default=None)
    evidence: tuple[str, ...] = option("What was observed, such as A,~B or A=T,B=F.", default=())
    joint: tuple[str, ...] = option("A value for every variable, in the same way.", default=())
    parameters: bool = option("Count the parameters even if a probability is wanted.", default=False)
    states: tuple[int, ...] = option(
        "How many values each variable has, for counting parameters. Default: 2.",
        default=(),
        least=2,
        most=100,
    )

    @cached_property
    def declared(self) -> Parents:
        """The variables in the order given, which is that of the probabilities."""
        entries = [entry.partition("|") for entry in self.network.split(";") if entry.strip()]
        if not 0 < len(entries) <= _MOST_VARIABLES:
            raise InputError(f"--network takes from 1 to {_MOST_VARIABLES} variables.")
        names = [Label(name.strip()) for name, _, _ in entries]
        if len(set(names)) < len(names) or any(not name or re.search("[,=]", name) for name in names):
            raise InputError('--network needs each variable once, with semicolons between: "A; B; C|A,B".')
        return {
            name: list(dict.fromkeys(_variable(parent, names) for parent in own.split(",") if parent.strip()))
            for name, (_, _, own) in zip(names, entries, strict=True)
        }

    @cached_property
    def parents(self) -> Parents:
        order = list(self.declared)
        if any(order.index(parent) >= order.index(name) for name in order for parent in self.declared[name]):
            try:
                order = list(TopologicalSorter(self.declared).static_order())
            except CycleError as error:
                cycle = joined(error.args[1], " → ")
                raise InputError(f"The network has the cycle {cycle}. Remove one of those arrows.") from error
        return {name: self.declared[name] for name in order}

    @cached_property
    def tables(self) -> Tables:
        if len(self.probabilities) != len(self.declared) or set(self.states) - {2}:
            raise InputError(
                f"Inference needs true-or-false variables, and --probabilities for all {len(self.declared)}, "
                "with semicolons between the variables."
            )
        tables = dict(zip(self.declared, self.probabilities, strict=True))
        for name, own in self.declared.items():
            if len(tables[name]) != 2 ** len(own):
                raise InputError(
                    f"--probabilities has {len(tables[name])} for {name}, which needs {2 ** len(own)}: "
                    "its chance of being true for each setting of its parents."
                )
        return tables

    @cached_property
    def sizes(self) -> dict[str, int]:
        if self.states and len(self.states) != len(self.declared):
            raise InputError(f"--states needs {len(self.declared)} numbers, one for each variable.")
        return dict(zip(self.declared, self.states or [2] * len(self.declared), strict=True))

    def _event(self, items: Sequence[str]) -> Event:
        event = {}
        for item in items:
            text, equals, value = item.partition("=")
            if equals and value.strip().casefold() not in _TRUTH:
                raise InputError(f"'{item}' gives no truth value. Write A=T or A=F.")
            negation = None if text in self.parents else _NEGATION.match(text)
            name = _variable(text[negation.end() :] if negation else text, list(self.parents))
            if name in event:
                raise InputError(f"{name} is given a value twice. Give it one.")
            event[name] = _TRUTH[value.strip().casefold() or "t"] != bool(negation)
        return event

    def solve(self, work: Work) -> None:
        if self.evidence and not self.query:
            raise InputError("--evidence needs a --query: the variable whose probability is wanted.")
        bayes_net.factorise(work, self.parents)
        findings = []
        if self.parameters or not (self.joint or self.query):
            needed, full = bayes_net.count_parameters(work, self.parents, self.sizes)
            numbers = "number" if needed == 1 else "numbers"
            findings.append(f"The network needs {needed} {numbers}, where a full joint table needs {full}.")
        if self.joint:
            event = self._event(self.joint)
            if lacking := [name for name in self.parents if name not in event]:
                raise InputError(f"--joint needs a value for every variable. Add {listing(lacking)}.")
            chance = bayes_net.joint(work, self.parents, self.tables, event)
            findings.append(f"The outcome $({written(event)})$ has probability {chance}.")
        if self.query:
            ((query, wanted),) = self._event([self.query]).items()
            evidence = self._event(self.evidence)
            if query in evidence:
                raise InputError(f"{query} is both the query and evidence. Leave it out of --evidence.")
            belief = bayes_net.infer(work, self.parents, self.tables, query, evidence)
            given = f"given ${written(evidence)}$" if evidence else "with nothing observed"
            findings.append(f"{query} is {str(wanted).lower()} with probability {belief[wanted]}, {given}.")
        work.conclude(" ".join(findings))

    def givens(self) -> Iterable[Given]:
        yield bayes_net.graph(self.parents)
        if set(self.sizes.values()) != {2}:
            yield Tabulation(["Variable", *self.sizes], [["Values", *self.sizes.values()]])
            return
        yield r"Each variable $V$ is either true, written $V$, or false, written $\neg V$."
        if not self.probabilities:
            return
        roots = [name for name, own in self.parents.items() if not own]
        yield Tabulation([f"$P({name})$" for name in roots], [[self.tables[name][0] for name in roots]])
        for name, own in self.parents.items():
            if own:
                rows = zip(bayes_net.settings(own), self.tables[name], strict=True)
                yield Tabulation(
                    [*own, rf"$P({name} \mid {joined(own)})$"],
                    [[*("T" if value else "F" for value in case.values()), chance] for case, chance in rows],
                )

    def parts(self, work: Work) -> Sequence[str]:
        if not self.query:
            return ("joint",) if self.joint else ("parameters", "full_parameters")
        ((name, value),) = self._event([self.query]).items()
        return "joint", f"{'posterior' if self.evidence else 'score'}_{'' if value else 'not '}{name}"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("bayes-nets", Story)
        variables = story.variables[: level.pick(3, dice.integer(4, 5), 5)]
        parents: Parents = {variable.name: variable.parents for variable in variables}
        query, *seen = dice.sample(
            list(parents), level.pick(dice.integer(1, 2), dice.integer(2, 3), dice.integer(2, 3))
        )
        hidden = set(bayes_net.with_ancestors(parents, [query, *seen])) - {query, *seen}
        require(len(hidden) in level.pick((0, 1) if seen else (1, 2), (1,), (2,)))
        require(not seen or query in bayes_net.with_ancestors(parents, seen))
        truth = {name: name if dice.chance(0.65) else f"~{name}" for name in parents}
        whole = [name if dice.chance(0.6) else f"~{name}" for name in parents]
        require(whole != list(parents))
        asks_joint = dice.chance(level.pick(1, 0.6, 0.3))
        count = dice.choice([("parameters",), ("parameters", "full_parameters"), ()])
        inputs = cls(
            parameters=bool(count),
            network=unquoted("; ".join(f"{n}|{','.join(own)}".rstrip("|") for n, own in parents.items())),
            probabilities=tuple(_draw_table(dice, len(own)) for own in parents.values()),
            query=query,
            evidence=tuple(unquoted(truth[name]) for name in parents if name in seen),
            joint=tuple(map(unquoted, whole)) if asks_joint else (),
        )
        key = ". ".join(f"{variable.name}: {variable.means}" for variable in variables)
        score = [] if seen and asks_joint else [f"score_{query}"]
        return Draw(inputs, f"{story.story} {key}.", (*count, "joint", *score, f"posterior_{query}"))


def _variable(text: str, names: Sequence[str]) -> str:
    text = text.strip()
    matches = [name for name in names if name == text] or [
        n for n in names if n.casefold() == text.casefold()
    ]
    if not matches:
        raise unknown("variable", text, names)
    return matches[0]


def _draw_table(dice: Dice, parents: int) -> tuple[Fraction, ...]:
    """Chances that rise with each parent that is true."""
    if not parents:
        return (Fraction(dice.choice([1, 2, 3, 4, 6]), 10),)
    high, low = dice.decimal("0.7", "0.95", "0.05"), dice.decimal("0.05", "0.25", "0.05")
    between = [Fraction(tenths, 10) for tenths in dice.sample([3, 4, 6], 2**parents - 2)]
    return high, *between, low
