"""Free input: where a player dragged a model to, by which waypoints, and how it should face."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.kernel import IllegalAnswer, Words, _

MOST_WAYPOINTS = 12

Number = Annotated[float, Field(ge=-1000, le=1000, strict=True)]


class Steering(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    to: tuple[Number, Number] | None = None
    via: Annotated[list[tuple[Number, Number]], Field(max_length=MOST_WAYPOINTS)] = []
    model: str | None = None  # the squad member that was dragged
    facing: Number | None = None

    @classmethod
    def read(cls, free_input: Any) -> "Steering":
        try:
            steering = cls.model_validate(free_input)
        except ValidationError as error:
            raise IllegalAnswer(_why_unreadable(error)) from error
        if steering.to is None and (steering.via or steering.model):
            raise IllegalAnswer(_("“via” and “model” need a point to go to, in “to”."))
        if steering.to is None and steering.facing is None:
            raise IllegalAnswer(_("That input is empty: give “to” or “facing”, or leave the input out."))
        return steering


def _why_unreadable(error: ValidationError) -> Words:
    first = error.errors()[0]
    if not first["loc"]:
        return _("The input must be an object, with “to”, “via”, “model” or “facing”.")
    if first["loc"] == ("via",) and first["type"] == "too_long":
        return _("A path takes at most {n} waypoints.", n=MOST_WAYPOINTS)
    return _("That input cannot be read ({where}: {cause}).", where=str(first["loc"][0]), cause=first["msg"])
