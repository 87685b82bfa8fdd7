"""Finds the header among titles and notes, and the rows among empty ones and totals."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from app.kernel import Words, _, joined
from app.services.errors import TooLarge
from app.services.spreadsheets.cells import UNIT, closest, key, number, quoted
from app.services.spreadsheets.faults import SheetFault, refusal
from app.services.spreadsheets.grids import Grid
from app.services.spreadsheets.sheet import Column, Row, Sheet
from app.services.spreadsheets.text_files import text_grids
from app.services.spreadsheets.workbooks import workbook_grids

LARGEST_FILE = 2_000_000
ROWS_SEARCHED = 30
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
TOTAL = re.compile(r"(grand|sub)?(totals?|sum|suma|razem|lacznie|ogolem|итого|всего|сумма)(points|cost|punktow|pkt)?")
UNIT_ALONE = re.compile(rf"[(\[]?{UNIT}[)\]]?", re.IGNORECASE)


def read_sheet(data: bytes, columns: Sequence[Column]) -> Sheet:
    """Of a workbook, the sheet whose header fits best. The file's content says which format it is, never its name."""
    names = {key(name): column.id for column in columns for name in (column.id, *column.names)}
    headers = [(grid, number) for grid in _grids(data) for number in islice(grid.rows, ROWS_SEARCHED)]
    if not headers:
        raise refusal(_("This file is empty."))
    grid, header_row = max(headers, key=lambda header: len(set(_places(header[0].rows[header[1]], names).values())))
    header = grid.rows[header_row]
    places = _places(header, names)
    if not places:
        fix = _("Put a row of headings above the data, such as {names}.", names=joined(c.name for c in columns[:5]))
        raise refusal(_("No row names the columns."), fix)

    sheet = Sheet({id: header[place] for place, id in places.items()}, header_row)
    sheet.ignored = [heading for place, heading in enumerate(header) if heading and place not in places]
    sheet.title = next((next(filter(None, row)) for number, row in grid.rows.items() if number < header_row), "")
    sheet.faults += _header_faults(sheet, columns, list(places.values()))
    sheet.check()
    sheet.faults += grid.faults
    _add_rows(sheet, grid, places)
    return sheet


def _grids(data: bytes) -> list[Grid]:
    if len(data) > LARGEST_FILE:
        raise TooLarge(_("A spreadsheet can be at most {most} MB.", most=LARGEST_FILE // 10**6))
    if data.startswith(OLD_OFFICE):
        cause = _("This is an old XLS workbook, or one with a password.")
        raise refusal(cause, _("Save it again as CSV or XLSX."))
    return workbook_grids(data) if data.startswith(ZIP) else list(text_grids(data))


def _places(row: Sequence[str], names: Mapping[str, str]) -> dict[int, str]:
    """The column that each cell would head. “Move (inches)” heads the same one as “Move”."""
    found = (names.get(key(text)) or names.get(key(re.split(r"[(\[]", text)[0])) for text in row)
    return {place: id for place, id in enumerate(found) if id}


def _header_faults(sheet: Sheet, columns: Sequence[Column], found: Sequence[str]) -> list[SheetFault]:
    faults: list[tuple[Words, Words]] = []
    for column in columns:
        if found.count(column.id) > 1:
            faults.append((_("Two columns both give “{name}”.", name=column.name), _("Remove or rename one.")))
        elif column.required and column.id not in found:
            fix = _("Add it.")
            if near := next(filter(None, (closest(name, sheet.ignored) for name in (*column.names, column.id))), None):
                fix = _("Is “{heading}” meant to be it?", heading=quoted(near))
            faults.append((_("The column “{name}” is missing.", name=column.name), fix))
    return [SheetFault(cause, fix, sheet.header_row) for cause, fix in faults]


def _add_rows(sheet: Sheet, grid: Grid, places: Mapping[int, str]) -> None:
    header = grid.rows[sheet.header_row]
    last_heading = max(place for place, heading in enumerate(header) if heading)
    for row_number, texts in grid.rows.items():
        if row_number <= sheet.header_row or texts == header or _only_units(texts):
            continue
        row = Row(sheet, row_number, {id: texts[place] for place, id in places.items() if place < len(texts)})
        if not any(row.cells.values()) or _is_totals(row, texts):
            continue
        if grid.separator and len(texts) > len(header) and any(texts[last_heading + 1 :]):
            fix = _("Put quotation marks around any cell that holds “{separator}”.", separator=grid.separator)
            row.fault("", _("It has more cells than the header."), fix)
        else:
            sheet.rows.append(row)


def _only_units(texts: Sequence[str]) -> bool:
    """Or dashes, which stand for no unit or rule a line under the header."""
    undashed = [text.strip("-–—") for text in texts]
    return not undashed[0] and all(UNIT_ALONE.fullmatch(text) for text in undashed if text)


def _is_totals(row: Row, texts: Sequence[str]) -> bool:
    """A word such as “Total” beside a few numbers, or beside sums. Something that is only called Total is kept."""
    labels = [text for text in texts if text and number(text) is None and not text.startswith("=")]
    if len(labels) > 1 or (labels and not TOTAL.fullmatch(key(labels[0]).rstrip("0123456789"))):
        return False
    numbers = {id: value for id, text in row.cells.items() if (value := number(text)) is not None}
    if labels and len(numbers) < (len(row.sheet.headings) - 1) / 2:
        return True
    above = row.sheet.rows
    if not labels and (len(above) < 2 or all(number(text) is not None for text in above[-1].cells.values() if text)):
        return False
    sums = sum(abs(sum(number(each.text(id)) or 0 for each in above) - value) < 0.01 for id, value in numbers.items())
    return sums > len(numbers) / 2
