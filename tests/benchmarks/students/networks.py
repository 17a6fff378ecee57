"""Students of backpropagation and of LMS. Weights are numbered unit by unit, from the input side."""

from itertools import count
from math import exp, tanh


def backprop(paper, inputs):
    layers = [
        {
            "name": name,
            "weights": inputs[f"{side}_weights"],
            "biases": inputs[f"{side}_biases"],
            "f": inputs[f],
        }
        for name, side, f in (("h", "hidden", "activation"), ("o", "output", "output_activation"))
        if inputs[f"{side}_weights"]
    ]
    signals = inputs["inputs"]
    for layer in layers:
        signals = forward(paper, layer, signals)
    misses = [paper(target - output) for target, output in zip(inputs["targets"], signals, strict=True)]
    paper.step("loss", paper.sum(miss**2 for miss in misses) / 2)
    output = layers[-1]
    error_terms(paper, output, misses)
    if layers[1:]:
        error_terms(paper, layers[0], blame(paper, output, inputs["rate"]))
    weight_numbers, bias_numbers = count(1), count(1)
    for layer in layers:
        for unit, delta in enumerate(layer["deltas"]):
            for weight, signal in zip(layer["weights"][unit], layer["in"], strict=True):
                update(paper, f"w{next(weight_numbers)}", weight, delta, signal, inputs["rate"])
            if layer["biases"]:
                update(paper, f"b{next(bias_numbers)}", layer["biases"][unit], delta, 1, inputs["rate"])


def forward(paper, layer, signals):
    layer["in"], layer["out"] = signals, []
    for unit, weights in enumerate(layer["weights"]):
        name = f"{layer['name']}{unit + 1}"
        bias = layer["biases"][unit] if layer["biases"] and not paper.slip("no-bias") else 0
        net = paper.step(
            f"net_{name}", paper.sum(w * x for w, x in zip(weights, signals, strict=True)) + bias
        )
        layer["out"].append(paper.step(name, activate(paper, layer["f"], net)))
    return layer["out"]


def activate(paper, function, net):
    if function != "sigmoid":
        return {"relu": max(0, net), "tanh": tanh(net), "linear": net}[function]
    if paper.takes("eᶻ/(1 + eᶻ)"):
        power = paper(exp(net))
        return power / paper(1 + power)
    return 1 / paper(1 + paper(exp(-net)))


def slope(paper, function, out):
    if function == "sigmoid":
        return paper(out * paper(1 - out))
    return paper(1 - paper(out**2)) if function == "tanh" else float(function == "linear" or out > 0)


def error_terms(paper, layer, errors):
    layer["deltas"] = [
        paper.step(
            f"delta_{layer['name']}{unit}",
            error * (1 if paper.slip("no-slope") else slope(paper, layer["f"], out)),
        )
        for unit, (error, out) in enumerate(zip(errors, layer["out"], strict=True), 1)
    ]


def blame(paper, output, rate):
    early = paper.slip("new-weights")
    units = list(zip(output["weights"], output["deltas"], strict=True))
    return [
        paper.sum(
            paper(weights[i] + early * paper(rate * delta * signal)) * delta for weights, delta in units
        )
        for i, signal in enumerate(output["in"])
    ]


def update(paper, name, weight, delta, signal, rate):
    gradient = paper.step(f"gradient_{name}", -delta * signal)
    change = paper(rate * delta) * signal if paper.takes("ηδx") else -rate * gradient
    change = paper.step(f"change_{name}", -change if paper.slip("uphill") else change)
    paper.step(f"new_{name}", weight + change)


def lms_update(paper, inputs):
    weights, boards = inputs["weights"], [[1, *board] for board in inputs["boards"]]

    def estimate(board):
        start = 1 if paper.slip("no-constant") else 0
        return paper.sum(w * x for w, x in zip(weights[start:], board[start:], strict=True))

    for t, board in enumerate(boards if "last_value" in inputs else boards[:-1], 1):
        value = paper.step(f"value_{t}", estimate(board))
        target = paper.step(f"target_{t}", estimate(boards[t])) if boards[t:] else inputs["last_value"]
        error = paper.step(f"error_{t}", value - target if paper.slip("reversed") else target - value)
        step = paper.step(f"step_{t}", error * (1 if paper.slip("no-rate") else inputs["rate"]))
        changes = paper.vector(f"changes_{t}", [step * (1 if paper.slip("no-feature") else x) for x in board])
        weights = paper.vector(
            f"weights_{t}", [w + change for w, change in zip(weights, changes, strict=True)]
        )
        paper.step(f"after_{t}", estimate(board))


STUDENTS = {"backprop": backprop, "lms-update": lms_update}
