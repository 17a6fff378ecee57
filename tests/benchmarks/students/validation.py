"""Students of cross-validation, and of bias and variance."""

from math import ceil, prod, sqrt


def cross_validation(paper, inputs):
    if "scores" in inputs:
        return fold_scores(paper, inputs)
    if "values" in inputs:
        return leave_one_out(paper, inputs["values"])
    if "counts" in inputs:
        rounds = inputs["k"]
        for name, rows in zip(inputs["classes"], inputs["counts"], strict=True):
            paper.count(f"train_{name}", rows - paper.count(f"test_{name}", rows // rounds))
    elif "window" in inputs:
        rounds = rolling(paper, inputs["rows"], inputs["window"], inputs["horizon"])
    else:
        rounds = inputs["rows"] if inputs["leave_one_out"] else inputs["k"]
        tested = folds(paper, inputs, rounds)
        if "mistakes" in inputs:
            return error_rates(paper, inputs["mistakes"], tested, inputs["rows"])
    candidates = paper.count("candidates", prod(inputs["grid"])) if "grid" in inputs else 1
    in_a_round = candidates * inputs["inner"] + 1 if "inner" in inputs else candidates
    return paper.count("fits", inputs.get("repeats", 1) * rounds * in_a_round)


def folds(paper, inputs, k):
    rows = inputs["rows"]
    tested = paper.count("test_size", ceil(rows / k))
    trained = paper.count("train_size", rows - tested)
    last = tested
    if rows % k:
        last = paper.count("last_test_size", rows // k)
        paper.count("last_train_size", rows - last)
    if "inner" in inputs:
        paper.count(
            "inner_train_size", trained - paper.count("inner_test_size", ceil(trained / inputs["inner"]))
        )
    return [tested if fold < rows % k else last for fold in range(k)]


def rolling(paper, rows, window, horizon):
    rounds = paper.count("rounds", (rows - window) // horizon)
    end = paper.count("train_end", window + (rounds - 1) * horizon)
    shifted = paper.takes("by the shift")
    start = paper.count("train_start", (rounds - 1) * horizon + 1 if shifted else end - window + 1)
    paper.count("train_size", window if paper.takes("the window's length") else end - start + 1)
    paper.count("test_start", end + 1)
    return rounds


def error_rates(paper, mistakes, tested, rows):
    rates = [paper.step(f"error_{fold}", wrong / tested[fold - 1]) for fold, wrong in enumerate(mistakes, 1)]
    if paper.slip("errors-per-fold"):
        rates = mistakes
    elif rows % len(mistakes) == 0 and paper.takes("all the mistakes at once"):
        rates = [sum(mistakes) / rows]
    paper.step("error", paper.sum(rates) / len(rates))


def fold_scores(paper, inputs):
    scores = inputs["scores"]

    def average(scores):
        return max(scores) if paper.slip("best-fold") else sum(scores) / len(scores)

    mean = paper.step("mean", average(scores))
    centre = sum(scores) / len(scores) if paper.slip("best-fold") else mean
    variance = paper(paper.sum((score - centre) ** 2 for score in scores) / (len(scores) - 1))
    paper.step("sd", variance if paper.slip("no-root") else sqrt(variance))
    if "rival" in inputs:
        paper.choose("higher", {"A": mean, "B": paper.step("mean_B", average(inputs["rival"]))})


def leave_one_out(paper, values):
    squares = []
    for row, value in enumerate(values):
        others = values if paper.slip("not-left-out") else values[:row] + values[row + 1 :]
        squares.append(paper(value - paper.step(f"prediction_{row + 1}", sum(others) / len(others))) ** 2)
    paper.step("mse", paper.sum(squares) / len(values))


def bias_variance(paper, inputs):
    if "rival" in inputs:
        a, b = decompose(paper, inputs, "predictions", "_A"), decompose(paper, inputs, "rival", "_B")
        better = paper.choose("better", {"A": a[0], "B": b[0]}, lowest=True)
        paper.choose("fault", (a if better == "A" else b)[1])
    elif "predictions" in inputs:
        paper.choose("fault", decompose(paper, inputs, "predictions", "")[1])
    elif "best_error" in inputs:
        two_gaps(paper, *inputs["training_error"], *inputs["validation_error"], inputs["best_error"])
    else:
        choose_a_model(paper, inputs["training_error"], inputs["validation_error"])


def decompose(paper, inputs, model, suffix):
    fits, truth = inputs[model], inputs["truth"]
    mean = paper.step(f"mean{suffix}", sum(fits) / len(fits))
    bias = paper.step(f"bias{suffix}", mean - truth)
    squared = paper.step(f"bias_squared{suffix}", bias if paper.slip("bias-unsquared") else bias**2)
    centre = truth if paper.slip("about-the-truth") else mean
    scatter = paper.sum((fit - centre) ** 2 for fit in fits)
    variance = paper.step(f"variance{suffix}", scatter / (len(fits) - paper.slip("one-fewer")))
    noise = inputs.get("noise_variance", 0)
    if "noise_sd" in inputs:
        noise = inputs["noise_sd"] ** (1 if paper.slip("noise-unsquared") else 2)
    if noise and paper.slip("no-noise"):
        noise = 0
    misled = any(map(paper.slip, ("bias-unsquared", "about-the-truth", "one-fewer")))
    if paper.takes("the error directly") and not misled:
        error = paper(sum((fit - truth) ** 2 for fit in fits) / len(fits)) + noise
    else:
        error = squared + variance + noise
    return paper.step(f"error{suffix}", error), {"bias": squared, "variance": variance}


def two_gaps(paper, training, validation, best):
    bias = paper.step("avoidable_bias", training - (0 if paper.slip("no-baseline") else best))
    gap = paper.step("gap", validation - (best if paper.slip("gap-from-baseline") else training))
    fault = paper.choose("fault", {"bias": bias, "variance": gap})
    paper.state("remedy", "more flexibility" if fault == "bias" else "more data")


def choose_a_model(paper, training, validation):
    names = [f"M{place}" for place in range(1, len(training) + 1)]
    errors = training if paper.slip("by-training-error") else validation
    best = names.index(paper.choose("best", dict(zip(names, errors, strict=True)), lowest=True))
    paper.step("gap", validation[best] - training[best])
    paper.state("underfit", ", ".join(names[:best]) or "none")
    paper.state("overfit", ", ".join(names[best + 1 :]) or "none")


STUDENTS = {"cross-validation": cross_validation, "bias-variance": bias_variance}
