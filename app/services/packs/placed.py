"""Plain data that remembers where in the files each part was written."""

from collections.abc import Iterable, Iterator
from typing import Any

from app.services.packs.faults import Place


class Fields(dict[str, Any]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[Any, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key], self.places[key] = value, place


class Items(list[Any]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[Any, Place] = {}

    def put(self, value: Any, place: Place) -> None:
        self.places[len(self)] = place
        self.append(value)


def parts(value: Any) -> Iterator[tuple[Any, Any, Place]]:
    """The key, the value and the place of each thing directly in it."""
    if isinstance(value, Fields | Items):
        for key, part in list(value.items() if isinstance(value, dict) else enumerate(value)):
            yield key, part, value.places[key]


def all_fields(value: Any) -> Iterator[Fields]:
    if isinstance(value, Fields):
        yield value
    for _key, part, _place in parts(value):
        yield from all_fields(part)


def follow(value: Any, path: Iterable[Any]) -> tuple[Any, Any] | None:
    """The holder and the key, as far along a validator's path as the file goes. It leaves out an effect's word."""
    found: tuple[Any, Any] | None = None
    for step in path:
        if isinstance(value, Fields) and step not in value and len(value) == 1:
            ((word, inner),) = value.items()
            found, value = (value, word), inner
        if isinstance(value, Fields | Items) and step in (value if isinstance(value, dict) else value.places):
            found, value = (value, step), value[step]
    return found


def lower_keys(value: Any) -> None:
    for fields in all_fields(value):
        for key in [key for key in fields if key.lower() not in fields]:
            fields.put(key.lower(), fields.pop(key), fields.places[key])


def mention(value: Any, word: str) -> Place | None:
    """Where this word first stands, as a key or a value."""
    for key, part, place in parts(value):
        if word in (key, part):
            return place
        if found := mention(part, word):
            return found
    return None
