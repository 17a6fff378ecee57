"""K-means: give each point to the nearest centroid, move each centroid to its points' mean, and repeat."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms import wcss
from studyml.algorithms.distance import (
    MOST_WORKED_POINTS,
    Metric,
    Point,
    centroid,
    distance,
    equally_far,
    how_measured,
    plain,
    ruler,
)
from studyml.algorithms.running_means import RunningMeans
from studyml.maths.expression import Num, either, named, num, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Update: TypeAlias = Literal["batch", "online", "medians"]
Equidistant: TypeAlias = Literal["lowest", "stays"]
Emptied: TypeAlias = Literal["keep", "farthest", "drop"]
Counting: TypeAlias = Literal["moving", "all"]
Centres: TypeAlias = dict[int, Point]
"""By the number of the cluster, from 1."""

MOST_ITERATIONS = 300
_MOST_TIED_GROUPINGS = 32
_MOST_PRINTED_ITERATIONS = 5

OLD_CENTROID = Slip(
    "old-centroid",
    "the old centroid averaged in with the points",
    "The new centroid is the mean of the cluster's points alone.",
)
DIVIDED_BY_N = Slip(
    "divided-by-n",
    "a cluster's total divided by the number of all the points",
    "Divide by the number of points in that cluster.",
)
ONE_PASS = Slip(
    "one-pass",
    "stopping after the first iteration",
    "Once the centroids have moved, assign the points again. Stop only when no point changes cluster.",
)


class Rules(Struct, frozen=True):
    metric: Metric
    update: Update
    equidistant: Equidistant
    emptied: Emptied
    counting: Counting
    wcss_form: wcss.Form
    about_old_centroids: bool


class KMeans:
    def __init__(
        self, work: Work, names: Sequence[str], points: Sequence[Point], start: Sequence[Point], rules: Rules
    ) -> None:
        self.work, self.names, self.points, self.rules = work, names, points, rules
        self.places = plain(points)
        self.centres: Centres = dict(enumerate(start, start=1))
        self.cluster_of = [0] * len(points)
        """0 until a point is first assigned."""
        self._by_hand = len(points) <= MOST_WORKED_POINTS

    def run(self, rounds: int | None) -> str:
        """That many iterations, or as many as it takes. Returns what to conclude."""
        work, moves, settled = self.work, 0, False
        printed = _MOST_PRINTED_ITERATIONS if self._by_hand else 1
        for iteration in work.each(range(1, (rounds or MOST_ITERATIONS) + 1), printed):
            work.stage(f"Iteration {iteration}")
            before, old = self.cluster_of, self.centres
            self._assign(iteration, recorded=self._by_hand or iteration == 1 or rounds is not None)
            settled = self.cluster_of == before and self.rules.update != "online"
            if not settled:
                self._update(iteration)
                settled = all(tuple(map(num, old[j])) == tuple(new) for j, new in self.centres.items())
            elif rounds and work.is_replay:
                self._update_regardless(iteration)
            if settled:
                work.say("No centroid moves, so nothing can change again: k-means has converged.")
                break
            moves += 1
            if rounds is None and moves == 2 and work.slip(ONE_PASS):
                self.cluster_of, self.centres, moves = before, old, 1
                break
        work.stage("The result")
        if iteration > printed:
            work.say(f"The run goes on in the same way, and its last pass is iteration {iteration}.")
        if rounds is None:
            self._state_result(moves, settled)
        about = old if self.rules.about_old_centroids and rounds else self.centres
        score = wcss.of_clusters(work, {j: self._members(j) for j in about}, about, self.rules.wcss_form)
        if settled:
            doubt = " Another start could end somewhere else." if len(about) > 1 and score else ""
            return f"K-means has converged with a WCSS of {score}.{doubt}"
        return (
            f"After iteration {iteration} the WCSS is {score}. "
            "The centroids moved, so k-means would go on to assign the points again."
        )

    def _assign(self, iteration: int, recorded: bool) -> None:
        work = self.work
        if iteration == 1:
            self._work_one_distance()
        measured = list(self._nearest_centres())
        nearest = [candidates for _, candidates in measured]
        self.cluster_of = [candidates[0] for candidates in nearest]
        if self._by_hand or iteration == 1:
            rows = zip(self.names, measured, strict=True)
            work.table(
                ["Point", *(f"To $c_{{{j}}}$" for j in self.centres), "Cluster"],
                [[f"{name}", *distances, candidates[0]] for name, (distances, candidates) in rows],
                "To the centroids as they stand at each point's turn"
                if self.rules.update == "online"
                else "",
            )
        for name, candidates in zip(self.names, nearest, strict=True):
            if len(candidates) > 1:
                work.note(
                    f"In iteration {iteration}, point {name} is as near to centroid {min(candidates)} as to "
                    f"{max(candidates)}. This solution puts it in cluster {candidates[0]}."
                )
        if not recorded:
            return
        others = islice(product(*nearest), 1, _MOST_TIED_GROUPINGS if self._by_hand else 2)
        self._record_clusters(
            f"clusters_{iteration}",
            f"The clusters in iteration {iteration}",
            "Each point joins the cluster whose centroid is nearest.",
            list(others),
        )

    def _work_one_distance(self) -> None:
        first, metric = self.centres[1], self.rules.metric
        i = next((i for i, point in enumerate(self.points) if tuple(point) != tuple(first)), 0)
        self.work.step(
            f"d_{self.names[i]}_1",
            distance(self.points[i], first, metric),
            label=f"The distance from {self.names[i]} to starting centroid 1",
            why=how_measured(metric, len(first)),
            symbol=f"d({self.names[i]}, c_1)",
        )

    def _nearest_centres(self) -> Iterator[tuple[list[float], list[int]]]:
        """Each point's distances, and the clusters that are nearest, with the one that it joins first."""
        measure = ruler(self.rules.metric)
        centres = dict(zip(self.centres, plain(list(self.centres.values())), strict=True))
        running = (
            RunningMeans(centres, self.places, self.cluster_of) if self.rules.update == "online" else None
        )
        for i, place in enumerate(self.places):
            distances = [measure(place, centre) for centre in centres.values()]
            least = min(distances)
            nearest = [j for j, d in zip(centres, distances, strict=True) if equally_far(d, least)]
            if self.rules.equidistant == "stays":
                nearest.sort(key=self.cluster_of[i].__ne__)
            if running:
                running.move(i, nearest[0])
            yield distances, nearest

    def _record_clusters(self, id: str, label: str, why: str, tied: Sequence[Sequence[int]] = ()) -> bool:
        """Whether the clusters that the working goes on from are other than these."""
        own = self._groups(self.cluster_of)
        others = [self._groups(other).values() for other in tied]
        given = self.work.groups(id, own.values(), self.names, tied=others, label=label, why=why)
        if set(given) == set(own.values()):
            return False
        # A student's groups carry no numbers, so each takes that of the cluster that it shares most with.
        number_of = dict(zip(self.names, self.cluster_of, strict=True))
        free = list(self.centres)
        for group in sorted(given, key=len, reverse=True)[: len(free)]:
            number = max(free, key=[number_of[name] for name in group].count)
            free.remove(number)
            number_of.update(dict.fromkeys(group, number))
        self.cluster_of = list(number_of.values())
        return True

    def _groups(self, cluster_of: Sequence[int]) -> dict[int, tuple[str, ...]]:
        groups: dict[int, list[str]] = {j: [] for j in self.centres}
        for name, j in zip(self.names, cluster_of, strict=True):
            groups[j].append(name)
        return {j: tuple(group) for j, group in groups.items() if group}

    def _members(self, cluster: int) -> list[Point]:
        points = self.points if self._by_hand else self.places
        return [point for point, j in zip(points, self.cluster_of, strict=True) if j == cluster]

    def _update(self, iteration: int) -> None:
        average = "median" if self.rules.update == "medians" else "mean"
        moved: Centres = {}
        for j in self.centres:
            members = self._members(j)
            position = self._centre_of(members, j) if members else self._emptied(j, iteration, moved)
            if position is not None:
                moved[j] = self._centre_step(
                    f"centroid_{iteration}_{j}",
                    j,
                    position,
                    f"Centroid {j} after iteration {iteration}",
                    f"Move each centroid to the {average} of its points, one coordinate at a time.",
                )
        self.centres = moved

    def _update_regardless(self, iteration: int) -> None:
        """A mistake can settle the clusters early. Some students then stop, and some finish the iteration."""
        old = self.centres
        self._update(iteration)
        self.centres = {j: tuple(map(either, old[j], new)) for j, new in self.centres.items()}

    def _centre_of(self, members: Sequence[Point], cluster: int) -> Point:
        if self.rules.update == "medians":
            halves = (sorted(axis, key=float) for axis in zip(*members, strict=True))
            middles = [axis[(len(members) - 1) // 2 : len(members) // 2 + 1] for axis in halves]
            return centroid(list(zip(*middles, strict=True)))
        if self.work.slip(OLD_CENTROID):
            return centroid([*members, self.centres[cluster]])
        if len(members) < len(self.points) and self.work.slip(DIVIDED_BY_N):
            return [total(axis) / len(self.points) for axis in zip(*members, strict=True)]
        return centroid(members)

    def _emptied(self, cluster: int, iteration: int, moved: Centres) -> Point | None:
        found = f"Cluster {cluster} has no points in iteration {iteration}"
        if self.rules.emptied == "drop":
            self.work.note(f"{found}, so it is dropped.")
            return None
        measure, taken = ruler(self.rules.metric), plain(list(moved.values()))
        reach = [
            0 if place in taken else measure(place, plain([self.centres[j]])[0])
            for place, j in zip(self.places, self.cluster_of, strict=True)
            if self.rules.emptied == "farthest"
        ]
        if not any(reach):
            self.work.note(f"{found}, so its centroid stays where it is.")
            return self.centres[cluster]
        i = reach.index(max(reach))
        self.work.note(f"{found}, so its centroid moves to {self.names[i]}, the point farthest from its own.")
        return self.points[i]

    def _centre_step(self, id: str, cluster: int, position: Point, label: str, why: str) -> tuple[Num, ...]:
        symbol = f"c_{{{cluster}}}"
        if len(position) == 1:
            return (named(self.work.step(id, position[0], label=label, why=why, symbol=symbol)),)
        return self.work.vector(id, position, label=label, why=why, symbol=symbol)

    def _state_result(self, moves: int, settled: bool) -> None:
        if not settled:
            self.work.note(f"The centroids were still moving after iteration {moves}, where the run stops.")
        why = "Repeat the two steps until no point changes cluster."
        regrouped = self._record_clusters("clusters", "The final clusters", why)
        for j, centre in self.centres.items():
            members = self._members(j)
            position = self._centre_of(members, j) if regrouped and members else centre
            self.centres[j] = self._centre_step(
                f"final_centroid_{j}", j, position, f"Final centroid {j}", why
            )
        counts_last = self.rules.counting == "all"
        self.work.count(
            "iterations",
            moves + (counts_last and settled),
            label="The number of iterations",
            why=f"The last pass, which changes nothing, {'counts too' if counts_last else 'is not counted'}.",
        )
