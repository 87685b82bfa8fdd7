"""A band goes to a table as one more faction of the table's pack, so saves, exports and rematches all keep it."""

import hashlib
import textwrap
from dataclasses import asdict, replace

from app.addons.afterglow.bands.band import NUMBERS, Band, BandUnit, faction_of, fielded
from app.addons.afterglow.bands.legality import breaches
from app.games.afterglow.content.pack import Content
from app.kernel import BadSetup, Json, _, adapter, joined
from app.services import Table

LONGEST_SHORT_NAME = 12
NO_FACTION_ICON = "flying-flag"


def seated(table: Table, seat: int, band: Band, *, agreed: bool = False) -> Table:
    """The lobby or draft with this band in that seat, or BadSetup.

    With `agreed`, as in a campaign, the band's own rules vouch for it: it is not checked against the builder's, and
    nobody is asked to accept it.
    """
    content: Content = table.content
    if not agreed and (found := breaches(content, band)):
        why = joined((each.cause for each in found), "space")
        raise BadSetup(_("{band} cannot fight at this table. {why}", band=band.name, why=why))
    faction = as_faction(content, band, agreed=agreed)
    table = table.with_seat(replace(table.seat(seat), character=faction["id"]))
    played = {each.character for each in table.seats}
    left_behind = [each.id for each in content.factions if each.brought and each.id not in played]
    additions = {"remove": {"factions": left_behind}, "factions": [faction]}
    return replace(table, pack=table.definition.with_additions(table.pack, additions))


def as_faction(content: Content, band: Band, *, agreed: bool = False) -> Json:
    """Its id follows from all that the band is, so to accept one band is never to accept an altered one."""
    id = "band-" + hashlib.sha256(adapter(Band).dump_json(band) + bytes([agreed])).hexdigest()[:16]
    types, recruits = [], []
    for number, unit in enumerate(band.units, start=1):
        if unit.own:
            types.append(_own_type(content, unit, f"{id}-{number}"))
            recruits.append({"name": unit.name, "type": f"{id}-{number}"})
        else:
            recruits.append({field: value for field, value in asdict(unit).items() if field != "own"})
    home = faction_of(content, band)
    return {
        "id": id,
        "name": band.name,
        "short_name": _shortened(band.name),
        "icon": home.icon if home else NO_FACTION_ICON,
        "text": home.text if home else "",
        "types": types,
        "band": recruits,
        "brought": {"limit": band.limit, "agreed": agreed},
    }


def _own_type(content: Content, unit: BandUnit, id: str) -> Json:
    now = fielded(content, unit)
    return {
        "id": id,
        "name": now.type.name if now.type else unit.name,
        "role": now.role.value,
        "icon": now.icon,
        **{name: getattr(now.line, name) for name in NUMBERS},
        "weapons": now.weapons,
        "abilities": now.abilities,
    }


def _shortened(name: str) -> str:
    first, *rest = textwrap.wrap(name, LONGEST_SHORT_NAME) or [name]
    return f"{first}…" if rest else first
