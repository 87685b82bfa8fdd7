"""Matches and journal entries as JSON bytes, upgraded on reading."""

from typing import Any

from pydantic_core import from_json

from app.kernel.errors import UnreadableSave
from app.kernel.journal import Entry
from app.kernel.match import AnyDefinition, Match
from app.kernel.packs import Pack
from app.kernel.records import adapter
from app.kernel.state import State
from app.kernel.words import _


def save(match: Match) -> bytes:
    return _write(match.definition, "state", _state_type(match.definition), match.state)


def load(definition: AnyDefinition, saved: bytes, pack: Pack | None = None) -> Match:
    return Match(definition, _read(definition, "state", _state_type(definition), saved), pack)


def copied(match: Match) -> Match:
    copy = load(match.definition, save(match), match.pack)
    copy.game.real_dice = match.game.real_dice
    return copy


def save_entry(definition: AnyDefinition, entry: Entry) -> bytes:
    return _write(definition, "entry", Entry, entry)


def load_entry(definition: AnyDefinition, saved: bytes) -> Entry:
    entry: Entry = _read(definition, "entry", Entry, saved)
    return entry


def _state_type(definition: AnyDefinition) -> Any:
    generic: Any = State
    return generic[definition.world_type]


def _write(definition: AnyDefinition, part: str, shape: Any, value: Any) -> bytes:
    body = adapter(shape).dump_json(value, warnings="error")
    return b'{"format":%d,"%s":%s}' % (definition.format, part.encode(), body)


def _read(definition: AnyDefinition, part: str, shape: Any, saved: bytes) -> Any:
    try:
        envelope = from_json(saved)
        data = envelope[part]
        for upgrade in definition.upgrades_from(envelope["format"]):
            data = getattr(upgrade, part)(data)
        return adapter(shape).validate_python(data)
    except (ValueError, KeyError, TypeError) as error:
        raise UnreadableSave(_("This table's save is damaged: {cause}", cause=str(error))) from error
