import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog, nnls
from sklearn.datasets import load_iris
from sklearn.svm import SVC

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict


def table(x, y):
    columns = [*(f"x{k + 1}" for k in range(len(x[0]))), "y"]
    return {"columns": columns, "rows": [[*point, sign] for point, sign in zip(x, y, strict=True)]}


def said(problem):
    return to_text(problem.solution(), width=1000)


def absorbed_multipliers(x, y):
    """Lawson and Hanson's reduction of the least-norm problem to non-negative least squares."""
    signed = y[:, None] * np.column_stack([x, np.ones(len(x))])
    u = nnls(np.vstack([signed.T, np.ones(len(x))]), [*np.zeros(signed.shape[1]), 1])[0]
    return u / (1 - u.sum())


def test_agrees_with_scikit_learn_and_scipy():
    for problem in problems("svm-fit"):
        given, found = problem.options(), values(problem)
        rows = np.array(given["data"]["rows"])
        x, y = rows[:, 1:-1].astype(float), np.where(rows[:, -1] == given["positive"], 1, -1)
        if given["svm_bias"] == "absorbed":
            alphas = absorbed_multipliers(x, y)
            w, b = (alphas * y) @ x, alphas @ y
        else:
            model = SVC(kernel="linear", C=1e4, tol=1e-9).fit(x, y)
            w, b, alphas = model.coef_[0], model.intercept_[0], np.zeros(len(x))
            alphas[model.support_] = abs(model.dual_coef_[0])
            assert found["support"] == list(rows[alphas > 1e-6, 0])
        assert found["w"] == approx(w, abs=1e-5)
        assert found["b"] == approx(b if given["svm_bias_sign"] == "plus" else -b, abs=1e-5)
        assert found["margin"] == approx((2 if given["svm_margin"] == "width" else 1) / np.hypot(*w), 1e-5)
        if "alphas" in found:
            assert found["alphas"] == approx(alphas, abs=1e-5)
        if "query" in given:
            assert found["score"] == approx(w @ np.array(given["query"], float) + b, abs=1e-4)


def test_crowded_grids_agree_with_scikit_learn():
    """Small grids are full of repeated, collinear and contradictory points."""
    rng = np.random.default_rng(0)
    for _ in range(120):
        x = rng.integers(0, 4, (rng.choice([4, 7, 12, 40]), rng.integers(1, 4)))
        y = np.where(x.sum(axis=1) + rng.normal(0, rng.choice([0.01, 1]), len(x)) > 1.4 * x.shape[1], 1, -1)
        if len(set(y)) < 2:
            continue
        penalty, data = rng.choice([None, 0.1, 1, 10]), table(x.tolist(), y.tolist())
        constraints = -y[:, None] * np.column_stack([x, np.ones(len(x))])
        separable = linprog(0 * constraints[0], constraints, -np.ones(len(x)), bounds=(None, None)).success
        if penalty is None and not separable:
            with pytest.raises(InputError, match="No hyperplane separates"):
                solve("svm-fit", data=data)
            continue
        found = values(solve("svm-fit", data=data, penalty=penalty))
        model = SVC(kernel="linear", C=penalty or 1e4, tol=1e-9).fit(x, y)
        assert found["w"] == approx(model.coef_[0], abs=1e-4)
        # b need not be unique, but its loss is.
        loss = np.maximum(0, 1 - y * (x @ found["w"] + found["b"])).sum()
        assert loss == approx(np.maximum(0, 1 - y * model.decision_function(x)).sum(), abs=1e-3)


def test_li_three_points():
    problem = solve("svm-fit", data="li-three-points")
    found = values(problem)
    assert (found["w"], found["b"], found["alphas"]) == ([0.5, 0.5], -2, [0.25, 0, 0.25])
    assert found["margin"] == approx(2.82842712474619)
    published = {"support": "1, 3", "alphas": "1/4, 0, 1/4", "w": "0.5, 0.5", "b": "-2"}
    marks = problem.check(published | {"boundary": "x1 + x2 = 4"})
    assert {mark.verdict for mark in marks.values()} == {"correct"}


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("margin", "1.414", "convention"),
        ("margin", "4", "squared-norm"),
        ("b", "2", "convention"),
        ("b", "-3", "on-the-boundary"),
        ("b", "-1", "on-the-boundary-other-class"),
        ("w", "1, 1", "no-labels"),
        ("w", "2, 2", "wrong"),
        ("alphas", "0.25, 0, -0.25", "signed-multipliers"),
        ("boundary", "x1 + x2 = 7", "wrong"),
    ],
)
def test_slips_and_conventions(id, answer, expected):
    assert slip(solve("svm-fit", data="li-three-points"), id, answer) == expected


def test_wrong_support_vectors_are_followed_through():
    marks = solve("svm-fit", data="li-three-points").check(
        {"support": "2, 3", "w": "6/13, 4/13", "b": "-23/13"}
    )
    assert [mark.verdict for mark in marks.values()] == ["wrong", "carried", "carried"]


def test_the_bias_may_be_averaged_over_the_support_vectors():
    marks = solve("svm-fit", data="li-three-points").check({"w": "0.7, 0.5", "b": "-2.4"})
    assert marks["b"].verdict == "carried"


def test_a_w_without_its_labels_is_named_in_the_margin():
    problem = solve("svm-fit", data=table([[6, 6], [5, 4]], [1, -1]))
    assert slip(problem, "margin", f"{2 / np.hypot(4.4, 4):.3f}") == "no-labels"


@pytest.mark.parametrize(("sign", "b"), [("plus", "-1.1"), ("minus", "1.1")])
def test_the_boundary_may_repeat_accepted_roundings(sign, b):
    problem = solve("svm-fit", data=table([[1, 0], [3, 5]], [-1, 1]), svm_bias_sign=sign)
    marks = problem.check({"w": "0.14, 0.34", "b": b, "boundary": "0.14 x1 + 0.34 x2 - 1.1 = 0"})
    assert {mark.verdict for mark in marks.values()} == {"correct"}


def test_venturas_example_with_the_bias_absorbed():
    x = [[3, 1], [3, -1], [6, 1], [6, -1], [1, 0], [0, 1], [0, -1], [-1, 0]]
    found = values(solve("svm-fit", data=table(x, [1] * 4 + [-1] * 4), svm_bias="absorbed"))
    assert (found["w"], found["b"], found["alphas"]) == ([1, 0], -2, [0.75, 0.75, 0, 0, 3.5, 0, 0, 0])


@pytest.mark.parametrize(("species", "penalty"), [(0, None), (1, 1), (2, 10)])
def test_iris(species, penalty):
    iris = load_iris()
    found = values(solve("svm-fit", data="iris", positive=iris.target_names[species], penalty=penalty))
    model = SVC(kernel="linear", C=penalty or 1e4, tol=1e-9).fit(iris.data, iris.target == species)
    assert [*found["w"], found["b"]] == approx([*model.coef_[0], *model.intercept_], abs=1e-3)


def test_a_far_origin_changes_only_the_bias():
    x = np.array([[3, 3], [4, 3], [1, 1]]) + 10**12
    found = values(solve("svm-fit", data=table(x.tolist(), [1, 1, -1])))
    assert (found["w"], found["b"]) == ([0.5, 0.5], -2 - 10**12)


def test_a_row_on_the_margin_with_no_multiplier_may_be_counted_or_not():
    problem = solve("svm-fit", data=table([[0, 0], [2, 0], [2, 3]], [-1, 1, 1]))
    assert [verdict(problem, "support", text) for text in ("1 2", "1 2 3", "1 3")] == [
        "correct",
        "correct",
        "wrong",
    ]


def test_multipliers_that_are_not_unique_are_not_marked():
    problem = solve("svm-fit", data=table([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, 1, 1]))
    assert values(problem)["w"] == [2, 0]
    assert "alphas" not in values(problem)
    assert "other multipliers" in said(problem)


def test_a_bias_that_is_not_unique_is_taken_midway():
    problem = solve("svm-fit", data=table([[0], [2]], [-1, 1]), penalty="0.1")
    assert (values(problem)["w"], values(problem)["b"]) == ([0.2], -0.2)
    assert "Any b from −1 to 0.6" in said(problem)


def test_xor_has_no_hard_margin_and_no_useful_soft_one():
    xor = table([[0, 0], [0, 1], [1, 0], [1, 1], [9, 9]], [-1, 1, 1, -1, -1])
    with pytest.raises(InputError, match=r"among rows 1, 2, 3 and [45],.*--penalty"):
        solve("svm-fit", data=xor)
    assert "no boundary" in said(solve("svm-fit", data=xor | {"rows": xor["rows"][:4]}, penalty=1))


def test_the_classes_are_checked():
    with pytest.raises(InputError, match="only one class"):
        solve("svm-fit", data=table([[0], [1]], [1, 1]))
    with pytest.raises(InputError, match="--positive setosa"):
        solve("svm-fit", data="iris")
    assert "Class cat has y = +1" in said(solve("svm-fit", data=table([[0], [1]], ["cat", "dog"])))


def test_a_fit_with_many_support_vectors_can_be_marked():
    problem = solve("svm-fit", data=table(np.eye(70, dtype=int).tolist(), [1] * 20 + [-1] * 50))
    assert values(problem)["b"] == approx(-3 / 7)
    assert verdict(problem, "b", "-0.43") == "correct"
    assert verdict(problem, "b", "-0.44") != "correct"


def test_the_boundary_keeps_all_its_thirteenths():
    data = {"columns": ["x1", "x2", "Class"], "rows": [[1, 2, "Yes"], [3, 5, "No"]]}
    assert said(solve("svm-fit", data=data)).count("(6/13)x₂ + 29/13 = 0") == 2


def test_the_boundary_is_printed_exactly():
    text = said(solve("svm-fit", data=table([[0, 0], [3, 8]], [-1, 1])))
    assert "(6/73)x₁ + (16/73)x₂ − 1 = 0" in text
