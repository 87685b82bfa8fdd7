"""Reads a band from a spreadsheet, a unit to a row, and finds all its faults in one reading."""

from dataclasses import replace
from typing import Any

from app.addons.afterglow.bands.band import NUMBERS, Band, BandUnit, StatLine, fielded, points_of
from app.addons.afterglow.bands.columns import COLUMN
from app.addons.afterglow.bands.gear_names import GearNames
from app.addons.afterglow.bands.legality import (
    HIGHEST_LIMIT,
    LARGEST_TYPED,
    LONGEST_BAND_NAME,
    MOST_UNITS,
    breaches,
    ranges,
)
from app.games.afterglow.content.bands import UnitType
from app.games.afterglow.content.pack import Content
from app.kernel import _
from app.services.spreadsheets import BadSheet, Row, Sheet, SheetFault, closest

STATS = ("shooting", "melee", "agility", "strength", "toughness", "will", "ap", "defence", "move")


def band_in(names: GearNames, sheet: Sheet, name: str) -> Band:
    """A legal band, or one marked as unfinished, or BadSheet. It has this name if the sheet gives it none."""
    _check_shape(sheet)
    content, marked = names.content, _agreed(sheet, "unfinished")
    unfinished = marked is not None and marked.yes("unfinished")
    reader = UnitReader(names, unfinished=unfinished)
    band = Band(name=_band_name(sheet) or name, units=tuple(map(reader.unit, sheet.rows)))
    limit = _agreed(sheet, "limit")
    unstated = min(max(content.numbers.band_points, points_of(content, band)), HIGHEST_LIMIT)
    low, high = (0, LARGEST_TYPED) if unfinished else (1, HIGHEST_LIMIT)
    band = replace(band, limit=limit.whole("limit", unstated, low, high) if limit else unstated)
    if not unfinished:
        _add_breaches(content, sheet, band)
    sheet.check()
    return band


class UnitReader:
    """A cell that cannot be read notes its fault and gives a stand-in, so that the reading goes on."""

    def __init__(self, names: GearNames, *, unfinished: bool) -> None:
        self.content = names.content
        self.types, self.weapons, self.abilities = names.types.ids, names.weapons.ids, names.abilities.ids
        self.ranges = dict.fromkeys(NUMBERS, (0, LARGEST_TYPED)) if unfinished else ranges(self.content)

    def unit(self, row: Row) -> BandUnit:
        name, numbers = _unit_name(row), self._numbers(row)
        weapons = tuple(row.choices("weapons", self.weapons))
        abilities = tuple(row.choices("abilities", self.abilities))
        type_id = row.choice("type", self.types)
        if type_id is None:
            if not row.has("type"):
                _require_numbers(row)
            return BandUnit(name=name, own=StatLine(**numbers), weapons=weapons, abilities=abilities)
        return self._of_type(row, BandUnit(name=name, type=type_id, weapons=weapons, abilities=abilities), numbers)

    def _of_type(self, row: Row, listed: BandUnit, numbers: dict[str, Any]) -> BandUnit:
        """It has a stat line of its own only where the row says so, or departs from the type."""
        profile: UnitType = self.content.unit_type[listed.type or ""]
        bought = replace(
            listed,
            weapons=tuple(id for id in listed.weapons if id not in profile.weapons),
            abilities=tuple(id for id in listed.abilities if id not in profile.abilities),
        )
        usual = fielded(self.content, bought)
        line = replace(usual.line, **numbers)
        # A row that spells out the stats lists all the gear. One that only names a type lists the extras.
        in_full = row.yes("own") or any(row.has(stat) for stat in STATS)
        weapons = listed.weapons if in_full and "weapons" in row.sheet.headings else usual.weapons
        abilities = listed.abilities if in_full and "abilities" in row.sheet.headings else usual.abilities
        if line == usual.line and {*weapons, *abilities} == {*usual.weapons, *usual.abilities} and not row.yes("own"):
            return bought
        if not row.text("points") and line.size != profile.size:
            cause = _("{unit} has more or fewer models than its type, and no points.", unit=listed.name)
            row.fault("size", cause, _("Enter its points, or give each unit a row of its own."))
        return replace(listed, own=line, weapons=weapons, abilities=abilities)

    def _numbers(self, row: Row) -> dict[str, Any]:
        """Those that the row states."""
        numbers: dict[str, Any] = {"base": row.whole("base", None)}
        for field, (low, high) in self.ranges.items():
            numbers[field] = (row.decimal if field == "move" else row.whole)(field, None, low, high)
            if low == 0 and row.text(field) and not row.has(field):  # a dash
                numbers[field] = 0
        if row.text("leader"):
            numbers["leader"] = row.yes("leader")
        return {field: value for field, value in numbers.items() if value is not None}


def _check_shape(sheet: Sheet) -> None:
    """A stat with no column is the trooper's, so a mistyped heading must not pass for none."""
    faults = []
    absent = {name: column for column in COLUMN.values() if column.id not in sheet.headings for name in column.names}
    for heading in sheet.ignored:
        if meant := closest(heading, absent, likeness=0.8):
            fix = _("Did you mean “{name}”?", name=meant)
            faults.append(SheetFault(_("This heading is not known."), fix, sheet.header_row, heading))
    if not faults and not {"points", "type"} & sheet.headings.keys():
        cause = _("The column “{name}” is missing.", name=COLUMN["points"].name)
        faults.append(SheetFault(cause, _("Add it."), sheet.header_row))
    if not sheet.rows and not sheet.faults:
        faults.append(SheetFault(_("There are no units under the headings."), _("Give each unit a row.")))
    if len(sheet.rows) > MOST_UNITS:
        fix = _("Keep at most {most}.", most=MOST_UNITS)
        faults.append(SheetFault(_("The band has too many units."), fix, sheet.rows[MOST_UNITS].number))
    if faults:
        raise BadSheet([*sheet.faults, *faults])


def _unit_name(row: Row) -> str:
    name = row.text("name") or row.text("type")
    if not name:
        row.fault("name", _("This unit has no name."), _("Enter a name."))
    elif len(name) > LONGEST_BAND_NAME:
        row.fault("name", _("A name can have at most {most} characters.", most=LONGEST_BAND_NAME), _("Shorten it."))
    return name[:LONGEST_BAND_NAME] or "?"


def _require_numbers(row: Row) -> None:
    for field in (*(stat for stat in STATS if stat in row.sheet.headings), "points"):
        if not (row.text(field) if field == "shooting" else row.has(field)):
            cause = _("A number is missing: {stat}.", stat=row.sheet.headings.get(field, COLUMN[field].name))
            row.fault(field, cause, _("Enter it, or name the unit’s type."))


def _band_name(sheet: Sheet) -> str:
    row = _agreed(sheet, "band")
    return (row.text("band") if row else sheet.title)[:LONGEST_BAND_NAME].strip()


def _agreed(sheet: Sheet, column: str) -> Row | None:
    """The first row that states something of the whole band. The others may repeat it, or leave it out."""
    rows = [row for row in sheet.rows if row.has(column)]
    for row in rows:
        if row.text(column).casefold() != rows[0].text(column).casefold():
            row.fault(column, _("It differs from row {row}.", row=rows[0].number), _("Keep one band in a file."))
    return rows[0] if rows else None


def _add_breaches(content: Content, sheet: Sheet, band: Band) -> None:
    """Apart from those that may come only of a stand-in."""
    unread = {(fault.row, fault.column) for fault in sheet.faults}
    for breach in breaches(content, band):
        if breach.unit is not None:
            row = sheet.rows[breach.unit]
            if (row.number, sheet.headings.get(breach.field, "")) not in unread:
                row.fault(breach.field, breach.cause, breach.fix)
        elif not unread:
            sheet.faults.append(SheetFault(breach.cause, breach.fix))
