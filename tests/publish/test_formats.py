import re
from html.parser import HTMLParser

import pytest
import sympy
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from studyml.errors import InputError
from studyml.maths.latex_reader import read_latex
from studyml.maths.unicode import to_unicode
from studyml.publish import pdf
from studyml.publish.breaking import packed, pieces
from studyml.publish.columns import levelled
from studyml.publish.figures.draw import as_drawing
from studyml.publish.html import to_html
from studyml.publish.markdown import to_markdown
from studyml.publish.pdf import to_pdf
from studyml.working.document import Code, Paragraph
from studyml.working.prose import prose
from tests.publish import samples
from tests.publish.pages import baselines, overflowing, page_texts

EVERYTHING = [*samples.STEP, *samples.AWKWARD, *samples.FIGURES, *samples.DEGENERATE_FIGURES]
MARKDOWN = (
    MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(dollarmath_plugin, allow_digits=False)
)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.runs = [], []
        self.feed(html)
        self.text = "".join(self.runs)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.runs.append(data)


@pytest.mark.parametrize("maths", ["mathml", "tex"])
def test_html_keeps_labels_as_text(maths):
    page = Page(to_html(samples.labelled(samples.MARKUP), maths))
    assert page.text.count(samples.MARKUP) == 11
    assert "b" not in page.tags
    assert not [run for run in page.runs if re.search(r"\\\(|\$.*\$", run)], "MathJax would read these"


def test_html_maths_is_mathml_or_tex():
    document = [Paragraph(prose("If $a < b$"))]
    assert "math" in Page(to_html(document)).tags
    assert Page(to_html(document, "tex")).text == r"If \(a\lt b\)"


@pytest.mark.parametrize("text", [samples.MARKUP, "# a", "1. a", "- a", "> a", "---", "~~a~~", "$1 or $2"])
def test_markdown_keeps_labels_as_text(text):
    page = Page(MARKDOWN.render(to_markdown(samples.labelled(text)[:4])))
    assert page.text.count(text) == 6
    assert set(page.tags) == {"h3", "p", "em", "table", "thead", "tbody", "tr", "th", "td", "ul", "li"}


def test_markdown_maths_is_read_as_maths_beside_digits_and_in_tables():
    document = [*samples.STEP, Paragraph(prose("2$x$3")), samples.grid(["$|S|$", "n"], ["$P(a|b)$", 1])]
    rendered = MARKDOWN.render(to_markdown(document))
    assert (rendered.count("math inline"), rendered.count("math block")) == (3, 1)


def test_markdown_code_cannot_close_its_own_fence():
    (token,) = MARKDOWN.parse(to_markdown([Code("```\n# a")]))
    assert token.content == "```\n# a\n"


def test_pdf_keeps_labels_as_text():
    text = "".join(page_texts(to_pdf(samples.labelled(samples.MARKUP), title=samples.MARKUP)))
    assert text.replace(" ", "").count('<b>#panic("x")$y$*z*') >= 11


@pytest.mark.parametrize(
    "cell",
    [
        "",
        " ",
        'a "b" \\',
        "W" * 40,
        "Щ" * 40,
        "a\nb",
        "Жук",
        r"$P(\cdot \mid \text{Yes})$",
        r"$\hat{\theta}_{j}^{(t)}$",
        r"$\sqrt{x^2} e^{-z^2}$",
        r"$\frac{a}{b}$",
        r"$\sum_i x_i$",
    ],
)
def test_the_cells_of_a_row_stay_level_whatever_is_above_them(cell):
    where = baselines(to_pdf([samples.grid([cell, "head"], [cell, "one"], [cell, "two"], ["left", "right"])]))
    assert len(where["left"]) == 1 and where["left"] == where["right"]


def test_a_figures_lettering_stands_where_it_was_drawn():
    tree = samples.FIGURES[3]
    drawn = {line.text: line.y for line in as_drawing(tree).lettering}
    where = baselines(to_pdf([tree]))
    (_, top), (_, bottom) = where["Outlook"][0], where["4 rows"][0]
    assert top - bottom == pytest.approx(0.72 * (drawn["4 rows"] - drawn["Outlook"]), abs=0.3)


@pytest.mark.parametrize("role", ["body", "note"])
@pytest.mark.parametrize("text", ["word " * 2000, "line\n" * 100], ids=["words", "lines"])
def test_a_paragraph_longer_than_a_page_runs_on(role, text):
    assert overflowing(to_pdf([Paragraph((text,), role), samples.STEP[2]])) == []


def test_pdf_is_reproducible():
    assert to_pdf(EVERYTHING) == to_pdf(EVERYTHING)


def test_nothing_overflows_the_page():
    assert overflowing(to_pdf(EVERYTHING + samples.HUGE_FIGURES[2:] + samples.labelled("W" * 150))) == []


@pytest.mark.parametrize("length", range(8, 34, 5))
def test_a_formula_of_labels_in_capitals_stays_on_the_page(length):
    label = r"\text{" + "W" * length + "}"
    assert overflowing(to_pdf([samples.equation("x", f"={label} + {label}", "≈1")])) == []


@pytest.mark.parametrize("block", range(5), ids=["heading", "paragraph", "table", "list", "figure"])
def test_a_script_with_no_font_is_refused_and_not_printed_as_boxes(block, monkeypatch):
    embedded_fonts_only = pdf._compiler(False)
    monkeypatch.setattr(pdf, "_compiler", lambda system_fonts: embedded_fonts_only)
    label = samples.labelled("日本")[block]
    with pytest.raises(InputError, match="No font on this computer can print"):
        to_pdf([label if block < 4 else type(label)("", label.layers)])


@pytest.mark.parametrize(
    "latex",
    [
        r"2 \cdot \frac{1 + 2 - 3 + 4}{5 \cdot 6 + 7} - 8",
        r"9 / \frac{1 + 2 + 3}{4 + 5}",
        r"7 - (1 - 2 - 3) \cdot 2",
    ],
)
def test_rewriting_a_wide_formula_on_the_line_keeps_its_value(latex):
    def value(text):
        return sympy.sympify(text.translate(str.maketrans("−·[]", "-*()")))

    notation = read_latex(latex)
    parts = pieces(notation, widest=4)
    assert len(parts) > 2
    assert value("".join(map(to_unicode, parts))) == value(to_unicode(notation))


def test_a_chains_short_lines_are_run_together_after_the_first():
    lines = [("=", read_latex(side)) for side in ("a + b", "1 + 2", "3", "1 + " * 20 + "1")]
    assert packed(lines, 20) == [lines[0], ("=", read_latex("1 + 2 = 3")), lines[3]]


def test_plain_numbers_in_a_table_are_text_and_other_maths_is_not():
    cells = [prose(f"${latex}$") for latex in (r"-\frac{5}{14}", "(1, -2.5)", "2^3", r"\frac{1}{x}")]
    assert list(map(levelled, cells)) == [("−5/14",), ("(1, −2.5)",), *cells[2:]]


def test_a_long_vector_that_ends_in_a_power_of_ten_stays_maths():
    cell = prose("$(" + "0.123, " * 20 + r"1.2 \times 10^{-7})$")
    assert levelled(cell) == cell


def test_a_negative_number_in_a_table_has_a_true_minus_sign():
    assert [levelled((cell,)) for cell in ("-2.5", "-a", "1-2")] == [("−2.5",), ("-a",), ("1-2",)]
