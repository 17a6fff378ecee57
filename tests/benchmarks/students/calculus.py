"""Students who differentiate: a log-likelihood, and a loss by the chain rule."""

import re
from math import copysign, exp, prod, tanh


def mle(paper, inputs):
    model, sample, v = inputs["model"], inputs.get("sample"), inputs["variance"]
    n = len(sample) if sample else inputs["trials"]
    if model == "normal-variance":
        mean = paper.step("mean", sum(sample) / n)
        sample = [paper((x - mean) ** 2) for x in sample]
    s = paper.step("sum", sum(sample)) if sample else inputs["successes"]
    if model in ("bernoulli", "geometric"):
        return chance(paper, inputs.get("prior"), *((s, n - s) if model == "bernoulli" else (n, s - n)))
    if model == "normal-variance":
        paper.state("derivative", f"-{n}/(2 theta) + {s}/(2 theta^2)")
        return paper.step("mle", s / (n - paper.slip("unbiased-variance")))
    counted = 1 if paper.slip("one-observation") else n
    if model == "normal":
        paper.state("derivative", f"({s} - {counted} theta)/{v}")
        mean = paper.step("mle", s / counted)
        return inputs.get("prior") and normal_mode(
            paper, n, s, mean if counted == n else s / n, v, *inputs["prior"]
        )
    events, exposure = (s, counted) if model == "poisson" else (counted, s)
    paper.state("log_likelihood", f"{events} ln(theta) - {exposure} theta")
    paper.state("derivative", f"{events}/theta - {exposure}")
    if model == "exponential" and paper.slip("mean-as-estimate"):
        paper.step("mle", s / n)
    else:
        paper.step(
            "mle",
            1 / paper(exposure / events)
            if model == "exponential" and paper.takes("1/mean")
            else events / exposure,
        )
    if prior := inputs.get("prior"):
        events, exposure = (s, n) if model == "poisson" else (n, s)
        paper.step("map", (events + prior[0] - (not paper.slip("posterior-mean"))) / (exposure + prior[1]))
    return None


def chance(paper, prior, heads, tails):
    sign = -1 if paper.slip("chain-rule") else 1
    paper.state("log_likelihood", f"{heads} ln(theta) + ({tails}) ln(1 - theta)")
    paper.state("derivative", f"{heads}/theta - ({sign * tails})/(1 - theta)")
    paper.step("mle", heads / (heads + sign * tails))
    if prior:
        a, b = (count - (not paper.slip("posterior-mean")) for count in prior)
        paper.step("map", (heads + a) / (heads + tails + a + b))


def normal_mode(paper, n, s, mean, v, a, b):
    if paper.slip("prior-as-one-observation"):
        paper.step("map", (s + a) / (n + 1))
    elif paper.takes("precisions"):
        paper.step("map", paper.sum([s / v, a / b]) / paper.sum([n / v, 1 / b]))
    elif paper.takes("a weighted mean"):
        share = paper(n * b / (n * b + v))
        paper.step("map", paper.sum([share * mean, paper(1 - share) * a]))
    else:
        paper.step("map", (b * s + v * a) / (n * b + v))


def sigmoid(paper, z):
    return 1 / paper(1 + paper(exp(-z)))


def derive_gradient(paper, inputs):
    at = {name: float(value) for name, value in (item.split("=") for item in inputs["at"])}
    chain = dict(item.split(" = ") for item in inputs["where"].split("; "))
    for name, formula in reversed(chain.items()):
        at[name] = paper.step(f"value_{name}", forwards(paper, formula, at))
    for w in inputs["parameters"]:
        links = [loss_link(paper, inputs["loss"], at), *inner_links(paper, chain, w, at)]
        if len(links) > 2 and paper.slip("no-middle"):
            del links[1]
        elif links[-1][0] != "1" and paper.slip("no-inner"):
            del links[-1]
        if links[1:] and links[1][0] == "p*(1 - p)" and "ln(p)" in inputs["loss"] and paper.takes("cancel"):
            links[:2] = [("p - y", paper(at["p"] - at["y"]))]
        texts, factors = zip(*links, strict=True)
        text, slope = "*".join(f"({text})" for text in texts), prod(factors)
        if "lambda" in inputs["loss"] and w == "w" and not paper.slip("no-penalty"):
            direct, size = penalty(inputs["loss"], at["w"])
            text, slope = f"{text} + lambda*{direct}", paper(slope) + paper(at["lambda"] * size)
        paper.state(f"gradient_{w}", text)
        slope = paper.step(f"slope_{w}", slope)
        if rate := inputs.get("rate"):
            move = slope if paper.slip("no-rate") else paper(rate * slope)
            paper.step(f"new_{w}", at[w] + move if paper.slip("uphill") else at[w] - move)


def forwards(paper, formula, at):
    match formula:
        case "sigmoid(z)":
            return sigmoid(paper, at["z"])
        case "tanh(z)":
            return tanh(at["z"])
        case "exp(z)":
            return exp(at["z"])
    return sum(paper(prod(at[letter] for letter in term)) for term in terms(formula))


def terms(formula):
    return [term.split("*") for term in formula.replace("x^2", "x*x").split(" + ")]


def loss_link(paper, loss, at):
    """A link is its derivative as text, and its value."""
    if "exp(-m)" in loss:
        if paper.takes("as a sigmoid"):
            return "sigmoid(m) - 1", paper(paper(sigmoid(paper, at["m"])) - 1)
        decay = paper(exp(-at["m"]))
        return "-exp(-m)/(1 + exp(-m))", paper(-decay / paper(1 + decay))
    p, y = at["p"], at["y"]
    if loss.startswith("p - y*ln"):
        return "1 - y/p", paper(1 - paper(y / p))
    if "ln(p)" in loss:
        return "-y/p + (1 - y)/(1 - p)", paper.sum([-y / p, (1 - y) / paper(1 - p)])
    times = (1 if loss.startswith("(1/2)") else 2) * (
        -1 if "(y - p)" in loss and paper.slip("lost-sign") else 1
    )
    return f"{times}*(p - y)", paper(times * paper(p - y))


def inner_links(paper, chain, w, at):
    for name, formula in chain.items():
        out = at[name]
        match formula:
            case "sigmoid(z)":
                yield f"{name}*(1 - {name})", paper(out * paper(1 - out))
            case "tanh(z)":
                yield f"1 - {name}^2", paper(1 - paper(out**2))
            case "exp(z)":
                yield name, out
            case _:
                inner = w if re.search(rf"\b{w}\b", formula) else list(chain)[list(chain).index(name) + 1]
                others = [
                    letter for term in terms(formula) if inner in term for letter in term if letter != inner
                ]
                yield "*".join(others) or "1", prod(at[letter] for letter in others)
                if inner == w:
                    return


def penalty(loss, w):
    if "abs" in loss:
        return "abs(w)/w", copysign(1, w)
    return ("w", w) if "lambda/2" in loss else ("2*w", 2 * w)


STUDENTS = {"mle": mle, "derive-gradient": derive_gradient}
