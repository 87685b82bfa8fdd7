"""Types for the fields of content. One that holds an id says which sort, so that it can be checked."""

from typing import Annotated, TypeAlias

from pydantic import Field

from app.kernel import IdOf

WeaponId: TypeAlias = Annotated[str, IdOf("weapon")]
AbilityId: TypeAlias = Annotated[str, IdOf("ability")]
FactionId: TypeAlias = Annotated[str, IdOf("faction")]
TypeId: TypeAlias = Annotated[str, IdOf("unit type")]
TableId: TypeAlias = Annotated[str, IdOf("table")]
LayoutId: TypeAlias = Annotated[str, IdOf("layout")]

Points: TypeAlias = Annotated[int, Field(ge=-99, le=9999)]
Inches: TypeAlias = Annotated[float, Field(ge=0, le=200)]
Length: TypeAlias = Annotated[float, Field(ge=0.1, le=200)]
