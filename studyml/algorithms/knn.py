"""What the nearest neighbours predict: by a vote, or by their mean."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.algorithms.distance import equally_far
from studyml.algorithms.neighbours import DIVIDED_BY_K, Neighbour
from studyml.labels import listing
from studyml.maths.expression import Num, Number, either, mean, named, num, ratio, total
from studyml.working.steps import Slip
from studyml.working.work import Work

TiedVote: TypeAlias = Literal["nearest", "reduce-k", "summed-distance", "first-label"]

TIE_RULES: dict[TiedVote, str] = {
    "nearest": "the class of the nearest tied neighbour",
    "reduce-k": "the class that leads once enough of the farthest neighbours are dropped",
    "summed-distance": "the class whose neighbours have the smaller total distance",
    "first-label": "the class that comes first in alphabetical order",
}
_MOST_CLASSES = 10

UNWEIGHTED = Slip(
    "unweighted", "the neighbours counted equally", "Each neighbour counts for its weight, not for 1."
)


def candidates(classes: Sequence[str], neighbours: Sequence[Neighbour]) -> list[str]:
    """Every class, or only the neighbours' own if there are a great many."""
    known = list(dict.fromkeys(classes))
    return known if len(known) <= _MOST_CLASSES else list(dict.fromkeys(classes[n.row] for n in neighbours))


def vote(
    work: Work,
    classes: Sequence[str],
    neighbours: Sequence[Neighbour],
    weights: Sequence[Num],
    rule: TiedVote,
) -> str:
    """With no weights, each neighbour has one vote. Returns what to conclude."""
    is_over_k = bool(weights) and work.slip(DIVIDED_BY_K)
    is_weighted = bool(weights) and not (len(weights) > 1 and work.slip(UNWEIGHTED))
    worth = weights if is_weighted else [num(1)] * len(neighbours)
    ballots = [(classes[n.row], n.distance, w) for n, w in zip(neighbours, worth, strict=True)]
    votes = {}
    for name in candidates(classes, neighbours):
        own, id, symbol = [w for label, _, w in ballots if label == name], f"votes_{name}", f"V({name})"
        if weights:
            why = "Add the weights of the neighbours in each class."
            votes[name] = work.step(
                id, total(own), label=f"The total weight for {name}", why=why, symbol=symbol
            )
        else:
            why = "Each neighbour casts one vote, for its own class."
            votes[name] = work.count(id, len(own), label=f"The votes for {name}", why=why, symbol=symbol)
    cast = total(votes.values())
    whole = either(cast, named(total(worth))) if work.is_replay else cast
    if is_over_k:
        whole = num(len(neighbours))
    shares = {}
    for name in work.each(votes, _MOST_CLASSES if weights else 0):
        shares[name] = work.step(
            f"share_{name}",
            votes[name] / whole if weights else ratio(votes[name], whole),
            label=f"The share of the {'weight' if weights else 'votes'} for {name}",
            why="Divide by the total over all the classes.",
            symbol=f"s({name})",
        )
    label, why = "The predicted class", f"The class with the most {'weight' if weights else 'votes'} wins."
    leaders = _leaders(votes)
    if len(leaders) == 1:
        winner = work.choose("prediction", votes, label=label, why=why)
    else:
        first = _tie_broken(leaders, ballots, rule)
        work.note(f"{listing(leaders)} tie. This solution takes {TIE_RULES[rule]}, {first}.")
        others = [name for name in leaders if name != first]
        winner = work.decide("prediction", first, list(votes), tied=others, label=label, why=why)
    if weights:
        return f"The query is classed as {winner}, which has {100 * shares[winner]}% of the weight."
    return f"The query is classed as {winner}, by {votes[winner]} of the {cast} votes."


def _leaders(votes: Mapping[str, Number]) -> list[str]:
    most = max(map(float, votes.values()))
    return [name for name, count in votes.items() if equally_far(float(count), most)]


def _tie_broken(leaders: Sequence[str], ballots: Sequence[tuple[str, Num, Num]], rule: TiedVote) -> str:
    if rule == "first-label":
        return min(leaders, key=str.casefold)
    if rule == "summed-distance":
        return min(leaders, key=lambda name: sum(float(d) for label, d, _ in ballots if label == name))
    if rule == "reduce-k":
        for kept in range(len(ballots) - 1, 0, -1):
            votes = {
                name: sum(float(w) for label, _, w in ballots[:kept] if label == name) for name in leaders
            }
            if len(ahead := _leaders(votes)) == 1:
                return ahead[0]
    return next((label for label, _, _ in ballots if label in leaders), leaders[0])


def average(
    work: Work,
    target: str,
    values: Sequence[Fraction],
    neighbours: Sequence[Neighbour],
    weights: Sequence[Num],
) -> str:
    """With no weights, the plain mean. Returns what to conclude."""
    known = [values[neighbour.row] for neighbour in neighbours]
    if weights:
        value = weighted_mean(work, known, weights, total_weight(work, weights))
        why = "Multiply each neighbour's value by its weight, add, and divide by the total weight."
    else:
        share = ratio(1, len(known))
        value = either(mean(known), total(share * amount for amount in known))
        why = "Take the mean of the neighbours' values."
    prediction = work.step("prediction", value, label=f"The predicted {target}", why=why, symbol=r"\hat{y}")
    return f"The predicted {target} is {prediction}. KNN never predicts outside its neighbours' range."


def total_weight(work: Work, weights: Sequence[Num]) -> Num:
    why = "The total scales the weights so that they add up to 1."
    return work.step("total_weight", total(weights), label="The total weight", why=why, symbol="W")


def weighted_mean(work: Work, values: Sequence[Number], weights: Sequence[Num], whole: Num) -> Num:
    if len(values) > 1 and work.slip(UNWEIGHTED):
        return mean(values)
    pairs = [(w, value) for value, w in zip(values, weights, strict=True) if value]
    weighted_sum = total(w if value == 1 else w * value for w, value in pairs)
    if work.slip(DIVIDED_BY_K):
        return weighted_sum / len(values)
    return either(weighted_sum / whole, total(w / whole * value for w, value in pairs))
