import math
from collections import Counter
from itertools import product

import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import load_iris
from sklearn.tree import DecisionTreeClassifier

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, values, verdict


def table(*rows, columns="aby"):
    return {"columns": list(columns), "rows": [row.split() for row in rows]}


def mixture(items, criterion):
    shares = [count / len(items) for count in Counter(items).values()]
    return 1 - sum(p * p for p in shares) if criterion == "gini" else -sum(p * math.log2(p) for p in shares)


def partitions(rows, column, is_binary):
    present = sorted({row[column] for row in rows})
    if not is_binary:
        return [[[value] for value in present]] * (len(present) > 1)
    return [[[value], [v for v in present if v != value]] for value in present] * (len(present) > 1)


def reference_tree(rows, given, domain, columns):
    """(column, [(values, subtree)]) or a class, straight from the definitions."""
    labels, criterion = [row[-1] for row in rows], given["criterion"]
    majority, scored = Counter(labels).most_common(1)[0][0], []
    for column in columns:
        ways = []
        for groups in partitions(rows, column, given["branching"] == "binary"):
            parts = [[row[-1] for row in rows if row[column] in group] for group in groups]
            left = sum(len(part) * mixture(part, criterion) for part in parts) / len(rows)
            information = mixture([i for i, part in enumerate(parts) for _ in part], "entropy")
            ways.append((round(mixture(labels, criterion) - left, 10), information, column, groups))
        scored += [max(ways, key=lambda way: way[0])] if ways else []
    if len(set(labels)) == 1 or not scored:
        return majority
    by_ratio = criterion == "gain-ratio"
    if by_ratio and given["ratio_among"] == "above-average":
        scored = [way for way in scored if way[0] >= np.mean([other[0] for other in scored]) - 1e-9]
    *_, column, groups = max(scored, key=lambda way: way[0] / (way[1] if by_ratio else 1))
    if given["branching"] == "multiway":
        groups = [[value] for value in domain[column]]
    parts = [[row for row in rows if row[column] in group] for group in groups]
    below = [reference_tree(p, given, domain, range(len(domain))) if p else majority for p in parts]
    return column, list(zip(groups, below, strict=True))


def leaves(tree):
    return 1 if isinstance(tree, str) else sum(leaves(child) for _, child in tree[1])


def classify(tree, query):
    if isinstance(tree, str):
        return tree
    return next((classify(child, query) for group, child in tree[1] if query[tree[0]] in group), None)


def test_agrees_with_a_tree_grown_from_the_definitions():
    for problem in problems("decision-tree"):
        given, found = problem.options(), values(problem)
        rows, names = given["data"]["rows"], given["data"]["columns"][:-1]
        domain = [sorted({row[i] for row in rows}) for i in range(len(names))]
        first = [names.index(given["root"])] if "root" in given else range(len(names))
        tree = reference_tree(rows, given, domain, first)
        assert found.get("root", given.get("root")) == names[tree[0]]
        assert found["leaves"] == leaves(tree)
        assert classify(tree, given["query"]) in (found["prediction"], None)


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_agrees_with_scikit_learn_on_the_irises(criterion):
    iris = load_iris()
    theirs = DecisionTreeClassifier(criterion=criterion, random_state=0).fit(iris.data, iris.target)
    found = values(solve("decision-tree", data="iris", criterion=criterion, query=[6, 3, 5, 1.9]))
    assert found["leaves"] == theirs.get_n_leaves()
    assert found["prediction"].casefold().endswith(iris.target_names[theirs.predict([[6, 3, 5, 1.9]])[0]])


def test_mitchells_gains():
    problem = solve("decision-tree", data="play-tennis")
    cases = {
        "entropy": (0.940285958670631, "0.940"),
        "gain_Outlook": (0.246749819774439, "0.246"),
        "gain_Temperature": (0.0292225656589549, "0.029"),
        "gain_Humidity": (0.151835501362342, "0.151"),
        "gain_Wind": (0.0481270304082695, "0.048"),
        "sunny_gain_Temperature": (0.570950594454669, "0.570"),
        "sunny_gain_Humidity": (0.970950594454669, "0.970"),
        "sunny_gain_Wind": (0.0199730940219749, "0.019"),
    }
    for id, (exact, published) in cases.items():
        assert problem.step(id).data == approx(exact)
        assert verdict(problem, id, published) in ("correct", "close")


def test_mitchells_tree():
    found = values(solve("decision-tree", data="play-tennis"))
    assert [found[id] for id in ("root", "Sunny_split", "Rain_split", "leaves")] == [
        "Outlook",
        "Humidity",
        "Wind",
        5,
    ]
    for outlook, humidity, wind in product(
        ["Sunny", "Overcast", "Rain"], ["High", "Normal"], ["Weak", "Strong"]
    ):
        plays = {"Sunny": humidity == "Normal", "Overcast": True, "Rain": wind == "Weak"}[outlook]
        problem = solve("decision-tree", data="play-tennis", query=[outlook, "Hot", humidity, wind])
        assert values(problem)["prediction"] == ("Yes" if plays else "No")


def test_a_wrong_root_is_followed_through():
    problem = solve("decision-tree", data="play-tennis", query=["Sunny", "Hot", "High", "Weak"])
    marks = problem.check({"root": "Humidity", "next": "Outlook"})
    assert [mark.verdict for mark in marks.values()] == ["wrong", "carried"]


def test_xor_is_learnt_although_the_root_gains_nothing():
    problem = solve("decision-tree", data=table("f f n", "f t y", "t f y", "t t n"))
    assert values(problem)["leaves"] == 4
    assert "gains nothing" in to_text(problem.solution(), width=400)
    assert verdict(problem, "root", "b") == "correct"


def test_a_value_with_no_rows_takes_its_parents_majority():
    rows = table("p u n", "p u n", "p v y", "q u y", "q u y", "q u y", "q v y", "q w y")
    problem = solve("decision-tree", data=rows, root="a", query=["p", "w"])
    assert (values(problem)["leaves"], values(problem)["prediction"]) == (4, "n")
    binary = solve("decision-tree", data=rows, root="a", query=["p", "w"], branching="binary")
    assert (values(binary)["leaves"], values(binary)["prediction"]) == (3, "n")


def test_equally_good_groupings_are_both_right():
    rows = table("u y", "u y", "v y", "v n", "w n", "w n", columns="ay")
    problem = solve("decision-tree", data=rows, branching="binary", depth=1, query=["v"])
    assert [verdict(problem, "prediction", answer) for answer in "yn"] == ["correct", "correct"]


def test_contradictory_rows_and_one_class():
    assert "differ only in class" in to_text(
        solve("decision-tree", data=table("p u y", "p u n", "p u n")).solution()
    )
    assert values(solve("decision-tree", data=table("p u y", "q v y", "q u y")))["leaves"] == 1


def test_numbers_can_name_categories():
    rows = table("1 y", "2 n", "3 y", "1 y", columns="ay")
    assert "a = 2" in to_text(
        solve("decision-tree", data=rows, categories="a", query=[2]).solution(), width=400
    )
    assert "a ≤" in to_text(solve("decision-tree", data=rows).solution(), width=400)
    with pytest.raises(InputError, match="4"):
        solve("decision-tree", data=rows, categories="a", query=[4])
