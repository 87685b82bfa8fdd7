"""What is wrong with a pack's content, in words for its author. Games find flaws, and the checker finds their lines."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any, get_args, get_type_hints

from app.kernel.effects import Choose, Effect
from app.kernel.errors import BadContent
from app.kernel.fields import IdOf
from app.kernel.words import Words, _, joined

MOST_EFFECTS = 100  # on one card
DEEPEST_EFFECT = 8
MOST_LISTED = 24


@dataclass(frozen=True)
class Flaw:
    section: str
    id: str  # of the entry, if it lies in one
    cause: Words
    fix: Words
    value: str = ""  # the word or field at fault, which points to a line of the entry


def refuse_any(flaws: Iterable[Flaw]) -> None:
    for flaw in flaws:
        raise BadContent(_("{entry}: {cause}", entry=flaw.id or flaw.section, cause=flaw.cause), flaw.fix)


def suggestion(given: str, known: Collection[str]) -> Words:
    if near := get_close_matches(given.lower(), known, n=1):
        return _("Did you mean “{name}”?", name=near[0])
    if 0 < len(known) <= MOST_LISTED:
        return _("Use one of these: {names}.", names=joined(known, "comma"))
    return _("Check its spelling against the reference.")


def repeated_ids(sections: Mapping[str, Iterable[Any]]) -> Iterator[Flaw]:
    """Among sections that share their ids."""
    entries = [(section, entry.id) for section, listed in sections.items() for entry in listed]
    times = Counter(id for _section, id in entries)
    for section, id in dict.fromkeys(entries):
        if times[id] > 1:
            yield Flaw(section, id, _("Another entry also has the id “{id}”.", id=id), _("Give each its own id."))


def too_few(content: Any, **least: int) -> Iterator[Flaw]:
    """Among the content's sections of these names."""
    for section, count in least.items():
        if len(getattr(content, section)) < count:
            cause = _("The list needs {least} entries or more.", least=count)
            yield Flaw(section, "", cause, _("Add some, or remove fewer."))


def entry_flaws(section: str, id: str, entry: Any, known: Mapping[str, Collection[str]]) -> Iterator[Flaw]:
    """What any game refuses: an id that names nothing, an empty choice, and effects past counting."""
    effects = []
    for part, sort in nested_in(entry):
        if sort and part not in known[sort]:
            cause = _("There is no “{id}” ({sort}).", id=part, sort=sort)
            yield Flaw(section, id, cause, suggestion(part, known[sort]), part)
        elif isinstance(part, Effect):
            effects.append(part)
        if isinstance(part, Choose) and not part.branches:
            yield Flaw(section, id, _("A choice has no branches."), _("Give it some, or remove it."), "choose")
    if len(effects) > MOST_EFFECTS or max(map(_depth, effects), default=0) > DEEPEST_EFFECT:
        cause = _("A card can have {most} effects, nested {depth} deep.", most=MOST_EFFECTS, depth=DEEPEST_EFFECT)
        yield Flaw(section, id, cause, _("Simplify it, or have it applied by hand."))


def nested_in(value: Any, sort: str | None = None) -> Iterator[tuple[Any, str | None]]:
    """Every record and text in a card, however deep. An id comes with the sort of thing that it must name."""
    if isinstance(value, str):
        yield value, sort
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from nested_in(item, sort)
    elif is_dataclass(value):
        yield value, None
        shape: type = type(value)
        for name, named in _fields(shape).items():
            yield from nested_in(getattr(value, name), named)


def sort_named(hint: Any) -> str | None:
    if isinstance(hint, IdOf):
        return hint.sort
    return next((sort for inner in get_args(hint) if (sort := sort_named(inner))), None)


@cache
def _fields(shape: Any) -> dict[str, str | None]:
    hints = get_type_hints(shape, include_extras=True)
    return {field.name: sort_named(hints[field.name]) for field in fields(shape)}


def _depth(effect: Effect[Any]) -> int:
    return 1 + max((_depth(each) for effects in effect.inner() for each in effects), default=0)
