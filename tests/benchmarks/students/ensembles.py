"""Students of AdaBoost and of random forests."""

from bisect import bisect
from collections import Counter
from itertools import accumulate, pairwise
from math import ceil, comb, exp, isqrt, log, log10, sqrt
from statistics import median

from tests.benchmarks.students.paper import NOISE, columns


def adaboost(paper, inputs):
    (_, ids), *features, (_, labels) = columns(inputs).items()
    stumps = every_stump(features, labels)
    weights = [paper.step("start", 1 / len(ids))] * len(ids)
    votes = dict.fromkeys(sorted(set(labels)), 0)
    for round in range(1, inputs["rounds"] + 1):
        best = {test: min(sides, key=lambda s: weight_of(s, weights)) for test, sides in stumps.items()}
        errors = {test: weight_of(stump, weights) for test, stump in best.items()}
        stump = best[paper.choose(f"stump_{round}", errors, lowest=True)]
        counted = round > 1 and paper.slip("counted-errors")
        error = sum(stump["wrong"]) / len(ids) if counted else weight_of(stump, weights)
        error = paper.step(f"error_{round}", error)
        alpha = paper.step(f"alpha_{round}", amount_of_say(paper, error))
        if paper.slip("unhalved"):
            paper.by_another_convention.add(f"alpha_{round}")  # AdaBoost.M1's say; the mistake is the update.
        weights = reweigh(paper, round, weights, stump["wrong"], alpha)
        if query := inputs.get("query"):
            votes[stump["sides"][float(query[stump["feature"]]) > stump["threshold"]]] += alpha
    if inputs.get("query"):
        paper.choose("prediction", {label: paper.step(f"vote_{label}", say) for label, say in votes.items()})
    if draws := inputs.get("draws"):
        edges = [paper(edge) for edge in accumulate(weights)][:-1]
        paper.state("picked", ", ".join(str(ids[bisect(edges, draw)]) for draw in draws))


def every_stump(features, labels):
    """For each test, the two stumps whose sides predict different classes."""
    first, second = sorted(set(labels))
    stumps = {}
    for feature, (name, cells) in enumerate(features):
        values = [float(cell) for cell in cells]
        for low, high in pairwise(sorted(set(values))):
            threshold = (low + high) / 2
            stumps[f"{name} <= {threshold:g}"] = [
                {
                    "feature": feature,
                    "threshold": threshold,
                    "sides": sides,
                    "wrong": [sides[x > threshold] != label for x, label in zip(values, labels, strict=True)],
                }
                for sides in ((first, second), (second, first))
            ]
    return stumps


def weight_of(stump, weights):
    return sum(weight for weight, wrong in zip(weights, stump["wrong"], strict=True) if wrong)


def amount_of_say(paper, error):
    odds = paper(paper(1 - error) / error)
    logarithm = log10 if paper.slip("base-ten") else log
    if paper.slip("unhalved"):
        return logarithm(odds)
    return logarithm(paper(sqrt(odds))) if paper.takes("ln √odds") else paper(logarithm(odds)) / 2


def reweigh(paper, round, weights, wrong, alpha):
    """Rows that share a weight and a fate are worked once, as they are by hand."""
    if paper.slip("signs-exchanged"):
        alpha = -alpha
    up = paper(exp(alpha))
    down = paper(1 / up if paper.takes("the reciprocal") else exp(-alpha))
    rows = list(zip(weights, wrong, strict=True))
    first = {rows[wrong.index(True)]: "wrong", rows[wrong.index(False)]: "right"}

    def note(name, row, number):
        return paper.step(f"{name}_{first[row]}_{round}", number) if row in first else paper(number)

    raw = {row: note("raw", row, row[0] * (up if row[1] else down)) for row in dict.fromkeys(rows)}
    total = paper.step(f"total_{round}", paper.sum(rows.count(row) * weight for row, weight in raw.items()))
    divisor = 1 if paper.slip("not-normalised") else total
    new = {row: note("weight", row, weight / divisor) for row, weight in raw.items()}
    return paper.vector(f"weights_{round}", [new[row] for row in rows])


def random_forest(paper, inputs):
    if outputs := inputs["outputs"]:
        paper.step(
            "prediction", median(outputs) if paper.slip("median-output") else sum(outputs) / len(outputs)
        )
    if ballots := inputs["votes"]:
        winner = paper.choose("prediction", Counter(ballots))
        paper.step("share", ballots.count(winner) / len(ballots))
    if chances := inputs["probabilities"]:
        votes = paper.count("votes", sum(chance > 0.5 for chance in chances))
        paper.step("probability", paper(sum(chances)) / len(chances))
        paper.choose("prediction", dict(zip(inputs["classes"], (votes, len(chances) - votes), strict=True)))
    if features := inputs.get("feature_count"):
        by_root = (inputs["task"] == "classification") != paper.slip("other-task")
        tried = paper.count("tried", isqrt(features) if by_root else max(1, features // 3))
        if strong := inputs.get("strong"):
            missed = comb(features - strong, tried) / comb(features, tried)
            paper.step("offered", tried / features if strong == 1 else 1 - paper(missed))
    if "variance" in inputs:
        forest_variance(paper, inputs)
    if right := inputs.get("accuracy"):
        trees = inputs["trees"]
        majorities = range(trees // 2 + 1, trees // 2 + 2 if paper.slip("bare-majority") else trees + 1)
        terms = (comb(trees, k) * paper(right**k) * paper((1 - right) ** (trees - k)) for k in majorities)
        paper.step("accuracy", paper.sum(terms))


def forest_variance(paper, inputs):
    variance, correlation, trees = inputs["variance"], inputs["correlation"], inputs["trees"]
    shared, own = paper(correlation * variance), paper((1 - correlation) * variance)
    paper.step(
        "variance", variance / trees if paper.slip("independent-trees") else shared + paper(own / trees)
    )
    floor = paper.step("floor", shared)
    if goal := inputs.get("goal"):
        paper.count("needed", ceil(paper.step("crossing", own / paper(goal - floor)) - NOISE))


STUDENTS = {"adaboost": adaboost, "random-forest": random_forest}
