"""Students of least squares and gradient descent."""

from math import sqrt


def linear_regression(paper, inputs):
    xs, ys = zip(*rows_of(inputs), strict=True)
    x_mean, y_mean = paper.step("x_mean", sum(xs) / len(xs)), paper.step("y_mean", sum(ys) / len(ys))
    x, y = (xs, x_mean), (ys, y_mean)
    uncentred = paper.slip("uncentred")
    sxx = paper.step("sxx", products(paper, x, x, uncentred))
    sxy = paper.step("sxy", products(paper, x, y, uncentred))
    slope = paper.step("slope", sxy / (products(paper, y, y) if paper.slip("x-on-y") else sxx))
    shift = paper(slope * x_mean)
    intercept = paper.step("intercept", y_mean + shift if paper.slip("intercept-sign") else y_mean - shift)
    for query in map(float, inputs["query"]):
        paper.step("prediction", paper(slope * query) + (0 if paper.slip("no-intercept") else intercept))
    residuals = paper.vector(
        "residuals", [y - paper(paper(slope * x) + intercept) for x, y in rows_of(inputs)]
    )
    rss = paper.step("rss", paper.sum(residual**2 for residual in residuals))
    tss = paper.step("tss", products(paper, y, y))
    unexplained = paper(rss / tss)
    r2 = unexplained if paper.slip("unexplained") else 1 - unexplained
    paper.step("r2", sqrt(paper(r2)) if paper.slip("unsquared-r") else r2)


def products(paper, first, second, uncentred=False):
    (us, u_mean), (vs, v_mean) = first, second
    pairs = list(zip(us, vs, strict=True))
    if uncentred:
        return sum(u * v for u, v in pairs)
    if paper.takes("the shortcut formula"):
        # Sums of products of the whole numbers in the table are written out in full.
        return sum(u * v for u, v in pairs) - len(pairs) * u_mean * v_mean
    return paper.sum(paper(u - u_mean) * paper(v - v_mean) for u, v in pairs)


def gradient_descent(paper, inputs):
    rows = [([1, *features], target) for *features, target in rows_of(inputs)]
    weights = [inputs["bias"], *inputs["weights"]]
    names = ["b", "w"] if len(weights) == 2 else ["b", *(f"w{i}" for i in range(1, len(weights)))]
    batches = [rows] if inputs["mode"] == "batch" else [[row] for row in rows]
    paper.step("loss_0", loss(paper, weights, rows))
    for round in range(inputs["rounds"]):
        for update, batch in enumerate(batches, 1 + round * len(batches)):
            weights = descend(paper, dict(zip(names, weights, strict=True)), batch, inputs["rate"], update)
        paper.step(f"loss_{round + 1}", loss(paper, weights, rows))


def descend(paper, weights, batch, rate, update):
    errors, new = errors_of(paper, weights.values(), batch), []
    if len(batch) == 1:
        errors = [paper.step(f"error_{update}", errors[0])]
    for index, (name, weight) in enumerate(weights.items()):
        if index == 1 and paper.slip("not-simultaneous"):
            errors = errors_of(paper, [*new, *list(weights.values())[1:]], batch)
        factors = [1 if index and paper.slip("no-feature") else xs[index] for xs, _ in batch]
        total = paper.sum(error * x for error, x in zip(errors, factors, strict=True))
        gradient = 2 * paper(total / len(batch)) if paper.takes("the mean first") else 2 * total / len(batch)
        gradient = paper.step(f"d{name}_{update}", gradient)
        step = gradient if paper.slip("no-rate") else paper(rate * gradient)
        new.append(paper.step(f"{name}_{update}", weight + step if paper.slip("uphill") else weight - step))
    return new


def errors_of(paper, weights, rows):
    return [paper(paper.sum(w * x for w, x in zip(weights, xs, strict=True)) - y) for xs, y in rows]


def loss(paper, weights, rows):
    return paper.sum(error**2 for error in errors_of(paper, weights, rows)) / len(rows)


def rows_of(inputs):
    return [[float(cell) for cell in row] for row in inputs["data"]["rows"]]


STUDENTS = {"linear-regression": linear_regression, "gradient-descent": gradient_descent}
