"""Students of entropy, the Gini index and information gain."""

from collections import Counter
from math import log2, log10

from tests.benchmarks.students.paper import columns


def entropy_of(paper, counts):
    shares = [paper(count / sum(counts)) for count in counts if count]
    weighted = not paper.slip("unweighted-logs")
    total = sum(paper((share if weighted else 1) * binary_log(paper, share)) for share in shares)
    return total if paper.slip("lost-minus") else -total


def binary_log(paper, number):
    if paper.takes("change of base") and paper.takes("a calculator with no base 2"):
        return paper(paper(log10(number)) / 0.30103)
    return paper(log2(number))


def gini_of(paper, counts):
    if paper.slip("one-class"):
        return 1 - paper(paper(max(counts) / sum(counts)) ** 2)
    if paper.takes("squared counts"):
        purity = paper(sum(count**2 for count in counts) / sum(counts) ** 2)
    else:
        purity = paper.sum(paper(count / sum(counts)) ** 2 for count in counts)
    return purity if paper.slip("sum-of-squares") else 1 - purity


def after_split(paper, id, impurity_of, cells, labels):
    sizes, impurities = Counter(cells), {}
    for value in sizes:
        branch = Counter(label for cell, label in zip(cells, labels, strict=True) if cell == value)
        impurities[value] = paper.step(f"{id}_{value}", impurity_of(paper, list(branch.values())))
    if paper.slip("plain-average"):
        return paper(sum(impurities.values())) / len(sizes)
    if paper.takes("divide last"):
        return paper.sum(size * impurities[value] for value, size in sizes.items()) / len(cells)
    return paper.sum(paper(size / len(cells)) * impurities[value] for value, size in sizes.items())


def table(inputs):
    """The features, the labels and the count of each class."""
    if "data" not in inputs:
        return [], (), inputs["counts"]
    *features, (_, labels) = columns(inputs).items()
    return features, labels, list(Counter(labels).values())


def entropy(paper, inputs):
    features, labels, counts = table(inputs)
    paper.step("entropy", entropy_of(paper, counts))
    paper.step("maximum", binary_log(paper, len(counts)))
    for name, cells in features:
        paper.step(f"remainder_{name}", after_split(paper, f"entropy_{name}", entropy_of, cells, labels))


def gini(paper, inputs):
    features, labels, counts = table(inputs)
    paper.step("gini", gini_of(paper, counts))
    splits = {
        name: paper.step(f"split_{name}", after_split(paper, f"gini_{name}", gini_of, cells, labels))
        for name, cells in features
    }
    if splits:
        paper.choose("best", splits, lowest=True)


def info_gain(paper, inputs):
    features, labels, counts = table(inputs)
    before, gains = paper.step("entropy", entropy_of(paper, counts)), {}
    for name, cells in features:
        left = after_split(paper, f"entropy_{name}", entropy_of, cells, labels)
        left = paper.step(f"remainder_{name}", left)
        gains[name] = paper.step(f"gain_{name}", left if paper.slip("remainder-as-gain") else before - left)
    paper.step("gain", gains[paper.choose("root", gains)])


STUDENTS = {"entropy": entropy, "gini": gini, "info-gain": info_gain}
