import math

import numpy as np
import pytest
from pytest import approx
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

BASES = {"2": 2, "e": math.e, "10": 10}


def table(*rows, columns=("x", "y")):
    return {"columns": list(columns), "rows": [row.split() for row in rows]}


def test_gain_ratio_agrees_with_scikit_learn_and_scipy():
    for problem in problems("gain-ratio"):
        given, found = problem.options(), values(problem)
        *columns, labels = np.array(given["data"]["rows"]).T
        base, gains, ratios = BASES[given["log_base"]], {}, {}
        for name, column in zip(given["data"]["columns"], columns, strict=False):
            counts = np.array([[sum(labels[column == v] == c) for c in set(labels)] for v in set(column)])
            gains[name] = mutual_info_score(None, None, contingency=counts) / math.log(base)
            ratios[name] = gains[name] / entropy(counts.sum(axis=1), base=base)
            assert (found[f"gain_{name}"], found[f"ratio_{name}"]) == approx((gains[name], ratios[name]))
        bar = np.mean(list(gains.values())) - 1e-12 if given["ratio_among"] == "above-average" else 0
        if len(gains) > 1:
            assert found["root"] == max((name for name in gains if gains[name] >= bar), key=ratios.get)


@pytest.mark.parametrize(
    ("name", "information", "ratio", "published"),
    [
        ("Outlook", 1.57740628285235, 0.156427562421175, ("1.577", "0.156")),
        ("Temperature", 1.55665670746282, 0.0187726462224188, ("1.557", "0.019")),
        ("Humidity", 1.0, 0.151835501362342, ("1.000", "0.152")),
        ("Wind", 0.985228136034252, 0.0488486155115208, ("0.985", "0.049")),
    ],
)
def test_witten_and_franks_gain_ratios(name, information, ratio, published):
    problem = solve("gain-ratio", data="play-tennis")
    found, ids = values(problem), (f"split_{name}", f"ratio_{name}")
    assert [found[id] for id in ids] == approx([information, ratio])
    assert found["root"] == "Outlook"
    assert {verdict(problem, *pair) for pair in zip(ids, published, strict=True)} == {"correct"}


def test_gain_ratio_slips():
    problem = solve("gain-ratio", data="play-tennis")
    assert slip(problem, "ratio_Outlook", "0.247/0.940") == "over-entropy"
    assert (
        slip(solve("gain-ratio", data=table("a p", "a p", "a q", "b q")), "split_x", "1") == "equal-branches"
    )


def test_a_constant_attribute_has_no_ratio():
    problem = solve("gain-ratio", data=table("k a p", "k a p", "k b q", columns="cxy"))
    assert values(problem)["root"] == "x"
    assert "undefined" in to_text(problem.solution(), width=400)
    with pytest.raises(InputError, match="same value"):
        solve("gain-ratio", data=table("k p", "k q"))


def test_numeric_split_agrees_with_scikit_learn():
    for problem in problems("numeric-split"):
        given, found = problem.options(), values(problem)
        rows = np.array(given["data"]["rows"])
        x, y = rows[:, :-1].astype(float), rows[:, -1]
        if "threshold" in given:
            x = x > given["threshold"]
        tree = DecisionTreeClassifier(max_depth=1, criterion=given["criterion"]).fit(x, y).tree_
        gain = tree.impurity[0] - tree.impurity[1:] @ tree.n_node_samples[1:] / len(y)
        scale = math.log2(BASES[given["log_base"]]) if given["criterion"] == "entropy" else 1
        assert found["gain"] == approx(gain / scale)
        if "threshold" not in given:
            column, cut = x[:, tree.feature[0]], tree.threshold[0]
            expected = cut if given["threshold_at"] == "midpoint" else column[column <= cut].max()
            assert float(found.get("threshold") or found[f"threshold_{found['feature']}"]) == expected


def test_mitchells_temperatures():
    problem = solve(
        "numeric-split",
        data=table("40 No", "48 No", "60 Yes", "72 Yes", "80 Yes", "90 No"),
        criterion="entropy",
    )
    assert (values(problem)["threshold"], values(problem)["gain"]) == ("54", approx(0.459147917))
    assert [verdict(problem, "threshold", answer) for answer in ("54.0", "48", "85")] == [
        "correct",
        "convention",
        "wrong",
    ]
    assert slip(problem, "weighted", "0.811/2") == "plain-average"


def test_either_petal_measurement_parts_the_irises():
    problem = solve("numeric-split", data="iris")
    assert values(problem)["gain"] == approx(1 / 3)
    best = problem.step("feature")
    assert [values(problem)["threshold_" + name] for name in (best.value, *best.tied)] == ["2.45", "0.8"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"data": "play-tennis"}, "number is needed"),
        ({"data": table("1 a", "1 b")}, "same value"),
        ({"data": table("1 a", "2 b"), "threshold": 2}, "one side"),
        ({"data": "iris", "threshold": 2}, "one feature"),
        ({"data": table(*(f"{i} {i}" for i in range(40)))}, "regression-tree"),
    ],
)
def test_numeric_split_refuses(options, message):
    with pytest.raises(InputError, match=message):
        solve("numeric-split", **options)


def test_thresholds_that_agree_to_twelve_figures_are_told_apart():
    rows = [[str(1_700_000_000_000 + i), label] for i, label in enumerate("AABBA")]
    found = values(solve("numeric-split", data={"columns": ["x", "y"], "rows": rows}))
    assert found["threshold"] == "1700000000001.5"
    assert found["weighted"] == approx(3 / 5 * 4 / 9)
