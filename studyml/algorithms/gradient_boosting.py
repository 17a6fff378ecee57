"""Gradient boosting: fit a small tree to the residuals, and take a short step along it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from studyml.algorithms import boosting
from studyml.algorithms.boosting import Training
from studyml.algorithms.regression_tree import Sample, best_split, sum_of
from studyml.algorithms.stumps import Row
from studyml.algorithms.trees import Place, Subtree, grow
from studyml.maths.expression import Num, ln, named, num
from studyml.working.figures import Tree
from studyml.working.steps import Slip
from studyml.working.work import Work

STALE_RESIDUALS = Slip(
    "stale-residuals",
    "a later tree fitted to the first round's residuals",
    "Each tree corrects the whole model so far, so work out new residuals from the latest predictions.",
)


class Member(Struct, frozen=True):
    """One tree of the ensemble."""

    tree: Subtree
    values: Mapping[Place, Num]

    def value_for(self, query: Row) -> Num:
        return self.values[self.tree.path(query)[-1].place]


def boost(
    work: Work, data: Training, start: Num, scores: Sequence[Num], m: int
) -> tuple[Member, Sequence[Num]]:
    """Round `m`: its tree, and each row's new score."""
    work.stage(f"Round {m}: fit a tree to the residuals")
    is_stale = m > 1 and work.slip(STALE_RESIDUALS)
    predicted = boosting.predictions(data, [start] * len(scores) if is_stale else scores)
    residuals = boosting.residuals(work, f"residuals_{m}", data, predicted, f"tree {m}")
    sample = Sample(data.columns, residuals, "sse", placing=data.placing)
    root = Subtree(Place(tree=m), range(len(scores)))
    tree = grow(data.columns, root, data.depth, lambda node: best_split(work, sample, node))
    if tree.split is None:
        work.note("The residuals or the features are the same in every row, so a tree is a single leaf.")
    values = {leaf.place: _leaf(work, data, sample, predicted, leaf) for leaf in work.each(tree.leaves(), 4)}
    work.show(Tree(f"Tree {m}", tree.drawn(lambda leaf: f"{values[leaf.place]}")))

    work.stage(f"Round {m}: update the model")
    return Member(tree, values), boosting.update(work, data, scores, tree, values)


def _leaf(work: Work, data: Training, sample: Sample, predicted: Sequence[Num], leaf: Subtree) -> Num:
    cover = boosting.cover(work, data, predicted, leaf.rows)
    return work.step(
        leaf.place.id("leaf"),
        # Probabilities that have reached 0 or 1 leave nothing to learn.
        sum_of(sample.at(leaf.rows)) / cover if cover else 0,
        label=f"The leaf's value{leaf.place.where}, before the learning rate",
        why="Residuals are gaps in probability but the model adds log-odds, so a leaf takes one Newton step."
        if data.logistic
        else "A leaf's value is the mean of its rows' residuals.",
        symbol="w" + leaf.place.subscript,
        formula=r"\frac{\sum r_i}{\sum p_i (1 - p_i)}" if data.logistic else r"\frac{\sum r_i}{n}",
    )


def losses(data: Training, scores: Sequence[Num]) -> Num:
    """The sum of squared errors, or the mean log-loss."""
    pairs = zip(data.targets, boosting.predictions(data, scores), strict=True)
    if not data.logistic:
        return sum_of([named(y - score) ** 2 for y, score in pairs])
    chances = [p if y else named(1 - p) for y, p in pairs]
    return -sum_of([ln(max(chance, num(1e-15))) for chance in chances]) / len(chances)


def loss_name(data: Training) -> str:
    return "mean log-loss" if data.logistic else "sum of squared errors"


def loss(work: Work, data: Training, scores: Sequence[Num], m: int) -> Num:
    return work.step(
        f"loss_{m}",
        losses(data, scores),
        label=f"The {loss_name(data)} after round {m}",
        why="The loss measures the whole model so far against the targets.",
        symbol=f"L_{{{m}}}",
        formula=r"-\frac{1}{n} \sum \ln P(y_i)" if data.logistic else r"\sum (y_i - F_i)^2",
    )
