"""Students of feature scaling and of resampling."""

from math import dist, sqrt
from string import ascii_uppercase

from tests.benchmarks.students.paper import columns, measurements


def scaling(paper, inputs):
    if "data" not in inputs:
        cases = {"": inputs["value"]}
        min_max(paper, inputs, "", cases, inputs["min"], inputs["max"])
        z_scores(paper, inputs, "", cases, inputs["mean"], inputs["sd"])
        return
    features, names = measurements(inputs), next(iter(columns(inputs).values()))
    tests = inputs.get("query") or [inputs.get("value")]
    for (feature, values), test in zip(features.items(), tests, strict=True):
        tag = f"_{feature}" if len(features) > 1 else ""
        cases = {f"_{name}": value for name, value in zip(names, values, strict=True)}
        if test is not None:
            cases[""] = float(test)
            values = [*values, float(test)] if paper.slip("refitted") else values
        if inputs["method"] != "z-score":
            low, high = paper.step(f"min{tag}", min(values)), paper.step(f"max{tag}", max(values))
            min_max(paper, inputs, tag, cases, low, high)
        if inputs["method"] != "min-max":
            mean = paper.step(f"mean{tag}", sum(values) / len(values))
            variance = paper.step(f"variance{tag}", paper.sum((x - mean) ** 2 for x in values) / len(values))
            sd = paper.step(f"sd{tag}", variance if paper.slip("over-the-variance") else sqrt(variance))
            z_scores(paper, inputs, tag, cases, mean, sd)


def min_max(paper, inputs, tag, cases, low, high):
    start, end = inputs["new_range"]
    span = high if paper.slip("over-the-maximum") else high - low
    offset = 0 if start and paper.slip("start-left-out") else start
    for name, x in cases.items():
        paper.step(f"minmax{tag}{name}", offset + paper(paper((x - low) / span) * (end - start)))
    if "undo" in inputs and inputs["method"] == "min-max":
        paper.step("from_minmax", low + paper(paper((inputs["undo"] - offset) / (end - start)) * span))


def z_scores(paper, inputs, tag, cases, mean, sd):
    for name, x in cases.items():
        paper.step(f"z{tag}{name}", paper(mean - x if paper.slip("reversed") else x - mean) / sd)
    if "undo" in inputs and inputs["method"] == "z-score":
        paper.step("from_z", mean + paper(inputs["undo"] * sd))


def resampling(paper, inputs):
    if "point" in inputs:
        return smote(paper, inputs)
    sizes, ratio = dict(zip(inputs["classes"], inputs["counts"], strict=True)), inputs["ratio"]
    paper.step("baseline", max(sizes.values()) / sum(sizes.values()))
    if (share := inputs.get("test_share")) and not paper.slip("test-rows-too"):
        sizes = {
            name: paper.count(f"train_{name}", round(size * (1 - share))) for name, size in sizes.items()
        }
    counts, rows = sizes.values(), sum(sizes.values())
    limit = paper.count("limit", round(min(counts) / ratio))
    removed = paper.count("removed", sum(max(size - limit, 0) for size in counts))
    kept = sum(min(size, limit) for size in counts)
    paper.count("under_size", kept if paper.takes("class by class") else rows - removed)
    goal = paper.count("goal", round(max(counts) * ratio))
    added = paper.count("added", sum(max(goal - size, 0) for size in counts))
    grown = sum(max(size, goal) for size in counts)
    paper.count("over_size", grown if paper.takes("class by class") else rows + added)
    for name, size in sizes.items():
        even = paper(rows / len(sizes)) if paper.takes("n/K first") else rows / len(sizes)
        paper.step(f"weight_{name}", size / even if paper.slip("weights-by-size") else even / size)
    return None


def smote(paper, inputs):
    point, others = inputs["point"], dict(zip(ascii_uppercase[1:], inputs["neighbours"], strict=False))
    chosen = "B"
    if len(others) > 1:
        distances = {name: paper.step(f"d_A_{name}", dist(point, other)) for name, other in others.items()}
        for _ in range(inputs["rank"] - 1):
            del distances[min(distances, key=distances.get)]
        chosen = paper.choose("neighbour", distances, lowest=True)
    start, end = (others[chosen], point) if paper.slip("from-the-neighbour") else (point, others[chosen])
    gap = -inputs["gap"] if paper.slip("away-from-neighbour") else inputs["gap"]
    moved = [
        (0 if paper.slip("step-alone") else a) + paper(gap * (b - a)) for a, b in zip(start, end, strict=True)
    ]
    paper.vector("synthetic", moved)


STUDENTS = {"scaling": scaling, "resampling": resampling}
