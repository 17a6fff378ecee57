import numpy as np
import pytest
from pytest import approx
from scipy.special import expit, logit
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

DOSAGE = {"data": "drug-dosage", "base": 0.5, "split_gain": "bracket"}


def table(ys):
    return {"columns": ["x", "y"], "rows": list(enumerate(ys))}


def arrays(given):
    x, y = np.array(given["data"]["rows"]).T
    return x.astype(float), (y == given["positive"] if "positive" in given else y).astype(float)


def starting_score(given, y):
    if "positive" in given:
        return logit(given.get("base", y.mean() if given["first_guess"] == "mean" else 0.5))
    return given.get("base", {"mean": y.mean(), "half": 0.5, "zero": 0}[given["first_guess"]])


def is_fair(problem, published):
    return all(verdict(problem, id, answer) in ("correct", "close") for id, answer in published.items())


def test_gradient_boosting_agrees_with_scikit_learn():
    for problem in problems("gradient-boosting"):
        given, found = problem.options(), values(problem)
        (x, y), rounds = arrays(given), given["rounds"]
        settings = {"n_estimators": rounds, "learning_rate": given["rate"], "max_depth": 1}
        points = np.append(x, float(given.get("query", [0])[0]))[:, None]
        if "positive" in given:
            init = None if given["first_guess"] == "mean" else "zero"
            scores = (
                GradientBoostingClassifier(init=init, **settings).fit(x[:, None], y).decision_function(points)
            )
            assert found[f"scores_{rounds}"] == approx(scores[:-1])
            assert found["loss_1"] == approx(np.logaddexp(0, (1 - 2 * y) * scores[:-1]).mean())
            expected = expit(scores[-1])
        else:
            start = starting_score(given, y)
            scores = start + GradientBoostingRegressor(init="zero", **settings).fit(
                x[:, None], y - start
            ).predict(points)
            assert found[f"predictions_{rounds}"] == approx(scores[:-1])
            assert found[f"loss_{rounds}"] == approx(((y - scores[:-1]) ** 2).sum())
            expected = scores[-1]
        if "query" in given and given["threshold_at"] == "midpoint":
            assert found["prediction"] == approx(expected)


def test_several_rounds_of_deeper_trees_on_two_classes():
    random = np.random.default_rng(2)
    x = random.permutation(120)[:, None]
    y = (np.sin(x[:, 0] / 15) + random.normal(0, 0.7, 120) > 0).astype(int)
    data = {"columns": ["x", "y"], "rows": np.column_stack([x, y]).tolist()}
    found = values(solve("gradient-boosting", data=data, rounds=4, depth=2, rate=0.5))
    theirs = GradientBoostingClassifier(n_estimators=4, max_depth=2, learning_rate=0.5).fit(x, y)
    assert found["scores_4"] == approx(theirs.decision_function(x))


def test_li_hangs_six_stumps():
    problem = solve("gradient-boosting", data="li-boosting-tree", rounds=6, rate=1, base=0)
    found, rounds = values(problem), range(1, 7)
    by_cut = [f"score_x_{cut}.5_1" for cut in range(1, 10)]
    leaves = ["left_leaf_1", "right_leaf_1", "left_leaf_2", "right_leaf_2"]
    losses = [f"loss_{m}" for m in rounds]
    assert [found[f"split_{m}"] for m in rounds] == [f"x ≤ {cut}" for cut in (6.5, 3.5, 6.5, 4.5, 6.5, 2.5)]
    assert [found[id] for id in by_cut] == approx(
        [15.72308889, 12.0833875, 8.3656381, 5.775475, 3.91132, 1.93000833, 8.00980952, 11.7354, 15.7386]
    )
    assert [found[id] for id in leaves] == approx([6.23666667, 8.9125, -0.51333333, 0.22])
    assert [found[id] for id in losses] == approx(
        [1.93000833, 0.800675, 0.47800833, 0.30555926, 0.22891523, 0.17217806]
    )
    published = (
        "15.72 12.07 8.36 5.78 3.91 1.93 8.01 11.73 15.74 6.24 8.91 -0.52 0.22 1.93 0.79 0.47 0.30 0.23 0.17"
    )
    assert is_fair(problem, dict(zip(by_cut + leaves + losses, published.split(), strict=True)))


def test_statquests_weights():
    problem = solve("gradient-boosting", data="weight-gboost", rounds=2, depth=2)
    found = values(problem)
    assert (found["start"], found["predictions_1"][0]) == approx((71.1666667, 72.85))
    assert found["residuals_1"] == approx(np.array([101, 29, -91, 11, 35, -85]) / 6)
    assert found["residuals_2"] == approx([15.15, 4.35, -13.7, 1.45, 5.45, -12.7])
    published = {
        "start": "71.2",
        "residuals_1": "16.8, 4.8, -15.2, 1.8, 5.8, -14.2",
        "residuals_2": "15.1, 4.3, -13.7, 1.4, 5.4, -12.7",
    }
    assert is_fair(problem, published)
    first_row = solve("gradient-boosting", data="weight-gboost", depth=2, query="1.6,Blue,Male")
    assert verdict(first_row, "prediction", "72.9") == "correct"


def test_gradient_boosting_slips():
    problem = solve("gradient-boosting", data=table([2, 4, 12, 14]), rate=0.5, rounds=2, query=[3])
    assert values(problem)["prediction"] == approx(11.75)
    assert [slip(problem, "prediction", "13"), slip(problem, "left_leaf_1", "5")] == [
        "stale-residuals",
        "reversed-residual",
    ]
    assert slip(problem, "predictions_1", "3, 3, 13, 13") == "no-rate"
    classes = solve("gradient-boosting", data=table([0, 0, 1, 1]), query=[3])
    assert values(classes)["prediction"] == approx(expit(0.2))
    assert [slip(classes, "prediction", "0.7"), slip(classes, "right_leaf_1", "0.5")] == [
        "added-to-probability",
        "rows-as-cover",
    ]


def test_certainty_stops_the_steps():
    found = values(solve("gradient-boosting", data=table([0, 0, 1, 1]), rounds=50, rate=1, query=[3]))
    assert found["prediction"] == approx(1)


def least_objective(x, g, h, given, depth):
    """Each row's leaf weight, and the objective of Chen and Guestrin's equation 6, after greedy growth."""
    penalty = given["penalty"]
    price = given["gamma"] / (1 if given["split_gain"] == "published" else 2)

    def objective(rows):
        return price - g[rows].sum() ** 2 / (h[rows].sum() + penalty) / 2

    whole = np.full(len(x), -g.sum() / (h.sum() + penalty)), objective(slice(None))
    if not depth or len(x) == 1:
        return whole
    left = min((x <= cut for cut in x[:-1]), key=lambda left: objective(left) + objective(~left))
    (a, cost_a), (b, cost_b) = (least_objective(x[s], g[s], h[s], given, depth - 1) for s in (left, ~left))
    is_needed = len(set(a)) > 1 or len(set(b)) > 1
    return (np.append(a, b), cost_a + cost_b) if is_needed or cost_a + cost_b < whole[1] else whole


def test_xgboost_agrees_with_its_papers_objective():
    for problem in problems("xgboost"):
        given, found = problem.options(), values(problem)
        x, y = arrays(given)
        start, is_logistic = starting_score(given, y), "positive" in given
        factor, p = 1 if given["boosting_loss"] == "half" else 2, expit(start)
        g, h = (p - y, p * (1 - p)) if is_logistic else (factor * (start - y), factor)
        weights, _ = least_objective(x, g, np.full(len(y), h), given, given["depth"])
        assert found["scores" if is_logistic else "predictions"] == approx(start + given["rate"] * weights)


def test_statquests_dosages():
    problem = solve("xgboost", **DOSAGE, penalty=0, query=[10])
    cases = {
        "similarity": (4, "4"),
        "right_similarity": (14.0833333, "14.08"),
        "gain_Dosage_15": (120.333333, "120.33"),
        "gain_Dosage_22.5": (4, "4"),
        "gain_Dosage_30": (56.3333333, "56.33"),
        "right_gain_Dosage_22.5": (28.1666667, "28.17"),
        "right_gain": (140.166667, "140.17"),
        "prediction": (-2.65, "-2.65"),
    }
    assert {id: values(problem)[id] for id in cases} == approx(
        {id: exact for id, (exact, _) in cases.items()}
    )
    assert is_fair(problem, {id: published for id, (_, published) in cases.items()})
    shrunk = solve("xgboost", **DOSAGE, penalty=1)
    assert values(shrunk)["gain"] == approx(62.4875)
    assert verdict(shrunk, "gain", "62.48") == "correct"


@pytest.mark.parametrize(("gamma", "leaves"), [(130, 3), (150, 1)])
def test_a_weak_split_stays_while_one_beneath_it_does(gamma, leaves):
    assert values(solve("xgboost", **DOSAGE, penalty=0, gamma=gamma))["leaves"] == leaves


def test_the_two_forms_of_the_gain():
    options = {"data": table([-10, 7, 8, -7]), "base": 0, "depth": 1}
    problem = solve("xgboost", **options)
    assert [values(problem)[id] for id in ("gain", "left_value", "right_value")] == approx([32.6, -5, 2])
    answers = ("65.2", "60.2")
    assert [slip(problem, "gain", answer) for answer in answers] == ["convention", "no-lambda"]
    assert slip(problem, "right_similarity", "40.5") == "summed-squares"
    verdicts = [
        values(solve("xgboost", **options, gamma=50, split_gain=form))["verdict"]
        for form in ("published", "bracket")
    ]
    assert verdicts == ["prune", "keep"]


@pytest.mark.parametrize("kind", ["gradient-boosting", "xgboost"])
def test_awkward_targets(kind):
    assert "single leaf" in to_text(solve(kind, data=table([3, 3, 3])).solution(), width=400)
    assert values(solve(kind, data=table([0, 1, 1, 1]), loss="squared"))["start"] == 0.75
    with pytest.raises(InputError, match="two classes"):
        solve(kind, data="iris")
    with pytest.raises(InputError, match="--positive"):
        solve(kind, data=table("abab"))
    with pytest.raises(InputError, match="probability"):
        solve(kind, data=table([0, 1]), base=1)
