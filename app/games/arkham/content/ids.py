"""Fields that hold an id say which sort, so that a pack's every id can be checked when it loads."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field


@dataclass(frozen=True)
class Names:
    sort: str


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

Amount: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Count: TypeAlias = Annotated[int, Field(ge=1, le=99)]
Shift: TypeAlias = Annotated[int, Field(ge=-20, le=20)]


def copy_ids(id: str, copies: int) -> list[str]:
    """Each physical card or token has an id of its own: `ghoul`, `ghoul.2`."""
    return [id if number == 1 else f"{id}.{number}" for number in range(1, copies + 1)]
