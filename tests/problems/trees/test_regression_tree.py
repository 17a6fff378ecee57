import numpy as np
from pytest import approx
from sklearn.tree import DecisionTreeRegressor

from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

HOURS_PLAYED = [25, 30, 46, 45, 52, 23, 43, 35, 38, 46, 48, 52, 44, 30]
OUTLOOKS = "RROSSSORRSROOS"


def table(xs, ys):
    return {"columns": ["x", "y"], "rows": list(zip(xs, ys, strict=True))}


def splits(rows, query, at_midpoints):
    """Every split, as each row's branch and the query's."""
    for column, asked in zip(rows.T, query, strict=True):
        if not column[0].isdigit():
            yield column, asked
            continue
        x = column.astype(float)
        for low, high in zip(np.unique(x), np.unique(x)[1:], strict=False):
            cut = (low + high) / 2 if at_midpoints else low
            yield x <= cut, float(asked) <= cut


def test_agrees_with_a_search_of_every_split():
    for problem in problems("regression-tree"):
        given, found = problem.options(), values(problem)
        rows = np.array(given["data"]["rows"])
        x, y = rows[:, :-1], rows[:, -1].astype(float)
        spread = np.std if given["criterion"] == "sd" else np.var
        scale = len(y) if given["criterion"] == "sse" else 1
        for depth in range(given["depth"]):
            options = list(splits(x, given.get("query", x[0]), given["threshold_at"] == "midpoint"))
            if not options or not y.var():
                break
            left = [np.mean([spread(y[sides == side]) for side in sides]) for sides, _ in options]
            if depth == 0:
                assert found["after"] == approx(scale * min(left))
                assert found["reduction"] == approx(scale * (spread(y) - min(left)))
            sides, own = options[np.argmin(left)]
            x, y = x[sides == own], y[sides == own]
        if "query" in given:
            assert found["prediction"] == approx(getattr(np, given["leaf_value"])(y))


def test_a_large_table_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    x = random.integers(0, 1000, (300, 2))
    y = (x[:, 0] ** 2 / 1000 - x[:, 1] + random.normal(1e6, 50, 300)).round(2)
    data = {"columns": ["a", "b", "y"], "rows": np.column_stack([x, y]).tolist()}
    found = values(solve("regression-tree", data=data, depth=4, query=[400.25, 700.25]))
    theirs = DecisionTreeRegressor(max_depth=4).fit(x, y - 1e6).predict([[400.25, 700.25]])[0]
    assert found["prediction"] - 1e6 == approx(theirs)


def test_standard_deviation_reduction_on_hours_played():
    problem = solve("regression-tree", data=table(OUTLOOKS, HOURS_PLAYED), criterion="sd")
    published = {
        "sd": "9.32",
        "O_sd": "3.49",
        "R_sd": "7.78",
        "S_sd": "10.87",
        "after": "7.66",
        "reduction": "1.66",
    }
    assert {verdict(problem, id, answer) for id, answer in published.items()} == {"correct"}
    assert [slip(problem, "after", "7.38"), slip(problem, "sd", "9.67"), slip(problem, "sd", "86.9")] == [
        "plain-average",
        "one-fewer",
        "no-root",
    ]


def test_deviations_from_the_parents_mean():
    problem = solve("regression-tree", data=table([1, 2, 3, 4, 5], [1, 3, 10, 12, 14]))
    assert values(problem)["after"] == approx(2)
    assert slip(problem, "after", "26") == "parents-mean"


def test_a_constant_target_is_one_leaf():
    problem = solve("regression-tree", data=table([1, 2, 3], [4, 4, 4]), query=[9])
    assert values(problem)["prediction"] == 4
    assert "nothing to split" in to_text(problem.solution(), width=400)
