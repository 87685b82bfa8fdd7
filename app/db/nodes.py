"""How nodes on one PostgreSQL keep up with each other.

A trigger tells them all "table T is at revision N" as each change commits. That news only wakes viewers, so it may be
late or lost. What keeps an answer from being stale is `Revisions`, which asks the database.
"""

import asyncio
import json
import logging
from collections.abc import Collection
from typing import Any, Protocol

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.models import TableRow
from app.db.postgresql import Lock

logger = logging.getLogger(__name__)

CHANGES, SIGNALS = "doomtrack_changes", "doomtrack_signals"
QUIET_SECONDS = 10  # after so long, make sure that the line is still open
RETRY_SECONDS = 0.5


class Listener(Protocol):
    def heard_of_change(self, table_id: str, revision: int) -> None: ...

    def heard_signal(self, message: dict[str, Any]) -> None: ...

    def missed_news(self) -> None: ...


async def listen(database: Database, listener: Listener) -> None:
    """Runs until it is cancelled, and connects again for as long as it takes."""
    import psycopg  # a server on SQLite never loads it

    _, address = database.engine.dialect.create_connect_args(database.engine.url)
    connected = True
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **address) as line:
                await line.execute(f"SELECT pg_advisory_lock_shared({Lock.SERVING:d})")
                await line.execute(f"LISTEN {CHANGES}; LISTEN {SIGNALS}")
                connected = True
                listener.missed_news()
                while True:
                    async for news in line.notifies(timeout=QUIET_SECONDS):
                        _pass_on(news.channel, news.payload, listener)
                    await line.execute("SELECT 1")
        except psycopg.Error as error:
            if connected:
                logger.warning("This node cannot hear the others, and will keep trying: %s", error)
            connected = False
        await asyncio.sleep(RETRY_SECONDS)


def _pass_on(channel: str, payload: str, listener: Listener) -> None:
    try:
        if channel == CHANGES:
            table_id, revision = payload.split()
            listener.heard_of_change(table_id, int(revision))
        else:
            listener.heard_signal(json.loads(payload))
    except (ValueError, KeyError, TypeError):
        logger.warning("News on %s could not be read.", channel)


def send_signal(session: Session, message: dict[str, Any]) -> None:
    """PostgreSQL passes on at most 8,000 bytes."""
    session.execute(select(func.pg_notify(SIGNALS, json.dumps(message, ensure_ascii=False))))


class Revisions:
    """Asks what revision tables are at. All who ask while one query runs share the next."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._wanted: set[str] = set()
        self._next: asyncio.Task[dict[str, int]] | None = None

    async def of(self, table_id: str) -> int | None:
        """No older than this call. None if there is no such table."""
        self._wanted.add(table_id)
        self._next = self._next or asyncio.create_task(self._ask())
        return (await asyncio.shield(self._next)).get(table_id)

    async def _ask(self) -> dict[str, int]:
        async with self._turn:
            wanted, self._wanted, self._next = self._wanted, set(), None
            return await self._database.glance(_revisions, wanted)


def _revisions(session: Session, ids: Collection[str]) -> dict[str, int]:
    rows = session.connection().execute(select(TableRow.id, TableRow.revision).where(TableRow.id.in_(ids)))
    return dict(rows.all())
