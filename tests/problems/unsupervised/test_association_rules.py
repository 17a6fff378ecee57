from fractions import Fraction
from itertools import combinations

import pytest
from pytest import approx

from studyml.errors import InputError
from studyml.problems.generate import from_code, solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.point_tables import partition


def subsets(items, sizes):
    return [frozenset(subset) for size in sizes for subset in combinations(items, size)]


def test_agrees_with_counting_every_itemset():
    for problem in problems("association-rules"):
        given, found = problem.options(), values(problem)
        baskets = [set(row[1].split(", ")) for row in given["data"]["rows"]]
        everything = subsets(set().union(*baskets), range(1, 6))
        count = {itemset: sum(itemset <= basket for basket in baskets) for itemset in everything}
        least = given.get("min_count") or Fraction(str(given["min_support"])) * len(baskets)
        frequent = {
            s for s, n in count.items() if n > least or (n == least and given["support_edge"] == "frequent")
        }
        assert {frozenset([item]) for item in found["frequent_1"]} | partition(found["frequent"]) == frequent
        survivors = {s for s in everything if len(s) == 3 and frequent.issuperset(subsets(s, [2]))}
        assert partition(found.get("candidates_3", [])) == survivors

        left, right = (frozenset(side.split(",")) for side in given["rule"].split(" -> "))
        both = count[left | right]
        assert found["support"] == approx(both / (1 if given["support_form"] == "count" else len(baskets)))
        assert found["confidence"] == approx(both / count[left])
        assert found["lift"] == approx(both * len(baskets) / count[left] / count[right])
        trio = frozenset(given["itemset"])
        strong = sum(count[trio] / count[side] >= given["min_confidence"] for side in subsets(trio, [1, 2]))
        assert found["strong_rules"] == (strong if trio in frequent else 0)


def test_hans_nine_transactions():
    found = values(solve("association-rules", data="apriori-nine", min_count=2, itemset="I1,I2,I5"))
    assert found["frequent_1"] == ["I1", "I2", "I3", "I4", "I5"]
    listed = ["I1 I2", "I1 I3", "I1 I5", "I2 I3", "I2 I4", "I2 I5", "I1 I2 I3", "I1 I2 I5"]
    assert list(map(" ".join, found["frequent"])) == listed
    assert (found["candidates_4"], found["strong_rules"]) == ([], 3)


@pytest.mark.parametrize(
    ("rule", "percent", "published"),
    [
        ("I1,I2 -> I3", 50, "50%"),
        ("I1 => I2 I3", 33.3333333333333, "33%"),
        ("{I2} → {I1, I3}", 28.5714285714286, "28%"),
        ("i1 ^ i5 -> i2", 100, "100%"),
        ("I2 -> I1,I5", 28.5714285714286, "29%"),
    ],
)
def test_hans_rules(rule, percent, published):
    problem = solve("association-rules", data="apriori-nine", rule=rule)
    assert values(problem)["confidence"] == approx(percent / 100)
    assert verdict(problem, "confidence", published) in ("correct", "close")


def test_slips_and_conventions():
    problem = solve("association-rules", data="apriori-nine", rule="I1 -> I2")
    assert [slip(problem, "confidence", x) for x in ("4/7", "4/9")] == ["reversed", "support-as-confidence"]
    assert [slip(problem, "lift", x) for x in ("6/7", "1")] == ["correct", "left-twice"]
    joined = "{I1 I2 I3} {I1 I2 I5} {I1 I3 I5} {I2 I3 I4} {I2 I3 I5} {I2 I4 I5}"
    assert slip(problem, "candidates_3", joined) == "unpruned"
    assert verdict(problem, "support", "4") == "convention"
    assert verdict(problem, "frequent_1", "{I1} {I2} {I3} {I4} {I5}") == "correct"


@pytest.mark.parametrize(
    ("columns", "rows"),
    [
        (["TID", "Items"], [[1, "Jam, Tea"], [2, "{tea; Bun; Jam}"], [3, "Bun"]]),
        (["Items"], [["Jam Tea"], ["Tea Bun Jam"], ["Bun"]]),
        (["TID", "Bun", "Jam", "Tea"], [[1, 0, 1, 1], [2, 1, 1, 1], [3, 1, 0, 0]]),
        (["Bun", "Jam", "Tea"], [["No", "Yes", "Yes"], ["Yes", "Yes", "Yes"], ["Yes", "No", "No"]]),
        (["Item 1", "Item 2", "Item 3"], [["Jam", "Tea", ""], ["Tea", "Bun", "Jam"], ["Bun", "", ""]]),
        (["TID", "Item"], [[1, "Jam"], [1, "Tea"], [2, "Tea"], [2, "Bun"], [2, "Jam"], [3, "Bun"]]),
        (["Order", "Item"], [[1, "Jam"], [1, "Tea"], [2, "Tea"], [2, "Bun"], [2, "Jam"], [3, "Bun"]]),
        (["Basket", "Items"], [[1, "Jam, Tea"], [2, "Tea, Bun, Jam"], [3, "Bun"]]),
        (["Basket", "Bun", "Jam", "Tea"], [[1, 0, 1, 1], [2, 1, 1, 1], [3, 1, 0, 0]]),
        (["Basket", "A", "B", "C"], [[1, "Jam", "Tea", ""], [2, "Tea", "Bun", "Jam"], [3, "Bun", "", ""]]),
    ],
)
def test_layouts(columns, rows):
    found = values(solve("association-rules", data={"columns": columns, "rows": rows}))
    assert (found["frequent_1"], found["frequent"]) == (["Bun", "Jam", "Tea"], [["Jam", "Tea"]])


def test_a_table_of_categories_has_an_item_for_each_value():
    problem = solve("association-rules", data="play-tennis", rule="Outlook=Overcast -> PlayTennis=Yes")
    assert (values(problem)["confidence"], values(problem)["lift"]) == (1, approx(14 / 9))


def test_nothing_is_frequent():
    problem = solve("association-rules", data="apriori-nine", min_support="90%")
    assert "0 frequent itemsets" in to_text(problem.solution(), width=400)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rule": "I1"}, "one arrow"),
        ({"rule": "I1 -> I1"}, "share an item"),
        ({"rule": "I1 -> I9"}, "no item 'I9'"),
        ({"rule": "I3,I4 -> I1"}, "No transaction"),
        ({"min_count": 2, "min_support": 0.2}, "not both"),
        ({"data": {"columns": ["Items"], "rows": [[" ".join(f"i{n}" for n in range(500))]] * 2}}, "Raise"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        solve("association-rules", **{"data": "apriori-nine"} | options)


@pytest.mark.parametrize("item", ["Milk (1 l)", "[bold]", "{x}"])
@pytest.mark.parametrize("wrapping", ["{}", "{{{}}}", "[{}]"])
def test_an_item_keeps_its_own_brackets(item, wrapping):
    lists = [f"Tea, {item}", f"{item}, Tea", f"Jam, {item}, Tea", "Jam, Tea"]
    data = {"columns": ["Items"], "rows": [[wrapping.format(items)] for items in lists]}
    found = values(solve("association-rules", data=data, rule=f"{{Tea}} -> {item}"))
    assert set(found["frequent_1"]) == {item, "Jam", "Tea"}
    assert found["confidence"] == 0.75


def test_confidence_and_lift_may_come_from_the_supports():
    problem = from_code("association-rules-VD3Y-F5P")
    assert verdict(problem, "confidence", "0.499") == "correct"  # 0.333/0.667
    marks = problem.check({"support": "0.433", "confidence": "0.649"})
    assert [mark.verdict for mark in marks.values()] == ["wrong", "carried"]
    marks = from_code("association-rules-XJHP-P5W").check({"support": "0.216", "lift": "0.771"})
    assert [mark.verdict for mark in marks.values()] == ["wrong", "carried"]
