"""Lays one pack's data over another's. Neither is altered."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

from pydantic import Field

from app.kernel.records import Json

TRANSLATIONS = "translations"  # {language: {English text: translation}}
NAMES = "packs"  # of the packs that a table's maker picked, in order
CHANGE = "change"  # {section: [entries with an id, and only the fields that differ]}
REMOVE = "remove"  # {section: [ids], or ALL}
ALL = "all"

Translations: TypeAlias = dict[Annotated[str, Field(pattern="^[a-z]{2,3}(-[A-Za-z]{2,4})?$")], dict[str, str]]


def laid_over(base: Json, layer: Json, keys: Mapping[str, str] | None = None) -> Json:
    """An entry takes the place of the one with its id, or joins its list. A mapping's fields replace those below.

    `keys` names the field that stands for the id, in lists that have none. A list with neither is replaced whole.
    """
    data, keys = dict(base), keys or {}
    for section, ids in layer.get(REMOVE, {}).items():
        key = keys.get(section, "id")
        data[section] = [] if ids == ALL else [entry for entry in data.get(section, ()) if entry[key] not in ids]
    for section, changes in layer.get(CHANGE, {}).items():
        key = keys.get(section, "id")
        changed = {change[key]: change for change in changes}
        data[section] = [entry | changed.get(entry[key], {}) for entry in data.get(section, ())]
    for section, value in layer.items():
        below, key = data.get(section), keys.get(section, "id")
        if section == TRANSLATIONS:
            below = below or {}
            data[section] = below | {tag: below.get(tag, {}) | texts for tag, texts in value.items()}
        elif isinstance(value, dict) and isinstance(below, dict):
            data[section] = below | value
        elif _keyed(value, key) and _keyed(below, key):
            data[section] = list({entry[key]: entry for entry in (*data[section], *value)}.values())
        elif section not in (REMOVE, CHANGE):
            data[section] = value
    return data


def _keyed(entries: Any, key: str) -> bool:
    return isinstance(entries, list) and all(isinstance(entry, dict) and key in entry for entry in entries)
