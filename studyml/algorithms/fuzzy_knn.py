"""Fuzzy KNN: the query's membership of each class is the weighted mean of its neighbours'."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from studyml.algorithms.distance import Norm, Point, plain, ruler
from studyml.algorithms.knn import total_weight, weighted_mean
from studyml.algorithms.neighbours import Neighbour, in_order
from studyml.labels import listing
from studyml.maths.expression import Num, Number, named, ratio
from studyml.working.figures import Bar, Bars
from studyml.working.work import Work

Memberships: TypeAlias = Mapping[int, Mapping[str, Number]]
"""By row and then by class. A class that is left out has 0."""


def softened(
    work: Work,
    points: Sequence[Point],
    classes: Sequence[str],
    neighbours: Sequence[Neighbour],
    k: int,
    metric: Norm,
) -> Memberships:
    """Keller, Gray and Givens's training memberships, from each neighbour's own nearest rows."""
    work.stage("The neighbours' own memberships")
    work.say("A row's membership is $0.49 n_c/k$ in each class, and 0.51 more in its own class.")
    places, measure, k = plain(points), ruler(metric), min(k, len(points) - 1)
    found: dict[int, dict[str, Number]] = {}
    rows = []
    for neighbour in neighbours:
        i = neighbour.row
        ranked = in_order([measure(places[i], place) for place in places])
        around = Counter(classes[j] for j in [j for place in ranked for j in place if j != i][:k])
        found[i] = {
            name: named(Fraction(49, 100) * ratio(around[name], k) + Fraction(51, 100) * (name == classes[i]))
            for name in dict.fromkeys([classes[i], *around])
        }
        counts = listing([f"{count} {name}" for name, count in around.items()])
        rows.append([f"{neighbour.name}", f"{classes[i]}", counts])
    work.table(["Neighbour", "Class", "Its own nearest rows"], rows)
    return found


def fuzzy_vote(
    work: Work,
    classes: Sequence[str],
    known: Memberships,
    neighbours: Sequence[Neighbour],
    weights: Sequence[Num],
) -> None:
    whole = total_weight(work, weights)
    work.stage("The query's memberships")
    memberships = {
        name: work.step(
            f"u_{name}",
            weighted_mean(work, [known[n.row].get(name, 0) for n in neighbours], weights, whole),
            label=f"The query's membership of {name}",
            why="Multiply each neighbour's membership by its weight, add, and divide by the total weight.",
            symbol=f"u({name})",
            formula=r"\frac{\sum_j w_j u_j}{W}",
        )
        for name in classes
    }
    work.show(Bars("The query's memberships", [Bar(name, float(u)) for name, u in memberships.items()]))
    why = "For a single answer, take the class with the highest membership."
    winner = work.choose("prediction", memberships, label="The predicted class", why=why)
    work.conclude(
        f"The query belongs most to {winner}, with a membership of {memberships[winner]}. "
        "Unlike a plain vote, the memberships show how clear the choice is."
    )
