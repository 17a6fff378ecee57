import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import load_iris
from sklearn.decomposition import PCA

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.point_tables import read_points, table

FOUR = table((4, 11), (8, 4), (13, 5), (7, 14))


def signed(vector, rule):
    leading = np.flatnonzero(abs(vector) > 1e-9)[0] if rule == "first" else abs(vector).round(9).argmax()
    return vector * np.sign(vector[leading])


def test_agrees_with_numpy():
    for problem in problems("pca"):
        given, found = problem.options(), values(problem)
        if "eigenvalues" in given:
            running = np.cumsum(sorted(given["eigenvalues"], reverse=True)) / sum(given["eigenvalues"])
            assert found["kept"] == approx(running[given["components"] - 1])
            assert found["needed"] == 1 + np.argmax(running >= given["keep"])
            continue
        matrix = given.get("covariance")
        if "data" in given:
            _, x = read_points(given)
            divisor = given["covariance_divisor"]
            x -= x.mean(axis=0)
            if given["pca_preparation"] == "standardise":
                x /= x.std(axis=0, ddof=int(divisor != "n"))
            matrix = x.T @ x / {"n-1": len(x) - 1, "n": len(x), "none": 1}[divisor]
            assert np.array(found["covariance"]) == approx(matrix)
        elif given["pca_preparation"] == "standardise":
            matrix = matrix / np.sqrt(np.outer(np.diag(matrix), np.diag(matrix)))
        vectors, eigenvalues, _ = np.linalg.svd(matrix)
        vectors = [signed(vector, given["eigenvector_sign"]) for vector in vectors.T]
        assert [found["eigenvalue_1"], found["eigenvalue_2"]] == approx(eigenvalues)
        assert np.array([found["pc_1"], found["pc_2"]]) == approx(np.array(vectors))
        assert found["explained_1"] == approx(eigenvalues[0] / eigenvalues.sum())
        if "data" in given:
            unit = np.sqrt(eigenvalues[0]) if given["pca_scores"] == "whitened" else 1
            assert found["scores_1"] == approx(x @ vectors[0] / unit, abs=1e-9)


@pytest.mark.parametrize(("rows", "features"), [(150, 4), (150, 2), (8, 3), (12, 4)])
def test_iris_agrees_with_scikit_learn(rows, features):
    x = load_iris().data[:: 150 // rows, :features][:rows]
    data = {"columns": list("abcd"[:features]), "rows": x.tolist()}
    found = values(solve("pca", data=data, components=2, eigenvector_sign="largest"))
    fitted = PCA().fit(x)
    assert [found[f"eigenvalue_{i + 1}"] for i in range(features)] == approx(fitted.explained_variance_)
    assert np.array([found["pc_1"], found["pc_2"]]) == approx(fitted.components_[:2])
    assert np.array([found["scores_1"], found["scores_2"]]) == approx(fitted.transform(x).T[:2])


def test_smiths_tutorial():
    problem = solve("pca", data="smith-pca")
    found = values(problem)
    ids = ["var_x", "cov_x_y", "var_y", "eigenvalue_1", "eigenvalue_2", "explained_1"]
    exact = [0.616555555555556, 0.615444444444444, 0.716555555555556, 1.28402771217278, 0.0490833989383274]
    assert [found[id] for id in ids] == approx([*exact, 0.963181314348646], rel=1e-12)
    assert found["pc_1"] == approx([0.677873398528012, 0.735178655544408], rel=1e-12)
    assert found["scores_1"][0] == approx(0.827970186201088, rel=1e-12)
    published = {
        "eigenvalue_2": "0.0490833989",
        "pc_1": "-0.677873399, -0.735178656",
        "score_1_1": "-0.82797019",
    }
    assert {verdict(problem, id, answer) for id, answer in published.items()} == {"correct"}


def test_slips_and_conventions():
    problem = solve("pca", data=FOUR)
    assert [verdict(problem, "eigenvalue_1", x) for x in ("30.385", "22.789")] == ["correct", "convention"]
    answers = ["-0.557, 0.830", "0.830, 0.557", "-11, 16.4", "0.557, 0.830"]
    found = [slip(problem, "pc_1", answer) for answer in answers]
    assert found == ["correct", "smaller-eigenvalue", "not-normalised", "wrong"]
    assert slip(problem, "explained_1", "68.2%") == "ratio-of-roots"
    assert slip(problem, "score_1_A", "-6.90") == "uncentred"
    assert slip(problem, "eigenvalue_1", "23") == "diagonal"


def test_small_matrices_get_exact_eigenpairs():
    assert "√5" in to_text(solve("pca", covariance="2,1; 1,1").solution())
    text = to_text(solve("pca", covariance="2,1,0; 1,2,1; 0,1,2").solution())
    assert "2 − √2" in text and "(1, √2, 1)" in text


def test_a_students_lopsided_matrix_is_followed_without_a_crash():
    problem = solve("pca", data=table((1, 5, 2), (2, 3, 7), (6, 4, 1), (3, 8, 2)))
    marks = problem.check({"covariance": "2 -3 0; 3 2 0; 0 0 5", "eigenvalue_1": "77"})
    assert [mark.verdict for mark in marks.values()] == ["wrong", "wrong"]


def test_no_covariance_leaves_the_axes():
    found = values(solve("pca", data=table((10, 1), (10, -1), (-10, 1), (-10, -1))))
    assert (found["pc_1"], found["pc_2"]) == ([1, 0], [0, 1])


def test_equal_eigenvalues_are_not_asked_for_a_direction():
    problem = solve("pca", covariance="3,0; 0,3")
    assert "pc_1" not in [part.id for part in problem.parts]
    assert "not unique" in to_text(problem.solution())


def test_a_dwarfed_eigenvalue_keeps_its_digits():
    found = values(solve("pca", covariance=[[10**16, 10**7], [10**7, 1]]))
    assert found["eigenvalue_2"] == approx(0.99)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"covariance": "1,2; 3,4"}, "symmetric"),
        ({"covariance": "1,2; 2,1"}, "negative eigenvalue"),
        ({"covariance": "1,2,0; 2,1,0; 0,0,1"}, "negative eigenvalue"),
        ({"data": table((1, 2), (1, 2))}, "Nothing varies"),
        ({"data": table((1, 2), (1, 3)), "pca_preparation": "standardise"}, "'x' is constant"),
        ({"data": FOUR, "features": "x"}, "from 2"),
        ({"data": FOUR, "components": 3}, "only 2 components"),
        ({"data": FOUR, "eigenvalues": "2,1"}, "just one"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        solve("pca", **options)


def test_a_covariance_matrix_is_standardised_like_its_table():
    found = values(solve("pca", covariance="14,-11; -11,23", pca_preparation="standardise"))
    correlations = np.corrcoef([[4, 8, 13, 7], [11, 4, 5, 14]])
    assert [found["eigenvalue_2"], found["eigenvalue_1"]] == approx(np.linalg.eigvalsh(correlations))
    with pytest.raises(InputError, match="variance of 0"):
        solve("pca", covariance="0,0; 0,2", pca_preparation="standardise")


def test_variances_taken_as_eigenvalues_are_named_from_either_row():
    problem = solve("pca", covariance="6,2; 2,3")
    marks = [problem.check({"pc_1": answer})["pc_1"] for answer in ("1, 0", "0.832, 0.555")]
    assert {mark.slip.name for mark in marks} == {"the variances taken as the eigenvalues"}
