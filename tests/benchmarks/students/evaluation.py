"""Students of confusion matrices and ROC curves."""

from collections import Counter
from itertools import pairwise

from tests.benchmarks.students.paper import columns


def confusion_matrix(paper, inputs):
    tp, fp, fn, tn = (paper.count(id, number) for id, number in cells(inputs).items())
    rows, by_complement = tp + fp + fn + tn, paper.takes("the complement")
    accuracy = paper.step("accuracy", (tp + tn) / rows)
    paper.step("error", 1 - accuracy if by_complement else (fp + fn) / rows)
    false_alarms, misses = (fn, fp) if paper.slip("precision-for-recall") else (fp, fn)
    precision = paper.step("precision", tp / (tp + false_alarms))
    recall = paper.step("recall", tp / (tp + misses))
    cleared, flagged = (fp, tn) if paper.slip("specificity-for-fpr") else (tn, fp)
    specificity = paper.step("specificity", cleared / (tn + fp))
    paper.step("fpr", 1 - specificity if by_complement else flagged / (tn + fp))

    def f_score(weight, on_recall=False):
        if paper.takes("F from the counts") and not on_recall:
            return (1 + weight) * tp / ((1 + weight) * tp + weight * misses + false_alarms)
        below = precision + paper(weight * recall) if on_recall else paper(weight * precision) + recall
        return paper((1 + weight) * paper(precision * recall)) / paper(below)

    paper.step("f1", paper(precision + recall) / 2 if paper.slip("arithmetic-mean") else f_score(1))
    if beta := inputs.get("beta"):
        weight = beta if paper.slip("beta-unsquared") else beta**2
        paper.step("f_beta", f_score(weight, paper.slip("beta-on-recall")))


def cells(inputs):
    if "data" not in inputs:
        return {id: inputs[id] for id in ("tp", "fp", "fn", "tn")}
    table, positive = columns(inputs), inputs["positive"]
    pairs = [(a == positive, p == positive) for a, p in zip(table["Actual"], table["Predicted"], strict=True)]
    places = {"tp": (True, True), "fp": (False, True), "fn": (True, False), "tn": (False, False)}
    return {id: pairs.count(place) for id, place in places.items()}


def multiclass_metrics(paper, inputs):
    cases = outcomes(inputs)
    classes, rows = list(dict.fromkeys(name for pair in cases for name in pair)), cases.total()
    support = {name: sum(cases[name, other] for other in classes) for name in classes}
    called = {name: sum(cases[other, name] for other in classes) for name in classes}
    counts, scores = {}, {}
    for name in classes:
        tp = paper.count(f"tp_{name}", cases[name, name])
        taken = tp if paper.takes("from the totals") else cases[name, name]
        fp = paper.count(f"fp_{name}", called[name] - taken)
        fn = paper.count(f"fn_{name}", support[name] - taken)
        others = sum(number for pair, number in cases.items() if name not in pair)
        paper.count(f"tn_{name}", others if paper.takes("TN from the cells") else rows - tp - fp - fn)
        counts[name] = tp, fp, fn
        scores[name] = three_scores(paper, f"{{}}_{name}", tp, fp, fn)
    pooled = [sum(cells) for cells in zip(*counts.values(), strict=True)]
    accuracy = paper.step("accuracy", pooled[0] / rows)
    weights = called if paper.slip("weighted-by-predictions") else support
    for metric in ("precision", "recall", "f1"):
        plain = paper.sum(scores[name][metric] for name in classes) / len(classes)
        paper.step(f"macro_{metric}", accuracy if paper.slip("pooled-for-macro") else plain)
        if paper.takes("shares as weights"):
            weighted = paper.sum(paper(weights[name] / rows) * scores[name][metric] for name in classes)
        else:
            weighted = paper.sum(weights[name] * scores[name][metric] for name in classes) / rows
        paper.step(f"weighted_{metric}", plain if paper.slip("plain-mean") else weighted)
        paper.step(f"micro_{metric}", plain if paper.slip("plain-mean") else accuracy)


def outcomes(inputs):
    """How many cases there are of each actual and predicted class."""
    if "data" in inputs:
        return Counter(map(tuple, inputs["data"]["rows"]))
    names = inputs["classes"]
    return Counter({(a, p): inputs["matrix"][i][j] for i, a in enumerate(names) for j, p in enumerate(names)})


def three_scores(paper, id, tp, fp, fn):
    fp, fn = (fn, fp) if paper.slip("precision-for-recall") else (fp, fn)
    precision = paper.step(id.format("precision"), tp / (tp + fp))
    recall = paper.step(id.format("recall"), tp / (tp + fn))
    if paper.slip("arithmetic-mean"):
        f1 = paper(precision + recall) / 2
    elif paper.takes("F from the counts"):
        f1 = 2 * tp / (2 * tp + fp + fn)
    else:
        f1 = paper(2 * paper(precision * recall)) / paper(precision + recall)
    return {"precision": precision, "recall": recall, "f1": paper.step(id.format("f1"), f1)}


def roc_auc(paper, inputs):
    if "curve" in inputs:
        area(paper, inputs["curve"] if paper.slip("ends-left-out") else [(0, 0), *inputs["curve"], (1, 1)])
        return
    table, ill, well = columns(inputs), [], []
    for actual, score in zip(table["Actual"], table["Score"], strict=True):
        (ill if actual == inputs["positive"] else well).append(float(score))
    positives, negatives = paper.count("positives", len(ill)), paper.count("negatives", len(well))

    def reaching(threshold):
        return [sum(score >= threshold for score in scores) for scores in (ill, well)]

    if "threshold" in inputs:
        tp, fp = map(paper.count, ("tp", "fp"), reaching(inputs["threshold"]))
        out_of = [len(ill + well)] * 2 if paper.slip("out-of-all") else [positives, negatives]
        paper.step("tpr", tp / (tp + fp if paper.slip("precision-for-recall") else out_of[0]))
        paper.step("fpr", (negatives - fp if paper.slip("specificity-for-fpr") else fp) / out_of[1])
    points = [(0, 0)]
    for place, (tp, fp) in enumerate(map(reaching, sorted({*ill, *well}, reverse=True)), 1):
        point = [fp / negatives, tp / positives]
        points.append(paper.vector(f"point_{place}", point[::-1] if paper.slip("axes-exchanged") else point))
    area(paper, points)
    tie = 1 if set(ill) & set(well) and paper.slip("ties-in-full") else 0.5
    pairs = paper.step("pairs", sum(tie if a == b else a > b for a in ill for b in well))
    paper.step("ranking", pairs / (positives * negatives))


def area(paper, points):
    side = max if paper.takes("the taller side") else min
    strips = [
        paper(right - left) * paper(side(before, after) if paper.slip("rectangles") else (before + after) / 2)
        for (left, before), (right, after) in pairwise(points)
    ]
    paper.step("auc", paper.sum(strips))


STUDENTS = {
    "confusion-matrix": confusion_matrix,
    "multiclass-metrics": multiclass_metrics,
    "roc-auc": roc_auc,
}
