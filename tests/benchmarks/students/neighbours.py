"""Students of distances and similarities, and of nearest neighbours."""

from math import sqrt

from tests.benchmarks.students.paper import columns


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


def nearest(paper, inputs):
    """Each neighbour's row number, name, distance and squared distance."""
    (_, names), *rest = columns(inputs).items()
    query = [float(cell) for cell in inputs["query"]]
    features = [[float(cell) for cell in cells] for _, cells in rest[: len(query)]]
    if inputs["scale"] == "min-max" and not paper.slip("unscaled"):
        query = [(x - min(f)) / (max(f) - min(f)) for x, f in zip(query, features, strict=True)]
        query = paper.vector("scaled_query", query)
        features = [[paper((x - min(f)) / (max(f) - min(f))) for x in f] for f in features]
    rows = []
    for row, name in enumerate(names):
        gaps = [paper(feature[row] - x) for feature, x in zip(features, query, strict=True)]
        if inputs.get("p") == 1:
            length = sum(gaps if paper.slip("signed-differences") else map(abs, gaps))
            square = length**2
        else:
            square = paper.sum(gap**2 for gap in gaps)
            length = square if paper.slip("no-root") else sqrt(square)
        written = paper.step(f"d_{name}", length)
        # The number under the root is to hand, unless the distance came out as something else.
        is_to_hand = paper.takes("the number under the root") and abs(written**2 - square) < 0.1 * square
        rows.append((row, name, written, square if is_to_hand else paper(written**2)))
    rows = sorted(rows, key=lambda row: row[2])[: inputs["k"]]
    paper.state("neighbours", ", ".join(name for _, name, _, _ in rows))
    return rows


def weights_of(paper, neighbours, power):
    power = 3 - power if paper.slip("wrong-power") else power
    sizes = {(row, name): square if power == 2 else length for row, name, length, square in neighbours}
    grows = paper.slip("weighted-by-distance")
    return {row: paper.step(f"w_{name}", size if grows else 1 / size) for (row, name), size in sizes.items()}


def knn(paper, inputs):
    *_, targets = columns(inputs).values()
    neighbours, is_weighted = nearest(paper, inputs), inputs["weights"] != "equal"
    weights = {row: 1 for row, *_ in neighbours}
    if is_weighted and not paper.slip("unweighted"):
        weights = weights_of(paper, neighbours, 1 if inputs["weights"] == "inverse" else 2)
    if inputs["task"] == "regress":
        total = paper.step("total_weight", sum(weights.values()))
        total = len(weights) if is_weighted and paper.slip("divided-by-k") else total
        paper.step("prediction", weighted_mean(paper, weights, total, [float(cell) for cell in targets]))
        return
    write = paper.step if is_weighted else paper.count
    votes = {
        label: write(f"votes_{label}", sum(w for row, w in weights.items() if targets[row] == label))
        for label in dict.fromkeys(targets)
    }
    total = paper(sum((votes if paper.takes("add up the votes") else weights).values()))
    for label, vote in votes.items():
        paper.step(f"share_{label}", vote / total)
    nearest_first = dict.fromkeys([*(targets[row] for row in weights), *votes])
    paper.choose("prediction", {label: votes[label] for label in nearest_first})


def weighted_mean(paper, weights, total, values):
    if paper.takes("normalise the weights first"):
        return paper.sum(paper(weight / total) * values[row] for row, weight in weights.items())
    return paper.sum(weight * values[row] for row, weight in weights.items()) / total


def fuzzy_knn(paper, inputs):
    table = columns(inputs)
    *_, labels = table.values()
    grades = {name: [float(cell) for cell in table[name]] for name in inputs.get("memberships", ())}
    grades = grades or {name: [label == name for label in labels] for name in dict.fromkeys(labels)}
    weights = weights_of(paper, nearest(paper, inputs), 2 / (inputs["m"] - 1))
    total = paper.step("total_weight", sum(weights.values()))
    total = len(weights) if paper.slip("divided-by-k") else total
    memberships = {
        name: paper.step(f"u_{name}", weighted_mean(paper, weights, total, values))
        for name, values in grades.items()
    }
    paper.choose("prediction", memberships)


STUDENTS = {"distance": distance, "knn": knn, "fuzzy-knn": fuzzy_knn}
