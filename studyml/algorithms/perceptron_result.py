"""What a perceptron's training came to: its weights, its mistakes, and what it can now classify."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms.distance import Point
from studyml.algorithms.hyperplane import Examples, equation, show_boundary
from studyml.algorithms.perceptron import Outcome, Rule, Weights
from studyml.algorithms.updates import is_hidden, updated_vector
from studyml.algorithms.vectors import dot
from studyml.working.work import Work

_LONGEST_SEQUENCE = 40
_INSEPARABLE = "no hyperplane separates the classes"


def report(work: Work, data: Examples, start: Sequence[Fraction], rule: Rule, outcome: Outcome) -> Weights:
    work.stage("The result")
    layout = rule.layout(len(start) - 1)
    if is_hidden(start, outcome.weights):
        work.vector(
            "change",
            [new - old for old, new in zip(start, outcome.weights, strict=True)],
            label=f"The total change in the weights ${layout}$",
            why="The weights have hardly moved, so give how far they did.",
            symbol=r"\Delta w",
        )
    why = "Training ends after a pass with no mistake, or after the last pass allowed."
    label = f"The final weights ${layout}$"
    weights = updated_vector(work, "weights", start, outcome.weights, label=label, why=why, symbol=layout)
    rows = [data.names[i] for wrong in outcome.mistakes for i in wrong]
    work.count(
        "mistakes",
        len(rows),
        label="The number of mistakes made in the whole of training",
        why="Count the mistakes of every pass.",
        symbol=r"\text{mistakes}",
    )
    with work.quietly(len(outcome.mistakes) == 1):
        label = "The number of passes made, counting any last one with no mistake"
        work.count("passes", len(outcome.mistakes), label=label, why=why, symbol=r"\text{passes}")
    with work.quietly():
        if 0 < len(rows) <= _LONGEST_SEQUENCE:
            why = "List a row each time that it is misclassified."
            work.sequence(
                "update_rows", rows, data.names, label="The rows that cause updates, in order", why=why
            )
    show_boundary(work, data, "The final boundary", weights[1:], rule.constant * weights[0], margin=False)
    return weights


def classify(work: Work, data: Examples, weights: Weights, rule: Rule, query: Point) -> str:
    work.stage("The query")
    net = work.step(
        "net",
        dot(weights, [rule.constant, *query]),
        label="The net input of the query, with the final weights",
        why="Weigh the query's inputs as you would a row's.",
        symbol=r"\text{net}",
    )
    undecided = not net and rule.at_zero == "mistake"
    if undecided:
        work.note("The query lies on the boundary, so either class will do.")
    return work.decide(
        "prediction",
        data.classes[rule.output(net, -1) < 0],
        data.classes,
        tied=data.classes[1:] if undecided else (),
        label=f"The predicted class of the query, {data.classes[0]} or {data.classes[1]}",
        why="The unit fires, for the positive class, when its net input is "
        + ("0 or more." if rule.at_zero == "fires" else "above 0."),
    )


def meaning(data: Examples, weights: Weights, rule: Rule, outcome: Outcome, open_ended: bool) -> str:
    """Whether training converged and, if it was meant to and did not, why not."""
    passes = len(outcome.mistakes)
    if outcome.converged:
        boundary = f" The boundary is ${equation(weights[1:], rule.constant * weights[0])}$." * any(
            weights[1:]
        )
        return f"Pass {passes} makes no mistake, so the perceptron has converged.{boundary}"
    if outcome.cycles:
        cause = "a fixed bias can cause that" if rule.fixed_bias else _INSEPARABLE
        return f"The weights have come back to earlier values, so they will cycle for ever: {cause}."
    unfinished = f"Pass {passes} still made a mistake, so convergence has not been shown."
    if not open_ended:
        return unfinished
    from studyml.algorithms.svm_search import Overlap, optimum

    if isinstance(optimum(data.points, data.signs), Overlap):
        return f"Training was stopped after {passes} passes. It can never converge: {_INSEPARABLE}."
    return unfinished + " A hyperplane does separate the classes, so more passes will find one." * (
        not rule.fixed_bias
    )
