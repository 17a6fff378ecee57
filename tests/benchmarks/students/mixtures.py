"""Students of EM, on two coins and on two normal distributions."""

from tests.benchmarks.students.generative import height
from tests.benchmarks.students.paper import measurements


def responsibilities(paper, place, weights, likelihoods):
    if weights["A"] == weights["B"]:
        unweighted = paper.takes("equal weights cancel") and not paper.slip("unnormalised")
    else:
        unweighted = paper.slip("no-mixing-weights")
    joints = likelihoods if unweighted else {name: paper(weights[name] * likelihoods[name]) for name in "AB"}
    if paper.slip("unnormalised"):
        return {name: paper.step(f"r_{place}_{name}", joints[name]) for name in "AB"}
    evidence = paper(sum(joints.values()))
    first = paper.step(f"r_{place}_A", joints["A"] / evidence)
    second = 1 - first if paper.takes("the complement") else joints["B"] / evidence
    return {"A": first, "B": paper.step(f"r_{place}_B", second)}


def weighted(paper, shares, values):
    return paper.sum(share * value for share, value in zip(shares, values, strict=True))


def rest(paper, name, whole, found, summed):
    """B's part of a total may be what A leaves of it."""
    subtracts = name == "B" and paper.takes("B from what is left") and not paper.slip("unnormalised")
    return whole - found["A"] if subtracts else summed


def em_coins(paper, inputs):
    heads, tails = measurements(inputs).values()
    weights, biases = (dict(zip("AB", inputs[given], strict=True)) for given in ("weights", "biases"))
    for turn in range(1, inputs["rounds"] + 1):
        rows = []
        for row, (h, t) in enumerate(zip(heads, tails, strict=True), 1):
            likelihoods = {
                name: paper.step(f"likelihood_{turn}_{row}_{name}", paper(bias**h) * paper((1 - bias) ** t))
                for name, bias in biases.items()
            }
            rows.append(responsibilities(paper, f"{turn}_{row}", weights, likelihoods))
        for name in "AB":
            shares, place = [row[name] for row in rows], f"{turn}_{name}"
            size = paper.step(f"size_{place}", sum(shares))
            won = paper.step(f"heads_{place}", weighted(paper, shares, heads))
            lost = paper.step(f"tails_{place}", weighted(paper, shares, tails))
            if paper.slip("over-all-rows"):
                tosses = sum(heads + tails)
            else:
                tosses = paper(size * (heads[0] + tails[0]) if paper.takes("tosses from N") else won + lost)
            biases[name] = paper.step(f"theta_{place}", won / tosses)
            weights[name] = paper.step(f"weight_{place}", rest(paper, name, 1, weights, size / len(rows)))


def em_gaussian(paper, inputs):
    (points,) = measurements(inputs).values()
    weights, means, variances = (
        dict(zip("AB", inputs[given], strict=True)) for given in ("weights", "means", "variances")
    )
    rows, sizes = [], {}
    for row, x in enumerate(points, 1):
        densities = {
            name: paper.step(f"density_1_{row}_{name}", height(paper, x, means[name], variances[name]))
            for name in "AB"
        }
        rows.append(responsibilities(paper, f"1_{row}", weights, densities))
    for name in "AB":
        shares = [row[name] for row in rows]
        sizes[name] = paper.step(f"size_1_{name}", rest(paper, name, len(rows), sizes, sum(shares)))
        divisor = len(rows) if paper.slip("over-all-rows") else sizes[name]
        mean = paper.step(f"mean_1_{name}", weighted(paper, shares, points) / divisor)
        centre = means[name] if paper.slip("old-mean") else mean
        squares = [paper(paper(x - centre) ** 2) for x in points]
        paper.step(f"variance_1_{name}", weighted(paper, shares, squares) / divisor)
        weights[name] = paper.step(f"weight_1_{name}", rest(paper, name, 1, weights, sizes[name] / len(rows)))


STUDENTS = {"em-coins": em_coins, "em-gaussian": em_gaussian}
