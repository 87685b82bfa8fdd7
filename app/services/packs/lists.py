"""Flat lists, from CSV or XLSX: a row is an entry, and a column is a field."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

import yaml

from app.kernel import Json, Section, _
from app.services.packs.columns import ListColumn, columns_of, headings
from app.services.packs.documents import LONGEST_TEXT, Allowance, read_document
from app.services.packs.faults import BadPack, Fault, Place
from app.services.packs.placed import Fields, Items
from app.services.spreadsheets import Cell, Row, Sheet, SheetFault, key, read_sheet

LONGEST_ID = 60
NEAR = 0.75  # "Prcie" is a slip for "Price", and "Notes" is none for "Moves"


def sheet_of(data: bytes, section: Section) -> Sheet:
    return read_sheet(data, headings(columns_of(section)))


def placed(file: str, fault: SheetFault) -> Fault:
    return Fault(Place(file, fault.row or 0, fault.column), fault.cause, fault.fix)


def id_for(name: str) -> str:
    """Latin letters and digits, whichever alphabet the name is in."""
    id = "-".join(filter(None, map(key, re.split(r"[\s_-]+", name))))
    return id[:LONGEST_ID] if id and id.isascii() else "card-" + hashlib.sha256(key(name).encode()).hexdigest()[:8]


class ListReader:
    """`ids` has, for each section, the ids of the entries that a cell may name, by the `key` of their names."""

    def __init__(
        self, file: str, sheet: Sheet, section: Section, ids: Mapping[str, Mapping[str, str]], allowance: Allowance
    ) -> None:
        self.file, self.sheet, self.allowance = file, sheet, allowance
        self.columns = columns_of(section)
        self.own_ids = ids.get(section.id, {})
        self.any_ids = {name: id for named in ids.values() for name, id in named.items()}

    def entries(self) -> Iterator[Fields]:
        """A row with an unreadable cell gives no entry, only faults in `sheet.faults`."""
        if not {"id", "name"} & self.sheet.headings.keys():
            cause = _("The column “{name}” is missing.", name="name")
            self.sheet.faults.append(SheetFault(cause, _("Add it."), self.sheet.header_row))
            return
        self._note_slips()
        for row in self.sheet.rows:
            before = len(self.sheet.faults)
            entry = self._entry(row)
            if len(self.sheet.faults) == before:
                yield entry

    def _note_slips(self) -> None:
        absent = [column.id for column in self.columns if column.id not in self.sheet.headings]
        for heading in self.sheet.ignored:
            for meant in get_close_matches(heading.lower()[:LONGEST_ID], absent, 1, NEAR):
                fix = _("Did you mean “{name}”?", name=meant)
                self.sheet.faults.append(SheetFault(_("No field has this name."), fix, self.sheet.header_row, heading))

    def _entry(self, row: Row) -> Fields:
        entry = Fields(Place(self.file, row.number, ""))
        for column in self.columns:
            if row.has(column.id):
                place, fields = Place(self.file, row.number, self.sheet.headings[column.id]), entry
                for name in column.path[:-1]:
                    if name not in fields:
                        fields.put(name, Fields(entry.place), entry.place)
                    fields = fields[name]
                fields.put(column.path[-1], self._cell(row, column, place), place)
        if not (called := entry.get("id") or entry.get("name")):
            row.fault("name", _("The row has no name."), _("Give it one, or remove it."))
        elif "id" in entry:
            entry["id"] = id_for(called)
        else:
            entry.put("id", self.own_ids.get(key(called)) or id_for(called), entry.place)
        return entry

    def _cell(self, row: Row, column: ListColumn, place: Place) -> Any:
        text = row.text(column.id)
        self.allowance.values -= 1
        if len(text) > LONGEST_TEXT:
            return row.fault(column.id, _("A text can have at most {most} letters.", most=LONGEST_TEXT))
        if column.type is None:
            try:
                return read_document(text, place, self.allowance)
            except BadPack as bad:
                return row.fault(column.id, bad.faults[0].cause, bad.faults[0].fix)
        if not column.many:
            return self._value(row, column)
        items = Items(place)
        for item in filter(None, re.split(r"[\s,;|/]+", text)) if column.type is int else row.items(column.id):
            items.put(self._value(Row(self.sheet, row.number, {column.id: item}), column), place)
        return items

    def _value(self, row: Row, column: ListColumn) -> Any:
        text = row.text(column.id)
        if column.choices:
            with_point = {
                f"{each}{mark}0": each for each in column.choices.values() if type(each) is int for mark in ".,"
            }
            return with_point[text] if text in with_point else row.choice(column.id, column.choices)
        if column.is_id:
            return self.any_ids.get(key(text)) or id_for(text)
        if column.type is bool:
            return row.yes(column.id)
        if column.type is str:
            return text.lower() if column.id == "icon" else text
        return row.whole(column.id, 0) if column.type is int else row.decimal(column.id, 0.0)


def written_out(section: Section, entries: list[Json]) -> list[list[Cell]]:
    """A header and rows, which read back as these entries."""
    columns = columns_of(section)
    return [[column.id for column in columns], *([_written(entry, each) for each in columns] for entry in entries)]


def _written(entry: Json, column: ListColumn) -> Cell:
    value: Any = entry
    for name in column.path:
        value = (value or {}).get(name)
    if value is None:
        return ""
    if column.type is None:
        return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6).strip()
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if column.many else value
