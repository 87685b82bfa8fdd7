"""Free input: where a player dragged a model to, by which waypoints, and how it should face."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.kernel import IllegalAnswer, _

MOST_WAYPOINTS = 12

Number = Annotated[float, Field(ge=-1000, le=1000)]


class Steering(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    to: tuple[Number, Number] | None = None
    via: Annotated[list[tuple[Number, Number]], Field(max_length=MOST_WAYPOINTS)] = []
    model: str | None = None  # the squad member that was dragged
    facing: Number | None = None

    @classmethod
    def read(cls, free_input: Any) -> "Steering":
        try:
            return cls.model_validate(free_input)
        except ValidationError as error:
            first = error.errors()[0]
            text = _("That input cannot be read ({where}: {cause}).")
            raise IllegalAnswer(
                text.format(where=str(next(iter(first["loc"]), "input")), cause=first["msg"])
            ) from error
