"""The LaTeX, Typst and MathML printers."""

import io
from contextlib import suppress
from xml.etree import ElementTree

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from studyml.maths import vocabulary
from studyml.maths.latex import to_latex
from studyml.maths.latex_reader import UnsupportedMaths, read_latex
from studyml.maths.mathml import to_mathml
from studyml.maths.notation import Frac, Script, Symbol, Word
from studyml.maths.typst import to_typst
from studyml.maths.unicode import to_unicode

FORMULAS = [
    r"\frac{1}{1+e^{-z}}",
    r"\arg\max_{c\in C} P(c)\prod_{i=1}^n P(x_i|c)",
    r"\left(\frac{a}{b}\right)^2 \sqrt[3]{x} f''(x)",
    r"\hat{\boldsymbol\theta}^\top \bar{\mathbf x} \in \mathbb R, \lVert w\rVert \le 95\%",
    r"\begin{cases}1&\text{if }x>0\\0&\text{otherwise}\end{cases}",
    r"\begin{bmatrix}1&-2\\3&4\end{bmatrix}^{-1}",
    r"\{x, 1{,}000\} \cup [0, 1)",
]
CODE = '"); #panic() $ \\ */ <b>&}'


def pdf_text(formulas, tmp_path):
    source = "\n".join(f"$ {to_typst(formula)} $" for formula in formulas)
    pdf = typst.compile(source.encode(), root=tmp_path, ignore_system_fonts=True)
    return "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


@pytest.mark.parametrize("source", FORMULAS)
def test_latex_reads_back_as_the_same_notation(source):
    notation = read_latex(source)
    assert read_latex(to_latex(notation)) == notation


def test_latex_keeps_special_characters_out_of_text():
    assert to_latex(Word("a_b $5<")) == r"{\text{a}\_\text{b }\$\text{5}{\lt}}"


def test_typst_compiles_every_command_and_prints_words_as_text(tmp_path):
    commands = [
        f"x \\{name} y" for name in (*vocabulary.LETTERS, *vocabulary.OPERATORS, *vocabulary.FUNCTIONS)
    ]
    formulas = [*map(read_latex, FORMULAS + commands), Frac(Word(CODE), Script(Symbol("S"), Word("")))]
    assert CODE in pdf_text(formulas, tmp_path)


def test_mathml_has_the_structure_of_the_formula():
    (fraction,) = ElementTree.fromstring(to_mathml(Frac(Word(CODE), read_latex("x_i^2"))))
    word, script = fraction
    assert word.text.replace("\xa0", " ") == CODE
    assert script.tag.endswith("msubsup")
    assert [part.text for part in script] == ["x", "i", "2"]


PIECES = [
    *"x2.,;'^_{}()[]|&-#\"/~ ",
    "\\\\",
    r"\frac",
    r"\sqrt",
    r"\left",
    r"\right",
    r"\hat",
    r"\text",
    r"\log",
]
PIECES += [r"\begin{cases}", r"\end{cases}", r"\mathrm", r"\operatorname", r"\not", r"\,", r"\sum", r"\{"]


def test_any_source_is_refused_or_prints_in_every_format(tmp_path):
    readable = []

    @settings(max_examples=500)
    @given(st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join))
    def read(source):
        with suppress(UnsupportedMaths):
            readable.append(read_latex(source))

    read()
    assert len(readable) > 50
    for notation in readable:
        to_unicode(notation), to_latex(notation), ElementTree.fromstring(to_mathml(notation))
    assert pdf_text(readable, tmp_path)
