import numpy as np
import pytest
from pytest import approx
from scipy.stats import zmap
from sklearn.preprocessing import MinMaxScaler

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict


def expected(given):
    if "data" not in given:
        minmax = np.interp(given["value"], [given["min"], given["max"]], [0, 1])
        return {"minmax": minmax, "z": (given["value"] - given["mean"]) / given["sd"]}
    _, *features = given["data"]["columns"]
    names, *columns = zip(*given["data"]["rows"], strict=True)
    new = given.get("query") or [given.get("value", np.nan)]
    ddof, found = int(given["z_score_sd"] == "sample"), {}
    for feature, column, x in zip(features, np.array(columns, float), new, strict=True):
        stem, cases = f"_{feature}" * (len(features) > 1), np.append(column, float(x))
        scaler, scaled = MinMaxScaler(tuple(given["new_range"])).fit(column[:, None]), {}
        if given["method"] != "z-score":
            scaled["minmax"] = scaler.transform(cases[:, None]).ravel()
            found["from_minmax"] = scaler.inverse_transform([[given.get("undo", np.nan)]]).item()
        if given["method"] != "min-max":
            scaled["z"] = zmap(cases, column, ddof=ddof)
            found["from_z"] = column.mean() + given.get("undo", np.nan) * column.std(ddof=ddof)
        for id, results in scaled.items():
            found |= zip([*(f"{id}{stem}_{name}" for name in names), id + stem], results, strict=True)
    return {id: value for id, value in found.items() if not np.isnan(value)}


def test_agrees_with_scikit_learn_and_scipy():
    for problem in problems("scaling"):
        found, wanted = values(problem), expected(problem.options())
        assert wanted and {id: found[id] for id in wanted} == approx(wanted)


def test_han_kamber_and_peis_income():
    problem = solve("scaling", value=73600, min=12000, max=98000, mean=54000, sd=16000)
    assert values(problem) == approx({"minmax": 0.716279069767442, "z": 1.225})
    assert [verdict(problem, "minmax", "0.716"), verdict(problem, "z", "1.225")] == ["correct"] * 2


@pytest.mark.parametrize(
    ("options", "id", "answer", "diagnosis"),
    [
        ({}, "z_3", "1.225", "correct"),
        ({}, "z_3", "1.00", "convention"),
        ({"z_score_sd": "sample"}, "z_3", "1", "correct"),
        ({}, "z_3", "0.75", "over-the-variance"),
        ({}, "z_3", "-1.22", "reversed"),
        ({}, "minmax_2", "1/3", "over-the-maximum"),
        ({"value": 12}, "minmax", "2.5", "correct"),
        ({"value": 12}, "z", "1.60", "refitted"),
        ({"new_range": "1,5"}, "minmax_2", "2", "start-left-out"),
    ],
)
def test_two_four_six(options, id, answer, diagnosis):
    assert slip(solve("scaling", values="2,4,6", **options), id, answer) == diagnosis


def test_the_shortcut_formula_may_use_a_rounded_mean():
    assert verdict(solve("scaling", values="2,4,7"), "variance", f"{69 / 3 - 4.33**2:.3g}") == "correct"


def test_a_large_whole_variance_may_be_rounded():
    # The variance is 109,280, whose root is 331; the root of 109,000 is 330.
    problem = solve("scaling", values=[-600, -100, 140, 280, 280], value=280)
    assert verdict(problem, "z", f"{280 / 330:.3f}") == "correct"


def test_iris_leaves_its_species_alone():
    problem = solve("scaling", data="iris", query="5,3,1,1")
    assert values(problem)["sd_PetalLength"] == approx(1.76, abs=0.005)
    assert [part.id for part in problem.parts][-2:] == ["minmax_PetalWidth", "z_PetalWidth"]


def test_a_constant_feature_cannot_be_scaled():
    found = values(solve("scaling", values="0.1,0.1,0.1", value=4))
    assert [found[id] for id in ("minmax", "z", "z_1")] == ["undefined"] * 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Give a table"),
        ({"value": 1, "min": 0}, "both --min and --max"),
        ({"value": 1, "min": 0, "max": 2, "mean": 1}, "both --mean and --sd"),
        ({"value": 1, "min": 2, "max": 2}, "less than --max"),
        ({"value": 1, "mean": 2, "sd": 0}, "more than 0"),
        ({"values": "5"}, "no spread"),
        ({"values": "1,2", "mean": 1, "sd": 1}, "worked out"),
        ({"values": "1,2", "new_range": "1,0"}, "lower first"),
        ({"data": "iris", "value": 5}, "one feature"),
    ],
)
def test_bad_input(options, message):
    with pytest.raises(InputError, match=message):
        solve("scaling", **options)
