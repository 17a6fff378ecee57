"""Cutting back a grown tree: by cost-complexity (the weakest link), or by its errors on validation rows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from studyml.labels import Label, listing, unquoted
from studyml.maths.expression import Num, either, minimum, named, num, total
from studyml.working.figures import Node, Tree
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

OVER_LEAVES = Slip(
    "over-leaves",
    "a division by the number of leaves",
    "The pruned node is still a leaf, so the cut saves one leaf fewer than the subtree has.",
)
CHILDREN_ONLY = Slip(
    "children-only",
    "a node compared with its children, not with its leaves",
    "Pruning removes everything beneath a node, so use all the leaves of its subtree.",
)
NOT_RECOMPUTED = Slip(
    "not-recomputed",
    "an effective α kept from the first round",
    "A cut changes the leaves and the cost of every subtree above it, so work those out again.",
)
TRAINING_ERRORS = Slip(
    "training-errors",
    "errors counted on the training rows",
    "Training error never favours pruning. Count the errors on the validation rows.",
)
VALIDATION_MAJORITY = Slip(
    "validation-majority",
    "leaves labelled by their validation rows",
    "A leaf predicts the majority class of its training rows. The validation rows only test it.",
)
UNPRUNED_SUBTREE = Slip(
    "unpruned-subtree",
    "a node compared with its original subtree",
    "Going from the bottom up, compare a node with its subtree as earlier cuts have left it.",
)


class Branching(Struct, frozen=True):
    """A named node, and all that lies beneath it."""

    name: Label
    children: tuple[Branching, ...] = ()

    def bottom_up(self) -> Iterator[Branching]:
        for child in self.children:
            yield from child.bottom_up()
        yield self

    def leaves(self) -> list[Label]:
        return [node.name for node in self.bottom_up() if not node.children]

    def inner(self) -> list[Branching]:
        return [node for node in self.bottom_up() if node.children]

    def cut_at(self, name: str) -> Branching:
        return Branching(self.name, () if name == self.name else tuple(c.cut_at(name) for c in self.children))

    def drawn(self, text: Callable[[Label], str]) -> Node:
        return Node(unquoted(text(self.name)), [("", child.drawn(text)) for child in self.children])


def weakest_links(work: Work, tree: Branching, costs: Mapping[Label, Num]) -> list[tuple[Num, Branching]]:
    """The nested subtrees, each with the α from which it is the best. `costs` are the nodes' as leaves."""
    names = [node.name for node in tree.inner()]
    sequence = [(num(0), tree)]
    first_round: dict[str, Num] = {}
    for k in work.each(range(1, len(names) + 1), worked=3):
        if not tree.children:
            break
        work.stage(f"Cut {k}: the weakest link")
        links: dict[str, Num] = {}
        table: list[list[Cell]] = []
        for node in work.each(tree.inner(), worked=2 if k == 1 else 1):
            links[node.name] = _effective_alpha(work, node, costs, k, first_round.get(node.name))
            as_leaf, as_subtree = costs[node.name].value, _cost(node, costs).value
            table.append([node.name, as_leaf, as_subtree, len(node.leaves()), links[node.name]])
        first_round = first_round or links
        if len(links) > 1:
            work.table(["Node", "$R(t)$", "$R(T_t)$", "Leaves", r"Effective $\alpha$"], table)
        least = minimum(links.values())
        # Of equal links the highest is cut, which takes any beneath it too.
        weakest, *tied = (name for name in reversed(links) if links[name] == least)
        if tied:
            work.note(
                f"{listing([weakest, *tied])} tie as the weakest link. This solution cuts {weakest} first."
            )
        why = "The weakest link is the node that costs least for each leaf that it saves."
        weakest = work.decide(
            f"weakest_{k}", weakest, names, tied=tied, label=f"The node pruned by cut {k}", why=why
        )
        alpha = work.step(
            f"alpha_{k}",
            links[weakest],
            label=f"The α at which cut {k} is made",
            why="The cut pays once α reaches the weakest link's effective α, in the tree as it now stands.",
            symbol=rf"\alpha_{{{k}}}",
        )
        tree = tree.cut_at(weakest)
        sequence.append((alpha, tree))
    return sequence


def _cost(tree: Branching, costs: Mapping[Label, Num]) -> Num:
    return total(costs[leaf] for leaf in tree.leaves())


def _effective_alpha(
    work: Work, node: Branching, costs: Mapping[Label, Num], k: int, first: Num | None
) -> Num:
    leaves = node.leaves()
    if any(child.children for child in node.children) and work.slip(CHILDREN_ONLY):
        leaves = [child.name for child in node.children]
    saved = num(len(leaves)) if work.slip(OVER_LEAVES) else num(len(leaves)) - 1
    alpha = (costs[node.name] - total(costs[leaf] for leaf in leaves)) / saved
    return work.step(
        f"link_{node.name}_{k}",
        first if first is not None and first != alpha and work.slip(NOT_RECOMPUTED) else alpha,
        label=f"The effective α of node {node.name} " + ("in the full tree" if k == 1 else f"before cut {k}"),
        why="A node's effective α is the cost that pruning it adds, for each leaf saved. $R(t)$ is its cost "
        "as a leaf, and $T_t$ is the subtree beneath it.",
        symbol=f"g({node.name})",
        formula=r"\frac{R(t) - R(T_t)}{|T_t| - 1}",
    )


def best_subtree(
    work: Work, sequence: Sequence[tuple[Num, Branching]], costs: Mapping[Label, Num], alpha: Fraction | None
) -> Branching | None:
    """Tabulate the subtrees, and with an α, find the smallest of least cost-complexity."""
    work.stage("The sequence of subtrees")
    header = [r"Best from $\alpha$", "Leaves", "$R(T)$"]
    rows: list[list[Cell]] = [
        [start, len(tree.leaves()), _cost(tree, costs).value] for start, tree in sequence
    ]
    if alpha is None:
        work.table(header, rows)
        return None
    price = work.given(alpha, r"\alpha")
    sizes = [len(tree.leaves()) for _, tree in sequence]
    bare = [named(_cost(tree, costs)) for _, tree in sequence]
    totals = [cost + price * size for cost, size in zip(bare, sizes, strict=True)]
    formula, why = r"R(T) + \alpha |T|", "Cost-complexity charges α for each leaf, on top of the tree's cost."
    label = "The cost-complexity of the full tree"
    totals[0] = work.step(
        "full_cost", totals[0], label=label, why=why, symbol=r"R_\alpha(T_0)", formula=formula
    )
    work.table([*header, f"${formula}$"], [[*row, cost] for row, cost in zip(rows, totals, strict=True)])
    # Some read the best subtree off the cuts' α, and some compare costs. Only a mistake parts the two.
    best = next((i for i, (start, _) in enumerate(sequence[1:]) if alpha < start), len(sequence) - 1)
    cheapest = min(reversed(range(len(totals))), key=lambda i: totals[i])
    why = "Take the subtree of least cost-complexity, and the smaller of two that tie."
    label = "The number of leaves in the best subtree"
    size = sizes[best] if best == cheapest else either(sizes[best], named(sizes[cheapest]))
    leaves = work.count("leaves", size, label=label, why=why, symbol="|T|")
    cost = totals[best]
    if leaves != sizes[best]:
        # Another number of leaves is another subtree, or a miscount of this one.
        others = [totals[i] for i, size in enumerate(sizes) if leaves == size]
        cost = either(*others, *(bare[i] + price * leaves for i in (best, cheapest)))
    elif work.is_replay:
        cost = either(cost, bare[best] + price * leaves)
    label, why = "The cost-complexity of the best subtree", "Add its cost and the price of its leaves."
    work.step("best_cost", cost, label=label, why=why, symbol=r"R_\alpha(T)", formula=formula)
    return sequence[best][1]


def validation_errors(
    work: Work, training: Mapping[Label, Sequence[int]], validation: Mapping[Label, Sequence[int]]
) -> dict[Label, Num]:
    """The errors that each node would make as a leaf, from its class counts."""

    def errors(
        counts: Mapping[Label, Sequence[int]], voters: Mapping[Label, Sequence[int]]
    ) -> dict[Label, int]:
        return {name: sum(c) - c[voters[name].index(max(voters[name]))] for name, c in counts.items()}

    found = errors(validation, training)
    if work.slip(TRAINING_ERRORS):
        found = errors(training, training)
    if found != errors(validation, validation) and work.slip(VALIDATION_MAJORITY):
        found = errors(validation, validation)
    return {name: num(count) for name, count in found.items()}


def reduced_error(work: Work, tree: Branching, errors: Mapping[Label, Num], prunes_ties: bool) -> Branching:
    """Visit the inner nodes from the bottom up, and cut each that does better as a leaf."""
    why, label = "Add up the errors of the leaves.", "The full tree's errors on the validation rows"
    work.count("before", _cost(tree, errors), label=label, why=why, symbol=r"E_{\text{full}}")
    table: list[list[Cell]] = []
    for original in work.each(tree.inner(), worked=5):
        name = original.name
        work.stage(f"Node {name}")
        node = next(node for node in tree.inner() if node.name == name)
        if node != original and work.slip(UNPRUNED_SUBTREE):
            node = original
        as_leaf = work.count(
            f"as_leaf_{name}",
            errors[name],
            label=f"The validation errors at {name}, if it is made a leaf",
            why="As a leaf, a node predicts its training majority class. Other rows are errors.",
            symbol=r"E_{\text{leaf}}",
        )
        as_subtree = work.count(
            f"as_subtree_{name}",
            _cost(node, errors),
            label=f"The validation errors of the subtree at {name}, after any cuts beneath it",
            why="Add up the errors of the leaves that are now beneath the node.",
            symbol=r"E_{\text{subtree}}",
        )
        verdict = work.decide(
            f"verdict_{name}",
            "prune" if as_leaf < as_subtree or (as_leaf == as_subtree and prunes_ties) else "keep",
            ["keep", "prune"],
            label=f"Whether to keep or prune the split at {name}",
            why=f"Prune if the leaf makes {'no more' if prunes_ties else 'fewer'} errors than the subtree.",
        )
        tree = tree.cut_at(name) if verdict == "prune" else tree
        table.append([name, as_leaf, as_subtree, verdict])
    work.stage("The pruned tree")
    work.table(["Node", "Errors as a leaf", "Errors as a subtree", "Verdict"], table)
    why, label = "Count what the cuts have left.", "The number of leaves in the pruned tree"
    work.count("leaves", len(tree.leaves()), label=label, why=why, symbol=r"\text{Leaves}")
    why, label = (
        "Add up the errors of the leaves that are left.",
        "The pruned tree's errors on the validation rows",
    )
    work.count("after", _cost(tree, errors), label=label, why=why, symbol=r"E_{\text{pruned}}")
    return tree


def figure(caption: str, tree: Branching) -> Tree:
    return Tree(caption, tree.drawn(str))
