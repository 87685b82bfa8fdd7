"""Types for the fields of content. Their bounds keep a pack from asking for a million dice or copies."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field, WithJsonSchema


@dataclass(frozen=True)
class IdOf:
    """Marks a field that holds an id, with the sort of thing that it must name."""

    sort: str


Amount: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Count: TypeAlias = Annotated[int, Field(ge=1, le=99)]
Shift: TypeAlias = Annotated[int, Field(ge=-20, le=20)]

StatId: TypeAlias = Annotated[str, IdOf("stat")]
MomentId: TypeAlias = Annotated[str, IdOf("moment")]

# A pack's files give a path, which becomes the digest of the stored picture when the pack is read.
PictureId: TypeAlias = Annotated[str, Field(pattern="^([0-9a-f]{64})?$"), WithJsonSchema({"type": "string"})]
