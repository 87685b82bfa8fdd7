"""A pack as its author wrote it, once it has been read and checked."""

from dataclasses import dataclass
from functools import cached_property

from app.kernel import AnyDefinition, Json, Pack


@dataclass(frozen=True)
class Layer:
    game: str
    name: str
    data: Json
    format: int  # the game's own
    standalone: bool = False  # it takes the place of all that is below it
    about: str = ""

    @cached_property
    def digest(self) -> str:
        return Pack({"pack": [self.game, self.name, self.standalone, self.about], **self.data}, self.format).digest

    def current_data(self, definition: AnyDefinition) -> Json:
        return definition.current_data(Pack(self.data, self.format))
