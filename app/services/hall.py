"""The hall holds every table. All reading and changing goes through it.

Its memory is a cache. On SQLite no other server can write, so the cache is trusted. On PostgreSQL a read first asks
the database for the table's revision, and a write is guarded by it.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from inspect import isawaitable
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from app.db import bot_turns, lookups, nodes
from app.db.database import Database
from app.db.feed import Feed
from app.kernel import AnyDefinition, Refusal, _, adapter
from app.services.errors import Conflict, NotFound
from app.services.events import Signal
from app.services.limits import Pace
from app.services.settings import Settings
from app.services.storage.reading import Reader
from app.services.storage.writing import Clash, History, write, write_imported
from app.services.table import Table, now
from app.services.tokens import new_id, well_formed
from app.services.worker import Worker

Edit: TypeAlias = Callable[[Table], Table | Awaitable[Table]]

TRIES = 25  # a node that loses a race must read the table again, and so is likely to lose the next


class Hall:
    def __init__(self, settings: Settings, games: Mapping[str, AnyDefinition], worker: Worker | None = None) -> None:
        self.settings = settings
        self.games = games
        self.database = Database(settings.database, settings.sync_to_disk)
        self.worker = worker or Worker()
        self.feed = Feed[Signal]()
        self.bot_turn_added = asyncio.Event()
        self.chat_pace = Pace(times=20, seconds=10)
        self.signal_pace = Pace(times=100, seconds=5)  # enough for a ruler that is being dragged
        self.pairing_pace = Pace(times=10, seconds=30)
        self._node = new_id()
        self._reader = Reader(games)
        self._revisions = nodes.Revisions(self.database)
        self._committing: set[str] = set()
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def game(self, game_id: str) -> AnyDefinition:
        if game_id not in self.games:
            raise NotFound(_("There is no game “{game}”.", game=game_id))
        return self.games[game_id]

    async def table(self, table_id: str) -> Table:
        """The table as last committed, by any node."""
        latest = await self._latest_revision(table_id)
        if (cached := self._cache.get(table_id)) and cached.revision >= latest:
            self._cache.move_to_end(table_id)
            return cached
        async with self._lock(table_id):
            self._drop_if_older(table_id, latest)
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
                try:
                    after = await self._edited(before, edit)
                    if after is before:
                        return before
                    return await self._commit(before, replace(after, revision=before.revision + 1, changed_at=now()))
                except Clash:
                    self._cache.pop(table_id, None)
        raise Conflict(_("The table is busy. Try again."))

    async def signal(self, table_id: str, signal: Signal) -> None:
        """Pass it to all who follow the table, on every node."""
        self.feed.publish(table_id, signal)
        if self.database.shared:
            message = {"node": self._node, "table": table_id, "signal": adapter(Signal).dump_python(signal)}
            await self.database.glance(nodes.send_signal, message)

    def forget(self, table_id: str) -> None:
        """For whoever has deleted a table's rows, or changed them and raised its revision, without `change`."""
        self._cache.pop(table_id, None)
        self.feed.publish(table_id)

    async def follow_other_nodes(self) -> None:
        """Runs until it is cancelled, if there can be any."""
        if self.database.shared:
            await nodes.listen(self.database, self)

    def heard_of_change(self, table_id: str, revision: int) -> None:
        cached = self._cache.get(table_id)
        # A commit of this node's wakes the followers when it ends, and they then find whatever is newest.
        if table_id not in self._committing and (cached is None or cached.revision < revision):
            self.forget(table_id)

    def heard_signal(self, message: dict[str, Any]) -> None:
        if message["node"] != self._node:
            self.feed.publish(message["table"], adapter(Signal).validate_python(message["signal"]))

    def missed_news(self) -> None:
        self._cache.clear()
        self.feed.wake_all()
        self.bot_turn_added.set()

    async def check_health(self) -> None:
        await self.database.read(lookups.ping)

    def close(self) -> None:
        self.worker.close()
        self.database.close()

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _latest_revision(self, table_id: str) -> int:
        """What a cached table must have reached."""
        if not (self.database.shared and well_formed(table_id)):
            return 0
        if (revision := await self._revisions.of(table_id)) is None:
            self._cache.pop(table_id, None)
            raise NotFound(_("There is no such table."))
        return revision

    def _drop_if_older(self, table_id: str, revision: int) -> None:
        if (cached := self._cache.get(table_id)) and cached.revision < revision:
            del self._cache[table_id]

    async def _edited(self, table: Table, edit: Edit) -> Table:
        """A refusal, or no change, meets no guard in the database. So it stands only if the table was the latest."""
        try:
            edited = edit(table)
            after = await edited if isawaitable(edited) else edited
        except Refusal:
            await self._require_latest(table)
            raise
        if after is table:
            await self._require_latest(table)
        return after

    async def _require_latest(self, table: Table) -> None:
        if await self._latest_revision(table.id) > table.revision:
            raise Clash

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
        # A table's revision guards its own rows, but not a pack, which two tables may bring at once.
        transact = self.database.write_guarded if before and before.pack is after.pack else self.database.write
        self._committing.add(after.id)
        try:
            await transact(write, before, after, bot_due)
            self._remember(after)
        except BaseException:
            # It may or may not have landed, and only the database knows.
            self._cache.pop(after.id, None)
            raise
        finally:
            self._committing.discard(after.id)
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
        followed = self.feed.followed
        while len(self._cache) > self.settings.cached_tables + len(followed):
            del self._cache[next(id for id in self._cache if id not in followed)]
