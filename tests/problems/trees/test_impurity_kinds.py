import math
from collections import Counter

import numpy as np
import pytest
from pytest import approx
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score
from sklearn.preprocessing import OneHotEncoder
from sklearn.tree import DecisionTreeClassifier

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

BASES = {"2": 2, "e": math.e, "10": 10}


def columns_of(problem):
    data = problem.options()["data"]
    *features, (_, labels) = zip(data["columns"], zip(*data["rows"], strict=True), strict=True)
    return dict(features), labels


def counts_of(problem):
    return problem.options().get("counts") or list(Counter(columns_of(problem)[1]).values())


def groupings(column, branching):
    """The column itself, or each way of setting one of its (at most three) values against the rest."""
    if branching == "multiway":
        return [column]
    return [[x == value for x in column] for value in set(column)]


def test_entropy_agrees_with_scipy():
    for problem in problems("entropy"):
        base = BASES[problem.inputs.log_base]
        assert values(problem)["entropy"] == approx(entropy(counts_of(problem), base=base))
        for name in problem.options().get("features", ()):
            features, labels = columns_of(problem)
            left = entropy(counts_of(problem)) - mutual_info_score(features[name], labels)
            assert values(problem)[f"remainder_{name}"] == approx(left / math.log(base), abs=1e-12)


def test_gain_is_scikit_learns_mutual_information():
    for problem in problems("info-gain"):
        features, labels = columns_of(problem)
        gains = {
            name: max(mutual_info_score(g, labels) for g in groupings(column, problem.inputs.branching))
            / math.log(BASES[problem.inputs.log_base])
            for name, column in features.items()
        }
        found = values(problem)
        assert found["gain"] == approx(max(gains.values()), abs=1e-12)
        if len(gains) > 1:
            assert {name: found[f"gain_{name}"] for name in gains} == approx(gains, abs=1e-12)
            assert found["root"] == max(gains, key=gains.get)


def leaf_impurity(column, labels):
    """The weighted Gini impurity of the leaves of a scikit-learn tree grown on one column."""
    x = OneHotEncoder(sparse_output=False).fit_transform(np.array(column).reshape(-1, 1))
    tree = DecisionTreeClassifier().fit(x, labels)
    return tree.tree_.impurity[tree.apply(x)].mean()


def test_gini_agrees_with_scikit_learn():
    for problem in problems("gini"):
        inputs, found = problem.inputs, values(problem)
        form = {"impurity": lambda g: g, "half": lambda g: g / 2, "purity": lambda g: 1 - g}[inputs.gini_form]
        shares = np.array(counts_of(problem)) / sum(counts_of(problem))
        parent = form(shares @ (1 - shares))
        assert found["gini"] == approx(parent)
        if inputs.data:
            features, labels = columns_of(problem)
            name = found["best"]
            after = form(min(leaf_impurity(g, labels) for g in groupings(features[name], inputs.branching)))
            assert found[f"split_{name}"] == approx(
                abs(parent - after) if inputs.gini_split == "decrease" else after
            )


def test_play_tennis_as_mitchell_works_it():
    problem = solve("info-gain", data="play-tennis")
    published = {
        "entropy": ("0.940", 0.940285958670631),
        "gain_Outlook": ("0.246", 0.246749819774439),
        "gain_Temperature": ("0.029", 0.0292225656589549),
        "gain_Humidity": ("0.151", 0.151835501362342),
        "gain_Wind": ("0.048", 0.0481270304082695),
    }
    for id, (printed, exact) in published.items():
        assert values(problem)[id] == approx(exact)
        assert verdict(problem, id, printed) == "correct"
    assert values(problem)["root"] == "Outlook"
    assert verdict(problem, "gain", "0.247") == "correct"


def test_the_weather_table_and_its_slips():
    problem = solve("info-gain", data="weather")
    assert [problem.step(id).display for id in ("entropy", "gain")] == ["0.863", "0.231"]
    assert slip(problem, "gain", "0.206") == "plain-average"
    assert slip(problem, "gain", "0.632") == "remainder-as-gain"
    assert problem.check({"gain": "0.206"})["gain"].look_at == "remainder_Outlook"


def test_other_bases_are_conventions():
    problem = solve("entropy", counts=[9, 5])
    assert [verdict(problem, "entropy", x) for x in ("0.940", "0.652", "0.283")] == [
        "correct",
        "convention",
        "convention",
    ]
    assert slip(problem, "entropy", "-0.940") == "lost-minus"


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([["a", "x", "Yes"], ["a", "y", "No"], ["a", "x", "Yes"]], "A has the same value in every row"),
        ([["a", "x", "Yes"], ["b", "x", "Yes"], ["a", "y", "Yes"]], "only one class"),
        ([["a", "x", "Yes"], ["b", "y", "No"], ["a", "x", "Yes"]], "A and B tie"),
    ],
)
def test_awkward_tables_are_pointed_out(rows, said):
    for kind in ("info-gain", "gini"):
        problem = solve(kind, data={"columns": ["A", "B", "Class"], "rows": rows})
        assert said in to_text(problem.solution(), width=200)


def test_counts_must_count_something():
    with pytest.raises(InputError, match="all 0"):
        solve("entropy", counts=[0, 0])


@pytest.mark.parametrize("kind", ["entropy", "gini", "info-gain"])
def test_a_target_with_a_class_for_every_row_is_not_split(kind):
    data = {"columns": ["x", "y"], "rows": [[f"v{i}", f"c{i}"] for i in range(40)]}
    with pytest.raises(InputError, match="40 classes"):
        solve(kind, data=data, features="x")


def test_conclusions_claim_only_what_was_found():
    data = {"columns": ["x", "y"], "rows": [["u", "A"], ["u", "B"], ["v", "A"], ["v", "B"]]}
    assert "from 0.5 to 0.5" in solve("gini", data=data).work.entries[-1].text
    conclusion = solve("entropy", data=data, features="x").work.entries[-1].text
    assert "1 bit of" in conclusion
    assert "leaves 1, on average" in conclusion
