"""What the bands' pages share."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, Request, Response

from app.addons.afterglow.bands import shelf
from app.addons.afterglow.bands.band import Band, Fielded, faction_of, fielded, models_in, points_of
from app.addons.afterglow.bands.legality import Breach, breaches, strangers
from app.addons.afterglow.bands.shelf import SavedBand
from app.games.afterglow.content.bands import Ability, Faction, Weapon
from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import ROLES
from app.games.afterglow.definition import DEFINITION
from app.kernel import Pack, Refusal
from app.services.packs.stack import pins
from app.web.access import TheHall
from app.web.front.pages import show
from app.web.permissions import TheKeeper

SHELF = "/afterglow/bands"


async def _band(hall: TheHall, keeper: TheKeeper, band_id: str) -> SavedBand:
    return await shelf.find(hall, keeper, band_id)


TheBand = Annotated[SavedBand, Depends(_band)]


@dataclass(frozen=True)
class Appraisal:
    """A saved band, as some content prices and judges it."""

    content: Content
    saved: SavedBand

    @property
    def band(self) -> Band:
        return self.saved.band

    @property
    def path(self) -> str:
        return f"{SHELF}/{self.saved.id}"

    @property
    def packs(self) -> list[str]:
        """The names of those that it was built with."""
        return [pin["name"] for pin in pins(self.saved.pack)] if self.saved.pack else []

    @cached_property
    def breaches(self) -> list[Breach]:
        return breaches(self.content, self.band)

    @property
    def known(self) -> bool:
        """Whether the content has all that the band names. If not, it has no units or points to show."""
        return not any(strangers(self.content, self.band))

    @property
    def faction(self) -> Faction | None:
        return faction_of(self.content, self.band)

    @cached_property
    def units(self) -> list[Fielded]:
        return [fielded(self.content, unit) for unit in self.band.units]

    @cached_property
    def points(self) -> int:
        return points_of(self.content, self.band)

    @property
    def models(self) -> int:
        return models_in(self.content, self.band)

    @property
    def gear(self) -> list[Weapon | Ability]:
        """Each card that any unit has, once."""
        weapons = {id: self.content.weapon[id] for unit in self.units for id in unit.weapons}
        abilities = {id: self.content.ability[id] for unit in self.units for id in unit.abilities}
        return [*weapons.values(), *abilities.values()]


def show_page(
    request: Request, template: str, pack: Pack | None, refusal: Refusal | None = None, /, **context: Any
) -> Response:
    shared = {"game": DEFINITION, "reading": pack, "content": DEFINITION.content(pack), "roles": ROLES, "shelf": SHELF}
    return show(request, f"/afterglow/bands/{template}", refusal, **shared, **context)
