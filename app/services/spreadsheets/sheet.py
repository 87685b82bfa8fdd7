"""A sheet's rows under their columns. A cell that cannot be read notes a fault, so that one reading finds them all."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from app.kernel import Words, _, joined
from app.services.spreadsheets import cells
from app.services.spreadsheets.faults import BadSheet, SheetFault

T = TypeVar("T")

LARGEST_NUMBER = 1_000_000
MOST_CHOICES_LISTED = 12
MOST_ITEMS = 100  # in a cell
ITEM_SEPARATOR = re.compile(r"[,;|+/]")
NOTHING = ("", "-", "–", "—")


@dataclass(frozen=True)
class Column:
    """Its id and any of its names may head it, in any letter case. Messages use the first name."""

    id: str
    names: tuple[str, ...] = ()
    required: bool = False

    @property
    def name(self) -> str:
        return self.names[0] if self.names else self.id


@dataclass
class Sheet:
    headings: dict[str, str]  # as the file spells them, by the id of each column that it has
    header_row: int = 1
    title: str = ""  # the first words above the header
    ignored: list[str] = field(default_factory=list)  # the headings that name no column
    rows: list["Row"] = field(default_factory=list)
    faults: list[SheetFault] = field(default_factory=list)

    def check(self) -> None:
        if self.faults:
            raise BadSheet(self.faults)


@dataclass
class Row:
    """Each reader gives its default for an empty cell, a missing column or a fault."""

    sheet: Sheet = field(repr=False, compare=False)
    number: int
    cells: dict[str, str]

    def fault(self, column: str, cause: Words, fix: Words | None = None) -> None:
        self.sheet.faults.append(SheetFault(cause, fix, self.number, self.sheet.headings.get(column, "")))

    def has(self, column: str) -> bool:
        return self.text(column) not in NOTHING

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def decimal(self, column: str, default: T, low: float = -LARGEST_NUMBER, high: float = LARGEST_NUMBER) -> float | T:
        if not self.has(column):
            return default
        value, text = cells.number(self.text(column)), cells.quoted(self.text(column))
        if cells.THOUSANDS_OR_DECIMAL.fullmatch(text):
            cause = _("The comma in “{text}” could mark thousands or decimals.", text=text)
            self.fault(column, cause, _("Leave it out, or use a decimal point."))
        elif value is None:
            self.fault(column, _("“{text}” is not a number.", text=text), _("Enter it in digits alone."))
        elif not low <= value <= high:
            fix = _("Enter a number from {low} to {high}.", low=format(low, ".10g"), high=format(high, ".10g"))
            self.fault(column, _("{text} is out of range.", text=text), fix)
        else:
            return value
        return default

    def whole(self, column: str, default: T, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> int | T:
        value = self.decimal(column, None, low, high)
        if value is None:
            return default
        if not value.is_integer():
            self.fault(column, _("{text} is not a whole number.", text=self.text(column)), _("Round it up or down."))
            return default
        return int(value)

    def yes(self, column: str, default: bool = False) -> bool:
        if not self.text(column):
            return default
        answer = cells.yes_or_no(self.text(column))
        if answer is None:
            cause = _("“{text}” is neither yes nor no.", text=cells.quoted(self.text(column)))
            self.fault(column, cause, _("Enter “yes” or “no”."))
        return default if answer is None else answer

    def choice(self, column: str, known: Mapping[str, T]) -> T | None:
        """What the cell names. `known` may give one thing several names."""
        return self._look_up(column, self.text(column), known) if self.has(column) else None

    def choices(self, column: str, known: Mapping[str, T]) -> list[T]:
        """What the cell lists."""
        return [found for name in self.items(column) if (found := self._look_up(column, name, known)) is not None]

    def items(self, column: str) -> list[str]:
        names = [name for part in ITEM_SEPARATOR.split(self.text(column)) if (name := part.strip()) not in NOTHING]
        if len(names) > MOST_ITEMS:
            self.fault(column, _("The list can have at most {most} entries.", most=MOST_ITEMS), _("Remove some."))
            return []
        return names

    def _look_up(self, column: str, text: str, known: Mapping[str, T]) -> T | None:
        if text in known:
            return known[text]
        wanted = cells.key(text)
        for name, value in known.items():
            if cells.key(name) == wanted:
                return value
        self.fault(column, _("“{text}” is not known.", text=cells.quoted(text)), _suggestion(text, known))
        return None


def _suggestion(text: str, known: Mapping[str, object]) -> Words | None:
    if meant := cells.closest(text, known):
        return _("Did you mean “{name}”?", name=meant)
    first_names: dict[str, str] = {}
    for name, value in known.items():
        first_names.setdefault(repr(value), name)
    names = list(first_names.values())
    if len(names) > MOST_CHOICES_LISTED:
        return _("Use a known name, such as {names}.", names=joined(names[:MOST_CHOICES_LISTED], "or"))
    return _("Use {names}.", names=joined(names, "or")) if names else None
