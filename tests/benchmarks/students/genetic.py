"""A student of one generation of a genetic algorithm."""

import re
from itertools import accumulate


def fitness_at(formula, x):
    """The formulas are sums of multiples of x², x and 1, or x(a − x)."""
    if product := re.fullmatch(r"x\((\d+) − x\)", formula):
        return x * (int(product[1]) - x)
    terms = re.findall(r"(−?)(\d*)(x²|x|(?<=\d))", formula.replace(" ", ""))
    powers = {"x²": x * x, "x": x, "": 1}
    return sum(
        (-1 if minus else 1) * int(size or 1) * powers[power] for minus, size, power in terms if size or power
    )


def fitness_of(paper, formula, name, bits):
    if formula == "ones":
        return paper.step(f"fitness_{name}", bits.count("1"))
    x = paper.count(f"x_{name}", int(bits[::-1] if paper.slip("bits-reversed") else bits, 2))
    return paper.step(f"fitness_{name}", x if paper.slip("x-as-fitness") else fitness_at(formula, x))


def genetic_algorithm(paper, inputs):
    strings = {f"S{number}": bits for number, bits in enumerate(inputs["population"], 1)}
    fitnesses = {name: fitness_of(paper, inputs["fitness"], name, bits) for name, bits in strings.items()}
    total = paper.step("total", sum(fitnesses.values()))
    mean, chances = paper.step("mean", total / len(strings)), []
    for name, fitness in fitnesses.items():
        exchanged = paper.slip("copies-for-probability")
        chances.append(paper.step(f"probability_{name}", fitness / (mean if exchanged else total)))
        copies = fitness / mean if paper.takes("over the mean") else len(strings) * chances[-1]
        paper.step(f"expected_{name}", fitness / total if exchanged else copies)
    pool = [f"S{number}" for number in inputs["pool"]]
    if spins := inputs["spins"]:
        # A student who gave the expected copies as probabilities still builds a wheel that ends at 1.
        edges = [paper(edge / (len(strings) if exchanged else 1)) for edge in accumulate(chances)][:-1]
        pool = [f"S{1 + sum(edge < spin for edge in edges)}" for spin in spins]
        paper.state("pool", ", ".join(pool))
    if inputs["cuts"]:
        children = breed(paper, [strings[name] for name in pool], inputs["cuts"], inputs["flips"])
        total = sum(fitness_of(paper, inputs["fitness"], name, bits) for name, bits in children.items())
        paper.step("new_mean", paper.step("new_total", total) / len(children))


def breed(paper, pool, cuts, flips):
    children = {}
    for cut, first, second in zip(cuts, pool[::2], pool[1::2], strict=True):
        kept = cut - paper.slip("cut-misplaced")
        for head, tail in ((first, second), (second, first)):
            name = f"C{len(children) + 1}"
            children[name] = head[:kept] + tail[kept:]
            paper.state(f"child_{name}", children[name])
    for child, bit in flips:
        bits, place = list(children[f"C{child}"]), -bit if paper.slip("flipped-from-the-right") else bit - 1
        bits[place] = "10"[int(bits[place])]
        children[f"C{child}"] = "".join(bits)
        paper.state(f"mutated_C{child}", children[f"C{child}"])
    return children


STUDENTS = {"genetic-algorithm": genetic_algorithm}
