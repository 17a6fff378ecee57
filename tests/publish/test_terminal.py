import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from studyml.publish.terminal import to_rich, to_text
from studyml.working.document import Grid, Paragraph
from studyml.working.prose import prose
from tests.publish import samples

EVERYTHING = [*samples.STEP, *samples.AWKWARD, *samples.FIGURES, *samples.DEGENERATE_FIGURES]


def test_a_step_is_laid_out_as_a_student_would_write_it():
    assert to_text(samples.STEP).splitlines() == [
        "Step 3 of 5 · Entropy left after splitting on Outlook",
        "Weight each branch's entropy by its share of the rows.",
        "",
        "  Outlook   Yes  No  Share  Entropy",
        "  Sunny       2   3   5/14    0.971",
        "  Overcast    4   0   4/14        0",
        "  Rain        3   2   5/14    0.971",
        "",
        "  H(S | Outlook) = Σ |Sᵥ|/|S| · H(Sᵥ)",
        "                 = 5/14 · 0.971 + 4/14 · 0 + 5/14 · 0.971",
        "                 ≈ 0.694 bits",
    ]


@pytest.mark.parametrize("width", [20, 31, 40, 57, 80, 200])
def test_no_line_is_wider_than_the_terminal(width):
    document = [*EVERYTHING, *samples.HUGE_FIGURES, *samples.labelled("とても長い名前" * 9)]
    assert [line for line in to_text(document, width).splitlines() if cell_len(line) > width] == []


def test_a_long_sum_breaks_before_an_operator_and_loses_nothing():
    equation = samples.equation("s", f"={samples.LONG_SUM}")
    first, *rest = to_text([equation], 50).splitlines()
    assert rest and all(line.startswith("      + (") for line in rest)
    assert " ".join([first, *rest]).split() == to_text([equation], 999).split()


def test_a_matrix_is_drawn_as_a_grid():
    equation = samples.equation("A", r"=\begin{bmatrix}14&-6\\-6&3\end{bmatrix}")
    assert to_text([equation]) == "  A = ⎡14  −6⎤\n      ⎣−6   3⎦"


def test_a_wide_table_is_split_with_its_row_names_repeated():
    groups = to_text([samples.AWKWARD[2]], 40).split("\n\n")
    assert all(
        [line.split()[0] for line in group.splitlines()] == ["Row", "R0", "R1", "R2"] for group in groups
    )
    assert [cell for group in groups for cell in group.splitlines()[1].split()[1:]] == [
        str(number) for number in range(1000, 1024)
    ]


def test_wide_characters_keep_columns_in_line():
    lines = to_text([samples.grid(["Name", "n"], ["日本語", 1], ["abc", 22])]).splitlines()
    assert {cell_len(line) for line in lines} == {12}


@given(st.lists(st.text("ab日 ", max_size=40), min_size=1, max_size=6), st.integers(20, 60))
def test_a_table_never_loses_a_character(cells, width):
    text = to_text([Grid([(f"{n}",) for n in range(len(cells))], [[(cell,) for cell in cells]])], width)
    assert max(map(cell_len, text.splitlines())) <= width
    assert all(text.count(letter) >= "".join(cells).count(letter) for letter in "ab日")


def test_control_characters_cannot_steer_the_terminal():
    text = to_text(samples.labelled("a\x1b[2J\x07\x9b\u202eb"))
    assert "a\ufffd[2J" in text
    assert not set(text) & set("\x1b\x07\x9b\u202e")


def test_newlines_are_kept():
    assert to_text([Paragraph(("one\n\ntwo\nthree",))]) == "one\n\ntwo\nthree"


def test_rich_text_is_the_same_layout_with_no_colour_and_no_markup_read():
    document = [*EVERYTHING, Paragraph(("E[x] and [bold]this",))]
    styled = to_rich(document, 60)
    assert styled.plain == to_text(document, 60)
    assert {span.style for span in styled.spans} == {"bold", "italic", "dim"}


def test_plain_text_loads_no_heavy_library():
    script = "import sys, studyml.publish.terminal, studyml.publish.figures.draw; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"textual", "rich.console", "numpy", "sympy", "typst"} & set(loaded.stdout.split())


def test_a_short_formula_is_not_broken_across_lines():
    sentence = [Paragraph(prose("The Manhattan distance has $p = 1$ in its formula."))]
    assert all("p = 1" in to_text(sentence, width) for width in range(20, 40))
