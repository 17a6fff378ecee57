"""Students of multiple, ridge, lasso and locally weighted regression, and of the measures of a fit."""

from math import copysign, exp, sqrt

from tests.benchmarks.students.regression import products, rows_of


def regression_metrics(paper, inputs):
    rows = rows_of(inputs)
    residuals = paper.vector("residuals", [actual - predicted for actual, predicted in rows])
    paper.step("mae", sum(residuals if paper.slip("signed-errors") else map(abs, residuals)) / len(rows))
    rss = squared_error(paper, residuals)
    mse = rss if paper.slip("not-averaged") else rss / len(rows)
    mse = paper.step("mse", sqrt(paper(mse)) if paper.slip("rooted-mse") else mse)
    paper.step("rmse", mse if paper.slip("no-root") else sqrt(mse))
    explained(paper, rss, [actual for actual, _ in rows], inputs["predictors"])


def squared_error(paper, residuals):
    return paper.step("rss", paper.sum(residual**2 for residual in residuals))


def explained(paper, rss, ys, predictors):
    n, y = len(ys), (ys, paper(sum(ys) / len(ys)))
    tss = paper.step("tss", products(paper, y, y))
    r2 = (tss - rss) / tss if paper.takes("(TSS − RSS)/TSS") else 1 - paper(rss / tss)
    r2 = rss / tss if paper.slip("unexplained") else r2
    r2 = paper.step("r2", sqrt(paper(r2)) if paper.slip("unsquared-r") else r2)
    freedom = n - predictors - (0 if paper.slip("intercept-uncounted") else 1)
    if paper.takes("mean squares") and not (paper.slip("unexplained") or paper.slip("unsquared-r")):
        paper.step("adjusted_r2", 1 - paper(paper(rss / freedom) / paper(tss / (n - 1))))
    else:
        paper.step("adjusted_r2", 1 - paper(paper(1 - r2) * paper((n - 1) / freedom)))


def multiple_regression(paper, inputs):
    def terms(xs):
        return [float(x) ** power for x in xs for power in range(1, inputs["degree"] + 1)]

    rows = [[*terms(xs), y] for *xs, y in rows_of(inputs)]
    bias, *weights = normal_equations(paper, rows)
    predict(paper, bias, weights, terms(inputs["query"]))
    rss = squared_error(paper, residuals_of(paper, rows, bias, weights))
    explained(paper, rss, [row[-1] for row in rows], len(weights))


def normal_equations(paper, rows, penalty=0):
    *design, ys = zip(*([1, *row] for row in rows), strict=True)
    sums = [[dot(us, vs) for vs in design] for us in design]
    if paper.slip("squared-sum"):
        for i in (1, 2):
            sums[i][i] = sum(design[i]) ** 2
    flat = paper.vector("xtx", [entry for row in sums for entry in row])
    written = paper.answers["xtx"].strip("()").split(", ")
    paper.state("xtx", "; ".join(", ".join(written[i : i + 3]) for i in (0, 3, 6)))
    left = [flat[i : i + 3] for i in (0, 3, 6)]
    right = paper.vector("xty", [dot(xs, ys) for xs in design])
    for i in (1, 2):
        left[i][i] += penalty
    solve = by_cramer if paper.takes("Cramer's rule") else by_elimination
    return paper.vector("coefficients", solve(paper, left, right))


def by_cramer(paper, left, right):
    """Determinants of whole numbers are written out in full."""

    def determinant(rows):
        (a, b, c), (d, e, f), (g, h, i) = rows
        return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)

    def unknown(j):
        swapped = [[*row[:j], value, *row[j + 1 :]] for row, value in zip(left, right, strict=True)]
        return determinant(swapped) / determinant(left)

    return [paper.step(id, unknown(j)) for j, id in ((2, "w2"), (1, "w1"), (0, "intercept"))][::-1]


def by_elimination(paper, left, right):
    """Rows are cross-multiplied, so that nothing is rounded before the substitution."""

    def without_first(row, pivot):
        return [pivot[0] * a - row[0] * b for a, b in zip(row[1:], pivot[1:], strict=True)]

    first, *others = ([*row, value] for row, value in zip(left, right, strict=True))
    second, third = (without_first(row, first) for row in others)
    last = without_first(third, second)
    w2 = paper.step("w2", last[1] / last[0])
    w1 = paper.step("w1", paper(second[2] - paper(second[1] * w2)) / second[0])
    rest = paper(first[3] - paper(first[1] * w1) - paper(first[2] * w2))
    return [paper.step("intercept", rest / first[0]), w1, w2]


def ridge(paper, inputs):
    rows, penalty, bias, weights = rows_of(inputs), inputs["penalty"], inputs["bias"], inputs["weights"]

    def shrunk(sxy, sxx):
        if paper.slip("one-plus-lambda"):
            return paper(sxy / sxx) / (1 + penalty)
        return sxy / paper(sxx + (0 if paper.slip("no-penalty") else penalty))

    if not weights and len(rows[0]) == 2:
        bias, *weights = line(paper, rows, shrunk)
    elif not weights:
        bias, *weights = normal_equations(paper, rows, 0 if paper.slip("no-penalty") else penalty)

    def size(terms):
        return paper(sum(terms)) ** 2 if paper.slip("squared-total") else paper.sum(w**2 for w in terms)

    cost(paper, inputs, bias, weights, size)


def lasso(paper, inputs):
    rows, bias, weights = rows_of(inputs), inputs["bias"], inputs["weights"]

    def shrunk(sxy, sxx):
        if abs(sxy) <= threshold and not paper.slip("past-zero"):
            return 0
        if sxy < 0 and paper.slip("away-from-zero"):
            return (sxy - threshold) / sxx
        return (sxy if paper.slip("unshrunk") else paper(sxy - copysign(threshold, sxy))) / sxx

    if not weights:
        threshold = paper.step("threshold", inputs["penalty"] / 2)
        *features, ys = zip(*rows, strict=True)
        if features[1:]:  # They are centred and at right angles.
            weights = [paper.step(f"w{j}", shrunk(dot(x, ys), dot(x, x))) for j, x in enumerate(features, 1)]
            bias = paper.step("intercept", sum(ys) / len(ys))
        else:
            bias, *weights = line(paper, rows, shrunk)

    def size(terms):
        return sum(terms if inputs["weights"] and paper.slip("signed-weights") else map(abs, terms))

    cost(paper, inputs, bias, weights, size)


def line(paper, rows, slope_of):
    xs, ys = zip(*rows, strict=True)
    x_mean, y_mean = paper.step("x_mean", sum(xs) / len(xs)), paper.step("y_mean", sum(ys) / len(ys))
    sxx = paper.step("sxx", products(paper, (xs, x_mean), (xs, x_mean)))
    sxy = paper.step("sxy", products(paper, (xs, x_mean), (ys, y_mean)))
    slope = paper.step("slope", slope_of(sxy, sxx))
    return intercept(paper, paper(sxy / sxx) if paper.slip("old-intercept") else slope, x_mean, y_mean), slope


def intercept(paper, slope, x_mean, y_mean):
    shift = paper(slope * x_mean)
    return paper.step("intercept", y_mean + shift if paper.slip("intercept-sign") else y_mean - shift)


def cost(paper, inputs, bias, weights, size):
    predict(paper, bias, weights, inputs["query"])
    rss = squared_error(paper, residuals_of(paper, rows_of(inputs), bias, weights))
    penalised = [bias, *weights] if paper.slip("intercept-penalised") else weights
    paper.step("cost", rss + paper.step("penalty", inputs["penalty"] * paper(size(penalised))))


def locally_weighted_regression(paper, inputs):
    query, rows = float(inputs["query"][0]), dict(enumerate(rows_of(inputs), 1))
    alike = paper.slip("global-fit")
    nearest = sorted(
        sorted(rows, key=lambda i: abs(rows[i][0] - query))[: None if alike else inputs.get("k")]
    )
    xs, ys = zip(*(rows[i] for i in nearest), strict=True)
    exponents = [abs(x - query) ** (1 if paper.slip("unsquared") else 2) for x in xs]
    ks = [
        paper.step(f"weight_{i}", exp(-paper(exponent / (2 * inputs["bandwidth"] ** 2))))
        for i, exponent in zip(nearest, exponents, strict=True)
    ]
    ks = [1] * len(ks) if alike else ks

    def weighted(values):
        return paper.sum(k * value for k, value in zip(ks, values, strict=True))

    def spread(us, u_mean, vs, v_mean):
        pairs = list(zip(us, vs, strict=True))
        return weighted(paper(paper(u - u_mean) * paper(v - v_mean)) for u, v in pairs)

    plain = paper.slip("unweighted-means")
    x_mean, y_mean = (
        paper.step(id, sum(values) / len(values) if plain else weighted(values) / paper(sum(ks)))
        for id, values in (("x_mean", xs), ("y_mean", ys))
    )
    sxx = paper.step("sxx", spread(xs, x_mean, xs, x_mean))
    slope = paper.step("slope", paper.step("sxy", spread(xs, x_mean, ys, y_mean)) / sxx)
    predict(paper, intercept(paper, slope, x_mean, y_mean), [slope], [query])


def predict(paper, bias, weights, query):
    if query:
        rise = paper.sum(w * float(x) for w, x in zip(weights, query, strict=True))
        paper.step("prediction", rise + (0 if paper.slip("no-intercept") else bias))


def residuals_of(paper, rows, bias, weights):
    fitted = [paper(bias + paper.sum(w * x for w, x in zip(weights, xs, strict=True))) for *xs, _ in rows]
    return paper.vector("residuals", [row[-1] - y for row, y in zip(rows, fitted, strict=True)])


def dot(us, vs):
    return sum(u * v for u, v in zip(us, vs, strict=True))


STUDENTS = {
    "regression-metrics": regression_metrics,
    "multiple-regression": multiple_regression,
    "ridge": ridge,
    "lasso": lasso,
    "locally-weighted-regression": locally_weighted_regression,
}
