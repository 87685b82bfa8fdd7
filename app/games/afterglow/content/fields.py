"""Types for the fields of content. One that holds an id says which sort, so that it can be checked."""

from typing import Annotated, TypeAlias

from pydantic import Field

from app.kernel import Names

WeaponId: TypeAlias = Annotated[str, Names("weapon")]
AbilityId: TypeAlias = Annotated[str, Names("ability")]
FactionId: TypeAlias = Annotated[str, Names("faction")]
TypeId: TypeAlias = Annotated[str, Names("unit type")]
TableId: TypeAlias = Annotated[str, Names("table")]
LayoutId: TypeAlias = Annotated[str, Names("layout")]

Points: TypeAlias = Annotated[int, Field(ge=-99, le=9999)]
Inches: TypeAlias = Annotated[float, Field(ge=0, le=200)]
Length: TypeAlias = Annotated[float, Field(ge=0.1, le=200)]
