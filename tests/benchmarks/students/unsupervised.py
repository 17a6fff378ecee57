"""Students of the silhouette and of principal components."""

from itertools import accumulate, combinations
from math import dist, sqrt

from tests.benchmarks.students.paper import columns, measurements


def silhouette(paper, inputs):
    (_, names), *_, (_, clusters) = columns(inputs).items()
    cluster_of, apart = dict(zip(names, clusters, strict=True)), distances(paper, inputs, names)
    scores = []
    for point, own in cluster_of.items():
        to = {cluster: [] for cluster in clusters}
        for other in names:
            to[cluster_of[other]] += [apart[point, other]] if other != point else []
        inside = to.pop(own)
        if not inside:
            scores.append(paper.step(f"s_{point}", 0))
            continue
        a = paper.step(f"a_{point}", paper(sum(inside)) / (len(inside) + paper.slip("counts-itself")))
        b = paper.step(f"b_{point}", separation(paper, list(to.values())))
        if paper.takes("1 − a/b"):
            score = 1 - paper(a / b) if a < b else paper(b / a) - 1
        else:
            score = paper(b - a) / max(a, b)
        scores.append(paper.step(f"s_{point}", -score if paper.slip("reversed") else score))
    paper.step("mean", paper(sum(scores)) / len(scores))


def separation(paper, others):
    outside = [distance for cluster in others for distance in cluster]
    if paper.slip("nearest-point"):
        return min(outside)
    if others[1:] and paper.slip("all-other-clusters"):
        return paper(sum(outside)) / len(outside)
    return min(paper(sum(cluster)) / len(cluster) for cluster in others)


def distances(paper, inputs, names):
    *features, _ = measurements(inputs).values()
    is_matrix = tuple(inputs["data"]["columns"][1:-1]) == names
    points, apart = list(zip(*features, strict=True)), {}
    for (i, p), (j, q) in combinations(enumerate(names), 2):
        gap = points[i][j] if is_matrix else paper.step(f"d_{p}_{q}", dist(points[i], points[j]))
        apart[p, q] = apart[q, p] = gap
    return apart


def pca(paper, inputs):
    if eigenvalues := inputs.get("eigenvalues"):
        return shares(paper, inputs, sorted(eigenvalues, reverse=True))
    if "data" in inputs:
        means, matrix = covariance(paper, measurements(inputs))
    else:
        matrix = [entry for row in inputs["covariance"] for entry in row]
    eigenvalues = roots(paper, *matrix)
    shares(paper, inputs, eigenvalues)
    axis = first_axis(paper, matrix, eigenvalues[paper.slip("smaller-eigenvalue")])
    paper.vector("pc_2", [axis[1], -axis[0]])
    if "data" in inputs:
        centre = [0, 0] if paper.slip("uncentred") else means
        scores = [
            paper.step(f"score_1_{name}", paper.sum((float(point[i]) - centre[i]) * axis[i] for i in (0, 1)))
            if name == inputs.get("point")
            else paper.sum((float(point[i]) - centre[i]) * axis[i] for i in (0, 1))
            for name, *point in inputs["data"]["rows"]
        ]
        paper.vector("scores_1", scores)
    return None


def covariance(paper, features):
    (first, xs), (second, ys) = features.items()
    means = paper.vector("mean", [sum(xs) / len(xs), sum(ys) / len(ys)])
    dx, dy = [x - means[0] for x in xs], [y - means[1] for y in ys]
    a, b, d = (
        paper.step(id, paper.sum(p * q for p, q in zip(u, v, strict=True)) / (len(xs) - 1))
        for id, u, v in (
            (f"var_{first}", dx, dx),
            (f"cov_{first}_{second}", dx, dy),
            (f"var_{second}", dy, dy),
        )
    )
    return means, paper.matrix("covariance", (a, b), (b, d))


def roots(paper, a, b, c, d):
    trace = paper.step("trace", a + d)
    determinant = paper.step("determinant", paper(a * d) - paper(b * c))
    gap = paper(sqrt(paper(paper(trace**2) - paper(4 * determinant))))
    diagonal = paper.slip("diagonal")
    larger = paper.step("eigenvalue_1", max(a, d) if diagonal else paper(trace + gap) / 2)
    smaller = trace - larger if paper.takes("the trace less the first") else paper(trace - gap) / 2
    return [larger, paper.step("eigenvalue_2", min(a, d) if diagonal else smaller)]


def first_axis(paper, matrix, eigenvalue):
    """From either row of (C − λI)v = 0, and with either sign."""
    a, b, c, d = matrix
    direction = [b, eigenvalue - a] if paper.takes("the first row") else [eigenvalue - d, c]
    sign = -1 if paper.takes("the other sign") else 1
    x, y = paper.vector("direction", [sign * entry for entry in direction])
    length = paper.step("length", sqrt(paper.sum([x * x, y * y])))
    length = 1 if paper.slip("not-normalised") else length
    return paper.vector("pc_1", [x / length, y / length])


def shares(paper, inputs, eigenvalues):
    if paper.slip("ratio-of-roots"):
        eigenvalues = [paper(sqrt(eigenvalue)) for eigenvalue in eigenvalues]
    total, kept = paper(sum(eigenvalues)), inputs["components"]
    explained = [paper.step(f"explained_{i}", value / total) for i, value in enumerate(eigenvalues, 1)]
    if paper.takes("add the shares"):
        running = [paper(share) for share in accumulate(explained)]
    else:
        running = [paper(paper(value) / total) for value in accumulate(eigenvalues)]
    paper.step("kept", (explained if kept > 1 and paper.slip("not-accumulated") else running)[kept - 1])
    if target := inputs.get("keep"):
        paper.count("needed", 1 + sum(share < target for share in running[:-1]))


STUDENTS = {"silhouette": silhouette, "pca": pca}
