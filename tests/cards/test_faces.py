import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from studyml.cards.card import Card, Wrong
from studyml.cards.cloze import numbers
from studyml.cards.faces import back, front, markdown, options
from studyml.maths.latex_reader import read_latex
from studyml.publish.terminal import to_text
from studyml.working.document import Bullets, Code, Equation, Grid, Maths, Paragraph, Styled

CHOICE = Card(
    id="c", topic="t", type="choice", question="Q", answer="A", why="So", wrong=(Wrong("B", "No"), Wrong("C"))
)


def cloze(text, gap=1):
    return Card(topic="t", type="cloze", cloze=text, gap=gap)


@pytest.mark.parametrize(
    "text",
    [
        *("$5 and $10", "$5-$10", "<b>x</b> &lt;", "2*3*4", "w* and b*", "x_1 and x_2", "E[x](1 − p)"),
        *("# of leaves", "> 0.5", "1959. Samuel", "2.", "-", "- 5", "---", r"$\overbrace{x}$", "one\ntwo"),
    ],
)
def test_text_that_only_looks_like_markup_stays_as_typed(text):
    assert markdown(text) == [Paragraph((text,))]


def test_blocks_and_styles():
    x = Maths(read_latex("|x|"))
    text = "**a $|x|$** `$b$`\n\n1. c\n2. \\(|x|\\)\n\n| h | i |\n|-|-|\n| $|x|$ | j |\n\n"
    text += "$$y\n- z$$\n\n```\n$k$\n```"
    assert markdown(text) == [
        Paragraph((Styled("strong", ("a ", x)), " ", Styled("code", ("$b$",)))),
        Bullets([[Paragraph(("c",))], [Paragraph((x,))]], numbered=True),
        Grid([("h",), ("i",)], [[(x,), ("j",)]]),
        Equation(read_latex("y - z")),
        Code("$k$"),
    ]


@given(
    st.lists(
        st.sampled_from([*"ab1 \n$*_`|-\\{}()[]\ue010\ue011\u2e20\u2e21", "1. ", "- ", "$$"]), max_size=25
    )
)
def test_no_letter_is_lost(pieces):
    text = "".join(pieces)
    assume("```" not in text)
    assert to_text(markdown(text, lambda formula: formula.typed)).count("b") == text.count("b")


@pytest.mark.parametrize(
    "text", ["- " * 5000 + "x", "*a **b " * 1000 + "x" + " b** a*" * 1000], ids=["list", "style"]
)
def test_deep_nesting_keeps_its_text(text):
    assert "x" in to_text(markdown(text))


@pytest.mark.parametrize(
    ("text", "gap", "hidden", "shown"),
    [
        ("{{c1::a}} {{c2::b}} {{c1::c}}", 1, "[…] b […]", "a b c"),
        ("{{c1::a}} {{c2::b::hint}}", 2, "a [hint]", "a b"),
        ("{{c1::a {{c2::b}}}}", 2, "a […]", "a b"),
        (r"{{c1::$\frac{1}{e^{z}}$}}.", 1, "[…].", "1/eᶻ."),
        (r"$y = {{c1::\frac{a}{b}::a ratio}}$", 1, "y = [a ratio]", "y = a/b"),
    ],
)
def test_a_cloze_hides_only_its_own_gap(text, gap, hidden, shown):
    assert to_text(front(cloze(text, gap))).strip() == hidden
    assert to_text(back(cloze(text, gap))).strip() == shown


def test_the_revealed_gap_is_strong_even_inside_a_word():
    assert back(cloze("over{{c1::fit}}ting")) == [Paragraph(("over", Styled("strong", ("fit",)), "ting"))]


def test_options_are_shuffled_but_repeatable():
    assert options(CHOICE, 1) == options(CHOICE, 1)
    assert {[option.right for option in options(CHOICE, seed)].index(True) for seed in range(30)} == {0, 1, 2}
    assert {(o.text, o.why, o.right) for o in options(CHOICE)} == {
        ("A", "So", True),
        ("B", "No", False),
        ("C", "", False),
    }


def test_the_back_gives_reasons_and_points():
    assert to_text(back(CHOICE)).split()[:2] == ["A", "So"]
    assert "No" in to_text(back(CHOICE)).split()
    essay = Card(topic="t", type="essay", question="Q", marks=2, points=("One", "Two"))
    assert to_text(back(essay)).split() == ["1.", "One", "2.", "Two"]


@pytest.mark.parametrize(
    "row", ["| Posterior | P(A|B) |", "Posterior | P(A|B)", r"| Posterior | P(A\|B) | |"]
)
def test_a_table_rows_surplus_cells_stay_in_its_last(row):
    (grid,) = markdown(f"| Term | Formula |\n|---|---|\n{row}")
    assert grid.rows == [[("Posterior",), ("P(A|B)",)]]


def test_a_gap_with_two_numbers_is_hidden_on_both_cards():
    text = "{{c1,2::bias}} and {{c2::variance}} and {{c3::noise}}"
    fronts = [to_text(front(cloze(text, gap))) for gap in numbers(text)]
    assert fronts == ["[…] and variance and noise", "[…] and […] and noise", "bias and variance and […]"]
