"""Lists of tables: those that a browser has visited, and for the host all of them."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass

from app.db import lookups
from app.kernel import UnreadableSave, Words, _
from app.services.access import Access
from app.services.errors import NotAllowed
from app.services.hall import Hall
from app.services.table import REFEREE, Status, Table
from app.services.tokens import new_token, same, well_formed

logger = logging.getLogger(__name__)

PAGE = 30


@dataclass(frozen=True)
class Listing:
    table: Table
    access: Access

    @property
    def seats(self) -> list[int]:
        return self.access.seats(self.table)

    @property
    def your_move(self) -> bool:
        return any(seat in self.table.waiting_for and not self.table.seats[seat].bot for seat in self.seats)

    @property
    def summary(self) -> Words:
        table = self.table
        if table.status is Status.ABANDONED:
            return _("Abandoned")
        if table.match is None:
            return _("Waiting for players")
        return table.definition.summary(table.content, table.match.view(None))


@dataclass(frozen=True)
class Page:
    listings: list[Listing]
    more: bool


async def record_visit(hall: Hall, keeper: str, access: Access) -> None:
    """Put the table on this browser's list, and out of its archive."""
    await hall.database.write(lookups.record_visit, keeper, access.table_id, access.tokens)


async def archive(hall: Hall, keeper: str, table_id: str, *, archived: bool = True) -> None:
    """Move a table off this browser's list, or back. The table itself is untouched."""
    if well_formed(table_id):
        await hall.database.write(lookups.set_archived, keeper, table_id, archived)


async def your_tables(hall: Hall, keeper: str, *, archived: bool = False, page: int = 0) -> Page:
    """The latest to change come first."""
    visited = await hall.database.read(lookups.visited_tables, keeper, archived)
    rest = list(visited)[max(page, 0) * PAGE :]
    tables = await readable(hall, rest[:PAGE])
    return Page([Listing(table, Access(table.id, tuple(visited[table.id]))) for table in tables], len(rest) > PAGE)


async def host_key(hall: Hall) -> str:
    """The secret in the host's link. It stays the same across restarts."""
    return await hall.database.write(lookups.key, "host", new_token())


async def require_host(hall: Hall, key: str) -> None:
    if not same(key, await host_key(hall)):
        raise NotAllowed(_("This page needs the host's link, which the server prints when it starts."))


async def all_tables(hall: Hall, *, page: int = 0) -> Page:
    """For the host and a club's referees, newest first, each with the referee's link."""
    ids = await hall.database.read(lookups.newest_tables, min(max(page, 0), 2**24) * PAGE, PAGE + 1)
    tables = await readable(hall, ids[:PAGE])
    return Page([Listing(table, Access.to(table, REFEREE)) for table in tables], len(ids) > PAGE)


async def readable(hall: Hall, ids: Iterable[str]) -> list[Table]:
    """One damaged table must not hide the others."""
    tables = []
    for table_id in ids:
        try:
            tables.append(await hall.table(table_id))
        except UnreadableSave as error:
            logger.warning("Table %s cannot be opened. %s", table_id, error)
    return tables
