import io
import re
import sys
from fractions import Fraction
from importlib.resources import files

import numpy as np
import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table as OdsTable
from odf.table import TableCell, TableRow
from odf.text import P
from sklearn.datasets import load_iris

from studyml.errors import InputError
from studyml.tables.dataset import Dataset
from studyml.tables.files import MOST_BYTES, read_text
from studyml.tables.reading import dataset_names, parse_table, read_table
from studyml.tables.table import Table

TEXT = "Météo,Größe,Play\nTrès chaud,1.5,Sí\nFrío,2,No\n"
CELLS = [["Title"], [], [None, "x", "code", "y"], [None, 0.1 + 0.2, "01101", "No"], [None, 2, "11000", "NA"]]
SHEET = Table.of(["x", "code", "y"], [["0.3", "01101", "No"], ["2", "11000", "NA"]])


def save_xlsx(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def save_ods(path, rows, repeats=1):
    sheet = OdsTable(name="Data")
    for values in rows:
        row = TableRow(numberrowsrepeated=repeats)
        for value in values:
            kind = (
                {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
            )
            cell = TableCell() if value is None else TableCell(**kind)
            cell.addElement(P(text="" if value is None else str(value)))
            row.addElement(cell)
        row.addElement(TableCell(numbercolumnsrepeated=16_000))
        sheet.addElement(row)
    padding = TableRow(numberrowsrepeated=1_000_000)
    padding.addElement(TableCell(numbercolumnsrepeated=16_000))
    sheet.addElement(padding)
    book = OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet)
    book.save(str(path))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", [TEXT, "x\né\n", "a;b\n5 €;±1\n", "a,b\n[bold],<b>\n$x$,=1+1\n", "x,y\n°C,½\n"]
)
def test_encodings(tmp_path, text, encoding):
    path = tmp_path / "table.csv"
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text
    assert read_table(path) == parse_table(text)


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("utf-16"))))
    assert read_table("-").columns == ("Météo", "Größe", "Play")


def test_spreadsheets(tmp_path):
    notes = [["Read me"], ["The data is on the next sheet"]]
    for path in (save_xlsx(tmp_path / "a.xlsx", notes, CELLS), save_ods(tmp_path / "a.ods", CELLS)):
        table = read_table(path)
        assert (table, table.lines) == (SHEET, (4, 5))


def test_a_sheet_that_begins_lower_down_keeps_its_row_numbers(tmp_path):
    path = save_xlsx(tmp_path / "a.xlsx", [[], [], [None, "x"], [None, 1], [None, "#DIV/0!"]])
    with pytest.raises(InputError, match=r"Row 2 \(line 5\) has no value in column 'x', only '#DIV/0!'"):
        read_table(path).numbers("x")


def test_a_csv_file_saved_into_one_column_is_split(tmp_path):
    path = save_xlsx(tmp_path / "a.xlsx", [[line] for line in TEXT.splitlines()])
    assert read_table(path) == parse_table(TEXT)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "not text"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04 cut short", "as a spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or locked"),
    ],
)
def test_other_files_are_named(tmp_path, content, cause):
    (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_table(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("weather.csv", "There is no file 'weather.csv'"),
        ("wether", "Did you mean 'weather'"),
        (".", "Cannot read '.'"),
        ("x,y\n1,2\n" * 100, "Cannot read|no file"),
        ([[1, 2]], "Give the table as"),
        ({"x": [1, 2]}, "Give the table as"),
        ({"columns": ["x"], "rows": ["ab"]}, "a list for each row"),
    ],
)
def test_other_sources_are_named(source, cause):
    with pytest.raises(InputError, match=cause):
        read_table(source)


def test_arrays_can_be_the_rows():
    assert read_table({"columns": ("x", "y"), "rows": np.array([[0.1, 2]])}).rows == (("0.1", "2"),)


def test_the_row_limit_is_exact():
    assert len(parse_table("Title\n\nx,y\n" + "1,2\n" * 500 + ",\n" * 50_000, max_rows=500).rows) == 500
    for source in ({"columns": ["x"], "rows": [[1]] * 501}, Table.of(["x"], [[1]] * 501)):
        with pytest.raises(InputError, match="limit of 500 rows"):
            read_table(source, max_rows=500)


@pytest.mark.parametrize(
    ("line", "count", "limit"),
    [
        ("1,2\n", 10_001, "10,000 rows"),
        ("1,2\n", 1_000_000, "10,000 rows"),
        ("1," * 1_001 + "\n", 2, "1,000 columns"),
        ("1,", 100_000, "characters in a line"),
        ("1,2\n", MOST_BYTES // 4, "20 MB"),
    ],
    ids=["one row", "many rows", "columns", "line", "bytes"],
)
def test_text_past_a_limit_is_refused(tmp_path, line, count, limit):
    (tmp_path / "a.csv").write_text("x,y\n" + line * count)
    with pytest.raises(InputError, match=limit):
        read_table(tmp_path / "a.csv")


def test_spreadsheets_past_a_limit_are_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["ZZ100000"] = "x", "stray"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="row 100,000 and column 702"):
        read_table(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="row 1,000,000 and column 3"):
        read_table(save_ods(tmp_path / "a.ods", [[1, 2, 3]], repeats=1_000_000))
    with pytest.raises(InputError, match="limit of 10 rows"):
        read_table(save_xlsx(tmp_path / "b.xlsx", [["x", "y"], *[[1, 2]] * 11]), max_rows=10)


def test_a_built_in_name_resolves_in_any_style_unless_a_file_has_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read_table("Play_Tennis") == read_table("PlayTennis") == read_table("play-tennis")
    (tmp_path / "iris").write_text("x\n1\n")
    assert read_table("iris").rows == (("1",),)


def test_every_built_in_table_is_credited():
    readme = (files("studyml.content") / "datasets" / "README.md").read_text("utf-8")
    assert sorted(re.findall(r"^\| `([\w-]+)`", readme, re.MULTILINE)) == list(dataset_names())


def test_iris_is_scikit_learns():
    iris, oracle = Dataset.of(read_table("iris"), supervised=True), load_iris()
    assert np.array_equal(np.array(iris.points(), dtype=float), oracle.data)
    assert list(iris.classes()) == list(oracle.target_names[oracle.target])
    assert iris.points()[0][0] == Fraction(51, 10)


def test_weather_has_its_known_counts():
    rows = read_table("weather").rows
    counts = [rows.count((sky, play)) for sky in ("Overcast", "Rainy", "Sunny") for play in ("Yes", "No")]
    assert (len(rows), counts) == (14, [5, 0, 2, 2, 3, 2])
