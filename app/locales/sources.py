"""Finds all that must be translated, and says which catalogue it belongs in. Needs a checkout."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from app.games import definitions
from app.locales import SHARED, messages_folder, texts_folder

ROOT = SHARED.parents[1]
READS_AS_PROSE = re.compile(r"[A-Z ]")  # ids and keywords are in lower case, with hyphens


@dataclass(frozen=True)
class Source:
    text: str
    plural: str | None = None
    context: str | None = None

    @property
    def id(self) -> str | tuple[str, str]:
        return (self.text, self.plural) if self.plural else self.text


@cache
def _uses() -> list[tuple[Source, str | None]]:
    """Each use of one of the product's own messages, with the game whose folder it is in."""
    with (ROOT / "babel.cfg").open() as config:
        methods, options = parse_mapping_cfg(config)  # type: ignore[no-untyped-call]

    def holds_source(folder: str) -> bool:
        return Path(folder).relative_to(ROOT).parts[0] in ("app", "templates")

    uses = []
    for file, _line, text, _notes, context in extract_from_dir(ROOT, methods, options, directory_filter=holds_source):
        source = Source(text, None, context) if isinstance(text, str) else Source(text[0], text[1], context)
        uses.append((source, next((part for part in Path(file).parts if part in definitions()), None)))
    return uses


def messages() -> list[Source]:
    return list(dict.fromkeys(source for source, _game in _uses()))


def texts(game: str) -> list[Source]:
    """The names and prose of a game's built-in content: every value of a field in which any value reads as prose."""
    strings = list(_strings(definitions()[game].built_in_pack.data, ""))
    prose = {field for field, text in strings if READS_AS_PROSE.search(text) and field != "id"}
    return list(dict.fromkeys(Source(text) for field, text in strings if field in prose and text))


def by_folder() -> dict[Path, list[Source]]:
    """A game keeps every message that shared code lacks, so adding a game changes no other catalogue."""
    shared = {source for source, game in _uses() if game is None}
    folders = defaultdict(list)
    for source, game in dict.fromkeys(_uses()):
        if game is None or source not in shared:
            folders[messages_folder(game)].append(source)
    return {**folders, **{texts_folder(game): texts(game) for game in definitions()}}


def _strings(data: Any, field: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, str):
        yield field, data
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _strings(value, key)
    elif isinstance(data, list):
        for value in data:
            yield from _strings(value, field)
