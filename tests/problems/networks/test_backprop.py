import numpy as np
import pytest
from pytest import approx
from sklearn.neural_network import MLPRegressor

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

MAZUR = {
    "inputs": [0.05, 0.1],
    "targets": [0.01, 0.99],
    "hidden_weights": [[0.15, 0.2], [0.25, 0.3]],
    "hidden_biases": 0.35,
    "output_weights": [[0.4, 0.45], [0.5, 0.55]],
    "output_biases": 0.6,
    "rate": 0.5,
    "fixed_biases": True,
}
PUBLISHED = {
    "h1": "0.593269992",
    "h2": "0.596884378",
    "o1": "0.75136507",
    "o2": "0.772928465",
    "loss": "0.298371109",
    "new_w1": "0.149780716",
    "new_w2": "0.19956143",
    "new_w3": "0.24975114",
    "new_w4": "0.29950229",
    "new_w5": "0.35891648",
    "new_w6": "0.408666186",
    "new_w7": "0.511301270",
    "new_w8": "0.561370121",
    "loss_after": "0.291027924",
}
ACTIVATIONS = {"sigmoid": lambda z: 1 / (1 + np.exp(-z)), "relu": lambda z: z * (z.real > 0)}
LOSSES = {
    "half-sum": lambda t, o: ((t - o) ** 2).sum() / 2,
    "sum": lambda t, o: ((t - o) ** 2).sum(),
    "mean": lambda t, o: ((t - o) ** 2).mean(),
    "cross-entropy": lambda t, o: -(t * np.log(o) + (1 - t) * np.log(1 - o)).sum(),
}


def loss(given, w, b):
    """With the weights and the biases each in one flat array. It works on complex numbers too."""
    signal = np.array(given["inputs"])
    for layer, activation in (("hidden", given["activation"]), ("output", "sigmoid")):
        if units := len(given[f"{layer}_weights"]):
            (matrix, w), (own, b) = np.split(w, [units * len(signal)]), np.split(b, [units])
            signal = ACTIVATIONS[activation](matrix.reshape(units, -1) @ signal + own)
    return LOSSES[given["network_loss"]](np.array(given["targets"]), signal)


def test_agrees_with_complex_step_derivatives():
    for problem in problems("backprop"):
        given, found = problem.options(), values(problem)
        rows = given["hidden_weights"] + given["output_weights"]
        biases = given["hidden_biases"] + given["output_biases"]
        w, b = np.concatenate(rows), np.array(biases or [0] * len(rows))
        by_weight = np.array([loss(given, w + 1e-20j * e, b).imag * 1e20 for e in np.eye(len(w))])
        by_net = np.array([loss(given, w, b + 1e-20j * e).imag * 1e20 for e in np.eye(len(b))])
        new_w, new_b = w - given["rate"] * by_weight, b - given["rate"] * by_net * bool(biases)
        deltas = [value for id, value in sorted(found.items()) if id.startswith("delta")]
        assert deltas == approx(-by_net if given["error_term"] == "downhill" else by_net)
        assert [found[f"gradient_w{k + 1}"] for k in range(len(w))] == approx(by_weight)
        assert [found[f"new_w{k + 1}"] for k in range(len(w))] == approx(new_w)
        assert [found["loss"], found["loss_after"]] == approx([loss(given, w, b), loss(given, new_w, new_b)])


@pytest.mark.parametrize("activation", ["tanh", "relu", "linear"])
def test_agrees_with_a_step_of_scikit_learn(activation):
    name = activation.replace("linear", "identity")
    model = MLPRegressor(
        hidden_layer_sizes=4,
        activation=name,
        solver="sgd",
        alpha=0,
        momentum=0,
        learning_rate_init=0.1,
        random_state=1,
    )
    x, t = [0.5, -1, 2], 1.5
    model.partial_fit([x], [t])
    before = {
        f"{layer}_{sort}": array.T.tolist()
        for sort, arrays in (("weights", model.coefs_), ("biases", model.intercepts_))
        for layer, array in zip(("hidden", "output"), arrays, strict=True)
    }
    problem = solve(
        "backprop", inputs=x, targets=t, rate=0.1, activation=activation, output_activation="linear", **before
    )
    model.partial_fit([x], [t])
    for letter, arrays in (("w", model.coefs_), ("b", model.intercepts_)):
        after = np.concatenate([array.T.ravel() for array in arrays])
        assert [values(problem)[f"new_{letter}{k + 1}"] for k in range(len(after))] == approx(after)


def test_mazur():
    problem = solve("backprop", **MAZUR)
    found = values(problem)
    assert {id: found[id] for id in PUBLISHED} == approx(
        {id: float(x) for id, x in PUBLISHED.items()}, abs=1e-6
    )
    exact = [0.149780716132763, 0.199561432265526, 0.24975114363237, 0.299502287264739]
    assert [found[f"new_w{k}"] for k in (1, 2, 3, 4)] == approx(exact, abs=1e-13)
    assert {mark.verdict for mark in problem.check(PUBLISHED).values()} == {"correct"}


@pytest.mark.parametrize("k", range(1, 9))
def test_a_weight_left_alone_or_moved_the_wrong_way_is_not_credited(k):
    problem, old = solve("backprop", **MAZUR), [0.15, 0.2, 0.25, 0.3, 0.4, 0.45, 0.5, 0.55][k - 1]
    for answer in (f"{old}", f"{old:.3f}", f"{2 * old - float(PUBLISHED[f'new_w{k}']):.5f}"):
        assert verdict(problem, f"new_w{k}", answer) != "correct"
    assert verdict(problem, f"change_w{k}", "0") == "wrong"


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("gradient_w5", "0.082167041", "correct"),
        ("gradient_w1", "0.000438568", "correct"),
        ("gradient_w1", "0.000365", "new-weights"),
        ("delta_o1", "0.138498562", "convention"),
        ("delta_o1", "-0.741", "no-slope"),
        ("loss", "0.597", "convention"),
        ("net_h1", "0.0275", "no-bias"),
        ("change_w5", "0.0411", "uphill"),
    ],
)
def test_slips_and_conventions(id, answer, expected):
    assert slip(solve("backprop", **MAZUR), id, answer) == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"targets": 1}, "--targets needs 2"),
        ({"inputs": "1,2,3"}, "--hidden-weights needs 3"),
        ({"output_weights": "1,2,3; 4,5,6"}, "--output-weights needs 2"),
        ({"hidden_biases": "1,2,3"}, "--hidden-biases"),
        ({"hidden_weights": None}, "--hidden-biases"),
        ({"targets": "2,0", "network_loss": "cross-entropy"}, "Cross-entropy needs"),
        ({"worked": 9}, "from 1 to 8"),
        ({"inputs": [1] * 21}, "at most 20"),
    ],
)
def test_bad_input_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        solve("backprop", **MAZUR | change)


def test_a_step_to_an_equal_loss_is_an_overshoot():
    unit = {"inputs": "1,1", "output_weights": "1,1", "output_activation": "linear", "rate": 1}
    assert "overshot" in to_text(solve("backprop", **unit, targets="3").solution(), width=400)
    assert "overshot" not in to_text(solve("backprop", **unit, targets="2").solution(), width=400)


def test_a_saturated_output_has_no_cross_entropy():
    with pytest.raises(InputError, match="too near 0 or 1"):
        solve("backprop", inputs="50", targets="0", output_weights="1", rate=1, network_loss="cross-entropy")


def test_a_change_may_come_from_the_students_error_term_without_their_gradient():
    problem = solve("backprop", inputs=[0.5, 1], targets=[1], output_weights=[[0.2, -0.1]], rate=0.8)
    # δ is 0.125. The gradient is right, and the change is 0.8 × 0.15 × 0.5.
    marks = problem.check({"delta_o1": "0.15", "gradient_w1": "-0.0625", "change_w1": "0.06"})
    assert [mark.verdict for mark in marks.values()] == ["wrong", "correct", "carried"]
