import pytest
import sympy

from studyml.marking.formulas import same_formula
from studyml.marking.reading import read
from studyml.marking.typed import Expected, Unreadable
from studyml.working.shapes import Shape

HYPOTHESES = ("<Sunny, ?>", "<?, Warm>", "<?, ?>")


@pytest.mark.parametrize("text", ["<sunny,?> <?,warm>", "{⟨Sunny, ?⟩, ⟨?, Warm⟩}", "(Sunny,?), (?,Warm)"])
def test_a_hypothesis_may_be_in_any_brackets(text):
    assert read(text, Expected(Shape.SET, options=HYPOTHESES)).value == set(HYPOTHESES[:2])


TESTS = ("Quiz ≤ 55", "Quiz ≤ 62.5", "Hours ≤ 62.5", "Colour = Red", "Colour = Blue")


@pytest.mark.parametrize(
    ("text", "test"),
    [
        ("Quiz > 55", "Quiz ≤ 55"),
        ("quiz<55.0?", "Quiz ≤ 55"),
        ("Quiz at 55", "Quiz ≤ 55"),
        ("55", "Quiz ≤ 55"),
        ("hours >= 62.5", "Hours ≤ 62.5"),
        ("Colour != red", "Colour = Red"),
        ("Quiz < 56", "Quiz ≤ 56"),
    ],
)
def test_a_split_may_be_worded_from_either_side(text, test):
    assert read(text, Expected(Shape.LABEL, options=TESTS)).value == test


@pytest.mark.parametrize("text", ["62.5", "Age < 55", "Colour = Green"])
def test_an_unclear_split_is_refused_without_listing_the_thresholds(text):
    with pytest.raises(Unreadable, match=r"^Expected a test, as in Feature"):
        read(text, Expected(Shape.LABEL, options=TESTS))


def test_a_threshold_or_a_label_may_be_named():
    assert read("Firmness <= 16.5", Expected(Shape.LABEL, options=("3", "16.5", "20"))).value == "16.5"
    assert read("model a", Expected(Shape.LABEL, options=("A", "B"))).value == "A"


def test_a_formula_may_use_the_questions_own_names():
    w, x, y = sympy.symbols("w x y")
    typed = read("(p - y)x", Expected(Shape.FORMULA, options=("w", "x", "y"), defined={"p": w * x})).value
    assert same_formula(typed.expression, w * x**2 - x * y)


@pytest.mark.parametrize("text", ["y=1.518x+0.305", "2x - 1", "2x-1"])
def test_the_x_of_a_line_is_no_times_sign(text):
    with pytest.raises(Unreadable):
        read(text, Expected(Shape.NUMBER))
