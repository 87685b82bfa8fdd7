"""Pydantic's findings on one entry, in words for a pack's author."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from app.kernel import BadContent, Record, Words, _, adapter
from app.kernel.flaws import suggestion
from app.services.packs.faults import Fault, Place
from app.services.packs.placed import follow
from app.services.spreadsheets.cells import quoted

LARGEST_NUMBER = 10_000
WRITTEN_AS = {
    "int": _("Give a whole number."),
    "float": _("Give a number."),
    "bool": _("Give “true” or “false”."),
    "string": _("Give a text, in quotation marks if it looks like a number."),
    "tuple": _("Give a list, in square brackets or with a dash before each item."),
    "dict": _("Give its fields, each as “name: value”."),
    "dataclass": _("Give its fields, each as “name: value”."),
}


def shape_faults(shape: Any, value: Any, place: Place, game: str = "", entry: str = "") -> list[Fault]:
    try:
        read = adapter(shape).validate_python(value, context={"game": game})
    except ValidationError as error:
        if sum(_mend_case(value, each) for each in error.errors()):
            return shape_faults(shape, value, place, game, entry)
        found = [each for each in error.errors() if not _follows_from_another(each, error.errors())]
        return [Fault(_place(value, each) or place, *_explained(each, shape, value, game), entry) for each in found]
    if all(abs(number) <= LARGEST_NUMBER for number in _numbers(read)):
        return []
    return [Fault(place, _("It has a number beyond {most}.", most=LARGEST_NUMBER), _("Make it smaller."), entry)]


def _place(value: Any, error: ErrorDetails) -> Place | None:
    found = follow(value, error["loc"])
    return found[0].places[found[1]] if found else None


def _mend_case(value: Any, error: ErrorDetails) -> bool:
    """“Gear” will do for “gear”."""
    given, found = error["input"], follow(value, error["loc"])
    if error["type"] not in ("enum", "literal_error") or not isinstance(given, str) or not found:
        return False
    holder, key = found
    if holder[key] != given or given == given.lower():
        return False
    holder[key] = given.lower()
    return True


def _follows_from_another(error: ErrorDetails, all_errors: list[ErrorDetails]) -> bool:
    """A list is counted without its bad items, and a misspelt field is also missing."""
    path = error["loc"]
    if error["type"] == "too_short":
        return any(len(other["loc"]) > len(path) and other["loc"][: len(path)] == path for other in all_errors)
    strays = (other["loc"] for other in all_errors if other["type"] == "unexpected_keyword_argument")
    return error["type"] == "missing" and any(
        stray[:-1] == path[:-1] and get_close_matches(str(stray[-1]).lower(), [str(path[-1])]) for stray in strays
    )


def _explained(error: ErrorDetails, shape: Any, value: Any, game: str) -> tuple[Words, Words]:
    kind, limits, path = error["type"], error.get("ctx", {}), error["loc"]
    name = next((step for step in reversed(path) if isinstance(step, str) and step != "[key]"), "")
    given = "…" if isinstance(error["input"], dict | list) else quoted(str(error["input"]))
    if isinstance(bad := limits.get("error"), BadContent):
        return bad.words, bad.fix
    if kind == "missing" and path and isinstance(path[-1], int):
        return _("“{field}” has too few values.", field=name), _("Compare it with a built-in entry.")
    if kind == "missing" or (error["input"] is None and name and kind.endswith("_type")):
        return _("“{field}” is missing.", field=name), _("Add it.")
    if kind == "unexpected_keyword_argument":
        known = _names(shape, value, path, game)
        return _("There is no field “{field}” here.", field=quoted(name)), suggestion(name, known)
    cause = _("“{field}” cannot be “{value}”.", field=name, value=given) if name else _("This entry cannot be read.")
    if kind in ("enum", "literal_error"):
        return cause, suggestion(given, re.findall(r"[\w-]+", limits["expected"].replace(" or ", ", ")))
    if kind == "greater_than_equal":
        return cause, _("The least is {least}.", least=limits["ge"])
    if kind == "less_than_equal":
        return cause, _("The most is {most}.", most=limits["le"])
    if kind in ("too_long", "string_too_long"):
        return _("“{field}” is too long.", field=name), _("The most is {most}.", most=limits["max_length"])
    if kind == "too_short":
        return _("“{field}” has too few values.", field=name), _("The least is {least}.", least=limits["min_length"])
    if kind == "value_error":
        return _("It breaks a rule: {rule}.", rule=str(bad)), _("Compare it with a built-in entry.")
    return cause, WRITTEN_AS.get(kind.partition("_")[0], _("Compare it with a built-in entry."))


def _names(shape: Any, value: Any, path: tuple[int | str, ...], game: str) -> list[str]:
    """The fields that could stand at the end of this path."""
    shapes = _records_in(shape, game)
    for step in path[:-1]:
        if isinstance(step, str):
            shapes = [inner for each in shapes for inner in _records_in(_hints(each).get(step), game)]
    if (found := follow(value, path[:-1])) and isinstance(written := found[0][found[1]], dict) and len(written) == 1:
        # An effect: its word says which of the family it is.
        shapes = [each for each in shapes if str(getattr(each, "kind", "")).partition(".")[2] in written] or shapes
    return sorted({field.name for each in shapes for field in fields(each)})


def _records_in(hint: Any, game: str) -> list[Any]:
    shape = get_origin(hint) or hint
    if isinstance(shape, type) and Record in shape.__bases__:
        return list(shape.vocabulary(game).values())  # type: ignore[attr-defined]
    return [hint] if is_dataclass(hint) else [each for inner in get_args(hint) for each in _records_in(inner, game)]


@cache
def _hints(shape: Any) -> dict[str, Any]:
    return get_type_hints(shape)


def _numbers(value: Any) -> Iterator[float]:
    if isinstance(value, int | float):
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _numbers(item)
    elif is_dataclass(value):
        yield from _numbers(tuple(getattr(value, field.name) for field in fields(value)))
