"""A file's cells as text, before anything is known about its columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from app.kernel import _
from app.services.spreadsheets.cells import tidy
from app.services.spreadsheets.faults import SheetFault, refusal

MOST_ROWS = 5000
MOST_COLUMNS = 100


@dataclass
class Grid:
    rows: dict[int, list[str]]  # by the number that a spreadsheet shows, without the empty ones
    faults: list[SheetFault] = field(default_factory=list)
    separator: str = ""


def filled_rows(rows: Iterable[Sequence[str]]) -> dict[int, list[str]]:
    filled: dict[int, list[str]] = {}
    for number, row in enumerate(rows, start=1):
        if any(row) and any(texts := [tidy(text) for text in row[:MOST_COLUMNS]]):
            filled[number] = texts
        if len(filled) > MOST_ROWS:
            raise refusal(_("A sheet can have at most {most} rows.", most=MOST_ROWS), _("Split it into several files."))
    return filled
