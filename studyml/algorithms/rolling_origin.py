"""Validating on a time series, where every round trains on the past and tests on what comes next."""

from typing import Literal, TypeAlias

from studyml.maths.expression import Num
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Window: TypeAlias = Literal["sliding", "expanding"]

_MOST_LISTED = 10

NO_FIRST_WINDOW = Slip(
    "no-first-window",
    "the whole series cut into test blocks",
    "The first training window is never tested, since nothing comes before it to train on.",
)
OVERLAP = Slip(
    "overlap",
    "a test block that starts on the last training row",
    "Testing starts on the row after training ends, so that no row is in both.",
)


def walk_forward(work: Work, rows: int, window: int, horizon: int, movement: Window) -> Num:
    """Train on the past and test on the next `horizon` rows, moving on by as many. Returns the rounds."""
    work.stage("Move forward through the series")
    n, w, h = work.given(rows, "n"), work.given(window, "w"), work.given(horizon, "h")
    tested = n if window >= horizon and work.slip(NO_FIRST_WINDOW) else n - w
    spare = int(tested) % horizon
    if spare:
        work.note(f"Rows left over at the end, too few for a test block: {spare}.")
    rounds = work.count(
        "rounds",
        ((tested - spare) if spare else tested) / h,
        label="The number of rounds",
        why="The first $w$ of the $n$ rows only train. Each whole block of $h$ after them is tested once.",
        symbol="k",
        formula=r"\left\lfloor \frac{n - w}{h} \right\rfloor",
    )
    end = work.count(
        "train_end",
        w + (rounds - 1) * h,
        label="The last training row of the last round",
        why="Training ends on row $w$ in round 1, and $h$ rows later in each round after it.",
        symbol=r"\text{end}",
    )
    slides = movement == "sliding"
    start = work.count(
        "train_start",
        end - w + 1 if slides else 1,
        label="The first training row of the last round",
        why="A sliding window keeps only the latest $w$ rows."
        if slides
        else "An expanding window drops no rows.",
        symbol=r"\text{start}",
    )
    why = "Both the first row and the last are counted."
    label = "The number of training rows in the last round"
    work.count("train_size", end - start + 1, label=label, why=why, symbol=r"\text{train}")
    work.count(
        "test_start",
        end if work.slip(OVERLAP) else end + 1,
        label="The first test row of the last round",
        why="The test block comes straight after training.",
        symbol=r"\text{test start}",
    )
    last = (rows - window) // horizon
    plan: list[list[Cell]] = []
    for i in sorted({*range(min(last, _MOST_LISTED)), last - 1}):
        stop = window + i * horizon
        plan.append([i + 1, _span(stop - window + 1 if slides else 1, stop), _span(stop + 1, stop + horizon)])
    work.table(["Round", "Training rows", "Test rows"], plan)
    return rounds


def _span(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else f"{first}"
