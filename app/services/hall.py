"""The hall holds every table. All reading and changing goes through it."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from inspect import isawaitable
from typing import TypeAlias
from weakref import WeakValueDictionary

from app.db import bot_turns, lookups
from app.db.database import Database
from app.db.feed import Feed
from app.kernel import AnyDefinition, _
from app.services.errors import Conflict, NotFound
from app.services.events import Signal
from app.services.limits import Pace
from app.services.settings import Settings
from app.services.storage.reading import Reader
from app.services.storage.writing import Clash, History, write, write_imported
from app.services.table import Table, now
from app.services.tokens import well_formed
from app.services.worker import Worker

Edit: TypeAlias = Callable[[Table], Table | Awaitable[Table]]

TRIES = 5


class Hall:
    def __init__(self, settings: Settings, games: Mapping[str, AnyDefinition], worker: Worker | None = None) -> None:
        self.settings = settings
        self.games = games
        self.database = Database(settings.database)
        self.worker = worker or Worker()
        self.feed = Feed[Signal]()
        self.bot_turn_added = asyncio.Event()
        self.chat_pace = Pace(times=20, seconds=10)
        self.signal_pace = Pace(times=100, seconds=5)  # enough for a ruler that is being dragged
        self.pairing_pace = Pace(times=10, seconds=30)
        self._reader = Reader(games)
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def game(self, game_id: str) -> AnyDefinition:
        if game_id not in self.games:
            raise NotFound(_("There is no game “{game}”.", game=game_id))
        return self.games[game_id]

    async def table(self, table_id: str) -> Table:
        """The table as last committed."""
        if table_id in self._cache:
            self._cache.move_to_end(table_id)
            return self._cache[table_id]
        async with self._lock(table_id):
            return await self._current(table_id)

    async def add(self, table: Table) -> Table:
        return await self._commit(None, table)

    async def add_with_history(self, table: Table, history: History) -> None:
        await self.database.write(write_imported, table, history, self._bot_due(table))

    async def reschedule(self, table: Table) -> None:
        """For a turn that was claimed before it was due."""
        await self.database.write(bot_turns.reschedule, table.id, table.revision, self._bot_due(table))

    async def change(self, table_id: str, edit: Edit) -> Table:
        """Commit what `edit` makes of the table, and tell its followers. After a clash, `edit` runs again."""
        async with self._lock(table_id):
            for _try in range(TRIES):
                before = await self._current(table_id)
                edited = edit(before)
                after = await edited if isawaitable(edited) else edited
                if after is before:
                    return before
                try:
                    return await self._commit(before, replace(after, revision=before.revision + 1, changed_at=now()))
                except Clash:
                    continue
        raise Conflict(_("The table is busy. Try again."))

    async def check_health(self) -> None:
        await self.database.read(lookups.ping)

    def close(self) -> None:
        self.worker.close()
        self.database.close()

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _current(self, table_id: str) -> Table:
        table = self._cache.get(table_id)
        if table is None and well_formed(table_id):
            table = await self.database.read(self._reader.read, table_id)
        if table is None:
            raise NotFound(_("There is no such table."))
        self._remember(table)
        return table

    async def _commit(self, before: Table | None, after: Table) -> Table:
        bot_due = self._bot_due(after)
        try:
            await self.database.write(write, before, after, bot_due)
            self._remember(after)
        except BaseException:
            # It may or may not have landed, and only the database knows.
            self._cache.pop(after.id, None)
            raise
        finally:
            self.feed.publish(after.id)
        if bot_due:
            self.bot_turn_added.set()
        return after

    def _bot_due(self, table: Table) -> datetime | None:
        if not table.bots_to_move:
            return min(table.alarms.values(), default=None)
        only_bots = all(seat.bot for seat in table.seats)
        return now() + timedelta(seconds=self.settings.bot_pause if only_bots else 0)

    def _remember(self, table: Table) -> None:
        self._cache[table.id] = table
        self._cache.move_to_end(table.id)
        if len(self._cache) > self.settings.cached_tables:
            self._cache.popitem(last=False)
