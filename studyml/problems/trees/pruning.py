from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Literal

from studyml.algorithms import pruning
from studyml.algorithms.impurity import Gini
from studyml.errors import InputError
from studyml.labels import Label, joined, listing
from studyml.maths.decimals import shown
from studyml.maths.expression import Num, named, num, ratio
from studyml.problems.categorical import Story
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.trees import _grown
from studyml.problems.trees._grown import Counts
from studyml.problems.trees._outline import as_written, read_outline
from studyml.working.figures import Tree
from studyml.working.steps import Cell, Tabulation
from studyml.working.work import Work


class Pruning(Kind):
    """Each node's effective α, the weakest link and the best subtree; or reduced-error pruning."""

    title = "Pruning a tree"
    topic = "tree-pruning"
    example = '--tree "A(B(D E) C)" --counts "20,2; 3,7; 4,14" --alpha 0.1'

    tree: str = option("The tree, with each node's children in brackets: A(B(D E) C).")
    counts: Counts | None = option(
        "Each leaf's training rows by class, from left to right: 20,2; 3,7; 4,14.", default=None, least=0
    )
    validation: Counts | None = option(
        "The same for validation rows, to prune by reduced error.", default=None, least=0
    )
    errors: tuple[int, ...] | None = option(
        "In place of counts: every node's errors as a leaf, in the order of --tree.", default=None, least=0
    )
    rows: int | None = option("The number of training rows. Default: all in --counts.", default=None, least=1)
    method: Literal["cost-complexity", "reduced-error"] | None = option(
        "Default: reduced-error with --validation, and otherwise cost-complexity.", default=None
    )
    alpha: Fraction | None = option("The price of a leaf, to find the best subtree.", default=None, least=0)
    classes: tuple[str, ...] | None = option("The classes' names.", default=None)
    pruning_cost: Literal["rate", "count", "gini"] = convention(
        "The cost of a leaf in cost-complexity pruning.",
        {
            "rate": "A leaf's cost $R$ is its errors as a share of all the training rows.",
            "count": "A leaf's cost $R$ is its number of errors.",
            "gini": "A leaf's cost $R$ is its Gini index times its share of all the training rows.",
        },
        applies=lambda kind: not kind.by_validation,
    )
    equal_errors: Literal["prune", "keep"] = convention(
        "What reduced-error pruning does when a cut changes nothing.",
        {"prune": "If the errors are equal, prune.", "keep": "If the errors are equal, keep the split."},
        applies=lambda kind: kind.by_validation,
    )

    @property
    def by_validation(self) -> bool:
        return self.method == "reduced-error" if self.method else self.validation is not None

    @cached_property
    def shape(self) -> pruning.Branching:
        return read_outline(self.tree)

    @cached_property
    def class_names(self) -> Sequence[str]:
        count = len(self.counts[0]) if self.counts else 0
        if self.classes and count and not len(self.classes) == len(set(self.classes)) == count:
            raise InputError(f"--classes needs {count} different names, one for each of a leaf's counts.")
        return self.classes or [Label(f"Class {i + 1}") for i in range(count)]

    def solve(self, work: Work) -> None:
        if bool(self.counts) == bool(self.errors):
            raise InputError(f"Give either --counts or --errors. For example: {self.example}")
        if self.validation and (self.errors or not self.by_validation):
            raise InputError("--validation is for reduced-error pruning, and goes with --counts.")
        if self.by_validation and self.alpha is not None:
            raise InputError("--alpha is for cost-complexity pruning. Leave it out of reduced-error pruning.")
        work.stage("Each node as a leaf")
        if self.by_validation:
            errors = self._validation_errors(work)
            pruned = pruning.reduced_error(work, self.shape, errors, self.equal_errors == "prune")
            work.show(pruning.figure("After pruning", pruned))
            work.conclude(
                "No cut helps on the validation rows, so the tree stays as it is."
                if pruned == self.shape
                else f"The tree goes from {len(self.shape.leaves())} leaves to {len(pruned.leaves())}, "
                f"and its validation errors from {work.steps['before'].value} to {work.steps['after'].value}."
            )
            return
        costs = self._costs(work)
        best = pruning.best_subtree(work, pruning.weakest_links(work, self.shape, costs), costs, self.alpha)
        if best is None:
            work.conclude("The higher α is, the smaller the best tree. Cross-validation chooses among these.")
        else:
            work.show(pruning.figure("The best subtree", best))
            work.conclude(
                "At this α every split pays its way, so the full tree is best."
                if best == self.shape
                else f"At this α the best subtree ends at {listing(best.leaves())}: the splits beneath "
                "save no more than their leaves cost."
            )

    def _by_node(self, flag: str, counts: Counts | None) -> dict[Label, Sequence[int]]:
        """Every node's class counts, from those of the leaves."""
        leaves = self.shape.leaves()
        if not counts or len(counts) != len(leaves) or {len(c) for c in counts} != {len(self.class_names)}:
            raise InputError(
                f"{flag} needs a count of every class for each of the {len(leaves)} leaves, "
                "with semicolons between the leaves."
            )
        found: dict[Label, Sequence[int]] = dict(zip(leaves, counts, strict=True))
        for node in self.shape.inner():
            found[node.name] = list(map(sum, zip(*(found[c.name] for c in node.children), strict=True)))
        return {name: found[name] for name in as_written(self.shape)}

    @cached_property
    def _training(self) -> dict[Label, Sequence[int]]:
        counts = self._by_node("--counts", self.counts)
        if empty := [name for name, c in counts.items() if not any(c)]:
            raise InputError(f"--counts gives '{empty[-1]}' no rows. Every leaf needs at least one.")
        return counts

    @cached_property
    def _given_errors(self) -> dict[Label, int]:
        names = list(as_written(self.shape))
        if self.errors is None or len(self.errors) != len(names):
            raise InputError(f"--errors needs {len(names)} numbers, one for each node of --tree in order.")
        return dict(zip(names, self.errors, strict=True))

    def _validation_errors(self, work: Work) -> dict[Label, Num]:
        if self.errors:
            return {name: num(count) for name, count in self._given_errors.items()}
        validation = self._by_node("--validation", self.validation)
        errors = pruning.validation_errors(work, self._training, validation)
        majority = {name: self.class_names[c.index(max(c))] for name, c in self._training.items()}
        for name, counts in self._training.items():
            if counts.count(max(counts)) > 1:
                work.note(
                    f"The training rows at {name} tie. This solution takes the first, {majority[name]}."
                )
        work.table(
            ["Node", "Training", "Predicts", "Validation", "Errors"],
            [[name, self._training[name], majority[name], validation[name], errors[name]] for name in errors],
            f"Counts are of ({joined(self.class_names)})",
        )
        return errors

    def _costs(self, work: Work) -> dict[Label, Num]:
        if self.errors:
            errors, rows = self._given_errors, self.rows
            self._check_errors()
        else:
            errors = {name: sum(c) - max(c) for name, c in self._training.items()}
            counted = sum(self._training[self.shape.name])
            rows = self.rows or counted  # The tree may be one branch of a larger one.
            if rows < counted:
                raise InputError(f"--counts has {counted} rows, so --rows cannot be fewer. Leave it out.")
        if self.pruning_cost == "gini":
            costs = {
                n: named(ratio(sum(c), rows or 1) * Gini().of(Work(), c)) for n, c in self._training.items()
            }
        else:
            costs = {
                n: named(ratio(e, rows or 1) if self.pruning_cost == "rate" else e) for n, e in errors.items()
            }
        if self.counts:
            work.say(
                "An inner node holds all the rows of its leaves. As a leaf, it would predict their majority."
            )
            table: list[list[Cell]] = [
                [name, self._training[name], errors[name], cost] for name, cost in costs.items()
            ]
            work.table(["Node", f"({joined(self.class_names)})", "Errors", "$R(t)$"], table)
        else:
            work.table(["Node", "$R(t)$"], costs.items())
        return costs

    def _check_errors(self) -> None:
        errors = self._given_errors
        if self.pruning_cost == "gini":
            raise InputError("The Gini cost needs class counts. Give --counts in place of --errors.")
        if self.pruning_cost == "rate" and (self.rows is None or self.rows < max(errors.values())):
            raise InputError("Give the number of training rows with --rows, or use --pruning-cost count.")
        for node in self.shape.inner():
            if errors[node.name] < sum(errors[child.name] for child in node.children):
                raise InputError(
                    f"'{node.name}' has fewer --errors than its children, which training rows cannot give. "
                    "Check their order, or use --method reduced-error."
                )

    def givens(self) -> Iterable[Given]:
        yield Tree("The full tree", self.shape.drawn(str))
        if self.errors:
            sort = "Validation" if self.by_validation else "Training"
            yield Tabulation(["Node", f"{sort} errors as a leaf"], list(self._given_errors.items()))
        else:
            sets = {"Training": self.counts, "Validation": self.validation}
            given = {title: counts for title, counts in sets.items() if counts}
            header = [f"{title} {name}" for title in given for name in self.class_names]
            leaves = zip(self.shape.leaves(), *given.values(), strict=True)
            yield Tabulation(
                ["Leaf", *header], [[leaf, *(n for c in both for n in c)] for leaf, *both in leaves]
            )
        if self.by_validation:
            yield "Apply reduced-error pruning from the bottom up. A leaf predicts its training majority."
            if self.counts and any(c.count(max(c)) > 1 for c in self._training.values()):
                yield "Where the training rows tie, take the class that is listed first."
            return
        size = f"There are {self.rows} training rows. " if self.rows else ""
        price = "" if self.alpha is None else f" Take α = {shown(self.alpha, 12)}; smaller trees win ties."
        yield (
            rf"{size}Prune by cost-complexity, $R(T) + \alpha |T|$, where $|T|$ counts the leaves. "
            f"Cuts are made one at a time, each at the weakest link that is left.{price}"
        )

    def parts(self, work: Work) -> Sequence[str]:
        if self.by_validation:
            return "before", "verdict_*", "after"
        return "link_*_1", "weakest_1", "leaves", "best_cost"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("categorical", Story)
        told = f"A tree has been grown to predict {story.target}, and these rows reach its leaves."
        outline, counts = _grown.draw_tree(dice, level)
        inputs = cls(tree=outline, counts=counts, classes=tuple(story.classes))
        require(all(first != second for first, second in inputs._training.values()))

        if dice.chance(level.pick(0.4, 0.25, 0.15)):
            inputs = replace(inputs, validation=_grown.draw_validation(dice, inputs.shape, inputs._training))
            lowest = inputs.shape.inner()[0].name
            last = level.pick("verdict_*", "leaves", "leaves")
            return Draw(inputs, told, ("before", f"as_leaf_{lowest}", last, "after"))
        if level is Level.EASY or (level is Level.EXAM and dice.chance(0.5)):
            return Draw(inputs, told, ("link_*_1", "weakest_1"))
        alpha = _grown.draw_alpha(dice, inputs.shape, inputs._costs(Work()))
        asked = level.pick((), ("alpha_1", "full_cost"), ("weakest_1", "alpha_1", "alpha_2"))
        return Draw(replace(inputs, alpha=alpha), told, (*asked, "leaves", "best_cost"))
