"""Fields that hold an id say which sort, so that a pack's every id can be checked when it loads."""

from typing import Annotated, TypeAlias

from app.kernel import Names

AreaId: TypeAlias = Annotated[str, Names("area")]
PlaceId: TypeAlias = Annotated[str, Names("place")]  # a street or a location
SpotId: TypeAlias = Annotated[str, Names("place or here")]
StreetId: TypeAlias = Annotated[str, Names("street")]
LocationId: TypeAlias = Annotated[str, Names("location")]
SiteId: TypeAlias = Annotated[str, Names("location or here")]
WorldId: TypeAlias = Annotated[str, Names("world")]
CardId: TypeAlias = Annotated[str, Names("card")]
SortId: TypeAlias = Annotated[str, Names("sort of card")]
HoldingId: TypeAlias = Annotated[str, Names("card or sort of card")]
MonsterId: TypeAlias = Annotated[str, Names("monster")]
FoeId: TypeAlias = Annotated[str, Names("monster or trait")]
TraitId: TypeAlias = Annotated[str, Names("trait")]


def copy_ids(id: str, copies: int) -> list[str]:
    """Each physical card or token has an id of its own: `ghoul`, `ghoul.2`."""
    return [id if number == 1 else f"{id}.{number}" for number in range(1, copies + 1)]
