"""The bands that can enter a campaign: the ready ones, and a keeper's saved ones."""

from dataclasses import dataclass, replace

from app.addons.afterglow.bands import shelf
from app.addons.afterglow.bands.band import Band as Built
from app.addons.afterglow.bands.band import faction_of, factions_of
from app.addons.afterglow.bands.legality import breaches
from app.addons.afterglow.bands.seating import as_faction
from app.games.afterglow.campaign.band import Band
from app.games.afterglow.content.bands import Faction
from app.games.afterglow.content.pack import Content
from app.kernel import BadSetup, Words, _, adapter, joined
from app.services import Hall

SAVED = "saved:"


@dataclass(frozen=True)
class Entrant:
    id: str
    name: str
    band: Band | None  # None if it cannot fight
    why_not: Words | None = None
    own_stats: bool = False


def ready_entrants(content: Content) -> list[Entrant]:
    return [Entrant(faction.id, faction.name, Band.founded(content, faction)) for faction in factions_of(content)]


async def entrants_of(hall: Hall, content: Content, keeper: str) -> list[Entrant]:
    saved = [_entrant(content, SAVED + each.id, each.band) for each in await shelf.bands_of(hall, keeper)]
    return [*ready_entrants(content), *saved]


async def chosen(hall: Hall, content: Content, keeper: str, id: str) -> Entrant:
    """One that can fight, or BadSetup."""
    entrant = next((each for each in await entrants_of(hall, content, keeper) if each.id == id), None)
    if entrant is None:
        raise BadSetup(_("Choose one of the bands that are listed."))
    if entrant.why_not is not None:
        raise BadSetup(_("{band} cannot enter the campaign. {why}", band=entrant.name, why=entrant.why_not))
    return entrant


def _entrant(content: Content, id: str, built: Built) -> Entrant:
    """The campaign takes a copy. It recruits from its faction's types, and from its own stat lines."""
    if found := breaches(content, built):
        return Entrant(id, built.name, None, joined((each.cause for each in found), "space"))
    faction: Faction = adapter(Faction).validate_python(as_faction(content, built))
    home = faction_of(content, built)
    faction = replace(faction, types=(*(home.types if home else ()), *faction.types))
    return Entrant(id, built.name, Band.founded(content, faction), own_stats=built.has_own_stats)
