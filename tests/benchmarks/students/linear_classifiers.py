"""Students of logistic regression, the perceptron and kernels."""

from math import comb, exp, log, log10, sqrt

from tests.benchmarks.students.networks import activate
from tests.benchmarks.students.regression import rows_of


def logistic_regression(paper, inputs):
    if "data" in inputs:
        rows = enumerate(rows_of(inputs), 1)
        learn(paper, inputs, [(xs, y, probability(paper, inputs, xs, f"_{i}")[1]) for i, (*xs, y) in rows])
        return
    xs = [float(x) for x in inputs["query"]]
    z, p = probability(paper, inputs, xs)
    odds = p / paper(1 - p) if paper.takes("p/(1 − p)") or paper.slip("exponent-sign") else exp(z)
    paper.step("odds", 1 / paper(odds) if paper.slip("inverted-odds") else odds)
    paper.state("class", str(int(p > inputs["threshold"])))
    if "label" in inputs:
        learn(paper, inputs, [(xs, inputs["label"], p)])
    else:
        interpret(paper, inputs, xs)


def probability(paper, inputs, xs, row=""):
    bias = 0 if paper.slip("no-intercept") else inputs["bias"]
    z = paper.step(f"score{row}", bias + dot(paper, inputs["weights"], xs))
    p = activate(paper, "sigmoid", -z if paper.slip("exponent-sign") else z)
    return z, paper.step(f"probability{row}", p)


def log_loss(paper, p, label):
    likelihood = p if label or paper.slip("always-ln-p") else paper(1 - p)
    return -(log10 if paper.slip("base-ten") else log)(likelihood)


def learn(paper, inputs, cases):
    """Each case is its features, its label and its probability."""
    paper.step("loss", paper.sum(log_loss(paper, p, y) for _, y, p in cases) / len(cases))
    if "rate" not in inputs:
        return
    errors, weights = [paper(p - y) for _, y, p in cases], [inputs["bias"], *inputs["weights"]]
    names = ["b", "w"] if len(weights) == 2 else ["b", "w1", "w2"]
    for j, (name, weight) in enumerate(zip(names, weights, strict=True)):
        factors = [1 if not j or paper.slip("no-feature") else xs[j - 1] for xs, _, _ in cases]
        gradient = paper.step(f"d{name}", dot(paper, errors, factors) / len(cases))
        step = gradient if paper.slip("no-rate") else paper(inputs["rate"] * gradient)
        paper.step(f"new_{name}", weight + step if paper.slip("uphill") else weight - step)


def interpret(paper, inputs, xs):
    weights, varied, threshold = inputs["weights"], inputs["vary"] - 1, inputs["threshold"]
    paper.step("odds_ratio", weights[varied] if paper.slip("weight-as-ratio") else exp(weights[varied]))
    needed = paper(paper(log(paper(threshold / (1 - threshold)))) - inputs["bias"])
    rest = dot(paper, weights, [0 if i == varied else x for i, x in enumerate(xs)])
    paper.step("boundary", paper(needed - rest) / weights[varied])
    if weights[1:]:
        paper.step("boundary_slope", -weights[0] / weights[1])
        paper.step("boundary_intercept", needed / weights[1])


def perceptron(paper, inputs):
    rows, positive = inputs["data"]["rows"], inputs.get("positive", "1")
    weights, mistakes = [inputs["bias"], *inputs["weights"]], 0
    rate = 1 if paper.slip("no-rate") else inputs["rate"]
    for turn in range(1, inputs["passes"] + 1):
        before = mistakes
        for name, *features, label in rows:
            xs = [1, *map(float, features)]
            net = paper.step(f"net_{turn}_{name}", round(dot(paper, weights, xs), 9))
            if error := (label == positive) - (net >= 0):
                mistakes += 1
                xs[0] = 0 if paper.slip("frozen-bias") else 1
                step = -rate * error if paper.slip("reversed") else rate * error
                moved = [round(w + step * x, 9) for w, x in zip(weights, xs, strict=True)]
                weights = paper.vector(f"weights_{turn}_{name}", moved)
        weights = paper.vector(f"weights_{turn}", weights)
        if mistakes == before:
            break
    weights = paper.vector("weights", weights)
    paper.count("mistakes", mistakes)
    paper.count("passes", turn)
    if "query" in inputs:
        net = paper.step("net", round(dot(paper, weights, [1, *map(float, inputs["query"])]), 9))
        paper.state("prediction", next(row[-1] for row in rows if (row[-1] == positive) == (net >= 0)))


def kernel(paper, inputs):
    x, z, wanted, gamma = inputs["x"], inputs["z"], inputs.get("kernel"), inputs.get("gamma")
    if "sigma" in inputs:
        sigma = inputs["sigma"]
        gamma = paper.step("gamma", sigma if paper.slip("sigma-as-gamma") else 1 / (2 * sigma**2))
    if inputs["support"]:
        classify(paper, inputs, gamma)
        return
    product = paper.step("dot", dot(paper, x, z))
    if not wanted:
        paper.step("linear", product)
        paper.step("rbf", rbf(paper, inputs, gamma, z))
    paper.step("polynomial", polynomial(paper, inputs, product))
    variables = len(x) + bool(inputs["constant"])
    paper.count("dimension", comb(variables + inputs["degree"] - 1, inputs["degree"]))
    if inputs["feature_map"]:
        phi_x, phi_z = (paper.vector(f"phi_{id}", mapped(paper, inputs, inputs[id])) for id in "xz")
        paper.step("phi_dot", dot(paper, phi_x, phi_z))


def polynomial(paper, inputs, product):
    constant, degree = inputs["constant"], inputs["degree"]
    if constant and paper.slip("constant-outside"):
        return product**degree + constant
    return (product + (0 if constant and paper.slip("no-constant") else constant)) ** degree


def rbf(paper, inputs, gamma, z, name=""):
    squared = sum((a - b) ** 2 for a, b in zip(inputs["x"], z, strict=True))
    squared = paper.step(f"squared_distance{name}", sqrt(squared) if paper.slip("unsquared") else squared)
    exponent = paper(gamma * squared)
    return exp(exponent if paper.slip("lost-minus") else -exponent)


def mapped(paper, inputs, point):
    (a, b), constant, degree = point, inputs["constant"], inputs["degree"]
    top = [paper(sqrt(comb(degree, i))) * a ** (degree - i) * b**i for i in range(degree + 1)]
    root = paper(sqrt(2 * constant))
    return [*top, root * a, root * b, constant] if constant else top


def classify(paper, inputs, gamma):
    terms = []
    for name, z, label, alpha in zip(
        "ABCD", inputs["support"], inputs["labels"], inputs["multipliers"], strict=False
    ):
        if inputs["kernel"] == "rbf":
            k = rbf(paper, inputs, gamma, z, f"_{name}")
        else:
            k = polynomial(paper, inputs, paper.step(f"dot_{name}", dot(paper, inputs["x"], z)))
        terms.append(alpha * (1 if paper.slip("no-labels") else label) * paper.step(f"k_{name}", k))
    score = paper.step("score", paper.sum(terms) + (0 if paper.slip("no-bias") else inputs["bias"]))
    paper.state("prediction", "+1" if score >= 0 else "-1")


def dot(paper, us, vs):
    return paper.sum(u * v for u, v in zip(us, vs, strict=True))


STUDENTS = {"logistic-regression": logistic_regression, "perceptron": perceptron, "kernel": kernel}
