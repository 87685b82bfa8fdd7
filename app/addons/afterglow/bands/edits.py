"""What the builder does to a band. An edit may leave it illegal, which the builder then says, but never unreadable."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from app.addons.afterglow.bands.band import NUMBERS, Band, BandUnit, StatLine, fielded, with_own_line
from app.addons.afterglow.bands.legality import LABELS, LARGEST_TYPED, LONGEST_BAND_NAME, MOST_UNITS
from app.games.afterglow.content.pack import Content
from app.kernel import Words, _
from app.services import BadInput, Conflict
from app.services.spreadsheets import cells


def checked_name(name: str) -> str:
    if not (name := cells.tidy(name)):
        raise BadInput(_("Enter a name."))
    if len(name) > LONGEST_BAND_NAME:
        raise BadInput(_("A name can have at most {most} characters.", most=LONGEST_BAND_NAME))
    return name


def titled(band: Band, name: str, limit: str) -> Band:
    return replace(band, name=checked_name(name), limit=int(_number(limit, _("Points limit"))))


def recruited(content: Content, band: Band, type_id: str, name: str) -> Band:
    """With no type, the unit starts from a trooper's stat line, as its own."""
    if not type_id:
        leads = not any(fielded(content, unit).line.leader for unit in band.units)
        return _joined_by(band, BandUnit(name=name, own=StatLine(leader=leads)))
    if type_id not in content.unit_type:
        raise BadInput(_("There is no such unit type."))
    return _joined_by(band, BandUnit(name=name, type=type_id))


def copied(band: Band, place: int) -> Band:
    return _joined_by(band, unit_at(band, place))


def dismissed(band: Band, place: int) -> Band:
    unit_at(band, place)
    return replace(band, units=band.units[:place] + band.units[place + 1 :])


def unit_at(band: Band, place: int) -> BandUnit:
    if not 0 <= place < len(band.units):
        raise Conflict(_("The band had changed in the meantime. This is how it stands now."))
    return band.units[place]


def with_unit(band: Band, place: int, unit: BandUnit) -> Band:
    return replace(band, units=(*band.units[:place], unit, *band.units[place + 1 :]))


def filled_in(unit: BandUnit, typed: Mapping[str, str]) -> BandUnit:
    """With the name in its form, and the numbers too if it has a stat line of its own."""
    unit = replace(unit, name=checked_name(typed.get("name", "")))
    if unit.own is None or not typed.keys() >= set(NUMBERS):
        return unit
    numbers: dict[str, Any] = {field: int(_number(typed[field], LABELS[field])) for field in NUMBERS if field != "move"}
    move = _number(typed["move"], LABELS["move"], whole=False)
    return replace(unit, own=StatLine(leader="leader" in typed, move=move, **numbers))


def equipped(content: Content, unit: BandUnit, id: str) -> BandUnit:
    now = fielded(content, unit)
    if id in (*now.weapons, *now.abilities):
        return unit
    if id in content.weapon:
        return replace(unit, weapons=(*unit.weapons, id))
    if id in content.ability:
        return replace(unit, abilities=(*unit.abilities, id))
    raise BadInput(_("There is no such weapon or ability."))


def unequipped(unit: BandUnit, id: str) -> BandUnit:
    weapons, abilities = (tuple(each for each in ids if each != id) for ids in (unit.weapons, unit.abilities))
    return replace(unit, weapons=weapons, abilities=abilities)


def restyled(content: Content, unit: BandUnit, *, own: bool) -> BandUnit:
    """With a stat line of its own, or back on its type's, keeping the gear that it could have bought."""
    if own or unit.type is None:
        return with_own_line(content, unit)
    profile = content.unit_type[unit.type]
    weapons = tuple(id for id in unit.weapons if id not in profile.weapons and not content.weapon[id].natural)
    abilities = tuple(id for id in unit.abilities if id not in profile.abilities)
    return replace(unit, own=None, weapons=weapons, abilities=abilities)


def _joined_by(band: Band, unit: BandUnit) -> Band:
    """A namesake gets a number, so that the log tells the two apart."""
    if len(band.units) >= MOST_UNITS:
        raise Conflict(_("A band can have at most {most} units.", most=MOST_UNITS))
    taken = {each.name for each in band.units}
    if unit.name in taken:
        stem = unit.name.rstrip("0123456789")[: LONGEST_BAND_NAME - 3].strip()
        unit = replace(unit, name=next(name for n in count(2) if (name := f"{stem} {n}".strip()) not in taken))
    return replace(band, units=(*band.units, unit))


def _number(text: str, label: Words, *, whole: bool = True) -> float:
    value = cells.number(cells.tidy(text))
    if value is None or not 0 <= value <= LARGEST_TYPED:
        raise BadInput(_("{field}: enter a number from 0 to {most}.", field=label, most=LARGEST_TYPED))
    if whole and not value.is_integer():
        raise BadInput(_("{field}: enter a whole number.", field=label))
    return value
