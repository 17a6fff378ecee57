import math
import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.marking.reading import read
from studyml.marking.typed import Expected
from studyml.working.shapes import Shape
from tests.benchmarks.fuzz_reader import EXPECTATIONS, WORDS, attempt, random_case

NUMBER = Expected(Shape.NUMBER)
HOSTILE = ["[bold]", "=1+1", "a, b", '#read("x")', "(0, 5]", "x ≤ 2", ">40", "?", "∅", "None", "N/A", "and"]
HOSTILE += [
    "{x}",
    "1",
    "1.0",
    "01",
    "-1",
    "Yes",
    "yes",
    "it's",
    "A₁",
    "A1",
    "$a_b$",
    "p | q",
    "St. Ives.",
    "-",
    "日本",
]

floats = st.floats(-1e100, 1e100, allow_subnormal=False)
labels = st.sampled_from(HOSTILE)
groups = st.lists(labels, min_size=1, max_size=4)


def bracketed(parts):
    (left, left_value), operator, (right, right_value) = parts
    values = {"+": left_value + right_value, "-": left_value - right_value, "*": left_value * right_value}
    return f"({left} {operator} {right})", values[operator]


expressions = st.recursive(
    st.fractions(-100, 100, max_denominator=50).map(lambda value: (str(value), value)),
    lambda inner: st.tuples(inner, st.sampled_from("+-*"), inner).map(bracketed),
    max_leaves=10,
)


@given(st.text() | st.lists(st.sampled_from(WORDS)).map("".join))
def test_any_text_is_read_or_unreadable(text):
    for expected in EXPECTATIONS:
        attempt(text, expected)


def test_a_short_fuzz_reads_some_of_every_shape():
    stream = random.Random(0)
    cases = [random_case(stream) for _ in range(500)]
    assert {expected.shape for text, expected in cases if attempt(text, expected)} == set(Shape)


@given(floats, st.integers(1, 17))
def test_a_decimal_keeps_its_value_and_figures(value, figures):
    text = f"{value:.{figures - 1}e}"
    reading = read(text, NUMBER)
    assert reading.value.value == Fraction(text) == read(reading.echo, NUMBER).value.value
    assert reading.value.figures == (figures if value else 1)


@given(expressions)
def test_rational_arithmetic_is_exact(expression):
    text, value = expression
    assert read(text, NUMBER).value.value == value


@given(
    st.integers(1, 4).flatmap(
        lambda n: st.lists(st.lists(floats, min_size=n, max_size=n), min_size=1, max_size=4)
    )
)
def test_arrays_read_back(rows):
    matrix = read(str(rows), Expected(Shape.MATRIX, (len(rows), len(rows[0])))).value
    vector = read(str(tuple(rows[0])), Expected(Shape.VECTOR, (len(rows[0]),))).value
    assert [[float(entry.value) for entry in row] for row in matrix] == rows
    assert vector == matrix[0]


@given(st.text(min_size=1).filter(str.strip), st.lists(labels, max_size=3))
def test_any_label_reads_back(label, others):
    options = (label, *(other for other in others if other != label.strip()))
    assert read(label, Expected(Shape.LABEL, options=options)).value == label


@given(st.lists(groups, min_size=1, max_size=3))
def test_collections_of_hostile_labels_read_back(partition):
    def value(text, shape, size=()):
        return read(text, Expected(shape, size, tuple(HOSTILE))).value

    first, braced = partition[0], ["{" + ", ".join(group) + "}" for group in partition]
    assert value(", ".join(first), Shape.SEQUENCE, (len(first),)) == tuple(first)
    assert value(braced[0], Shape.SET) == frozenset(first)
    assert value(" ".join(braced), Shape.PARTITION) == frozenset(map(frozenset, partition))


@given(st.floats(0.01, 0.95))
def test_slack_covers_the_rounding_of_a_typed_decimal(p):
    quantity = read(f"-{p:#.3g} log2({p:#.3g})", NUMBER).value
    assert quantity.value == pytest.approx(-p * math.log2(p), abs=quantity.slack * 1.01)
