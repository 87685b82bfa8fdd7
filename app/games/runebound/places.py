"""What a hex holds for a hero, in facts and in words."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from app.games.runebound.content.land import Colour, Terrain
from app.games.runebound.content.terms import WORDS
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex, bearing, distance
from app.kernel import Option, Step, Words, _, joined, ngettext

BEARINGS = (
    _("east"),
    _("south-east"),
    _("south"),
    _("south-west"),
    _("west"),
    _("north-west"),
    _("north"),
    _("north-east"),
)

PROMISES = {
    Colour.GREEN: _("A green adventure: easy, for 1 experience."),
    Colour.YELLOW: _("A yellow adventure: hard for a new hero, for 2 experience."),
    Colour.BLUE: _("A blue adventure: deadly for a new hero, for 3 experience."),
}


@dataclass(frozen=True, slots=True)
class Prospect:
    """An adventure: a gem's deck, an undefeated enemy on a gem, or the dragons on a hex."""

    at: Hex
    colour: Colour | None
    enemies: tuple[str, ...] = ()


def prospects(game: Runebound, hex: Hex) -> list[Prospect]:
    """RB-11, RB-18, RB-32: dragons first."""
    found = []
    if dragons := game.dragons_at(hex):
        found.append(Prospect(hex, None, tuple(dragon.id for dragon in dragons)))
    if hex in game.land.gem_at and hex in game.world.counters:
        waiting = tuple(each.enemy for each in game.world.undefeated if each.at == hex)
        found.append(Prospect(hex, game.land.gem_at[hex], waiting))
    return found


def open_to(game: Runebound, seat: int, adventure: Prospect) -> bool:
    return adventure.colour is None or not game.outgrown(seat, adventure.colour)


def prospect(game: Runebound, seat: int, hex: Hex) -> Prospect | None:
    """The first adventure on the hex that this hero has not outgrown."""
    return next((each for each in prospects(game, hex) if open_to(game, seat, each)), None)


def way_to(game: Runebound, origin: Hex, hex: Hex) -> Words:
    """Such as "To the forest, 3 hexes north-east", so that the places in a list can be told apart."""
    if town := game.land.town_at.get(hex):
        return _("To {town}", town=town.label)
    return _way_across(game.land.terrain[hex], distance(origin, hex), bearing(origin, hex))


@cache
def _way_across(terrain: Terrain, hexes: int, way: int) -> Words:
    text = ngettext("To the {terrain}, {n} hex {way}", "To the {terrain}, {n} hexes {way}", hexes)
    return text.format(terrain=WORDS[terrain], way=BEARINGS[way])


def what_waits(game: Runebound, seat: int, hex: Hex) -> Words | None:
    if hex in game.land.town_at:
        if game.besieged(hex):
            return _("Under siege: you must fight.")
        return _("Market and healer.") if game.has_market(hex) else _("In ruins.")
    found = prospects(game, hex)
    if not found:
        return None
    first = found[0]
    if first.colour is not None and not open_to(game, seat, first):
        return _("You have outgrown {colour} adventures.", colour=WORDS[first.colour])
    if first.colour is None or first.enemies:
        return _("You may fight {enemy}.", enemy=joined(map(game.content.name, first.enemies), "or"))
    return PROMISES[first.colour]


def place_option(game: Runebound, seat: int, verb: str, hex: Hex, *then: Step[Any]) -> Option:
    label = way_to(game, game.hero(seat).at, hex)
    return Option(f"{verb}:{hex}", label, then=then, detail=what_waits(game, seat, hex), place=hex)


def ways_out(game: Runebound, hex: Hex) -> list[Hex]:
    """RB-17, RB-34: where a hero may run to."""
    return [near for near in game.land.neighbours[hex] if not game.besieged(near)]
