"""The game's log, as one viewer may read it. A seat of None is an onlooker."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from app.db import moves
from app.kernel import Entry, Told, Weight
from app.kernel.journal import MARKS, Act, Proxy, abandoned
from app.kernel.saves import load_entry
from app.services.events import AnsweredFor
from app.services.hall import Hall
from app.services.table import Table

PAGE = 50


@dataclass(frozen=True, slots=True)
class LogEntry:
    version: int
    seat: int | None  # who answered
    told: tuple[Told, ...]  # may be empty
    undone: bool  # taken back, or rewound past
    undoes: int | None
    act: Act = "answer"
    rewinds_to: int | None = None
    proxy: Proxy | None = None
    decision: str = ""  # the kind that was answered, or a correction's


async def between(
    hall: Hall, table: Table, seat: int | None, first: int, last: int, as_of: int | None = None
) -> list[LogEntry]:
    """The versions from `first` to `last` that exist, oldest first. Recent ones need no query."""
    if table.version is None:
        return []
    first, last = max(first, 0), min(last, table.version)
    if first > last:
        return []
    undone = await abandoned_since(hall, table, first, as_of)
    if first >= table.journal[0].version:
        return _as_read(table, (entry for entry in table.journal if first <= entry.version <= last), seat, undone)
    saved = await hall.database.read(moves.entries_between, table.id, first, last)
    return _as_read(table, (load_entry(table.definition, entry) for entry in saved), seat, undone)


async def abandoned_since(hall: Hall, table: Table, first: int, as_of: int | None = None) -> set[int]:
    """The versions from `first` on that have been undone or rewound past: by now, or by the version `as_of`."""
    last = table.started().version if as_of is None else as_of
    if first >= table.journal[0].version:
        return abandoned([entry for entry in table.journal if entry.version <= last])
    return abandoned(await hall.database.read(moves.turnings, table.id, first, last))


async def notable(hall: Hall, table: Table, seat: int | None) -> list[LogEntry]:
    """The standing entries that hold a heading or a milestone."""
    if table.version is None:
        return []
    saved = await hall.database.read(moves.milestone_entries, table.id)
    undone = await abandoned_since(hall, table, 0)
    entries = _as_read(table, (load_entry(table.definition, entry) for entry in saved), seat, undone)
    return [entry for entry in entries if not entry.undone and entry.version <= table.version]


async def page(hall: Hall, table: Table, seat: int | None, before: int | None = None) -> list[LogEntry]:
    """The entries just before a version, or the latest. There are earlier ones unless the first is version 0."""
    end = (table.version or 0) + 1
    before = end if before is None else min(before, end)
    return await between(hall, table, seat, before - PAGE, before - 1)


async def milestones(hall: Hall, table: Table, seat: int | None) -> list[Told]:
    """The story of the game, for its end screen: its milestones, under the headings of the rounds that had any."""
    story: list[Told] = []
    heading: list[Told] = []
    for told in (told for entry in await notable(hall, table, seat) for told in entry.told):
        if told.event.weight is Weight.HEADING:
            heading = [told]
        elif told.event.milestone:
            story += [*heading, told]
            heading = []
    return story


def _as_read(table: Table, entries: Iterable[Entry], seat: int | None, undone: Container[int]) -> list[LogEntry]:
    return [
        LogEntry(
            version=entry.version,
            seat=entry.seat,
            told=(*_proxy_line(table, entry), *(told for told in entry.told if told.reaches(seat))),
            undone=entry.version in undone and entry.act not in MARKS,
            undoes=entry.undoes,
            act=entry.act,
            rewinds_to=entry.rewinds_to,
            proxy=entry.proxy,
            decision=entry.decision,
        )
        for entry in entries
    ]


def _proxy_line(table: Table, entry: Entry) -> list[Told]:
    if entry.proxy is None or entry.seat is None:
        return []
    return [Told(AnsweredFor(table.seats[entry.seat].person, entry.proxy))]
