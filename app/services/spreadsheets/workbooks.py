"""XLSX."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from app.kernel import Refusal, _
from app.services.errors import TooLarge
from app.services.spreadsheets.faults import refusal
from app.services.spreadsheets.grids import MOST_COLUMNS, Grid, filled_rows

LARGEST_UNPACKED = 20_000_000
MOST_SHEETS = 20
LAST_ROW = 1_048_576


def workbook_grids(data: bytes) -> list[Grid]:
    """Its visible sheets."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise TooLarge(_("A workbook can unpack to at most {most} MB.", most=LARGEST_UNPACKED // 10**6))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
            return _grids(data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        cause = _("This file is damaged, or is not an XLSX workbook.")
        raise refusal(cause, _("Save it again as CSV or XLSX.")) from error


def _grids(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook  # slow to import, and most runs never need it

    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        names = [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"][:MOST_SHEETS]
        return [Grid(filled_rows(_rows(values[name], formulas[name]))) for name in names]


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    for row, typed in islice(zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True), LAST_ROW):
        yield [_text(cell, formula) for cell, formula in zip(row[:MOST_COLUMNS], typed, strict=False)]


def _text(cell: Any, formula: object) -> str:
    match cell.value:
        case None:  # a formula that was never worked out must not pass for an empty cell
            return formula if isinstance(formula, str) and cell.data_type == "n" else ""
        case float(value):
            return f"{value:.15g}"
        case value:
            return str(value)
