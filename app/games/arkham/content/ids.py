"""Fields that hold an id say which sort, so that a pack's every id can be checked when it loads."""

from typing import Annotated, TypeAlias

from app.kernel import IdOf

AreaId: TypeAlias = Annotated[str, IdOf("area")]
PlaceId: TypeAlias = Annotated[str, IdOf("place")]  # a street or a location
SpotId: TypeAlias = Annotated[str, IdOf("place or here")]
StreetId: TypeAlias = Annotated[str, IdOf("street")]
LocationId: TypeAlias = Annotated[str, IdOf("location")]
SiteId: TypeAlias = Annotated[str, IdOf("location or here")]
WorldId: TypeAlias = Annotated[str, IdOf("world")]
CardId: TypeAlias = Annotated[str, IdOf("card")]
SortId: TypeAlias = Annotated[str, IdOf("sort of card")]
HoldingId: TypeAlias = Annotated[str, IdOf("card or sort of card")]
MonsterId: TypeAlias = Annotated[str, IdOf("monster")]
FoeId: TypeAlias = Annotated[str, IdOf("monster or trait")]
TraitId: TypeAlias = Annotated[str, IdOf("trait")]


def copy_ids(id: str, copies: int) -> list[str]:
    """Each physical card or token has an id of its own: `ghoul`, `ghoul.2`."""
    return [id if number == 1 else f"{id}.{number}" for number in range(1, copies + 1)]
