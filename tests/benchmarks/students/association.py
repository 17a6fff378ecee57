"""A student of Apriori and association rules."""

from itertools import combinations, count

from tests.benchmarks.students.clustering import written


def association_rules(paper, inputs):
    baskets = [set(items.split(", ")) for _, items in inputs["data"]["rows"]]

    def holding(items):
        return sum(basket.issuperset(items) for basket in baskets)

    least = inputs.get("min_count") or round(inputs["min_support"] * len(baskets), 9)
    apriori(paper, sorted(set().union(*baskets)), lambda items: holding(items) >= least)
    left, right = (side.split(",") for side in inputs["rule"].split(" -> "))
    sides = {"both": left + right, "left": left, "right": right}
    counts = [paper.count(f"count_{id}", holding(items)) for id, items in sides.items()]
    measures(paper, *counts, len(baskets))
    whole = inputs["itemset"]
    lefts = [left for size in range(1, len(whole)) for left in combinations(whole, size)]
    confidences = [holding(whole) / holding(left) for left in lefts]
    paper.count("strong_rules", sum(confidence >= inputs["min_confidence"] for confidence in confidences))


def apriori(paper, items, is_frequent):
    level, found = [(item,) for item in items if is_frequent([item])], []
    paper.state("frequent_1", written([[item for (item,) in level]]))
    for size in count(2):
        candidates = [
            each for each in combinations(items, size) if {*combinations(each, size - 1)} <= {*level}
        ]
        level = list(filter(is_frequent, candidates))
        paper.state(f"candidates_{size}", written(candidates) or "none")
        paper.state(f"frequent_{size}", written(level) or "none")
        found += level
        if not level:
            break
    paper.state("frequent", written(found))


def measures(paper, both, left, right, baskets):
    support = paper.step("support", both / baskets)
    given = right if paper.slip("reversed") else left
    confidence = support / paper(given / baskets) if paper.takes("supports") else both / given
    confidence = paper.step("confidence", support if paper.slip("support-as-confidence") else confidence)
    expected = paper((left if paper.slip("left-twice") else right) / baskets)
    from_confidence = paper.slip("reversed") or paper.slip("support-as-confidence")
    if paper.takes("three supports") and not from_confidence:
        paper.step("lift", support / paper(paper(left / baskets) * expected))
    else:
        paper.step("lift", confidence / expected)


STUDENTS = {"association-rules": association_rules}
