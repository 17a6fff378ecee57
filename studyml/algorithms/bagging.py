"""Bagging: which rows a bootstrap sample leaves out, and the free estimate of error that they give."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.labels import Label, joined, listing
from studyml.maths.expression import Num, either, exp, mean, num, ratio, total
from studyml.working.figures import Curve, Line, Plot, Points
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

ChanceForm: TypeAlias = Literal["exact", "limit"]
Voters: TypeAlias = Sequence[Sequence[int]]
"""For each row, the models that may vote on it, counted from 0."""

BAGS_EXCHANGED = Slip(
    "bags-exchanged",
    "in-bag and out-of-bag exchanged",
    "A row is out of the bag when none of the draws picks it.",
)
ONE_DRAW = Slip(
    "one-draw",
    "the chance that a single draw misses the row",
    "Every draw must miss it, so multiply the chances of all the draws.",
)
ALL_VOTE = Slip(
    "all-vote",
    "letting every model vote",
    "A model has seen the rows in its own sample. Only those that left a row out may predict it.",
)
EACH_MODEL = Slip(
    "each-model",
    "the error of the separate predictions",
    "Combine a row's out-of-bag predictions into one first, and then score that.",
)


def chances(work: Work, rows: int, draws: int, models: int | None, form: ChanceForm) -> Num:
    """The chance of being left out of one sample, and the counts that it leads one to expect."""
    work.stage("The chance of being left out")
    n, is_exact = work.given(rows, "n"), form == "exact"
    power = "n" if draws == rows else "m"
    missed = (1 - ratio(1, rows)) ** draws if is_exact else exp(-ratio(draws, rows) if draws != rows else -1)
    if is_exact and draws > 1 and work.slip(ONE_DRAW):
        missed = 1 - ratio(1, rows)
    out = work.step(
        "chance",
        1 - missed if work.slip(BAGS_EXCHANGED) else missed,
        label="The chance that a given row is out of a given bag",
        why="Rows are drawn with replacement, so each draw misses a given row with the same chance."
        + ("" if is_exact else " With many rows, the product of those chances tends to a power of $e$."),
        symbol=r"P_{\text{out}}",
        formula=rf"(1 - \frac{{1}}{{n}})^{power}" if is_exact else "e^{-1}" if draws == rows else "e^{-m/n}",
    )
    work.step(
        "distinct",
        n * (1 - out),
        label="The expected number of different rows in one sample",
        why="Each row is in the sample unless it is left out.",
        symbol=r"\text{Different rows}",
    )
    if models:
        work.step(
            "judges",
            work.given(models, "B") * out,
            label="The expected number of models for which a given row is out of the bag",
            why="Each model's sample leaves the row out with the same chance.",
            symbol=r"\text{Models}",
        )
    return out


def limit_figure(rows: int) -> Plot:
    curve = [(float(n), (1 - 1 / n) ** n) for n in range(2, 31)]
    layers: list[Points | Curve | Line] = [
        Curve(curve, "Chance"),
        Line(0, 1, -float(exp(-1)), "1/e", dashed=True),
    ]
    layers += [Points([curve[rows - 2]], style="centre")] if 2 <= rows <= 30 else []
    return Plot("The chance of being left out rises towards 1/e", layers, "Rows", "Chance")


def out_of_bag(work: Work, rows: int, samples: Sequence[Sequence[int]]) -> Voters:
    """Each sample's missing rows, which are counted from 1, and their share of all the rows."""
    work.stage("The out-of-bag rows")
    names = [Label(row) for row in range(1, rows + 1)]
    left_out = []
    for b, sample in work.each(enumerate(samples, start=1)):
        drawn, exchanged = set(sample), work.slip(BAGS_EXCHANGED)
        missing = [name for name in names if (int(name) in drawn) == exchanged]
        why, label = "List the rows that the sample never drew.", f"The out-of-bag rows of sample {b}"
        left_out.append(work.members(f"oob_{b}", missing, names, label=label, why=why))
    work.table(
        ["Sample", "Out of the bag"], [[b, joined(out) or "none"] for b, out in enumerate(left_out, 1)]
    )
    counts = list(map(len, left_out))
    work.step(
        "share",
        either(
            ratio(sum(counts), rows * len(samples)),
            mean(ratio(count, rows) for count in counts),
            mean(counts) / rows,
        ),
        label="The share of the rows that these samples leave out, on average",
        why="Count the rows left out by all the samples, and divide by samples times rows.",
        symbol=r"\text{Share}",
    )
    sets = list(map(set, left_out))
    return [[b for b, out in enumerate(sets) if name in out] for name in names]


def vote(work: Work, id: str, votes: Sequence[str], classes: Sequence[str], label: str) -> str:
    tally = Counter(votes)
    scores = {name: num(tally[name]) for name in classes}
    return work.choose(id, scores, label=label, why="Each model has one vote, and the most votes win.")


def vote_error(
    work: Work, voters: Voters, predictions: Sequence[Sequence[str]], actual: Sequence[str]
) -> Num:
    """The share of rows that their out-of-bag models' vote gets wrong."""
    classes = list(dict.fromkeys([*actual, *(label for model in predictions for label in model)]))
    table: list[list[Cell]] = []
    outcomes, separate = [], []
    for row, models in _judged(work, voters, len(predictions)):
        votes = [predictions[b][row] for b in models]
        winner = vote(work, f"row_{row + 1}", votes, classes, f"The out-of-bag prediction for row {row + 1}")
        outcomes.append(winner != actual[row])
        separate += [label != actual[row] for label in votes]
        table.append([row + 1, _numbered(models), joined(votes), winner, actual[row]])
    work.table(["Row", "Models", "Votes", "Prediction", "Actual"], table)
    wrong = separate if len(separate) > len(outcomes) and work.slip(EACH_MODEL) else outcomes
    return work.step(
        "error",
        ratio(sum(wrong), len(wrong)),
        label="The out-of-bag error rate",
        why="Count the rows whose out-of-bag prediction is wrong, among those that have one.",
        symbol=r"\text{OOB error}",
    )


def mean_error(
    work: Work, voters: Voters, predictions: Sequence[Sequence[Fraction]], actual: Sequence[Fraction]
) -> Num:
    """The mean squared error of each row's mean out-of-bag prediction."""
    table: list[list[Cell]] = []
    squares, separate = [], []
    for row, models in _judged(work, voters, len(predictions)):
        outputs = [predictions[b][row] for b in models]
        estimate = work.step(
            f"row_{row + 1}",
            mean(outputs) if len(outputs) > 1 else outputs[0],
            label=f"The out-of-bag prediction for row {row + 1}",
            why="Average the predictions of the models that left the row out.",
            symbol=rf"\hat{{y}}_{{{row + 1}}}",
        )
        squares.append((actual[row] - estimate) ** 2)
        separate += [(actual[row] - output) ** 2 for output in outputs]
        table.append([row + 1, _numbered(models), estimate, actual[row], squares[-1]])
    work.table(["Row", "Models", "Prediction", "Actual", "Squared error"], table)
    return work.step(
        "error",
        mean(separate)
        if len(separate) > len(squares) and work.slip(EACH_MODEL)
        else total(squares) / len(squares),
        label="The out-of-bag mean squared error",
        why="Average the squared errors of the rows that have an out-of-bag prediction.",
        symbol=r"\text{OOB error}",
    )


def _judged(work: Work, voters: Voters, models: int) -> Iterator[tuple[int, Sequence[int]]]:
    """The rows that have an out-of-bag prediction, each with its models. The busiest is written out."""
    work.stage("The out-of-bag error")
    work.say("A row is predicted only by the models whose samples left it out.")
    if unjudged := [row + 1 for row, own in enumerate(voters) if not own]:
        some = listing([*unjudged[:8], *(["others"] if unjudged[8:] else [])])
        work.note(
            f"Every sample holds row{'s' * (len(unjudged) > 1)} {some}, which the error must leave out."
        )
    if work.slip(ALL_VOTE):
        voters = [range(models)] * len(voters)
    busiest = max(range(len(voters)), key=lambda row: len(voters[row]))
    for row, own in enumerate(voters):
        if own:
            with work.quietly(row != busiest):
                yield row, own


def _numbered(models: Sequence[int]) -> str:
    return joined(b + 1 for b in models)
