"""A game's past, read from its snapshots, so no rule runs. A seat of None is an onlooker.

As with `log`, the caller passes only a seat that its viewer holds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from weakref import WeakKeyDictionary

from sqlalchemy.orm import Session

from app.db import moves
from app.kernel import Match, Track, Weight, Words, _, load
from app.services import log
from app.services.errors import NotFound
from app.services.hall import Hall
from app.services.log import LogEntry
from app.services.table import Table

MOST_POINTS = 120
MOST_MISSED = 500


@dataclass(frozen=True, slots=True)
class Moment:
    """The game at one version. Draw only `match.view(seat)`, as for the live game."""

    match: Match
    made_at: datetime
    log: list[LogEntry]  # a page that ends with this version, struck out as it was then
    abandoned: bool  # it has since been undone, or rewound past


@dataclass(frozen=True, slots=True)
class Bookmark:
    """A version of the standing line at which a round began, or a milestone fell."""

    version: int
    heading: Words | None
    milestones: tuple[Words, ...]


@dataclass(frozen=True, slots=True)
class Point:
    """The game's tracks at a bookmark, at the start or at the end."""

    version: int
    heading: Words | None
    tracks: tuple[Track, ...]


_charts: WeakKeyDictionary[Match, list[Point]] = WeakKeyDictionary()


async def match_at(hall: Hall, table: Table, version: int) -> Match:
    """A fresh match, with today's real dice."""
    if not 0 <= version <= table.started().version:
        raise NotFound(_("This game has no such move."))
    snapshot = await hall.database.read(moves.snapshot_at, table.id, version)
    return table.loaded(snapshot.saved)


async def moment(hall: Hall, table: Table, seat: int | None, version: int) -> Moment:
    """Any version from 0 to the latest, those of abandoned lines included."""
    match = await match_at(hall, table, version)
    made_at = await hall.database.read(moves.made_at, table.id, version)
    entries = await log.between(hall, table, seat, version - log.PAGE + 1, version, as_of=version)
    return Moment(match, made_at, entries, version in await log.abandoned_since(hall, table, version))


async def bookmarks(hall: Hall, table: Table, seat: int | None) -> list[Bookmark]:
    marks = []
    for entry in await log.notable(hall, table, seat):
        events = [told.event for told in entry.told]
        headings = [event.words() for event in events if event.weight is Weight.HEADING]
        milestones = tuple(event.words() for event in events if event.milestone)
        if headings or milestones:
            marks.append(Bookmark(entry.version, headings[-1] if headings else None, milestones))
    return marks


async def missed(hall: Hall, table: Table, seat: int | None, seen: int | None = None) -> list[LogEntry]:
    """What has been told since the version last seen, or else since the seat's own last answer, oldest first."""
    version = table.started().version
    if seen is None:
        seen = version if seat is None else await _last_answer(hall, table, seat)
    entries = await log.between(hall, table, seat, max(seen, version - MOST_MISSED) + 1, version)
    return [entry for entry in entries if entry.told and not entry.undone]


async def chart(hall: Hall, table: Table) -> list[Point]:
    """The onlooker's tracks along the standing line, oldest first. A track may be missing from some points."""
    match = table.started()
    if match not in _charts:
        headings = {mark.version: mark.heading for mark in await bookmarks(hall, table, None)}
        versions = _thinned(sorted({0, *headings, match.version}))
        tracks = await hall.database.read(_tracks_at, table, versions)
        _charts[match] = [Point(at, headings.get(at), each) for at, each in zip(versions, tracks, strict=True)]
    return _charts[match]


async def _last_answer(hall: Hall, table: Table, seat: int) -> int:
    version = table.started().version
    entries = await log.between(hall, table, seat, version - MOST_MISSED, version)
    return max((entry.version for entry in entries if entry.seat == seat and entry.proxy is None), default=0)


def _thinned(versions: list[int]) -> list[int]:
    if len(versions) <= MOST_POINTS:
        return versions
    return [versions[point * (len(versions) - 1) // (MOST_POINTS - 1)] for point in range(MOST_POINTS)]


def _tracks_at(session: Session, table: Table, versions: Sequence[int]) -> list[tuple[Track, ...]]:
    saves = (moves.snapshot_at(session, table.id, version).saved for version in versions)
    matches = (load(table.definition, saved, table.pack) for saved in saves)
    return [tuple(table.definition.tracks(match.content, match.view(None))) for match in matches]
