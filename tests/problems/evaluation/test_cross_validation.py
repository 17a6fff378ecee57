from itertools import pairwise

import numpy as np
import pytest
from pytest import approx
from sklearn import model_selection as selection
from sklearn.base import BaseEstimator

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict


def fold_sizes(rows, k, extras):
    if extras == "first-folds":
        return [len(test) for _, test in selection.KFold(k).split(range(rows))]
    return [end - start for start, end in pairwise([*range(0, k * (rows // k), rows // k), rows])]


def expected_sizes(given):
    """The steps that count rows, and the number of rounds."""
    if "counts" in given:
        labels = np.repeat(given["classes"], given["counts"])
        train, test = next(selection.StratifiedKFold(given["k"]).split(labels, labels))
        sides = {"train": labels[train], "test": labels[test]}
        found = {f"{side}_{c}": sum(rows == c) for side, rows in sides.items() for c in given["classes"]}
        return found, given["k"]
    rows = given["rows"]
    if "window" in given:
        window, horizon = given["window"], given["horizon"]
        ends = range(window + horizon, rows + 1, horizon)
        longest = window if given["time_window"] == "sliding" else None
        splits = selection.TimeSeriesSplit(len(ends), test_size=horizon, max_train_size=longest)
        *_, (train, test) = splits.split(range(ends[-1]))
        found = {"train_start": train[0] + 1, "train_size": len(train), "test_start": test[0] + 1}
        return found | {"rounds": len(ends)}, len(ends)
    sizes = fold_sizes(rows, given.get("k", rows), given["uneven_folds"])
    found = {"test_size": sizes[0], "train_size": sum(sizes[1:])}
    if len(set(sizes)) > 1:
        found |= {"last_test_size": sizes[-1], "last_train_size": sum(sizes[:-1])}
    if "inner" in given:
        found["inner_train_size"] = sum(fold_sizes(sum(sizes[1:]), given["inner"], given["uneven_folds"])[1:])
    if "mistakes" in given:
        weights = sizes if given["fold_average"] == "pooled" else None
        found["error"] = np.average(np.divide(given["mistakes"], sizes), weights=weights)
    return found, len(sizes) * given.get("repeats", 1)


def expected(given):
    if "values" in given:
        y = np.array(given["values"])
        return {"mse": np.mean([(y[b] - y[a].mean()) ** 2 for a, b in selection.LeaveOneOut().split(y)])}
    if "scores" in given:
        found = {
            "mean": np.mean(given["scores"]),
            "sd": np.std(given["scores"], ddof=given["fold_sd"] == "sample"),
        }
        return found | ({"mean_B": np.mean(given["rival"])} if "rival" in given else {})
    found, rounds = expected_sizes(given)
    if "grid" in given:
        candidates = len(selection.ParameterGrid({f"p{i}": range(n) for i, n in enumerate(given["grid"])}))
        if "inner" in given:
            found["fits"] = rounds * (given["inner"] * candidates + (given["nested_refit"] == "counted"))
        else:
            found["fits"] = rounds * candidates + (given["search_refit"] == "counted")
    return found


def test_agrees_with_scikit_learn():
    for problem in problems("cross-validation"):
        found, wanted = values(problem), expected(problem.options())
        assert {id: found[id] for id in wanted} == approx(wanted)


def test_a_real_nested_search_makes_as_many_fits():
    sizes = []

    class Spy(BaseEstimator):
        def __init__(self, depth=0):
            self.depth = depth

        def fit(self, x, y):
            sizes.append(len(x))
            return self

        def score(self, x, y):
            return self.depth

    search = selection.GridSearchCV(Spy(), {"depth": range(4)}, cv=3)
    selection.cross_val_score(search, np.zeros((23, 1)), np.zeros(23), cv=5)
    found = values(solve("cross-validation", rows=23, k=5, inner=3, grid=4))
    assert (found["fits"], found["inner_train_size"]) == (len(sizes), sizes[0])


@pytest.mark.filterwarnings("ignore:The least populated class")
@pytest.mark.parametrize("counts", [(600, 400), (7, 3, 2), (11, 13, 9)])
def test_strata_are_dealt_as_scikit_learn_deals_them(counts):
    problem = solve("cross-validation", counts=counts, classes=list("XYZ"[: len(counts)]), k=5)
    wanted, _ = expected_sizes(problem.options())
    assert {id: values(problem)[id] for id in wanted} == wanted


def test_uneven_folds():
    problem = solve("cross-validation", rows=23, k=5)
    assert (values(problem)["test_size"], values(problem)["last_test_size"]) == (5, 4)
    assert verdict(problem, "last_test_size", "7") == "convention"


@pytest.mark.parametrize(
    ("options", "id", "answer", "diagnosis"),
    [
        ({"rows": 100, "k": 5}, "train_size", "80", "correct"),
        ({"rows": 100, "k": 5}, "train_size", "20", "trains-on-one-fold"),
        ({"rows": 100, "k": 5, "grid": "3,4"}, "fits", "35", "grid-added"),
        ({"rows": 100, "k": 5, "grid": "3,4"}, "fits", "61", "convention"),
        ({"rows": 100, "k": 5, "grid": 4, "inner": 4}, "inner_train_size", "75", "inner-from-all"),
        ({"rows": 100, "k": 5, "grid": 4, "inner": 3}, "fits", "60", "convention"),
        ({"counts": "600,400", "k": 5}, "test_A", "100", "equal-classes"),
        ({"rows": 24, "window": 12, "horizon": 3}, "rounds", "8", "no-first-window"),
        ({"scores": "2,4,6"}, "sd", "4", "no-root"),
        ({"scores": "2,4,6"}, "sd", "1.63", "convention"),
        ({"values": "2,4,9"}, "mse", "8.67", "not-left-out"),
    ],
)
def test_verdicts(options, id, answer, diagnosis):
    assert slip(solve("cross-validation", **options), id, answer) == diagnosis


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rows": 10}, "Give --k"),
        ({"k": 5}, "--rows"),
        ({"rows": 4, "k": 5}, "cannot fill"),
        ({"rows": 10, "k": 5, "leave_one_out": True}, "does not go with --k"),
        ({"rows": 10, "k": 5, "inner": 3}, "--grid"),
        ({"rows": 10, "k": 2, "inner": 6, "grid": 2}, "too few training rows"),
        ({"scores": "1,2,3", "k": 4}, "one result for each"),
        ({"scores": "1"}, "at least two"),
        ({"mistakes": "6,1", "rows": 10}, "more --mistakes than rows"),
        ({"rows": 10, "window": 10}, "too few"),
    ],
)
def test_bad_input(options, message):
    with pytest.raises(InputError, match=message):
        solve("cross-validation", **options)
