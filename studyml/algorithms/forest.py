"""Random forests: how the trees' answers combine, what a split may see, and what averaging buys."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.algorithms.bagging import vote
from studyml.maths.expression import Num, either, log, mean, num, ratio, sqrt, total
from studyml.working.figures import Bar, Bars, Curve, Line, Plot
from studyml.working.steps import Slip
from studyml.working.work import Work

Task: TypeAlias = Literal["classification", "regression"]
FeatureRule: TypeAlias = Literal["root-or-third", "log", "all"]
Voting: TypeAlias = Literal["hard", "soft"]

_MOST_TERMS = 8

INDEPENDENT_TREES = Slip(
    "independent-trees",
    "the variance of independent trees",
    "The trees share their data, so they are correlated, and averaging cannot remove that part.",
)
WHOLE_VARIANCE = Slip(
    "whole-variance",
    "the whole variance averaged, on top of the shared part",
    r"Only the part that the trees do not share, $(1 - \rho)\sigma^2$, is divided by their number.",
)
BARE_MAJORITY = Slip(
    "bare-majority",
    "the chance of the smallest majority alone",
    "Larger majorities are right too. Add a term for each.",
)
ONE_ORDER = Slip(
    "one-order",
    "terms without their binomial coefficients",
    "Any of the trees could be the right ones, so multiply by the number of ways to choose them.",
)
OTHER_TASK = Slip(
    "other-task",
    "the rule for the other sort of task",
    "Classification and regression forests try different numbers of features.",
)
WITH_REPLACEMENT = Slip(
    "with-replacement",
    "features drawn with replacement",
    "A split's candidates are all different, so count the ways to choose them without replacement.",
)
MEDIAN_OUTPUT = Slip("median-output", "the median of the trees", "A regression forest takes their mean.")


def by_votes(work: Work, votes: Sequence[str]) -> str:
    work.stage("The forest's vote")
    tally = Counter(votes)
    work.show(Bars("Votes", [Bar(name, count) for name, count in tally.items()]))
    winner = vote(work, "prediction", votes, list(tally), "The forest's predicted class")
    why = "Divide the winner's votes by the number of trees."
    label = "The share of the trees that vote for the winner"
    work.step("share", ratio(tally[winner], len(votes)), label=label, why=why, symbol=r"\text{Share}")
    return winner


def by_probabilities(work: Work, chances: Sequence[Fraction], classes: Sequence[str], voting: Voting) -> str:
    """Two classes, from each tree's probability of the first."""
    work.stage("The forest's vote")
    first, second = classes
    if Fraction(1, 2) in chances:
        work.note(f"A tree at exactly 0.5 is not above it, so it votes for {second}.")
    votes = work.count(
        "votes",
        sum(2 * chance > 1 for chance in chances),
        label=f"The number of trees that vote for {first}",
        why="A tree votes for the class if its probability is above 0.5.",
        symbol=r"\text{Votes}",
    )
    probability = work.step(
        "probability",
        mean(chances),
        label=f"The trees' mean probability of {first}",
        why="Averaging probabilities lets a confident tree count for more.",
        symbol=r"\bar{p}",
    )
    margins = {"hard": 2 * votes - len(chances), "soft": 2 * probability - 1}
    if margins["hard"] * margins["soft"] < 0:
        work.note("Here counting votes and averaging probabilities give different classes.")
    support, whole = (votes, len(chances)) if voting == "hard" else (probability, 1)
    why = f"Take the class with the {'most votes' if voting == 'hard' else 'higher mean probability'}."
    scores = {first: support, second: whole - support}
    return work.choose("prediction", scores, label="The forest's predicted class", why=why)


def by_average(work: Work, outputs: Sequence[Fraction]) -> Num:
    work.stage("The forest's prediction")
    middle = sorted(outputs)[(len(outputs) - 1) // 2 : len(outputs) // 2 + 1]
    return work.step(
        "prediction",
        mean(middle if work.slip(MEDIAN_OUTPUT) else outputs),
        label="The forest's prediction",
        why="A regression forest averages its trees, with equal weights.",
        symbol=r"\hat{y}",
    )


def features_tried(work: Work, features: int, task: Task, rule: FeatureRule) -> int:
    work.stage("Features at each split")
    by_root = task == "classification"
    if rule == "root-or-third" and work.slip(OTHER_TASK):
        by_root = not by_root
    raw, formula = {
        "root-or-third": (sqrt(features), r"\lfloor \sqrt{p} \rfloor")
        if by_root
        else (num(features) / 3, r"\max(1, \lfloor p/3 \rfloor)"),
        "log": (log(features, 2) + 1, r"\lfloor \log_2 p \rfloor + 1"),
        "all": (num(features), "p"),
    }[rule]
    if raw != math.floor(raw.value):
        work.say(f"With $p = {features}$, the rule gives {float(raw):.2f} before rounding.")
    why = "Each split draws its own random candidates, which makes the trees less alike."
    if rule == "all":
        why = "With every feature on offer at every split, the forest is plain bagging."
    label = "The number of features that each split tries"
    tried = max(1, math.floor(raw.value))
    return int(work.count("tried", tried, label=label, why=why, symbol="m", formula=formula))


def chance_offered(work: Work, features: int, tried: int, strong: int) -> Num:
    """The chance that a split's candidates include at least one of the `strong` features."""
    if not 0 < tried <= features:
        raise ValueError("a split tries some of the features")
    if tried > 1 and work.slip(WITH_REPLACEMENT):
        chance = 1 - ratio(features - strong, features) ** tried
    elif strong == 1:
        chance = ratio(tried, features)
    else:
        chance = 1 - ratio(math.comb(features - tried, strong), math.comb(features, strong))
    which = "the strong feature" if strong == 1 else "at least one strong feature"
    return work.step(
        "offered",
        chance,
        label=f"The chance that a split's candidates include {which}",
        why="Every feature is equally likely to be among the candidates."
        if strong == 1
        else "Take from 1 the chance that all $k$ strong features lie among the $p - m$ that are not tried.",
        symbol="P",
        formula=r"\frac{m}{p}" if strong == 1 else r"1 - \frac{\binom{p - m}{k}}{\binom{p}{k}}",
    )


def variance(work: Work, trees: int, each: Fraction, correlation: Fraction) -> Num:
    """The variance of the trees' mean."""
    sigma, rho, b = work.given(each, r"\sigma^2"), work.given(correlation, r"\rho"), work.given(trees, "B")
    result = rho * sigma + (sigma if rho and work.slip(WHOLE_VARIANCE) else (1 - rho) * sigma) / b
    return work.step(
        "variance",
        sigma / b if rho and work.slip(INDEPENDENT_TREES) else result,
        label="The variance of the forest's prediction",
        why="Averaging divides only the part of the variance that the trees do not share.",
        symbol=r"\mathrm{Var}",
    )


def variance_floor(work: Work, trees: int, each: Fraction, correlation: Fraction) -> Num:
    """The variance that more trees approach, with a figure that runs on past this number of `trees`."""
    floor = work.step(
        "floor",
        work.given(correlation, r"\rho") * work.given(each, r"\sigma^2"),
        label="The variance that is left with infinitely many trees",
        why="The part that is divided by the number of trees goes to 0.",
        symbol=r"\mathrm{Var}_\infty",
    )
    sizes = range(1, min(max(2 * trees, 10), 60) + 1)
    shared = float(correlation * each)
    curve = Curve([(n, shared + (float(each) - shared) / n) for n in sizes], "Forest")
    work.show(
        Plot("More trees approach a floor", [curve, Line(0, 1, -shared, "Floor", True)], "Trees", "Variance")
    )
    return floor


def trees_needed(work: Work, each: Fraction, correlation: Fraction, floor: Num, goal: Fraction) -> Num | None:
    least = num(1)
    if each > goal:
        if floor >= goal:
            work.note("The goal is not above the floor, so no number of trees reaches it.")
            return None
        least = either((1 - num(correlation)) * each, each - floor) / (goal - floor)
        formula = r"\frac{(1 - \rho)\sigma^2}{\text{goal} - \rho\sigma^2}"
        why = "Set the variance equal to the goal, and solve for the number of trees."
        label = "The number of trees at which the variance equals the goal, before rounding"
        least = work.step("crossing", least, label=label, why=why, symbol="B^*", formula=formula)
    label, why = "The fewest trees that reach the goal", "Trees come in whole numbers, so round up."
    return work.count("needed", math.ceil(round(float(least), 9)), label=label, why=why, symbol=r"B_{\min}")


def majority_accuracy(work: Work, trees: int, accuracy: Fraction) -> Num:
    """The chance that most of the trees are right, if they err independently. A coin settles an even vote."""
    work.stage("The accuracy of a majority")
    sizes = range((trees + 1) // 2, trees + 1)
    if len(sizes) > 1 and work.slip(BARE_MAJORITY):
        sizes = range(trees // 2 + 1, trees // 2 + 2)
    terms = [
        _exactly(work, k, trees, accuracy) / 2 if 2 * k == trees else _exactly(work, k, trees, accuracy)
        for k in sizes
    ]
    work.table(
        ["Trees right", "Chance"],
        zip(sizes, terms, strict=True),
        "" if trees % 2 else "An even vote counts half",
    )
    return work.step(
        "accuracy",
        total(terms),
        label="The chance that the majority is right",
        why="With $B$ trees of accuracy $a$, the number that are right is binomial. Add up the chances of "
        "all the majorities.",
        symbol="P",
        formula=r"\sum_{k > B/2} \binom{B}{k} a^k (1 - a)^{B - k}"
        + ("" if trees % 2 else r" + \frac{P(\text{tie})}{2}"),
    )


def _exactly(work: Work, right: int, trees: int, accuracy: Fraction) -> Num:
    ways = 1 if trees > 1 and work.slip(ONE_ORDER) else math.comb(trees, right)
    if trees > 2 * _MOST_TERMS:  # In logarithms, since the coefficient overflows and the powers underflow.
        return num(
            math.exp(math.log(ways) + right * math.log(accuracy) + (trees - right) * math.log(1 - accuracy))
        )
    all_right = num(accuracy) ** right
    return all_right if right == trees else ways * all_right * num(1 - accuracy) ** (trees - right)
