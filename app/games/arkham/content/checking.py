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
from app.games.arkham.content.terms import AREAS, MOMENTS, SIX_SKILLS, SORTS, STATS, TRAITS
from app.games.arkham.content.town import ASYLUM, HOSPITAL, JAIL, LOST, OUTSKIRTS, POLICE_STATION, SKY
from app.games.arkham.verbs.vocabulary import COSTS
from app.kernel import Branch, Choose, Json, Modifier, Trigger, adapter

MOST_PLAYERS = 8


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
    yield from _gaps(content)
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
            for part, sort in _parts(card):
                if sort and part not in known[sort]:
                    yield f"{card.id}: there is no {sort} {part!r}"
                if isinstance(part, Choose) and not any(map(_is_free, part.branches)):
                    yield f"{card.id}: a choice needs one branch that is free of costs and needs"
    for sheet in content.investigators:
        if sorted(sheet.tops) != sorted(SIX_SKILLS):
            yield f"{sheet.id}: tops must give the six skills"
    for gate_card in content.gate_cards:
        yield from _gate_card_faults(content, gate_card)
    for mythos in content.mythos:
        yield from _mythos_faults(mythos)


def _gaps(content: Content) -> Iterator[str]:
    """What the rules themselves call for."""
    for place in (SKY, OUTSKIRTS, LOST, JAIL, HOSPITAL, ASYLUM, POLICE_STATION):
        if place not in content.place:
            yield f"the rules need the place {place!r}"
    if len(content.investigators) < MOST_PLAYERS or not content.ancient_ones:
        yield f"a pack needs {MOST_PLAYERS} investigators and an Ancient One"
    if not any(card.gate and card.sort == MythosSort.HEADLINE for card in content.mythos):
        yield "a pack needs a mythos card with a gate that is a headline"


def _is_free(branch: Branch) -> bool:
    return branch.needs is None and not any(isinstance(effect, COSTS) for effect in branch.then)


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


def _parts(value: Any, sort: str | None = None) -> Iterator[tuple[Any, str | None]]:
    """Every record and id in a card, however deep. An id comes with the sort of thing that it must name."""
    if isinstance(value, Modifier):
        yield value.stat, "stat"
    elif isinstance(value, Trigger):
        yield value.at, "moment"
    if isinstance(value, str):
        yield value, sort
    elif isinstance(value, tuple):
        for item in value:
            yield from _parts(item, sort)
    elif is_dataclass(value):
        yield value, None
        shape: type = type(value)
        for name, named in _fields(shape).items():
            yield from _parts(getattr(value, name), named)


@cache
def _fields(shape: type) -> dict[str, str | None]:
    return {name: _sort_named(hint) for name, hint in get_type_hints(shape, include_extras=True).items()}


def _sort_named(hint: Any) -> str | None:
    if isinstance(hint, Names):
        return hint.sort
    return next((sort for inner in get_args(hint) if (sort := _sort_named(inner))), None)
