"""The one way in for users' tables: a file, standard input, pasted text, a built-in name or Python values."""

import csv
import os
import sys
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from studyml.errors import InputError
from studyml.tables.files import decode, read_stream, read_text
from studyml.tables.table import Table


def read_table(
    source: str | os.PathLike[str] | Mapping[str, Any] | Table,
    max_rows: int = 10_000,
    *,
    verbatim: bool = False,
) -> Table:
    if isinstance(source, Table):
        return source
    if isinstance(source, Mapping):
        return Table.of(source["columns"], source["rows"])
    if source == "-":
        text = decode(read_stream(sys.stdin.buffer, "standard input"), "standard input")
    elif not Path(source).exists() and source in dataset_names():
        text = (files("studyml.content") / "datasets" / f"{source}.csv").read_text("utf-8")
    else:
        text = read_text(Path(source))
    return parse_table(text, max_rows, verbatim=verbatim)


def parse_table(text: str, max_rows: int = 10_000, *, verbatim: bool = False) -> Table:
    header, *rows = [row for row in csv.reader(text.splitlines()) if row] or [[]]
    if len(rows) > max_rows:
        raise InputError(f"The table has more than {max_rows:,} rows. Use a part of it.")
    return Table.of(header, rows, range(2, len(rows) + 2))


def dataset_names() -> tuple[str, ...]:
    folder = files("studyml.content") / "datasets"
    return tuple(
        sorted(file.name.removesuffix(".csv") for file in folder.iterdir() if file.name.endswith(".csv"))
    )
