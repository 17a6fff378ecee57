"""A kind's inputs as the text of a form."""

import shlex
from collections.abc import Mapping
from fractions import Fraction

from studyml.problems.generate import solve
from studyml.problems.inputs import Field, fields_of
from studyml.problems.problem import Problem
from studyml.problems.registry import load
from studyml.tables.listings import listed
from studyml.tables.numerals import write_number
from studyml.tables.reading import parse_table
from studyml.tables.table import Table


def solved(kind: str, texts: Mapping[str, str]) -> Problem:
    """The problem that a form describes. A blank field is an option that was not given."""
    inputs = load(kind)
    options = {
        field.name: _table(text, inputs.most_rows) if field.type is Table else text
        for field in fields_of(inputs)
        if (text := texts.get(field.name, "")).strip()
    }
    return solve(kind, **options)


def example(kind: str) -> dict[str, str]:
    """The kind's example command, field by field."""
    fields = {field.flag: field for field in fields_of(load(kind))}
    texts, name = {}, "data"
    for word in shlex.split(load(kind).example):
        flag, _, value = word.partition("=")
        if field := fields.get(flag) or fields.get(flag.replace("--no-", "--", 1)):
            name = field.name
            texts[name] = ("yes" if flag == field.flag else "no") if field.type is bool else value
        else:
            texts[name] = f"{texts[name]},{word}" if texts.get(name) else word
    return texts


def default(field: Field) -> str:
    if isinstance(field.default, Fraction):
        return write_number(field.default)
    return str(field.default) if isinstance(field.default, int | str) else ""


def _table(text: str, most_rows: int) -> Table | str:
    """Several lines are a table, and one names a table unless it lists numbers."""
    if len(text.strip().splitlines()) > 1 or listed([text], most_rows):
        return parse_table(text, most_rows)
    # A terminal puts quotes round a file that is dropped on it. Standard input, "-", is the keyboard here.
    name = text.strip().strip("'\"")
    return "./-" if name == "-" else name
