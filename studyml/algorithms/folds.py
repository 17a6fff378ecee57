"""Cutting rows into folds, and counting the models that cross-validation fits."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.labels import listing
from studyml.maths.expression import Num, num, product
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Extras: TypeAlias = Literal["first-folds", "last-fold"]
Refit: TypeAlias = Literal["counted", "not-counted"]

_MOST_DRAWN = 10

TRAINS_ON_ONE_FOLD = Slip(
    "trains-on-one-fold",
    "training on one fold",
    "Each round holds one fold out for testing, and trains on all the others.",
)
GRID_ADDED = Slip(
    "grid-added",
    "the sizes of the grid added",
    "Each value of one hyperparameter is tried with each value of the others, so multiply.",
)
ONE_FIT_EACH = Slip(
    "one-fit-each",
    "one fit for each candidate",
    "A candidate is scored by fitting it afresh for every fold that is held out.",
)
ONE_SEARCH = Slip(
    "one-search",
    "the inner search run only once",
    "Every outer round runs a whole search of its own, on its own training rows.",
)
INNER_FROM_ALL = Slip(
    "inner-from-all",
    "inner folds cut from all the rows",
    "The inner loop never sees the outer test fold. It splits the outer training rows.",
)
EQUAL_CLASSES = Slip(
    "equal-classes",
    "equal numbers of each class in a fold",
    "Stratifying keeps the classes in the proportions of the whole data. It does not balance them.",
)


class Search(Struct, frozen=True):
    """What is fitted in the folds."""

    grid: Sequence[int]
    """How many values each hyperparameter takes. It is empty if nothing is tuned."""
    repeats: int
    inner: int | None
    refit: Refit


def size_of(fold: int, rows: int, k: int, extras: Extras) -> int:
    """The rows in a fold, counted from 1."""
    each, spare = divmod(rows, k)
    return each + (int(fold <= spare) if extras == "first-folds" else spare * (fold == k))


def k_fold(work: Work, rows: int, k: int, extras: Extras) -> tuple[dict[int, Num], Num]:
    """The sizes in the first round and, if they differ, the last.

    Returns the step that counts each size of fold, and the first round's training rows.
    """
    work.stage("Cut the rows into folds")
    each, spare = divmod(rows, k)
    n = work.given(rows, "n")
    if spare:
        work.say(f"{rows} = {k} × {each} + {spare}, so every fold gets {each}, with {spare} left over.")
    tests, trains = {}, []
    for prefix, fold in (("", 1), ("last_", k))[: 2 if spare else 1]:
        which = f"round {fold}" if spare else "each round"
        extra = size_of(fold, rows, k, extras) - each
        test = tests[each + extra] = work.count(
            f"{prefix}test_size",
            (num(each) + extra if extra else each) if spare else n / work.given(k, "k"),
            label=f"The number of test rows in {which}",
            why="Each round tests on one fold. The $k$ folds share the $n$ rows equally"
            + (", apart from those left over." if spare else "."),
            symbol=rf"\text{{test}}_{{{fold}}}" if spare else r"\text{test}",
        )
        trains.append(
            work.count(
                f"{prefix}train_size",
                test if k > 2 and work.slip(TRAINS_ON_ONE_FOLD) else n - test,
                label=f"The number of training rows in {which}",
                why="The model is trained on all the other folds.",
                symbol=rf"\text{{train}}_{{{fold}}}" if spare else r"\text{train}",
            )
        )
    if k <= _MOST_DRAWN:
        folds = range(1, k + 1)
        plan: list[list[Cell]] = [[i, *("TEST" if j == i else "train" for j in folds)] for i in folds]
        sizes: list[Cell] = ["Rows", *(size_of(j, rows, k, extras) for j in folds)]
        work.table(["Round", *map(str, folds)], [*plan, sizes], "What each round does with each fold")
    return tests, trains[0]


def stratified(work: Work, counts: Mapping[str, int], k: int) -> None:
    """The rows are dealt to the folds like cards, one class after another."""
    work.stage("Share each class among the folds")
    rows, dealt = sum(counts.values()), 0
    shares: dict[str, list[int]] = {}
    for name, count in counts.items():
        shares[name] = [count // k + ((fold - dealt) % k < count % k) for fold in range(min(k, _MOST_DRAWN))]
        dealt += count
    even = all(count % k == 0 for count in counts.values())
    which = "each round" if even else "round 1"
    for name in work.each(counts, worked=3):
        size = work.given(counts[name], f"n_{{{name}}}")
        held_out = num(shares[name][0]) if counts[name] % k else size / work.given(k, "k")
        if rows % (k * len(counts)) == 0 and len(set(counts.values())) > 1 and work.slip(EQUAL_CLASSES):
            held_out = num(rows) / (k * len(counts))
        test = work.count(
            f"test_{name}",
            held_out,
            label=f"The number of {name} rows tested in {which}",
            why="Every fold takes an equal share of each class, so it has the proportions of the whole.",
            symbol=rf"\text{{test}}_{{{name}}}",
        )
        work.count(
            f"train_{name}",
            test if k > 2 and work.slip(TRAINS_ON_ONE_FOLD) else size - test,
            label=f"The number of {name} rows trained on in {which}",
            why="The rest of the class is used for training.",
            symbol=rf"\text{{train}}_{{{name}}}",
        )
    table: list[list[Cell]] = [[name, counts[name], *share] for name, share in shares.items()]
    work.table(["Class", "Rows", *(f"Fold {j + 1}" for j in range(min(k, _MOST_DRAWN)))], table)
    if rare := [name for name, count in counts.items() if count < k]:
        work.note(f"There are fewer rows of {listing(rare[:10])} than folds, so some folds have none.")


def inner_folds(work: Work, rows: int, outer_train: Num, inner: int, extras: Extras) -> None:
    work.stage("Cut the outer training rows into inner folds")
    pool = work.given(rows, "n") if work.slip(INNER_FROM_ALL) else outer_train
    even = int(pool) % inner == 0
    held_out = work.count(
        "inner_test_size",
        pool / work.given(inner, r"k_{\text{inner}}") if even else size_of(1, int(pool), inner, extras),
        label="The number of validation rows in the first inner round of outer round 1",
        why="The inner loop sees only the outer round's training rows, and cuts those into folds.",
        symbol=r"\text{validation}",
    )
    work.count(
        "inner_train_size",
        pool - held_out,
        label="The number of training rows in the first inner round of outer round 1",
        why="A candidate is trained on the other inner folds.",
        symbol=r"\text{inner train}",
    )


def fits(work: Work, rounds: Num, search: Search) -> Num:
    work.stage("Count the fits")
    candidates = None
    if search.grid:
        added = len(search.grid) > 1 and work.slip(GRID_ADDED)
        candidates = work.count(
            "candidates",
            sum(search.grid) if added else product(search.grid),
            label="The number of candidate settings",
            why="A grid search tries every combination of the values.",
            symbol="c",
        )
    why = "Each of the $k$ rounds fits one model."
    if search.repeats > 1:
        rounds, why = (
            work.given(search.repeats, "r") * rounds,
            "Each round of each of the $r$ repeats fits one model.",
        )
    count = rounds
    if candidates is not None and search.inner:
        tuning = work.given(search.inner, r"k_{\text{inner}}") * candidates
        why = "Each outer round fits every candidate once for each inner fold"
        why += ", and then refits the winner." if search.refit == "counted" else "."
        why += " All this is done in each of the $r$ repeats." if search.repeats > 1 else ""
        count = rounds * (tuning + 1 if search.refit == "counted" else tuning)
        if work.slip(ONE_SEARCH):
            count = tuning + rounds if search.refit == "counted" else tuning
    elif candidates is not None:
        count = candidates if work.slip(ONE_FIT_EACH) else rounds * candidates
        why = "Every candidate is fitted once in each of the $k$ rounds"
        why += " of all $r$ repeats" if search.repeats > 1 else ""
        why += ", and the winner once more on all the rows." if search.refit == "counted" else "."
        count = count + 1 if search.refit == "counted" else count
    return work.count("fits", count, label="The number of models fitted", why=why, symbol=r"\text{fits}")
