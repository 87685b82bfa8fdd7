"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from app.kernel import Words, _, joined, ngettext
from app.services.errors import BadInput

MOST_FAULTS_NAMED = 50


@dataclass(frozen=True)
class SheetFault:
    """`cause` and `fix` are whole sentences. `row` is the number that a spreadsheet shows, and `column` its heading."""

    cause: Words
    fix: Words | None = None
    row: int | None = None
    column: str = ""

    @property
    def words(self) -> Words:
        fault = joined([self.cause, self.fix], "space") if self.fix else self.cause
        if self.row is None:
            return fault
        if self.column:
            return _("Row {row}, column “{column}”: {fault}", row=self.row, column=self.column, fault=fault)
        return _("Row {row}: {fault}", row=self.row, fault=fault)


class BadSheet(BadInput):
    """Its `words` run all the faults together, and `lines` gives them one by one."""

    def __init__(self, faults: Iterable[SheetFault]) -> None:
        self.faults = sorted(faults, key=lambda fault: (fault.row is None, fault.row or 0))
        self.lines = [fault.words for fault in self.faults[:MOST_FAULTS_NAMED]]
        if more := len(self.faults) - len(self.lines):
            self.lines.append(ngettext("There is {n} more fault.", "There are {n} more faults.", more))
        super().__init__(joined(self.lines, "space"))

    def __reduce__(self) -> Any:
        return type(self), (self.faults,)


def refusal(cause: Words, fix: Words | None = None, row: int | None = None) -> BadSheet:
    """For a fault after which nothing more can be read."""
    return BadSheet([SheetFault(cause, fix, row)])
