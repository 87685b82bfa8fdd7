"""How a game describes its content to whoever writes, checks or previews a pack."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from app.kernel.records import Json
from app.kernel.words import Text


@dataclass(frozen=True)
class Section:
    """One of the top-level keys of a pack. The game's content has an attribute of the same name."""

    id: str
    label: Text
    shape: Any  # the type of one entry, or of the whole section if it has no `key`
    key: str | None = "id"  # the field that tells a list's entries apart
    flat: bool = False  # simple enough for a spreadsheet
    large_pictures: bool = False  # of maps, not of cards
    by_hand: Callable[[list[Json]], Json] | None = None  # the fields that an entry's `by_hand` text stands for
