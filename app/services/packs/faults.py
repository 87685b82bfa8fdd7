"""What is wrong with a pack, and where in its files."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from app.kernel import Words, _, joined, ngettext
from app.services.errors import BadInput

MOST_FAULTS_NAMED = 100


@dataclass(frozen=True, order=True)
class Place:
    file: str = ""
    line: int = 0  # or a spreadsheet's row
    column: str | None = None  # only in a spreadsheet, where a whole row has ""

    @property
    def words(self) -> Words:
        if not self.line:
            return self.file or _("The pack")
        if self.column is None:
            return _("{file}, line {line}", file=self.file, line=self.line)
        if self.column:
            return _("{file}, row {row}, column “{column}”", file=self.file, row=self.line, column=self.column)
        return _("{file}, row {row}", file=self.file, row=self.line)


@dataclass(frozen=True)
class Fault:
    place: Place
    cause: Words
    fix: Words | None = None
    entry: str = ""  # the id of the card that it lies in

    @property
    def where(self) -> Words:
        return _("{place}, in “{id}”", place=self.place.words, id=self.entry) if self.entry else self.place.words

    @property
    def words(self) -> Words:
        return _("{place}: {fault}", place=self.where, fault=joined(filter(None, (self.cause, self.fix)), "space"))


class BadPack(BadInput):
    """Its `words` run the first faults together, and `named` gives those one by one."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(faults, key=lambda fault: (fault.place.file, fault.place.line))
        self.named = self.faults[:MOST_FAULTS_NAMED]
        more = len(self.faults) - len(self.named)
        self.rest = ngettext("There is {n} more fault.", "There are {n} more faults.", more) if more else ""
        super().__init__(joined(filter(None, [*(fault.words for fault in self.named), self.rest]), "space"))

    def __reduce__(self) -> Any:
        return type(self), (self.faults,)


def refusal(place: Place, cause: Words, fix: Words | None = None) -> BadPack:
    """For a fault after which nothing more of a file can be read."""
    return BadPack([Fault(place, cause, fix)])
