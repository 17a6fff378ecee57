"""A student of the confusion matrix."""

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


STUDENTS = {"confusion-matrix": confusion_matrix}
