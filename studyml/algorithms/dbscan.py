"""DBSCAN: clusters grow through the points that have enough neighbours."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice, product
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.distance import MOST_WORKED_POINTS, Plain, equally_far
from studyml.labels import joined
from studyml.working.steps import Slip
from studyml.working.work import Work

SharedBorder: TypeAlias = Literal["first", "nearest"]

_MOST_TIED_GROUPINGS = 64
_MOST_LISTED = 12

ANY_NEIGHBOUR = Slip(
    "any-neighbour",
    "any point with a neighbour taken as a border point",
    "A border point must be a neighbour of a core point. If its neighbours are all non-core, it is noise.",
)
THROUGH_BORDER = Slip(
    "through-border",
    "a cluster grown through a border point",
    "Only core points pass a cluster on. A border point joins one but does not extend it.",
)
NOISE_COUNTED = Slip("noise-counted", "the noise counted as a cluster", "Noise points belong to no cluster.")
SQUARED = Slip(
    "squared-distance",
    r"squared distances compared with $\varepsilon$",
    r"Compare the distance with $\varepsilon$, or its square with $\varepsilon^2$.",
)


class Density(Struct, frozen=True):
    eps: Fraction
    min_pts: int
    counts_itself: bool = True
    includes_edge: bool = True
    shared_border: SharedBorder = "first"

    def reaches(self, gap: float) -> bool:
        return self.includes_edge if equally_far(gap, float(self.eps)) else gap < float(self.eps)


class Outcome(Struct, frozen=True):
    roles: Sequence[str]
    clusters: Sequence[Sequence[int]]
    conclusion: str


def dbscan(
    work: Work, names: Sequence[str], distances: Sequence[Plain], density: Density, roots: bool
) -> Outcome:
    """`roots` says that the student finds each distance as a square root."""
    row_of = {name: i for i, name in enumerate(names)}

    def points(id: str, rows: Sequence[int], label: str, why: str) -> list[int]:
        given = work.members(id, [names[i] for i in rows], names, label=label, why=why)
        return [row_of[name] for name in given]

    work.stage("Neighbourhoods")
    power = 2 if roots and density.eps != 1 and work.slip(SQUARED) else 1
    own, reach = ("itself included" if density.counts_itself else "itself left out"), _reach(density)
    around = []
    for i, name in work.each(enumerate(names)):
        near = [
            j
            for j, gap in enumerate(distances[i])
            if (density.counts_itself if j == i else density.reaches(gap**power))
        ]
        why = rf"Keep the points whose distance is {reach} $\varepsilon$."
        around.append(points(f"neighbours_{name}", near, f"The neighbourhood of {name}, {own}", why))
    work.table(
        ["Point", "Neighbourhood", "Count"],
        [[f"{name}", _listed(names, near), len(near)] for name, near in zip(names, around, strict=True)],
    )

    work.stage("Core, border and noise")
    rows = range(len(names))
    dense = [i for i in rows if len(around[i]) >= density.min_pts]
    why = "A core point has at least MinPts points in its neighbourhood."
    core = set(points("core", dense, "The core points", why))
    reached = [i for i in rows if i not in core and not core.isdisjoint(around[i])]
    accompanied = [i for i in rows if i not in core and set(around[i]) - {i}]
    if accompanied != reached and work.slip(ANY_NEIGHBOUR):
        reached = accompanied
    why = "A border point is not core itself, but has a core point in its neighbourhood."
    border = set(points("border", reached, "The border points", why)) - core
    rest = [i for i in rows if i not in core and i not in border]
    noise = points("noise", rest, "The noise points", "Every point that is neither core nor border is noise.")

    work.stage("The clusters")
    groupings = _groupings(work, names, distances, around, core, border, density.shared_border)
    given = work.groups(
        "clusters",
        [[names[i] for i in cluster] for cluster in groupings[0]],
        names,
        tied=[[[names[i] for i in cluster] for cluster in other] for other in groupings[1:]],
        label="The clusters, without the noise",
        why="Core points that are neighbours share a cluster. A border point joins a core neighbour's.",
    )
    count = len(given) + bool(noise and work.slip(NOISE_COUNTED))
    work.count("count", count, label="The number of clusters", why="Count the groups of linked core points.")
    roles = ["Core" if i in core else "Border" if i in border else "Noise" for i in rows]
    return Outcome(roles, groupings[0], _conclusion(len(given), len(noise), len(names)))


def _groupings(
    work: Work,
    names: Sequence[str],
    distances: Sequence[Plain],
    around: Sequence[Sequence[int]],
    core: set[int],
    border: set[int],
    rule: SharedBorder,
) -> list[list[list[int]]]:
    """The clusters by the rule, and then those that another order of visits could give."""
    cluster_of = _spread(around, core, core)
    everywhere = _spread(around, core, set(range(len(names))))
    overreaches = len(set(everywhere.values())) < len(set(cluster_of.values()))
    if (overreaches or everywhere.keys() - core - border) and work.slip(THROUGH_BORDER):
        return [_gathered(everywhere)]
    choices = {}
    for i in sorted(border):
        hosts = [j for j in around[i] if j in core]
        hosts.sort(key=distances[i].__getitem__ if rule == "nearest" else cluster_of.__getitem__)
        if hosts:
            choices[i] = list(dict.fromkeys(cluster_of[j] for j in hosts))
        if hosts and len(choices[i]) > 1:
            which = "its nearest core point" if rule == "nearest" else "whose cluster is found first"
            work.note(
                f"{names[i]} borders more than one cluster, and may join any of them. "
                f"This solution puts it with {names[hosts[0]]}, {which}."
            )
    most = _MOST_TIED_GROUPINGS if len(names) <= MOST_WORKED_POINTS else 2
    ways = islice(product(*choices.values()), most)
    return [_gathered(cluster_of | dict(zip(choices, way, strict=True))) for way in ways]


def _spread(around: Sequence[Sequence[int]], seeds: set[int], carriers: set[int]) -> dict[int, int]:
    """For each carrier that the seeds reach by way of carriers, the first seed to reach it."""
    seed_of: dict[int, int] = {}
    for seed in sorted(seeds):
        frontier = [seed]
        while frontier:
            if (i := frontier.pop()) not in seed_of:
                seed_of[i] = seed
                frontier += (j for j in around[i] if j in carriers and j not in seed_of)
    return seed_of


def _gathered(cluster_of: dict[int, int]) -> list[list[int]]:
    clusters: dict[int, list[int]] = {}
    for i in sorted(cluster_of):
        clusters.setdefault(cluster_of[i], []).append(i)
    return list(clusters.values())


def _reach(density: Density) -> str:
    return "at most" if density.includes_edge else "less than"


def _listed(names: Sequence[str], rows: Sequence[int]) -> str:
    more = ", …" if len(rows) > _MOST_LISTED else ""
    return joined(names[i] for i in rows[:_MOST_LISTED]) + more or "none"


def _conclusion(clusters: int, noise: int, count: int) -> str:
    if not clusters:
        return r"No point is core, so all are noise. Raise $\varepsilon$ or lower MinPts."
    left_out = f"leaves {noise} of the {count} points as noise" if noise else "no noise"
    return (
        f"DBSCAN finds {clusters} cluster{'s' * (clusters > 1)} and {left_out}. "
        r"The number of clusters was not chosen: it follows from $\varepsilon$ and MinPts."
    )
