"""A game's content as it is stored, and the upgrades that bring what is stored up to date."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property

from app.kernel.records import Json


@dataclass(frozen=True)
class Pack:
    """A game's content as plain data. A table pins one by its digest."""

    data: Json
    format: int

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps([self.format, self.data]).encode()).hexdigest()


class Upgrade:
    """JSON to JSON, from one format of a game to the next. Never deleted."""

    def state(self, state: Json) -> Json:
        return state

    def entry(self, entry: Json) -> Json:
        return entry

    def pack(self, data: Json) -> Json:
        """Also given an uploaded pack, which may lack any section."""
        return data
