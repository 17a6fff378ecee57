from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from msgspec import Struct

from studyml.algorithms import bayes, bayes_table
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.maths.decimals import shown
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, option
from studyml.problems.probability._shares import names_of, shares
from studyml.working.steps import Tabulation
from studyml.working.work import Work


class Story(Struct, frozen=True):
    story: str
    hypotheses: list[Label]
    evidence: Label
    second: Label


class Bayes(Kind):
    """The table of priors, likelihoods, joints and posteriors, and a second piece of evidence."""

    title = "Bayes' theorem"
    topic = "bayesian-learning"
    example = "--priors 0.01,0.99 --likelihoods 0.9,0.08"

    priors: tuple[Fraction, ...] = option(
        "P(H) for each hypothesis. Of two, the first is enough.", least=0, most=1
    )
    likelihoods: tuple[Fraction, ...] = option("P(E | H) for each hypothesis.", least=0, most=1)
    specificity: Fraction | None = option(
        "P(not E | not H), in place of a second likelihood.", default=None, least=0, most=1
    )
    marginal: Fraction | None = option(
        "P(E), in place of a second likelihood.", default=None, least=0, most=1
    )
    second: tuple[Fraction, ...] | None = option(
        "The likelihoods of a second, conditionally independent, piece of evidence.",
        default=None,
        least=0,
        most=1,
    )
    hypotheses: tuple[str, ...] | None = option("The names of the hypotheses.", default=None)
    evidence: tuple[str, ...] = option("The names of the pieces of evidence.", default=())

    @cached_property
    def prior_of(self) -> dict[str, Fraction]:
        priors = shares(self.priors, "--priors")
        names = names_of(self.hypotheses, len(priors), "--hypotheses", "H")
        return dict(zip(names, priors, strict=True))

    @property
    def seen(self) -> tuple[str, str]:
        names = [*self.evidence, *[Label("E"), Label("F")][len(self.evidence) :]]
        return f"{names[0]}", f"{names[1]}"

    def solve(self, work: Work) -> None:
        self._check()
        first, second = self.seen
        priors = {name: work.given(prior, f"P({name})") for name, prior in self.prior_of.items()}
        work.stage(f"Weigh the evidence {first}")
        likelihoods = self._named(work, self.likelihoods, first)
        if self.specificity is not None:
            other = list(priors)[1]
            likelihoods[other] = bayes_table.false_alarm(work, self.specificity, first, other)
        marginal = None if self.marginal is None else work.given(self.marginal, f"P({first})")
        belief = bayes_table.update(work, priors, likelihoods, first, marginal=marginal)
        if self.second:
            likelihoods = self._named(work, self.second, second)
            belief = bayes_table.update_again(work, priors, belief, likelihoods, second, first)
        if len(belief) > 1:
            bayes.most_probable(work, belief, "The most probable hypothesis")
        work.conclude(_finding(priors, belief))

    def _named(self, work: Work, likelihoods: Sequence[Fraction], seen: str) -> dict[str, Num]:
        pairs = zip(self.prior_of, likelihoods, strict=False)
        return {name: work.given(likelihood, rf"P({seen} \mid {name})") for name, likelihood in pairs}

    def _check(self) -> None:
        hypotheses = len(self.prior_of)
        stand_ins = (self.specificity is not None) + (self.marginal is not None)
        if stand_ins and (stand_ins, len(self.likelihoods), hypotheses) != (1, 1, 2):
            raise InputError(
                "--specificity or --marginal replaces the second of two likelihoods. Give just one."
            )
        if len(self.likelihoods) + stand_ins != hypotheses or len(self.second or self.prior_of) != hypotheses:
            raise InputError(f"There are {hypotheses} hypotheses. Give one likelihood for each.")
        if self.marginal is not None:
            joint = self.priors[0] * self.likelihoods[0]
            if self.second:
                raise InputError("--second needs the first likelihood of every hypothesis, not --marginal.")
            if not joint <= self.marginal <= joint + 1 - self.priors[0]:
                raise InputError("--marginal cannot be so with that prior and likelihood. Check all three.")

    def givens(self) -> Iterable[Given]:
        first, second = self.seen
        name = next(iter(self.prior_of))
        if len(self.likelihoods) == 1:
            prior, likelihood = shown(self.priors[0]), shown(self.likelihoods[0])
            known = rf"$P({name})$ = {prior} and $P({first} \mid {name})$ = {likelihood}."
            if self.marginal is not None:
                yield f"{known} Over all cases, $P({first})$ = {shown(self.marginal)}."
            elif self.specificity is not None:
                yield f"{known} The test's specificity is {shown(self.specificity)}."
            if self.second:
                yield Tabulation(
                    ["Hypothesis $H$", rf"$P({second} \mid H)$"],
                    list(zip(self.prior_of, self.second, strict=True)),
                )
        else:
            header = ["Hypothesis $H$", "$P(H)$", rf"$P({first} \mid H)$", rf"$P({second} \mid H)$"]
            columns = [
                list(self.prior_of),
                list(self.prior_of.values()),
                self.likelihoods,
                *filter(None, [self.second]),
            ]
            yield Tabulation(header[: len(columns)], list(zip(*columns, strict=True)))
        if self.second:
            yield f"{first} is seen, and then {second}. The two are independent given the hypothesis."

    def parts(self, work: Work) -> Sequence[str]:
        return "posterior_*", "second_posterior_*"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("bayes", Story)
        names, seen = tuple(story.hypotheses), (story.evidence, story.second)
        if len(names) == 2:
            prior = dice.decimal(*level.pick(("0.05", "0.35", "0.05"), *[("0.01", "0.15", "0.01")] * 2))
            priors: tuple[Fraction, ...] = prior, 1 - prior
            first, second = (
                (dice.decimal("0.7", "0.98", "0.02"), dice.decimal("0.03", "0.2", "0.01")) for _ in seen
            )
            likelihoods: tuple[Fraction, ...] = first
            again: tuple[Fraction, ...] = second
            focus = names[0]
        else:
            require(level is not Level.EASY)
            priors = tuple(Fraction(twentieths, 20) for twentieths in dice.split(20, 3, least=2))
            likelihoods, again = (tuple(Fraction(n, 20) for n in dice.sample(range(1, 17), 3)) for _ in seen)
            focus = dice.choice(names)
        inputs = cls(priors=priors, likelihoods=likelihoods, hypotheses=names, evidence=seen[:1])
        if level is Level.HARD:
            inputs = replace(inputs, second=again, evidence=seen)
            return Draw(inputs, story.story, (f"posterior_{focus}", f"second_posterior_{focus}"))
        if level is Level.EXAM and len(names) == 2:
            inputs = replace(inputs, likelihoods=likelihoods[:1], specificity=1 - likelihoods[1])
        last = ("prediction",) if len(names) > 2 else ()
        return Draw(
            inputs, story.story, (dice.choice(["evidence", f"joint_{focus}"]), f"posterior_{focus}", *last)
        )


def _finding(priors: Mapping[str, Num], posteriors: Mapping[str, Num]) -> str:
    focus, *others = posteriors
    before, after = priors[focus], posteriors[focus]
    change = (
        f"leaves the probability of {focus} at {after}"
        if before == after
        else f"takes the probability of {focus} from {before} to {after}"
    )
    best = bayes.leaders(posteriors)
    lead = f", and {listing(best)} {'tie as' if best[1:] else 'is'} the most probable" if others else ""
    return f"The evidence {change}{lead}."
