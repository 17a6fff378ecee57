"""Students of k-means, the elbow method and hierarchical clustering."""

from functools import cache
from itertools import combinations, count, pairwise
from math import sqrt
from statistics import fmean, pvariance


def k_means(paper, inputs):
    points = points_of(inputs)
    centres, clusters = [points[name] for name in inputs["start"][0]], None
    for turn in count(1):
        before, clusters = clusters, assigned(paper, points, centres)
        paper.state(f"clusters_{turn}", written(clusters))
        if "rounds" not in inputs and (clusters == before or turn > 20):
            break
        centres = [
            place(paper, f"centroid_{turn}_{j}", moved(paper, centre, [points[i] for i in cluster], points))
            for j, (centre, cluster) in enumerate(zip(centres, clusters, strict=True), 1)
        ]
        if turn == inputs.get("rounds"):
            break
    if "rounds" not in inputs:
        paper.state("clusters", written(clusters))
        centres = [place(paper, f"final_centroid_{j}", centre) for j, centre in enumerate(centres, 1)]
        paper.count("iterations", turn - 1)
    parts = [
        paper.step(f"wcss_{j}", within(paper, [points[name] for name in cluster], centre))
        for j, (centre, cluster) in enumerate(zip(centres, clusters, strict=True), 1)
        if cluster
    ]
    paper.step("wcss", sum(parts))


def assigned(paper, points, centres):
    def nearest(point):
        squares = [squared(paper, point, centre) for centre in centres]
        distances = squares if paper.takes("squares compared") else [paper(sqrt(s)) for s in squares]
        # Where the written distances are level, the calculator settles it.
        exact = [round(squared(float, point, centre), 9) for centre in centres]
        return min(range(len(centres)), key=lambda j: (distances[j], exact[j]))

    homes = {name: nearest(point) for name, point in points.items()}
    return [[name for name in points if homes[name] == j] for j in range(len(centres))]


def moved(paper, centre, members, points):
    if not members:
        return centre
    members = [*members, centre] if paper.slip("old-centroid") else members
    size = len(points if paper.slip("divided-by-n") else members)
    return [sum(axis) / size for axis in zip(*members, strict=True)]


def place(paper, id, point):
    return paper.vector(id, point) if point[1:] else [paper.step(id, point[0])]


def within(paper, members, centre):
    squares = [squared(paper, member, centre) for member in members]
    if paper.slip("unsquared"):
        return paper.sum(map(sqrt, squares))
    if centre[1:] and paper.takes("the distances squared again"):
        return paper.sum(paper(sqrt(square)) ** 2 for square in squares)
    return paper.sum(squares)


def elbow(paper, inputs):
    curve = inputs.get("wcss") or curve_of(paper, tuple(points_of(inputs).values()), inputs["max_k"])
    for k, (before, after) in enumerate(pairwise(curve), 2):
        drop = paper.step(f"drop_{k}", before - after)
        if paper.slip("share-of-new"):
            paper.step(f"share_{k}", drop / after)
        else:
            paper.step(f"share_{k}", 1 - after / before if paper.takes("what is left") else drop / before)
    slope = paper.step("mean_drop", paper(curve[0] - curve[-1]) / (len(curve) - 1))
    depths = {
        str(k): paper.step(f"bend_{k}", paper(curve[0] - paper((k - 1) * slope)) - curve[k - 1])
        for k in range(2, len(curve))
    }
    paper.choose("elbow", depths)


def curve_of(paper, points, most):
    def of_cluster(members):
        return within(paper, members, [paper(fmean(axis)) for axis in zip(*members, strict=True)])

    ks = range(1, most + 1)
    return [paper.step(f"wcss_{k}", paper.sum(map(of_cluster, best_clusters(points, k)))) for k in ks]


@cache
def best_clusters(points, k):
    """The question lists them, but its inputs do not."""

    @cache
    def spread(members):
        return sum(len(axis) * pvariance(axis) for axis in zip(*members, strict=True))

    splits = [[]]
    for point in points:
        splits = [
            [*split[:j], (*cluster, point), *split[j + 1 :]]
            for split in splits
            for j, cluster in enumerate([*split, ()][:k])
        ]
    return min((split for split in splits if len(split) == k), key=lambda split: sum(map(spread, split)))


def hierarchical(paper, inputs):
    points, linkage = points_of(inputs), inputs["linkage"]
    apart = {
        frozenset((a, b)): points[a][list(points).index(b)]
        if inputs["data"]["columns"][1:] == list(points)
        else paper.step(f"d_{a}_{b}", sqrt(squared(paper, points[a], points[b])))
        for a, b in combinations(points, 2)
    }
    stages, heights = [list(points)], []
    for turn in range(1, len(points)):
        pick = max if linkage == "complete" and paper.slip("farthest-pair") else min
        a, b = pick(combinations(stages[-1], 2), key=lambda pair: round(apart[frozenset(pair)], 9))
        paper.state(f"merge_{turn}", written([a + b]))
        heights.append(paper.step(f"height_{turn}", apart[frozenset((a, b))]))
        others = [cluster for cluster in stages[-1] if cluster not in (a, b)]
        for other in others:
            distance = linked(paper, linkage, points, apart, a, b, other)
            apart[frozenset((a + b, other))] = paper.step(f"link_{turn}_{min(other)}", distance)
        stages.append(sorted([*others, a + b], key=min))
    cut(paper, inputs, stages, paper.vector("heights", heights))


def linked(paper, linkage, points, apart, a, b, other):
    """A cluster is the string of its points' letters."""
    to_a, to_b = apart[frozenset((a, other))], apart[frozenset((b, other))]
    if linkage in ("single", "complete"):
        return (min if (linkage == "single") != paper.slip("min-max-exchanged") else max)(to_a, to_b)
    if linkage == "average":
        if paper.slip("mean-of-means"):
            return paper(to_a + to_b) / 2
        if paper.takes("every pair"):
            return fmean(apart[frozenset((p, q))] for p in a + b for q in other)
        return paper.sum([len(a) * to_a, len(b) * to_b]) / len(a + b)
    centres = [
        [paper(fmean(axis)) for axis in zip(*map(points.get, cluster), strict=True)]
        for cluster in (a + b, other)
    ]
    sized = linkage == "ward" and not paper.slip("no-sizes")
    factor = paper(2 * len(a + b) * len(other) / len(a + b + other)) if sized else 1
    return sqrt(paper(factor * squared(paper, *centres)))


def cut(paper, inputs, stages, heights):
    if "k" in inputs:
        size = inputs["k"]
    elif "cut" in inputs:
        size = paper.count("count", 1 + sum(height > inputs["cut"] for height in heights))
    else:
        gaps = {str(len(heights) - i): high - low for i, (low, high) in enumerate(pairwise(heights))}
        size = int(paper.choose("count", gaps))
    paper.state("clusters", written(stages[max(len(stages) - size, 0)]))


def squared(paper, point, other):
    return paper(sum(paper(paper(a - b) ** 2) for a, b in zip(point, other, strict=True)))


def points_of(inputs):
    return {name: tuple(map(float, cells)) for name, *cells in inputs["data"]["rows"]}


def written(clusters):
    return " ".join("{" + ", ".join(cluster) + "}" for cluster in clusters if cluster)


STUDENTS = {"k-means": k_means, "elbow": elbow, "hierarchical": hierarchical}
