"""Two bands go into a battle as additions to its pack, and come out of it as reports."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.games.afterglow.campaign.band import Band, Veteran
from app.games.afterglow.campaign.history import Outcome
from app.games.afterglow.content.bands import Ability, UnitType
from app.games.afterglow.content.campaign import Handicap
from app.games.afterglow.content.pack import Content
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.state import Model
from app.kernel import Json, Name, adapter

SMALLEST_SQUAD = 2


@dataclass(frozen=True)
class Returning:
    """A unit at the end of a battle."""

    models: Sequence[Model]
    felled: int = 0


@dataclass(frozen=True)
class Report:
    """How a battle ended for one band. `units` are in the order of its roster."""

    scenario: Name
    enemy: Name
    outcome: Outcome
    ours: int
    theirs: int
    units: Sequence[Returning]


def handicaps(content: Content, band: Band, enemy: Band) -> list[Handicap]:
    gap = enemy.worth(content) - band.worth(content)
    return [each for each in content.campaign.handicaps if gap >= each.gap]


def faction_id(seat: int) -> str:
    return _own(seat)


def additions(content: Content, bands: Sequence[Band]) -> Json:
    """Each band as a faction, each unit as a type of its own, and the campaign's cards as abilities."""
    factions = [_faction(content, seat, band, bands[other(seat)]) for seat, band in enumerate(bands)]
    cards = [replace(card, id=_own(card.id), points=0) for card in content.campaign.cards]
    return {
        "factions": factions,
        "abilities": [adapter(Ability).dump_python(card, mode="json") for card in cards],
        "numbers": {"smallest_squad": SMALLEST_SQUAD},
    }


def report(game: Afterglow, seat: int, conceder: int | None = None) -> Report:
    """From the battle's last position, so that nothing undone or rewound counts."""
    ours, theirs = game.side(seat).points, game.side(other(seat)).points
    outcome: Outcome = "won" if ours > theirs else "lost" if ours < theirs else "drew"
    if conceder is not None:
        outcome = "conceded" if seat == conceder else "won"
    units = [Returning([game.model(id) for id in unit.models], unit.felled) for unit in game.units_of(seat)]
    return Report(Name(game.scenario.name), Name(game.band(other(seat)).text), outcome, ours, theirs, units)


def _faction(content: Content, seat: int, band: Band, enemy: Band) -> Json:
    helps = [each.id for each in handicaps(content, band, enemy)]
    types = [_type(content, seat, unit, helps) for unit in band.units]
    return {
        "id": faction_id(seat),
        "name": band.name,
        "short_name": band.short_name,
        "icon": band.icon,
        "text": "",
        "types": [adapter(UnitType).dump_python(each, mode="json") for each in types],
        "band": [{"name": unit.name, "type": each.id} for unit, each in zip(band.units, types, strict=True)],
        "brought": {"limit": band.worth(content), "agreed": True},
    }


def _type(content: Content, seat: int, unit: Veteran, helps: list[str]) -> UnitType:
    abilities = (*unit.abilities, *map(_own, (*unit.marks, *helps)))
    return replace(unit.profile(content), id=_own(f"{seat}-{unit.id}"), abilities=abilities)


def _own(id: str | int) -> str:
    return f"campaign-{id}"
