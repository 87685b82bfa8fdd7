"""What play would stumble on in an Afterglow pack whose entries all have the right shape."""

from collections.abc import Collection, Iterator
from typing import Any

from shapely import Polygon

from app.games.afterglow.content.bands import Faction, UnitType
from app.games.afterglow.content.pack import MISSIONS_DEALT, Content
from app.games.afterglow.content.scenarios import Scenario
from app.games.afterglow.content.tables import Point, Table
from app.games.afterglow.content.terms import MODIFIERS, MOMENTS, Role
from app.games.afterglow.rules.set_up import DRAWN
from app.kernel import Flaw, _, entry_flaws, repeated_ids, too_few

HIGHEST_FIND = 20
MOST_MODELS = 120  # in a band
SHORTEST_SIDE, LONGEST_SIDE = 4, 120
MOST_CORNERS = 20_000  # of all of a table's terrain
ADD = _("Add some, or remove fewer.")


def _known_ids(content: Content) -> dict[str, Collection[str]]:
    return {
        "stat": MODIFIERS,
        "moment": MOMENTS,
        "weapon": content.weapon,
        "ability": content.ability,
        "faction": content.faction,
        "unit type": content.unit_type,
        "table": content.table,
        "layout": content.layout,
    }


def flaws(content: Content) -> Iterator[Flaw]:
    gear: dict[str, Any] = {"weapons": content.weapons, "abilities": content.abilities}
    others = {name: getattr(content, name) for name in ("factions", "tables", "layouts", "scenarios", "missions")}
    others["campaign"] = content.campaign.cards
    yield from repeated_ids(gear)
    yield from repeated_ids({"units": [each for faction in content.factions for each in faction.types]})
    for section, entries in others.items():
        yield from repeated_ids({section: entries})
    known = _known_ids(content)
    strays = [unit for unit in content.units if unit.faction not in content.faction]
    listed: dict[str, Any] = gear | others | {"units": strays}
    for section, entries in listed.items():
        for entry in entries if section not in ("factions", "tables") else ():
            yield from entry_flaws(section, entry.id, entry, known)
    for find in content.finds:
        yield from entry_flaws("finds", str(find.up_to), find, known)
    for faction in content.factions:
        for unit_type in faction.types:
            yield from entry_flaws("units", unit_type.id, unit_type, known)
            yield from _type_flaws(content, unit_type)
        yield from list(entry_flaws("factions", faction.id, faction.band, known)) or _band_flaws(content, faction)
    for weapon in content.weapons:
        if weapon.triggers:
            cause = _("A weapon’s triggers never go off.")
            yield Flaw("weapons", weapon.id, cause, _("Give them to an ability."), "triggers")
    for table in content.tables:
        yield from _table_flaws(table)
    for scenario in content.scenarios:
        yield from _scenario_flaws(content, scenario)
    yield from _gaps(content)


def _gaps(content: Content) -> Iterator[Flaw]:
    """What the rules themselves call for."""
    yield from too_few(content, missions=2 * MISSIONS_DEALT, factions=1, scenarios=1)
    if max((find.up_to for find in content.finds), default=0) < HIGHEST_FIND:
        yield Flaw("finds", "", _("The scavenging table must go up to {total}.", total=HIGHEST_FIND), ADD)


def _type_flaws(content: Content, unit_type: UnitType) -> Iterator[Flaw]:
    numbers, id = content.numbers, unit_type.id
    if unit_type.base not in numbers.heights:
        cause = _("A {size} mm base has no height.", size=unit_type.base)
        yield Flaw("units", id, cause, _("Use another base, or add it to “heights” in “numbers”."), "base")
    if unit_type.size != 1 and not numbers.smallest_squad <= unit_type.size <= numbers.largest_squad:
        cause = _(
            "A squad has from {least} to {most} models.", least=numbers.smallest_squad, most=numbers.largest_squad
        )
        yield Flaw("units", id, cause, _("Change “size”."), "size")


def _band_flaws(content: Content, faction: Faction) -> Iterator[Flaw]:
    """AG-8: within the agreed points, with exactly one leader."""
    types = [content.unit_type[recruit.type] for recruit in faction.band]
    if (leaders := sum(each.size for each in types if each.role == Role.LEADER)) != 1:
        cause = _("Leaders in the band: {count}. It needs exactly one.", count=leaders)
        yield Flaw("factions", faction.id, cause, _("Change its “band”."), "band")
    limit = faction.brought.limit if faction.brought else content.numbers.band_points
    if (points := sum(map(content.points, faction.band))) > limit:
        cause = _("The band costs {points}, and the limit is {limit}.", points=points, limit=limit)
        yield Flaw("factions", faction.id, cause, _("Cut its “band”, or raise “band_points” in “numbers”."), "band")
    if sum(each.size for each in types) > MOST_MODELS:
        cause = _("A band can have at most {most} models.", most=MOST_MODELS)
        yield Flaw("factions", faction.id, cause, _("Change its “band”."), "band")


def _table_flaws(table: Table) -> Iterator[Flaw]:
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (table.width, table.depth)):
        cause = _("A table’s sides are from {least}″ to {most}″.", least=SHORTEST_SIDE, most=LONGEST_SIDE)
        yield Flaw("tables", table.id, cause, _("Change “width” or “depth”."), "width")
    if sum(len(piece.corners) for piece in table.terrain) > MOST_CORNERS:
        cause = _("A table’s terrain can have at most {most} corners.", most=MOST_CORNERS)
        yield Flaw("tables", table.id, cause, _("Remove some."), "terrain")
        return
    for piece in table.terrain:
        if piece.height < 0 or (piece.outline and not Polygon(piece.outline).is_valid):
            cause = _("“{name}” has an outline that crosses itself, or a height below 0.", name=piece.name)
            yield Flaw("tables", table.id, cause, _("List its corners in order round its edge."), piece.name)


def _scenario_flaws(content: Content, scenario: Scenario) -> Iterator[Flaw]:
    id, longest = scenario.id, content.numbers.longest_battle
    if id == DRAWN:
        yield Flaw("scenarios", id, _("The id “{id}” is kept for the rules.", id=id), _("Give it another."))
    if not 1 <= scenario.turns <= longest:
        cause = _("A battle lasts from 1 to {most} turns.", most=longest)
        yield Flaw("scenarios", id, cause, _("Change “turns”, or “longest_battle” in “numbers”."), "turns")
    table, layout = content.table.get(scenario.table), content.layout.get(scenario.layout)
    if table is None or layout is None:
        return
    for marker in scenario.markers:
        if not _on(table, marker.at):
            yield Flaw(
                "scenarios", id, _("The marker “{id}” is off the table.", id=marker.id), _("Move it."), marker.id
            )
    if not all(_on(table, corner) for zone in layout.zones for corner in zone.corners):
        cause = _("A zone of the layout “{id}” runs off the table.", id=layout.id)
        yield Flaw("scenarios", id, cause, _("Use a layout made for a table of this size."), "layout")


def _on(table: Table, point: Point) -> bool:
    x, y = point
    return -0.01 <= x <= table.width + 0.01 and -0.01 <= y <= table.depth + 0.01
