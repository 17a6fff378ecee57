"""Agglomerative clustering: merge the two nearest clusters until one is left, then cut the dendrogram."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, pairwise, takewhile

from msgspec import Struct

from studyml.algorithms.distance import MOST_WORKED_POINTS, equally_far, show_matrix
from studyml.algorithms.linkage import Cluster, Linkage
from studyml.labels import joined
from studyml.maths.expression import Num, Number, named
from studyml.working.figures import Dendrogram, Merge
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

_MOST_TIED = 16
_MOST_NAMED = 8

FARTHEST_PAIR = Slip(
    "farthest-pair",
    "the farthest two clusters merged",
    "The linkage says how to measure between clusters. It is still the nearest two that merge.",
)
MERGES_COUNTED = Slip(
    "merges-counted",
    "the merges above the cut counted",
    "Count the branches that the cut crosses, which is one more than the merges above it.",
)


class Merged(Struct, frozen=True):
    left: Cluster
    right: Cluster
    height: Num
    clusters: Sequence[Cluster]
    """All the clusters after this merge."""


class Agglomeration:
    def __init__(self, work: Work, names: Sequence[str], linkage: Linkage) -> None:
        self.work, self.names, self.linkage = work, names, linkage
        self.clusters = [Cluster((i,), name) for i, name in enumerate(names)]
        self.gaps = [[linkage.between_points(i, j) for j in range(i)] for i in range(len(names))]
        """The lower triangle of the distances between the clusters."""
        self._by_hand = not isinstance(self.gaps[1][0], float)

    def merges(self) -> Iterator[Merged]:
        work = self.work
        if self._by_hand and self.linkage.name == "ward" and self.linkage.ward_height != "root":
            work.say("Two single points a distance $d$ apart have $\\Delta = d^2/2$. As heights, that gives:")
            self._show_gaps()
        for number in range(1, len(self.names)):
            with work.quietly(not self._by_hand):
                work.stage(f"Merge {number}")
                i, j = self._pair(number)
                height = work.step(
                    f"height_{number}",
                    named(self._gap(i, j)),
                    label=f"The height of merge {number}",
                    why="A merge's height is the distance between the two clusters that it joins.",
                    symbol=f"h_{{{number}}}",
                )
                left, right = self.clusters[i], self.clusters[j]
                self._merge(number, i, j, height)
            yield Merged(left, right, height, tuple(self.clusters))

    def _gap(self, i: int, j: int) -> Number:
        return self.gaps[max(i, j)][min(i, j)]

    def _pair(self, number: int) -> tuple[int, int]:
        """The clusters to merge. Of tied pairs, the one with the earliest rows is taken."""
        slips = self.linkage.name == "complete" and self.work.slip(FARTHEST_PAIR)
        pick = max if slips else min
        by_row = [pick(map(float, row)) for row in self.gaps[1:]]
        best = pick(by_row)
        rows = [j for j, own in enumerate(by_row, start=1) if equally_far(own, best)]
        tied = (
            (i, j)
            for i in range(rows[-1])
            for j in rows
            if i < j and equally_far(float(self.gaps[j][i]), best)
        )
        pair, *others = islice(tied, _MOST_TIED)
        given = self.work.members(
            f"merge_{number}",
            self._union(*pair),
            self.names,
            tied=[self._union(*other) for other in others],
            label=f"The cluster made by merge {number}",
            why="Merge the two clusters that are nearest to each other.",
        )
        if others and self._by_hand:
            first, second = (" with ".join(self.name(self.clusters[i]) for i in p) for p in (pair, others[0]))
            self.work.note(f"Merging {first} ties with merging {second}. This solution takes the first.")
        elif others:
            self.work.note("Some merges tie. This solution takes the pair with the earliest rows first.")
        if given == self._union(*pair):
            return pair
        own = [i for i, cluster in enumerate(self.clusters) if self.names[cluster.rows[0]] in given]
        return (own[0], own[1]) if len(own) == 2 else pair

    def _union(self, i: int, j: int) -> tuple[str, ...]:
        return tuple(self.names[row] for row in sorted(self.clusters[i].rows + self.clusters[j].rows))

    def _merge(self, number: int, i: int, j: int, height: Num) -> None:
        """The new cluster takes the place of the earlier of the two."""
        a, b = self.clusters[i], self.clusters[j]
        union = Cluster(tuple(sorted(a.rows + b.rows)), Merge(a.tree, b.tree, float(height)))
        others = [k for k in range(len(self.clusters)) if k not in (i, j)]
        for k in self.work.each(others) if self._by_hand else others:
            other = self.clusters[k]
            gaps = self._gap(i, k), self._gap(j, k), self._gap(i, j)
            gap = self.linkage.after_merge(self.work, (a, b, other), gaps)
            if self._by_hand:
                ends = [self.name(cluster, r"\{", r"\}") for cluster in (union, other)]
                gap = self.work.step(
                    f"link_{number}_{self.names[other.rows[0]]}",
                    gap,
                    label=f"The distance from {self.name(union)} to {self.name(other)}",
                    why=self.linkage.why(),
                    symbol=f"d({ends[0]}, {ends[1]})",
                )
            self.gaps[max(i, k)][min(i, k)] = gap
        self.clusters[i] = union
        del self.clusters[j], self.gaps[j]
        for row in self.gaps[j:]:
            del row[j]
        if self._by_hand and len(self.clusters) > 2:
            self._show_gaps()

    def _show_gaps(self) -> None:
        count = range(len(self.clusters))
        matrix = [[0 if i == j else self._gap(i, j) for j in count] for i in count]
        show_matrix(self.work, [self.name(cluster) for cluster in self.clusters], matrix)

    def name(self, cluster: Cluster, opening: str = "{", closing: str = "}") -> str:
        if len(cluster.rows) > _MOST_NAMED:
            return f"{opening}{self.names[cluster.rows[0]]}, …{closing}"
        members = joined(self.names[row] for row in cluster.rows)
        return members if len(cluster.rows) == 1 else opening + members + closing


def agglomerate(
    work: Work, names: Sequence[str], linkage: Linkage, k: int | None, cut: Fraction | None
) -> None:
    """The whole dendrogram, cut into `k` clusters, or at the height `cut`, or else in its widest gap."""
    process = Agglomeration(work, names, linkage)
    merges = list(process.merges())
    work.stage("The dendrogram")
    rows: list[list[Cell]] = [
        [number, process.name(merge.left), process.name(merge.right), merge.height]
        for number, merge in enumerate(merges, start=1)
    ]
    work.table(["Merge", "Joins", "With", "Height"], rows)
    with work.quietly():
        heights = work.vector(
            "heights",
            [merge.height for merge in merges],
            label="The heights of the merges, in the order that they happen",
            why="Merge the nearest two clusters, update the distances, and repeat until one cluster is left.",
        )
    if any(later < earlier for earlier, later in pairwise(heights)):
        work.note(
            "A merge is lower than the one before it. Centroid linkage can do this: it is an inversion."
        )

    count = min(max(k or _count(work, heights, cut), 1), len(names))
    done = len(names) - count
    clusters = (
        [cluster.rows for cluster in merges[done - 1].clusters] if done else [(i,) for i in range(count)]
    )
    work.groups(
        "clusters",
        [[names[row] for row in cluster] for cluster in clusters],
        names,
        label=f"The {k} clusters" if k and k > 1 else "The clusters that the cut leaves",
        why="Keep the merges below the cut, and undo those above it.",
    )
    edges = [0.0, *map(float, heights)][done : done + 2]
    if 0 < done < len(heights) and equally_far(*edges):
        work.note("The merges on both sides of the cut tie, so no line across the dendrogram gives this cut.")
    level = float(cut) if cut is not None else sum(edges) / 2 if edges[0] < edges[-1] else None
    root = merges[-1].clusters[0].tree
    assert isinstance(root, Merge)
    work.show(Dendrogram(f"Dendrogram, by {title(linkage.name)} linkage", root, level))
    if count == 1:
        work.conclude(f"All the points are in one cluster from height {heights[-1]}.")
    else:
        work.conclude(f"The cut leaves {count} clusters. The next merge would be at height {heights[done]}.")


def title(linkage: str) -> str:
    return "Ward's" if linkage == "ward" else linkage


def _count(work: Work, heights: Sequence[Num], cut: Fraction | None) -> int:
    label = "The number of clusters that the cut leaves"
    if cut is not None:
        below = takewhile(lambda height: height <= cut or equally_far(float(height), float(cut)), heights)
        above = len(heights) - len(list(below))
        why = "Count the branches that a line across the dendrogram at that height crosses."
        count = above if work.slip(MERGES_COUNTED) else above + 1
        return int(work.count("count", count, label=label, why=why))
    gaps = {len(heights) - i: high - low for i, (low, high) in enumerate(pairwise(heights))}
    if all(equally_far(float(height), float(heights[0])) for height in heights):
        work.note("Every merge is at the same height, so there is no gap to cut in.")
        return 1
    with work.quietly(len(heights) >= MOST_WORKED_POINTS):
        spans = (f"{low} and {high}" for low, high in pairwise(heights))
        work.table(
            ["Cut between heights", "Gap", "Clusters left"], zip(spans, gaps.values(), gaps, strict=True)
        )
    off_by = work.slip(MERGES_COUNTED)
    scores = {str(count - off_by): gap for count, gap in reversed(gaps.items())}
    why = "A wide gap between one merge and the next means that the clusters there are well apart."
    return int(work.choose("count", scores, label=label, why=why))
