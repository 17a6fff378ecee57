"""Precision, recall and F1 with several classes: each against the rest, and then three averages."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from studyml.algorithms import confusion
from studyml.algorithms.confusion import Confusion, ZeroDivision
from studyml.labels import listing
from studyml.maths.expression import Num, either, mean, ratio, total
from studyml.working.figures import Bar, Bars
from studyml.working.steps import Slip
from studyml.working.work import Work

MacroF1: TypeAlias = Literal["mean-of-scores", "score-of-means"]
Scores: TypeAlias = Mapping[str, Num]
"""Precision, recall and F1, by their ids."""

_METRICS = {"precision": ("precision", "P"), "recall": ("recall", "R"), "f1": ("$F_1$", "F")}

DIAGONAL_NEGATIVES = Slip(
    "diagonal-negatives",
    "only the rest of the diagonal counted as true negatives",
    "A mix-up between two other classes is still a true negative for this one.",
)
POOLED_FOR_MACRO = Slip(
    "pooled-for-macro",
    "the micro average given for the macro average",
    "The macro average scores each class first, and then takes the plain mean.",
)
PLAIN_MEAN = Slip(
    "plain-mean",
    "the plain mean over the classes",
    "That is the macro average. In this one, a class with more cases counts for more.",
)
WEIGHTED_BY_PREDICTIONS = Slip(
    "weighted-by-predictions",
    "classes weighted by how often they were predicted",
    "A class's weight is its support: the number of cases that really belong to it.",
)


def metrics(
    work: Work,
    classes: Sequence[str],
    counts: Sequence[Sequence[int]],
    zero_division: ZeroDivision,
    macro_f1: MacroF1,
    first: int = 0,
) -> None:
    """`counts` has a row for each actual class. The class at `first` is written out."""
    work.stage(f"Class {classes[first]} against the rest")
    found: dict[int, tuple[Confusion, Scores]] = {}
    for i in work.each(sorted(range(len(classes)), key=lambda i: i != first)):
        cells = _against_the_rest(work, classes[i], counts, i)
        found[i] = cells, _scores(work, classes[i], cells, zero_division)
    matrices, scores = zip(*(found[i] for i in range(len(classes))), strict=True)
    support = [sum(row) for row in counts]

    work.stage("Every class in the same way")
    work.table(
        ["Class", "Support", "TP", "FP", "FN", "TN", "Precision", "Recall", "$F_1$"],
        [
            [name, n, m.tp, m.fp, m.fn, m.tn, *own.values()]
            for name, n, m, own in zip(classes, support, matrices, scores, strict=True)
        ],
    )
    if any(score.undefined for own in scores for score in own.values()):
        work.note("A mean of scores is undefined if one of them is. Libraries count such a score as 0.")
    accuracy = work.step(
        "accuracy",
        ratio(total(m.tp for m in matrices), sum(support)),
        label="Accuracy",
        why="Accuracy is the share of all the cases that lie on the diagonal.",
        formula=r"\frac{\sum_c \mathrm{TP}_c}{n}",
    )
    macro = _macro(work, scores, accuracy, macro_f1)
    micro = _micro(work, matrices, scores, accuracy)
    weighted = _weighted(work, scores, support, [sum(column) for column in zip(*counts, strict=True)])

    averages = {"Macro": macro, "Micro": micro, "Weighted": weighted}
    bars = [Bar(name, float(own["f1"]), "Class") for name, own in zip(classes, scores, strict=True)]
    bars += [Bar(name, float(own["f1"]), "Average") for name, own in averages.items()]
    work.show(Bars("F1 of each class, and its averages", bars))
    _conclude(work, {name: own["f1"] for name, own in zip(classes, scores, strict=True)}, macro, micro)


def _against_the_rest(work: Work, name: str, counts: Sequence[Sequence[int]], i: int) -> Confusion:
    def count(id: str, title: str, value: Num | int, why: str, formula: str = "") -> Num:
        label, symbol = f"{title} for {name}", rf"\mathrm{{{id.upper()}}}"
        return work.count(f"{id}_{name}", value, label=label, why=why, symbol=symbol, formula=formula)

    def off_the_diagonal(line: Sequence[int]) -> Num:
        cells = total(line[j] for j in others)
        return either(cells, sum(line) - tp) if work.is_replay else cells

    others = [j for j in range(len(counts)) if j != i]
    why = (
        "Take the class as positive, and all the others as negative. Its true positives are on the diagonal."
    )
    tp = count("tp", "True positives", counts[i][i], why)
    why = "False positives were predicted as this class, but belong to another."
    fp = count("fp", "False positives", off_the_diagonal([row[i] for row in counts]), why)
    why = "False negatives belong to this class, but were predicted as another."
    fn = count("fn", "False negatives", off_the_diagonal(counts[i]), why)
    negatives = work.given(sum(map(sum, counts)), "n") - tp - fp - fn
    if len(others) > 1 and work.slip(DIAGONAL_NEGATIVES):
        negatives = total(counts[j][j] for j in others)
    why = "Every other case neither belongs to this class nor was predicted as it."
    return Confusion(tp, fp, fn, count("tn", "True negatives", negatives, why))


def _scores(work: Work, name: str, matrix: Confusion, zero_division: ZeroDivision) -> Scores:
    def score(id: str, value: Num, why: str) -> Num:
        title, letter = _METRICS[id]
        label = f"The {title} of {name}"
        value = confusion.settled(work, label, value, zero_division)
        return work.step(f"{id}_{name}", value, label=label, why=why, symbol=f"{letter}_{{{name}}}")

    why = "Precision asks: of the cases predicted as this class, what share belong to it?"
    p = score("precision", confusion.precision(work, matrix), why)
    why = "Recall asks: of the cases that belong to this class, what share were found?"
    r = score("recall", confusion.recall(work, matrix), why)
    f = score("f1", confusion.f1(work, p, r, matrix), "$F_1$ is the harmonic mean of precision and recall.")
    return {"precision": p, "recall": r, "f1": f}


def _average(work: Work, sort: str, id: str, value: Num, why: str, formula: str = "") -> Num:
    title, letter = _METRICS[id]
    label = f"The {'support-weighted' if sort == 'weighted' else f'{sort}-averaged'} {title}"
    symbol = rf"{letter}_{{\text{{{sort}}}}}"
    return work.step(f"{sort}_{id}", value, label=label, why=why, symbol=symbol, formula=formula)


def _macro(work: Work, scores: Sequence[Scores], accuracy: Num, macro_f1: MacroF1) -> Scores:
    work.stage("Macro averages: every class counts alike")
    macro: dict[str, Num] = {}
    for id, (_, letter) in _METRICS.items():
        value, formula = mean(own[id] for own in scores), rf"\frac{{1}}{{K}} \sum_c {letter}_c"
        why = "Take the plain mean of the classes' scores, whatever their sizes."
        if id == "f1" and macro_f1 == "score-of-means":
            value, formula = confusion.harmonic_mean(macro["precision"], macro["recall"]), ""
            why = "Take the harmonic mean of the macro-averaged precision and recall."
        macro[id] = _average(
            work, "macro", id, accuracy if work.slip(POOLED_FOR_MACRO) else value, why, formula
        )
    return macro


def _micro(work: Work, matrices: Sequence[Confusion], scores: Sequence[Scores], accuracy: Num) -> Scores:
    work.stage("Micro averages: every case counts alike")

    def average(id: str, value: Num, why: str, formula: str = "") -> Num:
        value = mean(own[id] for own in scores) if work.slip(PLAIN_MEAN) else either(value, accuracy)
        return _average(work, "micro", id, value, why, formula)

    def pooled(id: str, errors: str, wrong: Sequence[Num]) -> Num:
        right = total(m.tp for m in matrices).value
        formula = rf"\frac{{\sum \mathrm{{TP}}}}{{\sum \mathrm{{TP}} + \sum \mathrm{{{errors}}}}}"
        why = "Add up the counts of all the classes first, and score the totals."
        return average(id, ratio(right, total([right, total(wrong).value])), why, formula)

    p = pooled("precision", "FP", [m.fp for m in matrices])
    r = pooled("recall", "FN", [m.fn for m in matrices])
    f = average("f1", either(confusion.harmonic_mean(p, r), p), "Take the harmonic mean of those two.")
    work.say(
        "Each mistake is a false positive for one class and a false negative for another, "
        "so all three equal the accuracy."
    )
    return {"precision": p, "recall": r, "f1": f}


def _weighted(
    work: Work, scores: Sequence[Scores], support: Sequence[int], predicted: Sequence[int]
) -> Scores:
    work.stage("Weighted averages: each class counts by its size")
    weights = predicted if predicted != support and work.slip(WEIGHTED_BY_PREDICTIONS) else support
    if work.slip(PLAIN_MEAN):
        weights = [1] * len(scores)
    n = sum(weights)
    weighted: dict[str, Num] = {}
    for id, (_, letter) in _METRICS.items():
        terms = [(weight, own[id]) for weight, own in zip(weights, scores, strict=True) if weight]
        value = either(total(w * s for w, s in terms) / n, total(ratio(w, n) * s for w, s in terms))
        why = "Weight each class's score by its support $n_c$, the number of cases that really belong to it."
        weighted[id] = _average(work, "weighted", id, value, why, rf"\frac{{\sum_c n_c {letter}_c}}{{n}}")
    return weighted


def _conclude(work: Work, by_class: Mapping[str, Num], macro: Scores, micro: Scores) -> None:
    defined = {name: score for name, score in by_class.items() if not score.undefined}
    worst = [name for name, score in defined.items() if score == min(defined.values())]
    if len(worst) == len(defined):
        work.conclude(f"Every class has the same $F_1$, {defined[worst[0]]}.")
        return
    weakest = listing([*worst[:3], *(["others"] if worst[3:] else [])])
    work.conclude(
        f"The classifier does worst on {weakest}, with an $F_1$ of {defined[worst[0]]}. "
        f"Overall, $F_1$ is {micro['f1']} when every case counts alike (micro), "
        f"and {macro['f1']} when every class does (macro)."
    )
