"""The elbow method: add clusters until one more no longer lowers the WCSS by much."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from studyml.algorithms import wcss
from studyml.algorithms.distance import MOST_WORKED_POINTS, Point, centroid, plain
from studyml.labels import joined
from studyml.maths.expression import Num, Number, named
from studyml.working.figures import Curve, Plot, Points
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Rule: TypeAlias = Literal["chord", "second-difference"]
Clustering: TypeAlias = Sequence[Sequence[int]]
"""The rows of each cluster."""

LOWEST_WCSS = Slip(
    "lowest-wcss",
    "the $k$ with the lowest WCSS",
    "More clusters can always lower the WCSS. Look for where the curve stops falling steeply.",
)
LARGEST_DROP = Slip(
    "largest-drop",
    "the $k$ reached by the largest single drop",
    "The first drops are nearly always the largest. The elbow is where the large drops end.",
)
SHARE_OF_NEW = Slip(
    "share-of-new",
    "the drop divided by the new WCSS",
    "A fall is measured against the value that it fell from.",
)


def wcss_by_k(
    work: Work,
    names: Sequence[str],
    points: Sequence[Point],
    clusterings: Sequence[Clustering],
    form: wcss.Form,
) -> list[Num]:
    by_hand = len(points) <= MOST_WORKED_POINTS
    points = points if by_hand else plain(points)
    known: dict[tuple[int, ...], tuple[Point, Num]] = {}
    curve = []
    for k, clusters in enumerate(clusterings, start=1):
        work.stage(f"The WCSS for $k = {k}$")
        rows: list[list[Cell]] = []
        for cluster in map(tuple, clusters):
            if cluster not in known:
                members = [points[i] for i in cluster]
                centre = [named(x) for x in centroid(members)]
                known[cluster] = centre, wcss.sum_of_squares(work, members, centre)
            centre_of, squares = known[cluster]
            who = joined(names[i] for i in cluster) if by_hand else f"{len(cluster)} points"
            rows.append([who, centre_of if len(centre_of) > 1 else centre_of[0], squares])
        work.table(["Cluster", "Centroid", "Sum of squares"], rows)
        parts = [known[tuple(cluster)][1] for cluster in clusters]
        value, why = wcss.overall(parts if k == 1 else list(map(named, parts)), len(points), form)
        why = wcss.WHY if k == 1 and form == "sum" else why
        label = f"The WCSS for $k = {k}$"
        curve.append(work.step(f"wcss_{k}", value, label=label, why=why, symbol=f"W_{{{k}}}"))
    return curve


def elbow(work: Work, values: Sequence[Number], rule: Rule) -> None:
    """Choose k from the WCSS for k = 1, 2, 3 and so on."""
    curve = {k: named(value, f"W_{{{k}}}") for k, value in enumerate(values, start=1)}
    last = len(curve)
    work.stage("What each extra cluster gains")
    falls = {k: _fall(work, k, curve[k - 1], curve[k]) for k in work.each(range(2, last + 1))}
    work.table(
        ["$k$", "WCSS", "Drop", "Share of the WCSS before"],
        [[k, curve[k], *falls.get(k, ("–", "–"))] for k in curve],
    )
    if rises := [k for k, (drop, _) in falls.items() if drop < 0]:
        work.note(f"The WCSS rises at $k = {rises[0]}$, so that run of k-means ended at a poor clustering.")

    work.stage("The elbow")
    slope = _slope(work, curve) if rule == "chord" else None
    bends = {str(k): _bend(work, k, curve, slope) for k in work.each(range(2, last))}
    measure = "Depth below the line" if rule == "chord" else "Second difference"
    work.table(["$k$", measure], bends.items())
    if not any(bend > 0 for bend in bends.values()):
        work.show(_plot(curve, rule))
        work.conclude("The curve never flattens out, so it has no elbow. Try larger $k$, or the silhouette.")
        return
    best = _choose(work, curve, {k: drop for k, (drop, _) in falls.items()}, bends)
    work.show(_plot(curve, rule, best))
    if 1 < best < last:  # A student's own choice may be an end of the curve.
        work.conclude(
            f"Choose $k = {best}$. Reaching it lowers the WCSS by {falls[best][0]}, and one more cluster "
            f"by {falls[best + 1][0]}. The elbow is a rule of thumb, not a proof."
        )


def _choose(work: Work, curve: dict[int, Num], drops: dict[int, Num], bends: dict[str, Num]) -> int:
    scores = {"1": named(0), **bends, str(len(curve)): named(0)}
    steepest = str(max(drops, key=lambda k: drops[k].value))
    if work.slip(LOWEST_WCSS):
        scores = {str(k): -value for k, value in curve.items()}
    elif steepest != max(bends, key=lambda k: bends[k].value) and work.slip(LARGEST_DROP):
        scores = {str(k): drop for k, drop in drops.items()}
    why = "The elbow is where the curve bends most: steep before it, and nearly flat after it."
    return int(work.choose("elbow", scores, label="The $k$ at the elbow", why=why))


def _plot(curve: dict[int, Num], rule: Rule, best: int | None = None) -> Plot:
    places = [(float(k), float(value)) for k, value in curve.items()]
    chord = [Curve([places[0], places[-1]], "Line joining the ends", dashed=True)] if rule == "chord" else []
    ring = [Points([places[best - 1]], "Elbow", style="ring")] if best else []
    return Plot("WCSS against k", [Curve(places), *chord, Points(places), *ring], "k", "WCSS")


def _fall(work: Work, k: int, before: Num, after: Num) -> tuple[Num, Num]:
    drop = work.step(
        f"drop_{k}",
        before - after,
        label=f"The drop in WCSS from $k = {k - 1}$ to $k = {k}$",
        why="The drop is what one more cluster gains.",
        symbol=rf"\Delta_{{{k}}}",
    )
    share = work.step(
        f"share_{k}",
        drop / (after if after and work.slip(SHARE_OF_NEW) else before) if before else 0,
        label=f"The share of the WCSS at $k = {k - 1}$ that going to $k = {k}$ removes",
        why="Compare the drop with the WCSS before it.",
        symbol=f"s_{{{k}}}",
    )
    return drop, share


def _slope(work: Work, curve: dict[int, Num]) -> Num:
    return work.step(
        "mean_drop",
        (curve[1] - curve[len(curve)]) / (len(curve) - 1),
        label="The mean drop in WCSS for each extra cluster",
        why="The line that joins the curve's ends falls by the same amount at each step.",
        symbol="m",
    )


def _bend(work: Work, k: int, curve: dict[int, Num], slope: Num | None) -> Num:
    """The depth below the line of this slope, or with none, the second difference."""
    if slope is not None:
        value = curve[1] - (slope if k == 2 else (k - 1) * slope) - curve[k]
        label = f"How far the WCSS at $k = {k}$ lies below the line joining the curve's ends"
        why = "Take the line's height at $k$, which is $W_1 - (k - 1)m$, less the WCSS there."
    else:
        value = (curve[k - 1] - curve[k]) - (curve[k] - curve[k + 1])
        label = f"The second difference of the WCSS at $k = {k}$"
        why = "Take the drop that reaches $k$, less the drop that follows it."
    return work.step(f"bend_{k}", value, label=label, why=why, symbol=f"b_{{{k}}}")
