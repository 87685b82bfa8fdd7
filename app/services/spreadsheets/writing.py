"""Files for a spreadsheet to open. Text stays text in them, whatever it starts with."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from app.services.spreadsheets.cells import tidy

Cell: TypeAlias = str | int | float | None

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST_COLUMN = 50

# A spreadsheet that expects semicolons starts a new cell after each one, even inside our quotation marks.
FORMULA = r"""(?=['" ]*[=+\-@＝＋－＠])"""
UNGUARDED = re.compile(rf"(^|;){FORMULA}")
GUARDED = re.compile(rf"(^|;)'{FORMULA}")


def guarded(text: str) -> str:
    """With an apostrophe before whatever could start a formula."""
    return UNGUARDED.sub(r"\1'", text)


def unguarded(text: str) -> str:
    return GUARDED.sub(r"\1", text) if "'" in text else text


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """UTF-8, with the byte-order mark by which Excel knows it."""
    file = io.StringIO()
    csv.writer(file).writerows([guarded(tidy(cell)) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Sequence[Cell]], *, header_row: int = 1) -> bytes:
    """One sheet, whose header is bold and stays in view."""
    from openpyxl import Workbook  # slow to import, and most runs never need it
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    widths: dict[int, int] = {}
    for number, row in enumerate(rows, start=1):
        for place, value in enumerate(row, start=1):
            cell = sheet.cell(number, place, tidy(value) if isinstance(value, str) else value)
            if isinstance(cell.value, str):
                cell.data_type = "s"
                cell.quotePrefix = guarded(cell.value) != cell.value  # so that editing it makes no formula either
            if number <= header_row:
                cell.font = Font(bold=True)
            if number >= header_row:
                widths[place] = max(widths.get(place, 0), len(str(value or "")))
    for place, width in widths.items():
        sheet.column_dimensions[get_column_letter(place)].width = min(width, WIDEST_COLUMN) + 3
    sheet.freeze_panes = f"A{header_row + 1}"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
