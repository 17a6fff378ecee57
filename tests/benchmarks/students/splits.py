"""Students of gain ratio, of thresholds, and of whole trees for classes and for numbers."""

from collections import Counter
from itertools import pairwise
from math import sqrt

from tests.benchmarks.students.paper import columns
from tests.benchmarks.students.trees import after_split, binary_log, entropy_of, gini_of, table

IMPURITIES = {"entropy": entropy_of, "gini": gini_of}


def gain_of(paper, id, before, left):
    return paper.step(id, left if paper.slip("remainder-as-gain") else before - left)


def weighted(paper, sizes, values):
    if paper.slip("plain-average"):
        return paper(sum(values)) / len(values)
    pairs = zip(sizes, values, strict=True)
    if paper.takes("divide last"):
        return paper.sum(size * value for size, value in pairs) / sum(sizes)
    return paper.sum(paper(size / sum(sizes)) * value for size, value in pairs)


def ratio_of(paper, at, name, cells, gain, entropy):
    sizes = list(Counter(cells).values())
    split = binary_log(paper, len(sizes)) if paper.slip("equal-branches") else entropy_of(paper, sizes)
    split = paper.step(f"{at}split_{name}", split)
    return paper.step(f"{at}ratio_{name}", gain / (entropy if paper.slip("over-entropy") else split))


def gain_ratio(paper, inputs):
    features, labels, counts = table(inputs)
    before, ratios = paper.step("entropy", entropy_of(paper, counts)), {}
    for name, cells in features:
        left = after_split(paper, f"entropy_{name}", entropy_of, cells, labels)
        gain = gain_of(paper, f"gain_{name}", before, paper.step(f"remainder_{name}", left))
        ratios[name] = ratio_of(paper, "", name, cells, gain, before)
    paper.step("ratio", ratios[paper.choose("root", ratios)])


def cuts(values, rows):
    """For each midpoint, the rows on its left and on its right."""
    midpoints = [(low + high) / 2 for low, high in pairwise(sorted({values[row] for row in rows}))]
    return {
        cut: {"left": [r for r in rows if values[r] <= cut], "right": [r for r in rows if values[r] > cut]}
        for cut in midpoints
    }


def numeric_split(paper, inputs):
    features, labels, counts = table(inputs)
    impurity_of = IMPURITIES[inputs["criterion"]]
    before, gains = paper.step(inputs["criterion"], impurity_of(paper, counts)), {}
    for name, cells in features:
        tag, values = f"_{name}" * (len(features) > 1), [float(cell) for cell in cells]
        options = cuts(values, range(len(values)))
        sides = {
            f"{cut:g}": [list(Counter(labels[row] for row in rows).values()) for rows in halves.values()]
            for cut, halves in options.items()
        }
        impurities = {cut: [paper(impurity_of(paper, side)) for side in two] for cut, two in sides.items()}
        if "threshold" in inputs:
            lowest_above = min(value for value in values if value > inputs["threshold"])
            best = f"{max(cut for cut in options if cut < lowest_above):g}"
        else:
            paper.count(f"candidates{tag}", len(options))
            scores = {cut: weighted(paper, [*map(sum, sides[cut])], impurities[cut]) for cut in sides}
            best = paper.choose(f"threshold{tag}", {cut: paper(s) for cut, s in scores.items()}, lowest=True)
        left, right = impurities[best]
        both = [paper.step(f"left{tag}", left), paper.step(f"right{tag}", right)]
        after = paper.step(f"weighted{tag}", weighted(paper, [*map(sum, sides[best])], both))
        gains[name] = gain_of(paper, f"gain{tag}", before, after)
    if len(features) > 1:
        paper.step("gain", gains[paper.choose("feature", gains)])


def decision_tree(paper, inputs):
    features, labels, _ = table(inputs)
    features, tests = dict(features), {}
    query = dict(zip(features, inputs["query"], strict=True))

    def grow(path, rows, unused, inherited):
        """Each leaf's path, and its class."""
        tally = Counter(labels[row] for row in rows)
        majority = max(tally, key=tally.get, default=inherited)
        usable = {name: [features[name][row] for row in rows] for name in unused}
        usable = {name: cells for name, cells in usable.items() if len(set(cells)) > 1}
        if len(tally) < 2 or not usable:
            return {path: majority}
        if not path and "root" in inputs:
            usable = {inputs["root"]: usable[inputs["root"]]}
        test = tests[path] = best_test(paper, inputs["criterion"], path, usable, [labels[r] for r in rows])
        leaves, rest = {}, [name for name in unused if name != test]
        for value in dict.fromkeys(features[test]):
            leaves |= grow((*path, value), [r for r in rows if features[test][r] == value], rest, majority)
        return leaves

    leaves, path = grow((), range(len(labels)), list(features), None), ()
    paper.count("leaves", len(leaves))
    while path in tests:
        if len(path) == 1:
            paper.state("next", tests[path])
        path = (*path, query[tests[path]])
    paper.state("prediction", leaves[path])


def best_test(paper, criterion, path, features, labels):
    measure = "gini" if criterion == "gini" else "entropy"
    at, impurity_of, scores = "".join(f"{value}_" for value in path), IMPURITIES[measure], {}
    before = paper.step(at + measure, impurity_of(paper, list(Counter(labels).values())))
    for name, cells in features.items():
        left = after_split(paper, f"{at}{measure}_{name}", impurity_of, cells, labels)
        scores[name] = paper.step(f"{at}remainder_{name}", left)
        if measure == "entropy":
            scores[name] = gain_of(paper, f"{at}gain_{name}", before, scores[name])
        if criterion == "gain-ratio":
            scores[name] = ratio_of(paper, at, name, cells, scores[name], before)
    return paper.choose(f"{at}split" if path else "root", scores, lowest=criterion == "gini")


def possible_splits(features, rows):
    """Each test as it is typed, with its part of a step's id and the rows of its branches."""
    splits = {}
    for name, cells in features.items():
        if cells[0][0].isdigit():
            for cut, halves in cuts([float(cell) for cell in cells], rows).items():
                splits[f"{name} <= {cut:g}"] = (f"{name}_{cut:g}", halves)
        elif len(values := dict.fromkeys(cells[row] for row in rows)) > 1:
            splits[name] = (name, {value: [row for row in rows if cells[row] == value] for value in values})
    return splits


def branch_taken(test, features, query):
    name, _, cut = test.partition(" <= ")
    value = query[list(features).index(name)]
    return ("left" if float(value) <= float(cut) else "right") if cut else value


def squared_error(paper, values, mean):
    if paper.takes("the sum of squares less the correction") and not paper.slip("parents-mean"):
        return paper(sum(value**2 for value in values) - sum(values) ** 2 / len(values))
    return paper.sum(paper(value - mean) ** 2 for value in values)


def regression_tree(paper, inputs):
    *features, (_, cells) = columns(inputs).items()
    features, targets, criterion = dict(features), [float(cell) for cell in cells], inputs["criterion"]

    def mean_of(rows):
        return sum(targets[row] for row in rows) / len(rows)

    def spread_of(rows, mean):
        squares = squared_error(paper, [targets[row] for row in rows], mean)
        if criterion == "sse":
            return squares
        variance = squares / (max(len(rows) - 1, 1) if paper.slip("one-fewer") else len(rows))
        return variance if criterion == "variance" or paper.slip("no-root") else sqrt(paper(variance))

    def combined(branches, spreads):
        return sum(spreads) if criterion == "sse" else weighted(paper, [*map(len, branches)], spreads)

    def grow(at, rows, mean, spread, depth):
        """What the subtree predicts for the query."""
        if not depth or len({targets[row] for row in rows}) == 1:
            return mean
        splits, scores = possible_splits(features, rows), {}
        for test, (tag, branches) in splits.items():
            spreads = [paper(spread_of(b, paper(mean_of(b)))) for b in branches.values()]
            scores[test] = paper.step(f"{at}score_{tag}", combined(branches.values(), spreads))
        test = paper.choose(f"{at}split", scores, lowest=True)
        branches, means, spreads = splits[test][1], {}, {}
        for side, part in branches.items():
            means[side] = paper.step(f"{at}{side}_mean", mean_of(part))
            # Nobody keeps this slip up while comparing splits, since it makes all their variances equal.
            spread_here = spread_of(part, mean if paper.slip("parents-mean") else means[side])
            spreads[side] = paper.step(f"{at}{side}_{criterion}", spread_here)
        copied = paper.takes("copy the winning score")
        after = scores[test] if copied else combined(branches.values(), list(spreads.values()))
        paper.step(f"{at}reduction", spread - paper.step(f"{at}after", after))
        below = {s: grow(f"{at}{s}_", part, means[s], spreads[s], depth - 1) for s, part in branches.items()}
        return below.get(branch_taken(test, features, inputs["query"]), mean) if "query" in inputs else mean

    rows = range(len(targets))
    mean = paper.step("mean", mean_of(rows))
    prediction = grow("", rows, mean, paper.step(criterion, spread_of(rows, mean)), inputs["depth"])
    paper.step("prediction", prediction)


STUDENTS = {
    "gain-ratio": gain_ratio,
    "numeric-split": numeric_split,
    "decision-tree": decision_tree,
    "regression-tree": regression_tree,
}
