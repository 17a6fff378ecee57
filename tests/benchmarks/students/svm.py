"""A student of a support vector machine's margin."""

from math import sqrt
from string import ascii_uppercase


def svm_margin(paper, inputs):
    weights, labels = inputs["weights"], inputs["labels"]
    squares = paper.sum(weight**2 for weight in weights)
    unrooted = paper.slip("squared-norm")
    norm = paper.step("norm", squares if unrooted else sqrt(squares))
    paper.step("margin", 2 * paper(1 / norm) if paper.takes("one side first") else 2 / norm)
    slacks = {}
    for index, point in enumerate(inputs["points"]):
        name = ascii_uppercase[index]
        score = paper.sum(w * x for w, x in zip(weights, point, strict=True)) + inputs["bias"]
        score = paper.step(f"score_{name}", score)
        size = score if paper.slip("signed-distance") else abs(score)
        paper.step(f"distance_{name}", size if paper.slip("not-divided") else size / norm)
        paper.choose(f"class_{name}", {"+1": score, "-1": -score})
        if labels:
            slack = 1 - (1 if paper.slip("unlabelled-hinge") else labels[index]) * score
            slacks[name] = paper.step(
                f"slack_{name}", slack if paper.slip("negative-hinge") else max(0, slack)
            )
    if labels:
        paper.state(
            "violators", "{" + ", ".join(name for name, slack in slacks.items() if slack > 1e-9) + "}"
        )
        hinge = paper.step("hinge", sum(slacks.values()))
        if penalty := inputs.get("penalty"):
            squared = paper(norm**2) if paper.takes("square the norm") and not unrooted else squares
            paper.step("objective", paper(squared / 2) + paper(penalty * hinge))


STUDENTS = {"svm-margin": svm_margin}
