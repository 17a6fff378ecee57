import numpy as np
import pytest
from pytest import approx
from scipy.special import softmax
from scipy.stats import norm
from sklearn.datasets import load_iris
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

CHINA = {"data": "china-japan", "query": "Chinese Chinese Chinese Tokyo Japan"}


def table(columns, *rows):
    return {"columns": list(columns), "rows": list(rows)}


def two_classes(first, second):
    return table("xc", *([x, "a"] for x in first), *([x, "b"] for x in second))


def solution(problem):
    return to_text(problem.solution(), width=400)


def test_gaussian_agrees_with_scipy():
    for problem in problems("gaussian-nb"):
        given = problem.options()
        if "data" not in given:
            point = [float(item.partition("=")[2]) for item in given["query"]]
            scores = given["priors"] * norm.pdf(point, given["means"], given["deviations"]).prod(axis=1)
            assert [values(problem)[f"score_{name}"] for name in given["classes"]] == approx(scores)
            continue
        rows = np.array(given["data"]["rows"])
        classes, sizes = np.unique(rows[:, -1], return_counts=True)
        scores = sizes / sizes.sum()
        for column, value in zip(rows.T, given["query"], strict=False):
            groups = [column[rows[:, -1] == name] for name in classes]
            if not value.isdecimal():
                scores *= [np.mean(group == value) for group in groups]
                continue
            means, spread = np.transpose([(g.astype(float).mean(), g.astype(float).var()) for g in groups])
            variances = {
                "population": spread,
                "sample": spread * sizes / (sizes - 1),
                "pooled": spread @ sizes / (sizes.sum() - 2),
            }
            scores *= norm.pdf(float(value), means, np.sqrt(variances[given["class_variance"]]))
        found = values(problem)
        assert [found[f"score_{name}"] for name in classes] == approx(scores)
        assert found["prediction"] == classes[scores.argmax()]


@pytest.mark.parametrize("query", [[6.0, 2.9, 4.9, 1.6], [60, 29, 49, 16]])
def test_iris_near_and_far(query):
    found = values(solve("gaussian-nb", data="iris", query=query, class_variance="population"))
    expected = GaussianNB(var_smoothing=0).fit(*load_iris(return_X_y=True)).predict_proba([query])[0]
    assert [found[f"posterior_{name}"] for name in load_iris().target_names] == approx(expected)


def test_density_slips_and_conventions():
    problem = solve("gaussian-nb", data=two_classes([2, 4, 6], [7, 9, 14]), query=[5])
    found = [
        slip(problem, "density_x_a", answer) for answer in ("0.176", "0.203", "0.0967", "0.352", "0.155")
    ]
    assert found == ["correct", "convention", "variance-as-deviation", "no-scale-factor", "no-half"]


@pytest.mark.parametrize(
    "options",
    [
        {"deviations": "10,8; 5,6", "query": "Height=168,Weight=60"},
        {"variances": "100,64; 25,36", "query": "168,60"},
        {"variances": "100,64; 25,36", "query": "Weight=60,Height=168", "features": "Height,Weight"},
    ],
)
def test_given_means_stand_in_for_a_table(options):
    found = values(solve("gaussian-nb", means="175,75; 162,58", priors=0.3, classes="M,F", **options))
    scores = [0.3, 0.7] * norm.pdf([168, 60], [[175, 75], [162, 58]], [[10, 8], [5, 6]]).prod(axis=1)
    assert [found["posterior_M"], found["posterior_F"]] == approx(scores / scores.sum())


def test_one_given_feature_needs_no_semicolons():
    problem = solve("gaussian-nb", means="4,10,20", deviations="2,3,1", query=5)
    densities = norm.pdf(5, [4, 10, 20], [2, 3, 1])
    assert values(problem)["posterior_C2"] == approx(densities[1] / densities.sum())
    assert slip(problem, "density_x_C1", f"{norm.pdf(5, 4, 2**0.5):.3g}") == "deviation-as-variance"
    assert "priors are taken as equal" in solution(problem)


def test_given_names_stay_text():
    problem = solve("gaussian-nb", means="4,10", deviations="2,3", query="$x$=5", classes="[bold],{a_b}")
    assert "p($x$ | {a_b})" in solution(problem)


def test_a_product_of_densities_is_not_called_a_probability():
    problem = solve("gaussian-nb", data=two_classes([0.01, 0.02], [0.03, 0.05]), query=[0.015])
    assert values(problem)["score_a"] > 1
    assert "joint density" in problem.step("score_a").label
    assert "joint probabilit" not in solution(problem)


def test_a_class_with_no_variance_borrows_the_columns():
    problem = solve("gaussian-nb", data=two_classes([3, 3], [4, 8, 9]), query=[4])
    assert values(problem)["variance_x_a"] == approx(np.var([3, 3, 4, 8, 9], ddof=1))
    assert "does not vary in class a" in solution(problem)
    assert "whole column" in to_text(problem.question(), width=400)


def test_a_constant_column_is_left_out():
    problem = solve("gaussian-nb", data=two_classes([3, 3], [3]), query=[4])
    assert values(problem)["posterior_a"] == approx(2 / 3)
    assert "left out" in solution(problem)


def test_codes_can_be_counted():
    problem = solve("gaussian-nb", data=two_classes([0, 1, 1], [0, 0, 1]), query=[1], counted="x")
    assert values(problem)["posterior_a"] == approx(2 / 3)


def test_text_agrees_with_scikit_learn():
    for problem in problems("text-nb"):
        given = problem.options()
        texts, labels = zip(*given["data"]["rows"], strict=True)
        words = CountVectorizer().fit(texts)
        x, query = words.transform(texts).toarray(), words.transform([given["query"]]).toarray()
        if given["model"] == "multinomial" and given["unknown_words"] == "slot":
            x, query = np.c_[x, np.zeros(len(x))], np.c_[query, len(given["query"].split()) - query.sum()]
        sizes = np.unique(labels, return_counts=True)[1] + (given["prior"] == "smoothed")
        sort = BernoulliNB if given["model"] == "bernoulli" else MultinomialNB
        model = sort(class_prior=sizes / sizes.sum()).fit(x, labels)
        logs, found = model.predict_joint_log_proba(query)[0], values(problem)
        id, scores = ("log_score", logs) if given["logs"] else ("score", np.exp(logs))
        assert [found[f"{id}_{name}"] for name in model.classes_] == approx(scores)
        assert [found[f"posterior_{name}"] for name in model.classes_] == approx(softmax(logs))


def test_china_by_the_multinomial_model():
    problem = solve("text-nb", **CHINA)
    found = [values(problem)[id] for id in ("score_China", "score_Japan", "posterior_China", "prediction")]
    assert found == approx([0.00030121377997263, 0.000135480702467442, 0.689758611763467, "China"])
    assert verdict(problem, "score_China", "0.00030121377997263") == "correct"
    assert slip(problem, "score_China", "3/4 * 3/7 * 1/14 * 1/14") == "repeats-ignored"
    assert slip(problem, "likelihood_chinese_China", "6/12") == "own-vocabulary"


def test_china_by_the_bernoulli_model():
    problem = solve("text-nb", **CHINA, model="bernoulli")
    found = [values(problem)[id] for id in ("score_China", "score_Japan", "prediction")]
    assert found == approx([0.005184, 0.0219478737997256, "Japan"])
    assert slip(problem, "score_China", "3/4 * 4/5 * 1/5 * 1/5") == "absent-words-ignored"
    in_logs = solve("text-nb", **CHINA, model="bernoulli", logs=True)
    assert values(in_logs)["log_score_Japan"] == approx(-3.81908500976888)


@pytest.mark.parametrize("query", ["win win cash", "win=2,cash=1,team=0", "2,1,0"])
def test_a_table_of_counts(query):
    data = table(["win", "cash", "team", "Class"], [2, 1, 0, "a"], [1, 3, 0, "a"], [1, 0, 2, "b"])
    model = MultinomialNB().fit([row[:3] for row in data["rows"]], list("aab"))
    found = values(solve("text-nb", data=data, query=query))
    assert found["posterior_a"] == approx(model.predict_proba([[2, 1, 0]])[0, 0])


def test_a_long_document_does_not_underflow():
    problem = solve("text-nb", data="china-japan", query="Chinese, " * 1727 + "Tokyo! " * 1000)
    logs = np.log([[3 / 4, 3 / 7, 1 / 14], [1 / 4, 2 / 9, 2 / 9]]) @ [1, 1727, 1000]
    assert [values(problem)[f"posterior_{name}"] for name in ("China", "Japan")] == approx(softmax(logs))
    assert verdict(problem, "posterior_China", problem.step("posterior_China").display) == "correct"


def test_many_categorical_features_do_not_underflow():
    x, labels = np.random.default_rng(0).integers(0, 3, (8, 900)), list("aaaabbbb")
    rows = [[*row, label] for row, label in zip(x.tolist(), labels, strict=True)]
    data, query = table([*(f"f{i}" for i in range(900)), "c"], *rows), [*x[0, :450], *x[7, 450:]]
    problem = solve("naive-bayes", data=data, query=query, smoothing=1, levels=[3] * 900)
    expected = CategoricalNB(min_categories=3).fit(x, labels).predict_log_proba([query])[0]
    assert np.log([values(problem)[f"posterior_{name}"] for name in "ab"]) == approx(expected, abs=1e-8)


@pytest.mark.parametrize("logs", [False, True])
def test_unsmoothed_zeros(logs):
    ruled_out = solve("text-nb", data="china-japan", query="Tokyo", smoothing=0, logs=logs)
    assert values(ruled_out)["posterior_Japan"] == 1
    neither = solve("text-nb", data="china-japan", query="Tokyo Macao", smoothing=0, logs=logs)
    assert "no prediction" in solution(neither)


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("gaussian-nb", {"data": "iris", "query": "6,3,long,2"}, "'long' for 'PetalLength'"),
        ("gaussian-nb", {"data": "iris", "query": "1", "means": "1,2"}, "replace the table"),
        ("gaussian-nb", {"query": "1", "means": "1,2"}, "either --deviations or --variances"),
        ("gaussian-nb", {"query": "1", "means": "1,2", "variances": "1,0"}, "above 0"),
        ("gaussian-nb", {"query": "1", "means": "1,2,3", "variances": "1,2"}, "each of the 3 classes"),
        ("gaussian-nb", {"query": "1,2", "means": "1,2", "variances": "1,2"}, "two or more classes"),
        ("gaussian-nb", {"query": "a=1,a=2", "means": "1,2;3,4", "variances": "1,2;1,2"}, "name of its own"),
        ("text-nb", {"data": "china-japan", "query": "?!"}, "no words"),
        ("text-nb", {"data": two_classes([1, -1], [2]), "query": "x"}, "whole number"),
    ],
)
def test_bad_input_is_named(kind, options, cause):
    with pytest.raises(InputError, match=cause):
        solve(kind, **options)
