from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Literal

from studyml.algorithms import logistic
from studyml.algorithms.linear_forms import latex
from studyml.algorithms.linear_model import Model, Sample, subscripted
from studyml.algorithms.logistic_plots import boundary_plot, sigmoid_plot
from studyml.algorithms.sigmoid import sigmoid
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.maths.expression import Num, num
from studyml.problems.dice import Dice, require
from studyml.problems.given import in_full
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.regression._shared import (
    MOST_FEATURES,
    Trend,
    assignments,
    check_weights,
    linear_form,
    meanings,
    new_case,
    some_parts,
)
from studyml.problems.tabular import Tabular
from studyml.tables.dataset import Dataset
from studyml.tables.metrics_columns import positive_class
from studyml.tables.table import Table
from studyml.working.work import Work

_HALF = Fraction(1, 2)


class LogisticRegression(Tabular):
    """A logistic model's score, probability, odds and boundary; its log-loss, and one update."""

    title = "Logistic regression"
    topic = "logistic"
    example = "--bias -6 --weights 0.05,1 --features Hours,GPA --query 40,3.5"

    data: Table | None = option("Examples with their classes, for the log-loss and an update.", default=None)
    features: tuple[str, ...] | None = option("The features' names, or the columns to use.", default=None)
    positive: str | None = option("The table's class 1, if its name does not say.", default=None)
    weights: tuple[Fraction, ...] = option("A weight for each feature.")
    bias: Fraction = option("The intercept.", default=Fraction(0))
    query: tuple[str, ...] = option("A new case, as A=1,B=2 or in the order of the weights.", default=())
    label: int | None = option(
        "The new case's true class, in place of a table.", default=None, least=0, most=1
    )
    threshold: Fraction = option("The probability at the boundary.", default=_HALF, least=1e-6, most=0.999999)
    vary: int = option("Which feature, counting from 1, to move to the boundary.", default=1, least=1)
    rate: Fraction | None = option("Make one update, with this learning rate.", default=None, least=1e-12)
    penalty: Fraction = option("λ, for an update with the L2 penalty (λ/2)Σw².", default=Fraction(0), least=0)
    logistic_tie: Literal["0", "1"] = convention(
        "The class of a case exactly on the boundary.",
        {c: f"A probability exactly at the threshold gives class {c}." for c in "01"},
        applies=lambda kind: kind.query and sigmoid(kind.model(Work()).at(kind.point)) == kind.threshold,
    )
    log_loss: logistic.Pooling = convention(
        "How the rows' losses are combined.",
        {"mean": "The log-loss is the mean over the rows.", "sum": "The log-loss is the sum over the rows."},
        applies=lambda kind: kind.data is not None,
    )
    log_loss_base: logistic.Base = convention(
        "The base of the log-loss.",
        {
            "e": "The log-loss uses natural logarithms.",
            "2": "Give the log-loss in bits, but take any gradient of its natural-log form.",
        },
        applies=lambda kind: kind.data is not None or kind.label is not None,
    )

    @cached_property
    def names(self) -> Sequence[Label]:
        if len(self.weights) > MOST_FEATURES:
            raise InputError(f"--weights takes at most {MOST_FEATURES} numbers.")
        unnamed = [f"x{j + 1}" for j in range(len(self.weights))] if len(self.weights) > 1 else ["x"]
        names = (
            [Label(name) for name in self.features or unnamed] if self.data is None else self.dataset.features
        )
        check_weights(self.weights, names)
        return names

    @cached_property
    def point(self) -> Sequence[Fraction]:
        if not self.query:
            return ()
        blank = Table.of(self.names, [self.weights])
        return Dataset.of(blank, features=self.names, supervised=False).query_point(self.query)

    @cached_property
    def examples(self) -> Sample | None:
        if self.data is None:
            if self.label is None:
                return None
            return Sample(self.names, "y", [list(map(num, self.point))], [num(self.label)])
        classes = self.dataset.classes()
        rows = [list(map(num, row)) for row in zip(*self.dataset.measurements().values(), strict=True)]
        return Sample(self.names, "y", rows, [num(int(c == self._class_one)) for c in classes])

    def model(self, work: Work) -> Model:
        symbols = subscripted("w", len(self.names))
        return Model(work.given(self.bias, "b"), list(map(work.given, self.weights, symbols)))

    def solve(self, work: Work) -> None:
        self._check()
        model, scored, findings = self.model(work), [], []
        if self.query:
            work.stage("Score, probability and class")
            scored = [logistic.probability(work, model, self.point)]
            chosen = logistic.classify(work, *scored[0], self.threshold, self.logistic_tie)
            findings.append(
                f"The new case's probability of class 1 is {logistic.chance(scored[0][1])}, "
                f"so predict class {chosen}."
            )
        if self.examples is None:
            findings += self._boundary(work, model)
        else:
            findings += self._learn(work, model, self.examples, scored)
        work.conclude(" ".join(findings))

    def _check(self) -> None:
        if self.label is not None and (self.data is not None or not self.query):
            raise InputError("--label is the class of --query. Give both of them, or else a table.")
        if self.rate and self.examples is None:
            raise InputError("An update needs examples. Give a table, or --query with --label.")
        if self.penalty and not self.rate:
            raise InputError("--penalty changes only the update. Give --rate too.")
        if self.vary > len(self.names):
            raise InputError(f"--vary must be at most {len(self.names)}, the number of features.")

    def _boundary(self, work: Work, model: Model) -> list[str]:
        work.stage("The odds ratio and the boundary")
        index, name = self.vary - 1, self.names[self.vary - 1]
        ratio = logistic.odds_ratio(work, model.weights[index], name)
        factor = f"$e^{{{latex(model.weights[index])}}}$" if ratio is None else ratio
        findings = [f"Each extra unit of {name} multiplies the odds by {factor}."]
        if self.query or len(self.names) == 1:
            at = logistic.crossing(work, model, self.point or [0], index, name, self.threshold)
            findings += [] if at is None else [f"The predicted class changes where {name} is {at}."]
        if len(self.names) == 2 and self.weights[1]:
            line = logistic.boundary_line(work, work.given(self.bias, "b"), model.weights, self.threshold)
            findings.append(f"The boundary is the straight line $x_2 = {line.written(['x_1'])}$.")
            work.show(boundary_plot(line, self.names, self.point, class_one_above=self.weights[1] > 0))
        elif self.query:
            work.show(sigmoid_plot([float(model.at(self.point))], "The new case"))
        return findings

    def _learn(self, work: Work, model: Model, examples: Sample, scored: list[tuple[Num, Num]]) -> list[str]:
        work.stage("The log-loss")
        if self.data is not None:
            rows = work.each(enumerate(examples.rows, start=1))
            scored = [logistic.probability(work, model, row, number) for number, row in rows]
        loss = logistic.log_loss(work, examples.ys, scored, self.log_loss, self.log_loss_base)
        work.show(sigmoid_plot([float(z) for z, _ in scored], "Examples" if self.data else "The new case"))
        findings = [f"The log-loss is {loss}; it nears 0 only when the model is both sure and right."]
        if self.rate:
            work.stage("One update")
            old, chances = [work.given(self.bias, "b"), *model.weights], [p for _, p in scored]
            new = logistic.update(work, examples, old, chances, self.rate, self.log_loss, self.penalty)
            findings.append(f"After the update, the score is $z = {new.written(near=examples.rows)}$.")
        return findings

    @cached_property
    def _class_one(self) -> Label:
        classes = self.dataset.classes()
        if len(set(classes)) > 2 and not self.positive:
            raise InputError(f"'{self.dataset.target}' has over two classes. Choose class 1 with --positive.")
        return (
            Label("1")
            if set(classes) == {"0"} and not self.positive
            else positive_class(classes, self.positive)
        )

    def reading(self) -> str:
        if self.data is not None:
            return f"{super().reading()} Class 1 is {self._class_one}."
        return f"Here {listing(meanings(self.names))}." if self.features else ""

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        letters = f", where {listing(meanings(self.names))}" if self.features or self.data else ""
        sentences = [
            f"A logistic model gives the probability $p$ of class 1 from the score "
            f"$z = {linear_form(len(self.names))}${letters}. It has {assignments(self.bias, self.weights)}."
        ]
        if self.data is not None and self._class_one != "1":
            sentences.append(f"Class 1 is {self._class_one}.")
        if self.query:
            sentences += [new_case(self.names, self.point), f"The threshold is {in_full(self.threshold)}."]
        elif self.data is None:
            sentences.append(f"The boundary is where $p$ = {in_full(self.threshold)}.")
        if self.label is not None:
            sentences.append(f"The case's true class is {self.label}.")
        if self.rate:
            penalty = rf" plus $\frac{{λ}}{{2}} \sum w^2$ with $λ$ = {in_full(self.penalty)}" * bool(
                self.penalty
            )
            sentences.append(
                f"Make one step of gradient descent on the log-loss{penalty}, "
                f"with rate $η$ = {in_full(self.rate)}."
            )
        yield " ".join(sentences)

    def parts(self, work: Work) -> Sequence[str]:
        asked = ("probability", "class", "boundary", "loss", "new_*")
        return asked if self.query or self.data else ("odds_ratio", "boundary*")

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("regression-chances", Trend)
        signs = story.signs[: level.pick(1, 2, 2)]
        weights = tuple(sign * dice.decimal("0.2", "1.5", "0.1") for sign in signs)
        task = dice.choice(level.pick(["case"], ["case", "case", "example"], ["case", "example", "table"]))
        bias = dice.decimal("-2", "2", "0.5") - round(3 * sum(weights))
        grid = product(range(1, 6), repeat=len(signs))
        scores = {row: bias + sum(w * x for w, x in zip(weights, row, strict=True)) for row in grid}
        uncertain = [row for row, z in scores.items() if 0.3 <= abs(z) <= 2]
        require(bias and len(uncertain) >= 3)
        rows = dice.sample(uncertain, 3)
        rate, query = Fraction(dice.choice(["0.2", "0.5"])), tuple(map(str, rows[0]))
        names = tuple(story.features[: len(signs)])
        if task == "table":
            updates = dice.chance(0.5)
            table = story.table(rows, dice.shuffled([0, 1, dice.integer(0, 1)]))
            inputs = cls(data=table, weights=weights, bias=bias, rate=rate if updates else None)
            return Draw(inputs, story.story, ("loss", "db", "dw1") if updates else ("probability_*", "loss"))
        if task == "example":
            # The model leans the wrong way, so that the update is large.
            label = int(scores[rows[0]] < 0)
            inputs = cls(features=names, weights=weights, bias=bias, query=query, label=label, rate=rate)
            return Draw(
                inputs, story.story, ("probability", "loss", *level.pick((), ("new_w1",), ("new_w*",)))
            )
        threshold = Fraction(dice.choice(["0.2", "0.3", "0.7", "0.8"])) if level is Level.HARD else _HALF
        require(abs(sigmoid(scores[rows[0]]) - threshold) > 0.03)
        vary = dice.integer(1, len(signs))
        inputs = cls(features=names, weights=weights, bias=bias, query=query, threshold=threshold, vary=vary)
        parts = some_parts(
            dice,
            level,
            [("score", "class"), ("score", "odds"), ("class", "boundary")],
            [("odds", "boundary"), ("class", "odds_ratio", "boundary"), ("class", "boundary_*")],
            [("class", "boundary"), ("odds_ratio", "boundary_*")],
        )
        return Draw(inputs, story.story, ("probability", *parts))
