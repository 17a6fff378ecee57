"""A student of distances and similarities."""

from math import sqrt


def distance(paper, inputs):
    a, b, p = inputs["a"], inputs["b"], inputs["p"]
    gaps = [x - y for x, y in zip(a, b, strict=True)]
    squares, powers = paper.sum(gap**2 for gap in gaps), paper.sum(abs(gap) ** p for gap in gaps)
    rootless = paper.slip("no-root")
    paper.step("euclidean", squares if rootless else sqrt(squares))
    paper.step("manhattan", sum(gaps if paper.slip("signed-differences") else map(abs, gaps)))
    root = 1 if rootless else 0.5 if paper.slip("square-root") else 1 / p
    paper.step("minkowski", powers ** (paper(root) if paper.takes("a decimal power") else root))
    paper.step("chebyshev", max(map(abs, gaps)))
    paper.count("hamming", sum(gap != 0 for gap in gaps))
    dot = paper.step("dot", sum(x * y for x, y in zip(a, b, strict=True)))
    power = 1 if paper.slip("squared-lengths") else 0.5
    length_a = paper.step("length_a", paper.sum(x * x for x in a) ** power)
    length_b = paper.step("length_b", paper.sum(x * x for x in b) ** power)
    cosine = (
        paper(dot / length_a) / length_b if paper.takes("divide twice") else dot / paper(length_a * length_b)
    )
    cosine = paper.step("cosine", cosine)
    paper.step("cosine_distance", cosine if paper.slip("similarity-as-distance") else 1 - cosine)


STUDENTS = {"distance": distance}
