from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.errors import InputError
from studyml.labels import Label
from studyml.tables.table import Table


def column(*cells):
    return Table.of(["x"], [[cell] for cell in cells])


def test_python_values_become_text():
    values = [" a ", 3, 0.1, 2.0, Fraction(1, 4), Fraction(1, 3), True, None, float("nan")]
    values += [np.float32(0.1), np.float64(1e-7), np.int64(7), np.False_, np.str_("b")]
    cells = column(*values).cells("x")
    assert cells == ("a", "3", "0.1", "2", "0.25", "1/3", "True", "", "", "0.1", "1e-07", "7", "False", "b")
    assert all(type(cell) is Label for cell in cells)


def test_variants_of_a_label_take_its_commonest_spelling():
    assert set(column("YES", "Yes", "yes.", " Yes", "Ｙｅｓ").labels("x")) == {"Yes"}
    assert set(column("Café au lait", "Cafe\u0301  au\u00a0lait\u200b").labels("x")) == {"Café au lait"}


@pytest.mark.parametrize(
    "labels",
    [
        ("No", "NA", "None", "null", "-"),
        ("01101", "1101", "001101"),
        ("AA", "Aa", "aa"),
        ("[bold]", "<b>", '#read("x")', "$x$", "a_b", "=1+1"),
    ],
)
def test_labels_stay_as_typed(labels):
    assert column(*labels).labels("x") == labels


def test_equal_numbers_are_one_label():
    assert column("1", "1.0", "+1", "-1", "−1").labels("x") == ("1", "1", "1", "-1", "-1")


@pytest.mark.parametrize("stray", ["", "?", "NA", "#DIV/0!", "1.2.3", "l.5", "125K", "inf"])
def test_a_stray_cell_leaves_a_column_numeric_and_is_named(stray):
    table = column("1.5", stray, "2")
    assert table.is_numeric("x")
    with pytest.raises(InputError, match=r"Row 2 .*column 'x'"):
        table.numbers("x")


@pytest.mark.parametrize(
    "cells", [("a", "b", "3"), ("01101", "11000"), ("1st", "2nd"), ("<=30", "31-40"), ("NA",)]
)
def test_words_and_codes_are_not_numeric(cells):
    assert not column(*cells).is_numeric("x")


@pytest.mark.parametrize("cells", [("a", ""), ("a", "?"), ("1", "NA", "0")])
def test_a_missing_label_is_named(cells):
    with pytest.raises(InputError, match="Row 2 has no value in column 'x'"):
        column(*cells).labels("x")


def test_only_the_columns_in_use_are_checked():
    assert Table.of(["x", "y"], [["0.1", ""]]).numbers("x") == (Fraction(1, 10),)


def test_columns_are_found_in_any_case_but_an_exact_name_wins():
    table = Table.of(["Outlook", "x", "X"], [["a", 1, 2]])
    assert [table.column(name) for name in (" OUTLOOK", "x", "X")] == ["Outlook", "x", "X"]
    with pytest.raises(InputError, match="Did you mean 'Outlook'"):
        table.column("outlok")


def test_only_an_index_stays_unnamed():
    assert Table.of(["", "x", ""], [[0, 1, 2], [1, 1, 2]]).columns == ("", "x", "Column 3")
    assert Table.of(["", "x"], [[0, 1], [0, 2]]).columns == ("Column 1", "x")


@pytest.mark.parametrize(
    ("columns", "rows", "cause"),
    [
        (["x", "y"], [[1, 2], [3]], "Row 2 has 1 cell, but the header has 2"),
        (["x", "x "], [[1, 2]], "Columns 1 and 2 are both headed 'x'"),
        (["x"], [], "no rows"),
    ],
)
def test_misshapen_tables_are_refused(columns, rows, cause):
    with pytest.raises(InputError, match=cause):
        Table.of(columns, rows)


@given(
    st.lists(st.tuples(st.text(max_size=5), st.floats() | st.fractions() | st.none()), min_size=1, max_size=5)
)
def test_a_table_reads_back_from_its_dictionary(rows):
    table = Table.of(["", "y"], rows, lines=range(len(rows)))
    again = Table.of(**table.to_dict())
    assert (again == table, again != table, hash(again)) == (True, False, hash(table))
