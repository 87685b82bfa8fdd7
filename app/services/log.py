"""The game's log, as one viewer may read it. A seat of None is an onlooker."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from app.db import moves
from app.kernel import Entry, Told, Weight, load_entry
from app.services.hall import Hall
from app.services.table import Table

PAGE = 50


@dataclass(frozen=True, slots=True)
class LogEntry:
    version: int
    seat: int | None  # who answered
    told: tuple[Told, ...]  # may be empty
    undone: bool
    undoes: int | None


async def between(hall: Hall, table: Table, seat: int | None, first: int, last: int) -> list[LogEntry]:
    """The versions from `first` to `last` that exist, oldest first. Recent ones need no query."""
    if table.version is None:
        return []
    first, last = max(first, 0), min(last, table.version)
    if first > last:
        return []
    if first >= table.journal[0].version:
        recent = [entry for entry in table.journal if first <= entry.version <= last]
        return _as_read(recent, seat, {entry.undoes for entry in table.journal})
    saved = await hall.database.read(moves.entries_between, table.id, first, last)
    undone = await hall.database.read(moves.undone_versions, table.id, first)
    return _as_read((load_entry(table.definition, entry) for entry in saved), seat, undone)


async def page(hall: Hall, table: Table, seat: int | None, before: int | None = None) -> list[LogEntry]:
    """The entries just before a version, or the latest. There are earlier ones unless the first is version 0."""
    end = (table.version or 0) + 1
    before = end if before is None else min(before, end)
    return await between(hall, table, seat, before - PAGE, before - 1)


async def milestones(hall: Hall, table: Table, seat: int | None) -> list[Told]:
    """The story of the game, for its end screen: its milestones, under the headings of the rounds that had any."""
    saved = await hall.database.read(moves.milestone_entries, table.id)
    undone = await hall.database.read(moves.undone_versions, table.id, 0)
    entries = _as_read((load_entry(table.definition, entry) for entry in saved), seat, undone)
    story: list[Told] = []
    heading: list[Told] = []
    for told in (told for entry in entries if not entry.undone for told in entry.told):
        if told.event.weight is Weight.HEADING:
            heading = [told]
        elif told.event.milestone:
            story += [*heading, told]
            heading = []
    return story


def _as_read(entries: Iterable[Entry], seat: int | None, undone: Container[int | None]) -> list[LogEntry]:
    return [
        LogEntry(
            version=entry.version,
            seat=entry.seat,
            told=tuple(told for told in entry.told if told.reaches(seat)),
            undone=entry.version in undone,
            undoes=entry.undoes,
        )
        for entry in entries
    ]
