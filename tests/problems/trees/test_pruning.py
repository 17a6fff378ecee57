import re
from itertools import product

import numpy as np
import pytest
from pytest import approx
from sklearn.tree import DecisionTreeClassifier

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict

SMALL = {"tree": "A(B(D E) C)", "counts": "20,2; 3,7; 4,14"}


def nested(outline):
    """The tree as nested lists of its leaves' positions."""
    stack, leaves = [[]], 0
    for token in re.findall(r"\w\(|\w|\)", outline):
        if token.endswith("("):
            stack.append([])
        elif token == ")":
            finished = stack.pop()
            stack[-1].append(finished)
        else:
            stack[-1].append(leaves)
            leaves += 1
    return stack[0][0]


def prunings(tree):
    """Every subtree, as the groups of original leaves that its own leaves hold."""
    if isinstance(tree, int):
        return [[[tree]]]
    kept = [[group for side in sides for group in side] for sides in product(*map(prunings, tree))]
    return [[[leaf for group in kept[0] for leaf in group]], *kept]


def cost(counts, rows, form):
    if form == "gini":
        return (counts.sum() - counts @ counts / counts.sum()) / rows
    return counts.min() / (rows if form == "rate" else 1)


def test_agrees_with_a_search_of_every_subtree():
    for problem in problems("pruning"):
        given, found = problem.options(), values(problem)
        counts, trees = np.array(given["counts"]), prunings(nested(given["tree"]))
        if "validation" in given:
            held_out = np.array(given["validation"])
            errors = [sum(held_out[g].sum(0)[counts[g].sum(0).argmin()] for g in tree) for tree in trees]
            sizes = [len(tree) for tree, error in zip(trees, errors, strict=True) if error == min(errors)]
            assert (found["before"], found["after"]) == (errors[-1], min(errors))
            assert found["leaves"] == (min if given["equal_errors"] == "prune" else max)(sizes)
            continue
        costs = [sum(cost(counts[g].sum(0), counts.sum(), given["pruning_cost"]) for g in t) for t in trees]
        slopes = [(c - costs[-1]) / (len(counts) - len(t)) for c, t in zip(costs[:-1], trees, strict=False)]
        assert found["alpha_1"] == approx(min(slopes))
        if "alpha" in given:
            best = min(
                (round(c + given["alpha"] * len(t), 12), len(t)) for c, t in zip(costs, trees, strict=True)
            )
            assert (found["best_cost"], found["leaves"]) == approx(best)


def test_the_gini_cost_gives_scikit_learns_path():
    random = np.random.default_rng(1)
    x, y = random.random((80, 2)), random.integers(0, 3, 80)
    model = DecisionTreeClassifier(max_depth=3, random_state=0).fit(x, y)
    tree = model.tree_

    def outline(node):
        left, right = tree.children_left[node], tree.children_right[node]
        return f"n{node}" + (f"({outline(left)} {outline(right)})" if left > 0 else "")

    counts = (tree.value[:, 0] * tree.n_node_samples[:, None]).round().astype(int)[tree.children_left < 0]
    found = values(solve("pruning", tree=outline(0), counts=counts.tolist(), pruning_cost="gini"))
    alphas = [value for id, value in found.items() if id.startswith("alpha_")]
    assert alphas == approx(model.cost_complexity_pruning_path(x, y).ccp_alphas[1:])


def test_slips_and_conventions():
    problem = solve("pruning", **SMALL)
    assert [values(problem)[id] for id in ("link_B_1", "link_A_1", "alpha_2")] == approx([0.08, 0.14, 0.2])
    answers = ("0.0933", "0.2", "7")
    assert [slip(problem, "link_A_1", answer) for answer in answers] == [
        "over-leaves",
        "children-only",
        "convention",
    ]
    assert slip(problem, "alpha_2", "0.14") == "not-recomputed"


def test_errors_can_stand_in_for_counts():
    found = values(solve("pruning", tree="A(B(D, E), C)", errors="23,9,2,3,4", rows=50, alpha="0.08"))
    assert (found["alpha_1"], found["leaves"]) == (approx(0.08), 2)
    found = values(solve("pruning", tree="A(B(D E) C)", errors="9,4,2,3,1", method="reduced-error"))
    assert [found[id] for id in ("verdict_B", "verdict_A", "after")] == ["prune", "keep", 5]


def test_either_of_two_equal_links_may_go_first():
    problem = solve("pruning", tree="A(B(D E) C(F G))", errors="40,6,2,2,5,1,2", pruning_cost="count")
    assert [verdict(problem, "weakest_1", name) for name in "ABC"] == ["wrong", "correct", "correct"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({**SMALL, "tree": "A(B(D E) C"}, "closing bracket"),
        ({**SMALL, "tree": "A(B(D E) C))"}, "one root"),
        ({**SMALL, "tree": "A(B(D D) C)"}, "twice"),
        ({**SMALL, "tree": "A(B(D) C E)"}, "two branches"),
        ({**SMALL, "tree": "(" * 5000}, "name"),
        ({**SMALL, "counts": "1,2; 3,4"}, "3 leaves"),
        ({**SMALL, "counts": "1,2; 0,0; 3,4"}, "'E' no rows"),
        ({**SMALL, "method": "reduced-error"}, "--validation"),
        ({"tree": "A(B C)"}, "--counts or --errors"),
        ({"tree": "A(B C)", "errors": "5,1,2"}, "--rows"),
        ({"tree": "A(B C)", "errors": "1,1,2", "rows": 10}, "fewer"),
    ],
)
def test_refuses(options, message):
    with pytest.raises(InputError, match=message):
        solve("pruning", **options)


def test_a_branch_of_a_larger_tree_is_costed_over_all_the_rows():
    branch = {"tree": "A(B C)", "counts": "1,5; 4,0"}
    assert values(solve("pruning", **branch, rows=100))["alpha_1"] == approx((5 - 1) / 100)
    with pytest.raises(InputError, match="has 10 rows"):
        solve("pruning", **branch, rows=9)
    with pytest.raises(InputError, match="different names"):
        solve("pruning", **branch, classes="a,a")


def test_the_conclusion_says_when_the_full_tree_is_best():
    problem = solve("pruning", tree="A(B C)", counts="1,5; 4,0", alpha="0.01")
    assert "full tree is best" in problem.work.entries[-1].text
