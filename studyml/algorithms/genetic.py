"""One generation of a genetic algorithm on bit strings. The chance events are given, not drawn."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Literal, TypeAlias

from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.expression import Num, either, named, num, ratio, total
from studyml.working.figures import Bar, Bars
from studyml.working.steps import Slip
from studyml.working.work import Work

Selection: TypeAlias = Literal["fitness", "rank"]
Fitness: TypeAlias = Callable[[Num], Num] | None
"""A function of the number that a string stands for. With none, fitness is the number of ones."""

X_AS_FITNESS = Slip(
    "x-as-fitness",
    "the decoded number used as the fitness",
    "Decoding gives only $x$. Put it through the fitness function.",
)
BITS_REVERSED = Slip(
    "bits-reversed",
    "a string decoded from the wrong end",
    "The leftmost bit is worth most, as in ordinary binary.",
)
COPIES_FOR_PROBABILITY = Slip(
    "copies-for-probability",
    "the expected copies and the probability exchanged",
    "The probabilities add up to 1. The expected copies add up to the size of the population.",
)
CUT_MISPLACED = Slip(
    "cut-misplaced",
    "a cut that is one place too far left",
    "A cut at $k$ falls after bit $k$, so each child keeps the first $k$ bits of one parent.",
)
FLIPPED_FROM_THE_RIGHT = Slip(
    "flipped-from-the-right",
    "a bit counted from the right",
    "Positions are counted from 1, starting at the left.",
)

_MOST_BARS = 12


def evaluate(
    work: Work, strings: Mapping[str, str], fitness: Fitness, new: bool = False
) -> tuple[dict[str, Num], Num, Num]:
    """Each string's fitness, their total and their mean."""
    prefix, whose = ("new_", "the new generation") if new else ("", "the population")
    work.stage(f"Fitness of {whose}")
    decoded, scores = {}, {}
    for name, bits in work.each(strings.items(), worked=0 if new else 1):
        if fitness is None:
            score, why = num(bits.count("1")), "Count the ones."
        else:
            x = decoded[name] = _decode(work, name, bits)
            score, why = fitness(x), "Put the decoded number through the fitness function."
            if score != x and work.slip(X_AS_FITNESS):
                score = x
        scores[name] = work.step(
            f"fitness_{name}", score, label=f"The fitness of {name}", why=why, symbol=f"f({name})"
        )
    work.table(
        ["String", "Bits", *["$x$"] * bool(decoded), "Fitness"],
        [[name, bits, *([decoded[name]] if decoded else []), scores[name]] for name, bits in strings.items()],
    )
    whole = work.step(
        f"{prefix}total",
        total(scores.values()),
        label=f"The total fitness of {whose}",
        why="Add the fitness of every string.",
        symbol="F'" if new else "F",
    )
    return (
        scores,
        whole,
        work.step(
            f"{prefix}mean",
            whole / len(scores),
            label=f"The mean fitness of {whose}",
            why="Divide the total by the number of strings.",
            symbol=r"\bar{f}'" if new else r"\bar{f}",
        ),
    )


def _decode(work: Work, name: str, bits: str) -> Num:
    if bits != bits[::-1] and work.slip(BITS_REVERSED):
        bits = bits[::-1]
    return work.count(
        f"x_{name}",
        total(2**place for place, bit in reversed(list(enumerate(reversed(bits)))) if int(bit, 2)),
        label=f"The number that {name} stands for",
        why="Read the string in binary: add the place value of each 1.",
        symbol=f"x({name})",
    )


def chances(
    work: Work, scores: Mapping[str, Num], whole: Num, mean: Num, selection: Selection
) -> dict[str, Num]:
    """Each string's probability of being picked by one spin."""
    work.stage("Selection probabilities")
    slices = dict(scores)
    if selection == "rank":
        slices = _ranks(scores)
        whole = named(total(slices.values()))
    elif min(scores.values()) < 0 or not whole:
        raise InputError(
            "A roulette wheel needs fitness of 0 or more, and not all 0. "
            "Add a constant to --fitness, or use --selection-by rank."
        )
    probabilities, copies = {}, {}
    for name in work.each(scores):
        exchanged = work.slip(COPIES_FOR_PROBABILITY)
        share = ratio(slices[name], whole) if selection == "rank" else slices[name] / whole
        probabilities[name] = work.step(
            f"probability_{name}",
            share * len(scores) if exchanged else share,
            label=f"The probability that one spin selects {name}",
            why=f"A string's slice of the wheel is its share of the total {selection}.",
            symbol=f"p({name})",
        )
        expected = len(scores) * probabilities[name]
        if selection == "fitness" and mean:
            expected = either(expected, slices[name] / mean)
        copies[name] = work.step(
            f"expected_{name}",
            share if exchanged else expected,
            label=f"The expected number of copies of {name} in a pool of {len(scores)}",
            why="The wheel is spun once for each place in the population.",
            symbol=f"E({name})",
        )
    cumulative = accumulate(probability.value for probability in probabilities.values())
    work.table(
        ["String", selection.capitalize(), "Probability", "Cumulative", "Expected copies"],
        [
            [n, slices[n], probabilities[n], edge, copies[n]]
            for n, edge in zip(scores, cumulative, strict=True)
        ],
    )
    if len(scores) <= _MOST_BARS:
        work.show(
            Bars("Each string's share of the wheel", [Bar(n, float(p)) for n, p in probabilities.items()])
        )
    return probabilities


def _ranks(scores: Mapping[str, Num]) -> dict[str, Num]:
    """The least fit has rank 1, and equals share the mean of their ranks."""
    below, rank_of = 0, {}
    for value, equals in sorted(Counter(score.value for score in scores.values()).items()):
        rank_of[value] = named(below + Fraction(equals + 1, 2))
        below += equals
    return {name: rank_of[score.value] for name, score in scores.items()}


def spin(work: Work, probabilities: Mapping[str, Num], spins: Sequence[Fraction]) -> Sequence[str]:
    work.stage("Spin the wheel")
    names = list(probabilities)
    edges = [num(edge) for edge in accumulate(p.value for p in probabilities.values())]
    slices = [(name, edge) for name, edge in zip(names, edges, strict=True) if probabilities[name]]
    picked = [next((name for name, edge in slices if edge >= number), names[-1]) for number in spins]
    work.table(["Random number", "Selects"], list(zip(spins, picked, strict=True)))
    return work.sequence(
        "pool",
        picked,
        names,
        label="The names of the strings in the mating pool, in order",
        why="Each random number selects the first string whose cumulative probability is at least as large.",
    )


def cross(work: Work, parents: Sequence[str], cuts: Sequence[int], mutates: bool) -> dict[str, str]:
    """The children of the first two parents, then of the next two, and so on."""
    work.stage("Crossover")
    children: dict[str, str] = {}
    rows = []
    for pair, cut in work.each(enumerate(cuts), worked=2):
        first, second = parents[2 * pair : 2 * pair + 2]
        if first == second:
            work.note(f"The parents of pair {pair + 1} are the same, so crossover only copies them.")
        elif cut and first[cut - 1] != second[cut - 1] and work.slip(CUT_MISPLACED):
            cut -= 1
        for head, tail in ((first, second), (second, first)):
            name = Label(f"C{len(children) + 1}")
            children[name] = work.decide(
                f"child_{name}",
                head[:cut] + tail[cut:],
                (),
                label=f"The bits of child {name}" + (", before mutation" if mutates else ""),
                why="A child has one parent's bits up to the cut, and the other's after it.",
            )
            rows.append([name, *(Label(f"{b[:cut]}|{b[cut:]}") for b in (head, tail)), Label(children[name])])
    work.table(["Child", "Head from", "Tail from", "Bits"], rows)
    return children


def mutate(work: Work, children: Mapping[str, str], flips: Iterable[Sequence[int]]) -> dict[str, str]:
    """Each flip is a child's number and a position, both from 1."""
    work.stage("Mutation")
    names, mutated = list(children), dict(children)
    positions: dict[str, set[int]] = {}
    for child, position in flips:
        positions.setdefault(names[child - 1], set()).add(position)
    for name, places in work.each(positions.items(), worked=4):
        bits = children[name]
        mirrored = {len(bits) + 1 - place for place in places}
        flipped = mirrored if mirrored != places and work.slip(FLIPPED_FROM_THE_RIGHT) else places
        mutated[name] = work.decide(
            f"mutated_{name}",
            "".join(str(int(bit, 2) ^ (place in flipped)) for place, bit in enumerate(bits, start=1)),
            (),
            label=f"The bits of child {name} after mutation",
            why="Mutation turns a 0 into a 1, or a 1 into a 0, and leaves the other bits alone.",
        )
    return mutated
