"""Random grown trees, for pruning."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from studyml.algorithms.pruning import Branching, weakest_links
from studyml.labels import Label
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Level
from studyml.problems.trees._outline import read_outline
from studyml.working.work import Work

Counts: TypeAlias = tuple[tuple[int, ...], ...]
"""Each leaf's rows by class, from left to right."""

_OUTLINES = {
    Level.EASY: ["A(B(D E) C)", "A(B C(D E))"],
    Level.EXAM: ["A(B(D E) C(F G))", "A(B(D(F G) E) C)", "A(B C(D E(F G)))"],
    Level.HARD: ["A(B(D(H J) E) C(F G))", "A(B(D E) C(F G(H J)))", "A(B(D E(H J)) C(F G))"],
}


def draw_tree(dice: Dice, level: Level) -> tuple[str, Counts]:
    """Neighbouring leaves predict different classes, so that every subtree saves some errors."""
    outline, first = dice.choice(_OUTLINES[level]), dice.integer(0, 1)
    rows = dice.choice(level.pick([40, 50], [50, 80, 100], [100, 200]))
    counts = []
    for position, size in enumerate(dice.split(rows, len(read_outline(outline).leaves()), least=6)):
        minority = dice.integer(0, size // 3)
        counts.append((size - minority, minority) if position % 2 == first else (minority, size - minority))
    return outline, tuple(counts)


def draw_validation(dice: Dice, tree: Branching, training: Mapping[Label, Sequence[int]]) -> Counts:
    """Rows like the training ones, except beneath one node, whose splits were fitted to noise."""
    noisy = dice.choice(tree.inner()[:-1])
    return tuple(
        tuple(count // (3 * len(noisy.leaves())) + dice.integer(0, 3) for count in training[noisy.name])
        if leaf in noisy.leaves()
        else tuple(count // 3 + dice.integer(0, 2) for count in training[leaf])
        for leaf in tree.leaves()
    )


def draw_alpha(dice: Dice, tree: Branching, costs: Mapping[Label, Num]) -> Fraction:
    """Whole hundredths, at which the best subtree is neither the full tree nor the root alone."""
    starts = [int(100 * start.value) for start, _ in weakest_links(Work(), tree, costs)]
    require(len(starts) > 2)
    cuts = dice.integer(1, len(starts) - 2)
    require(starts[cuts + 1] > starts[cuts] + 1)
    return Fraction(dice.integer(starts[cuts] + 1, starts[cuts + 1] - 1), 100)
