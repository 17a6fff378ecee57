"""The records of an Excel or OpenDocument workbook."""

import re
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum

from studyml.errors import InputError
from studyml.tables.records import MOST_CELLS, Record, gather, too_many

_MOST_UNPACKED_BYTES = 100_000_000

_XLSX_CELL = re.compile(rb'<(?:\w+:)?c\s[^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^>]*|/?)>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,9})"')


def read_workbook(content: bytes, name: str, max_rows: int) -> list[Record]:
    """The first visible sheet that holds a table. One column of notes gives way to a wider sheet."""
    try:
        _check_size(content)
        with CalamineWorkbook.from_filelike(BytesIO(content)) as book:
            fallback = None
            for sheet in _sheets(book):
                if sheet.width > 1 and sheet.height > 1:
                    return gather(_records(sheet), max_rows)
                if fallback is None and sheet.height:
                    fallback = sheet
            return gather(_records(fallback), max_rows) if fallback is not None else []
    except (BadZipFile, zlib.error, CalamineError):
        raise InputError(
            f"Cannot read {name} as a spreadsheet. Save it again as .xlsx, .ods or .csv."
        ) from None


def _sheets(book: CalamineWorkbook) -> Iterator[CalamineSheet]:
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            yield book.get_sheet_by_name(sheet.name, load_merged_cells=False)


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    # Rows are yielded from the top of the sheet, so they are numbered as the student sees them.
    rows: Iterable[Iterable[object]] = sheet.iter_rows(preserve_errors=True)
    for line, row in enumerate(rows, start=1):
        yield Record(line, [_text(value) for value in row])


def _text(value: object) -> str:
    if isinstance(value, float):
        # Spreadsheets keep 15 digits, which is how =0.1+0.2 shows as 0.3.
        return f"{value:.15g}"
    return value.value if isinstance(value, CellError) else str(value).strip()


def _check_size(content: bytes) -> None:
    """Refuse before loading, since the reader allots memory for every cell up to the furthest one."""
    with ZipFile(BytesIO(content)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if not {"content.xml", "xl/workbook.xml"} & {part.filename for part in parts}:
            raise BadZipFile
        if sum(part.file_size for part in parts) > _MOST_UNPACKED_BYTES:
            raise too_many(_MOST_UNPACKED_BYTES // 10**6, "MB when unpacked")
        for part in parts:
            if part.filename == "content.xml":
                _check_reach(_ods_cells(archive.read(part)))
            elif "worksheets/" in part.filename:
                _check_reach(_xlsx_cells(archive.read(part)))


def _check_reach(cells: Iterator[tuple[int, int]]) -> None:
    height = width = 0
    for row, column in cells:
        height, width = max(height, row), max(width, column)
        if height * width > 2 * MOST_CELLS:
            raise InputError(
                f"The spreadsheet reaches row {height:,} and column {width:,}, which is over the limit of "
                f"{MOST_CELLS:,} cells. Copy the table, or a part of it, to a new file."
            )


def _xlsx_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    for match in _XLSX_CELL.finditer(xml):
        column = 0
        for letter in match[1]:
            column = 26 * column + letter - ord("A") + 1
        yield int(match[2]), column


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for match in _ODS_TAG.finditer(xml):
        tag, attributes = match.groups()
        count = int(repeats[1]) if (repeats := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"table":
            row = 0
        elif tag == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value-type=" in attributes:
                yield row, column
