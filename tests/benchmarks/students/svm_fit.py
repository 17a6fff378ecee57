"""A student who fits a hard-margin SVM in the plane."""

from itertools import combinations
from math import sqrt


def svm_fit(paper, inputs):
    rows = inputs["data"]["rows"]
    x = {name: (float(first), float(second)) for name, first, second, _ in rows}
    y = {name: 1 if label == inputs["positive"] else -1 for name, *_, label in rows}
    exact, sketched = by_eye(x, y)
    paper.state("support", "{" + ", ".join(exact) + "}")

    signs = y if paper.slip("signed-multipliers") else dict.fromkeys(y, 1)
    written = paper.vector("alphas", [exact.get(name, 0) * signs[name] for name in x])
    alphas = {name: alpha * signs[name] for name, alpha in zip(x, written, strict=True)}
    if paper.slip("no-labels"):
        w = [paper.sum(alphas[name] * x[name][k] for name in exact) for k in (0, 1)]
    elif paper.takes("w from the sketch"):
        w = sketched
    else:
        w = [paper.sum(alphas[name] * y[name] * x[name][k] for name in exact) for k in (0, 1)]
    w = paper.vector("w", w)

    def height(point):
        return paper.sum(weight * float(value) for weight, value in zip(w, point, strict=True))

    level = 0 if paper.slip("on-the-boundary") else 1
    biases = [level * y[name] - height(x[name]) for name in exact]
    if level and paper.takes("average the support vectors' biases"):
        b = paper.step("b", paper.sum(biases) / len(biases))
    else:
        b = paper.step("b", biases[-1 if paper.takes("the last support vector") else 0])
    paper.state("boundary", "({})*x1 + ({})*x2 + ({}) = 0".format(*map(paper.habit.write, (*w, b))))

    squares = paper.sum(weight**2 for weight in w)
    norm = paper.step("norm", squares if paper.slip("squared-norm") else sqrt(squares))
    paper.step("margin", 2 * paper(1 / norm) if paper.takes("one side first") else 2 / norm)
    if query := inputs.get("query"):
        score = paper.step("score", height(query) + b)
        negative = next(label for *_, label in rows if label != inputs["positive"])
        paper.choose("prediction", {inputs["positive"]: score, negative: -score})


def by_eye(x, y):
    """The multipliers and w, from the shortest line between the classes' hulls."""
    lines = (
        shortest_line(x, lone, p, q)
        for lone in x
        for p, q in combinations([name for name in x if y[name] != y[lone]] * 2, 2)
    )
    squared, gap, lone, shares = min(lines, key=lambda line: round(line[0], 9))
    alphas = {name: 2 * shares[name] / squared for name in x if shares.get(name, 0) > 1e-9}
    return alphas, [2 * y[lone] * side / squared for side in gap]


def shortest_line(x, lone, p, q):
    """From the segment pq to the lone point."""
    edge, reach = ([a - b for a, b in zip(x[name], x[p], strict=True)] for name in (q, lone))
    along = (edge[0] * reach[0] + edge[1] * reach[1]) / (edge[0] ** 2 + edge[1] ** 2 or 1)
    along = min(max(along, 0), 1)
    gap = [side - along * step for side, step in zip(reach, edge, strict=True)]
    return gap[0] ** 2 + gap[1] ** 2, gap, lone, {q: along, p: 1 - along, lone: 1}


STUDENTS = {"svm-fit": svm_fit}
