"""The silhouette: how much nearer each point is to its own cluster than to the next."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, TypeAlias

from studyml.algorithms.distance import MOST_WORKED_POINTS, Metric, Point, centroid, distance
from studyml.labels import listing
from studyml.maths.expression import Num, Number, either, maximum, mean, minimum, named, num
from studyml.working.figures import Bar, Bars
from studyml.working.steps import Slip
from studyml.working.work import Work

Overall: TypeAlias = Literal["points", "clusters", "no-singletons"]
Reach: TypeAlias = Callable[[int, str], Sequence[Number]]
"""The distances from a point to a cluster, which are averaged."""

COUNTS_ITSELF = Slip(
    "counts-itself",
    "a point counted among its own neighbours",
    "$a$ averages over the other points of the cluster, so divide by one less than the cluster's size.",
)
NEAREST_POINT = Slip(
    "nearest-point",
    "$b$ taken as the distance to the nearest single point",
    "$b$ is the mean distance to all the points of the nearest other cluster.",
)
ALL_OTHER_CLUSTERS = Slip(
    "all-other-clusters",
    "$b$ averaged over all the other clusters together",
    "Find the mean distance to each other cluster separately, and keep the smallest.",
)
REVERSED = Slip(
    "reversed", "$a - b$ in the numerator", "It is $b - a$, so that a well-placed point scores above 0."
)


def members_of(clusters: Sequence[str]) -> dict[str, list[int]]:
    members: dict[str, list[int]] = {}
    for index, cluster in enumerate(clusters):
        members.setdefault(cluster, []).append(index)
    return members


def to_members(distances: Sequence[Sequence[Number]], clusters: Sequence[str]) -> Reach:
    members = members_of(clusters)
    return lambda i, cluster: [distances[i][j] for j in members[cluster] if j != i]


def to_centroids(points: Sequence[Point], clusters: Sequence[str], metric: Metric) -> Reach:
    """The simplified silhouette, in which a cluster is as far away as its centroid."""
    members = members_of(clusters)
    centres = {
        name: [named(x) for x in centroid([points[i] for i in rows])] for name, rows in members.items()
    }
    return lambda i, cluster: [distance(points[i], centres[cluster], metric)]


def silhouette(
    work: Work, names: Sequence[str], clusters: Sequence[str], reach: Reach, overall: Overall, first: int = 0
) -> None:
    """Every point's silhouette, with the point at `first` written out, and then their mean."""
    members = members_of(clusters)
    alone = [names[rows[0]] for rows in members.values() if len(rows) == 1]
    order = sorted(range(len(names)), key=lambda i: (names[i] in alone, i != first))
    work.stage(f"The silhouette of {names[order[0]]}")
    found = {i: _of_point(work, names[i], i, clusters[i], members, reach) for i in work.each(order)}
    scores = [found[i][-1] for i in range(len(names))]

    work.stage("Every point, and the mean")
    if alone:
        work.note(f"A point alone in its cluster has no $a$, and scores 0: {listing(alone[:10])}.")
    rows = [[names[i], clusters[i], *(found[i][:-1] or "––"), scores[i]] for i in range(len(names))]
    work.table(["Point", "Cluster", "$a$", "$b$", "$s$"], rows)
    by_cluster = [i for rows_of in members.values() for i in sorted(rows_of, key=lambda i: -float(scores[i]))]
    work.show(
        Bars("Silhouettes, by cluster", [Bar(names[i], float(scores[i]), clusters[i]) for i in by_cluster])
    )
    if overall == "clusters":
        averaged = [mean(scores[i] for i in rows_of) for rows_of in members.values()]
    else:
        averaged = [
            s for name, s in zip(names, scores, strict=True) if overall == "points" or name not in alone
        ]
    score = work.step(
        "mean",
        mean(averaged),
        label="The mean silhouette of the clustering",
        why="Average the silhouettes"
        + (" in each cluster, and then the clusters." if overall == "clusters" else "."),
        symbol=r"\bar{s}",
    )
    misplaced = sum(s < 0 for s in scores)
    some = f"{misplaced} points are" if misplaced > 1 else "One point is"
    doubt = f" {some} nearer, on average, to another cluster." if misplaced else ""
    work.conclude(
        f"The clustering scores {score}. Near 1, clusters are well separated; near 0, they overlap.{doubt}"
    )


def _of_point(
    work: Work, name: str, i: int, own: str, members: Mapping[str, Sequence[int]], reach: Reach
) -> tuple[Num, ...]:
    """(a, b, s), or just (s,) for a point alone in its cluster."""
    label, symbol = f"The silhouette $s({name})$", f"s({name})"
    if len(members[own]) == 1:
        return (
            work.step(
                f"s_{name}", 0, label=label, why="A point alone in its cluster scores 0.", symbol=symbol
            ),
        )
    within = reach(i, own)
    a = work.step(
        f"a_{name}",
        _average([0, *within] if work.slip(COUNTS_ITSELF) else within),
        label=f"The cohesion $a({name})$",
        why="$a$ is how far the point is, on average, from the rest of its own cluster.",
        symbol=f"a({name})",
    )
    others = [reach(i, cluster) for cluster in members if cluster != own]
    if work.slip(NEAREST_POINT):
        others = [[min(distances, key=float)] for distances in others]
    if len(others) > 1 and work.slip(ALL_OTHER_CLUSTERS):
        others = [[d for distances in others for d in distances]]
    b = work.step(
        f"b_{name}",
        minimum(map(_average, others)),
        label=f"The separation $b({name})$",
        why="$b$ is how far it is, on average, from another cluster: the nearest, if there are several.",
        symbol=f"b({name})",
    )
    gap = a - b if work.slip(REVERSED) else b - a
    why = "Compare the two, and scale by the larger so that the result lies between −1 and 1."
    score = gap / maximum([a, b]) if a or b else num(0)
    if score:
        by_ratio = 1 - minimum([a, b]) / maximum([a, b])
        score = either(score, by_ratio if score > 0 else -by_ratio)
    return a, b, work.step(f"s_{name}", score, label=label, why=why, symbol=symbol)


def _average(distances: Sequence[Number]) -> Num:
    if len(distances) > MOST_WORKED_POINTS:
        return num(math.fsum(map(float, distances))) / len(distances)
    return mean(distances) if len(distances) > 1 else num(distances[0])
