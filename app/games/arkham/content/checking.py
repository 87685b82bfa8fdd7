"""Reads a pack, and refuses one that play would stumble on. A fault names its card."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic import ValidationError

from app.games.arkham.content.ids import Names
from app.games.arkham.content.pack import Content
from app.games.arkham.content.stories import GateCard, Mythos, MythosSort
from app.games.arkham.content.terms import AREAS, MOMENTS, SORTS, STATS, TRAITS
from app.games.arkham.verbs import vocabulary as vocabulary  # registers the words that cards are written in
from app.kernel import Json, Modifier, Trigger, adapter


def read_pack(data: Json) -> Content:
    try:
        content: Content = adapter(Content).validate_python(data, context={"game": "arkham"})
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{_culprit(data, first['loc'])}: {first['msg']}") from error
    for fault in faults(content):
        raise ValueError(fault)
    return content


def _culprit(data: Json, path: tuple[int | str, ...]) -> str:
    match path:
        case (str(section), int(number), *rest) if isinstance(data[section][number], dict):
            return f"{data[section][number].get('id', section)} ({'.'.join(map(str, rest))})"
    return ".".join(map(str, path))


def faults(content: Content) -> Iterator[str]:
    places = (*content.streets, *content.locations, *content.elsewhere, *content.worlds)
    named = (*places, *content.monsters, *content.possessions, *content.investigators)
    groups: tuple[tuple[Any, ...], ...] = (
        named,
        content.ancient_ones,
        content.encounters,
        content.gate_cards,
        content.mythos,
    )
    known = _known_ids(content)
    for cards in groups:
        for id, times in Counter(card.id for card in cards).items():
            if times > 1:
                yield f"{times} cards have the id {id!r}"
        for card in cards:
            for sort, id in _ids_in(card):
                if id not in known[sort]:
                    yield f"{card.id}: there is no {sort} {id!r}"
    for gate_card in content.gate_cards:
        yield from _gate_card_faults(content, gate_card)
    for mythos in content.mythos:
        yield from _mythos_faults(mythos)


def _gate_card_faults(content: Content, card: GateCard) -> Iterator[str]:
    if sum(entry.world is None for entry in card.entries) != 1:
        yield f"{card.id}: a gate card needs one general entry"
    for entry in card.entries:
        if entry.world and card.colour not in content.world[entry.world].colours:
            yield f"{card.id}: {entry.world} never draws a {card.colour} card"


def _mythos_faults(card: Mythos) -> Iterator[str]:
    if card.sort == MythosSort.HEADLINE and (card.modifiers or card.triggers or card.shuts or card.deeds):
        yield f"{card.id}: a headline happens once, so it can have no powers, closures or deeds"
    ends = [when for when in (card.pass_when, card.fail_when) if when is not None]
    if len(ends) != (2 if card.sort == MythosSort.RUMOUR else 0):
        yield f"{card.id}: a rumour, and no other card, needs both pass_when and fail_when"


def _known_ids(content: Content) -> dict[str, Container[str]]:
    return {
        "area": {*content.fixed_areas, *AREAS},
        "place": {*content.street, *content.location},
        "place or here": {*content.street, *content.location, "here"},
        "street": content.street,
        "location": content.location,
        "location or here": {*content.location, "here"},
        "world": content.world,
        "card": content.card,
        "sort of card": SORTS,
        "card or sort of card": {*content.card, *SORTS},
        "monster": content.monster,
        "monster or trait": {*content.monster, *TRAITS},
        "trait": TRAITS,
        "stat": STATS,
        "moment": MOMENTS,
    }


def _ids_in(value: Any, sort: str | None = None) -> Iterator[tuple[str, str]]:
    """Every id in a card, however deep, with the sort of thing that it must name."""
    if isinstance(value, Modifier):
        yield "stat", value.stat
    elif isinstance(value, Trigger):
        yield "moment", value.at
    if isinstance(value, str) and sort:
        yield sort, value
    elif isinstance(value, tuple):
        for item in value:
            yield from _ids_in(item, sort)
    elif is_dataclass(value):
        shape: type = type(value)
        for name, named in _fields(shape).items():
            yield from _ids_in(getattr(value, name), named)


@cache
def _fields(shape: type) -> dict[str, str | None]:
    return {name: _sort_named(hint) for name, hint in get_type_hints(shape, include_extras=True).items()}


def _sort_named(hint: Any) -> str | None:
    if isinstance(hint, Names):
        return hint.sort
    return next((sort for inner in get_args(hint) if (sort := _sort_named(inner))), None)
