"""The connection. Every wait for the disk happens in a thread, so the event loop never stalls."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from sqlite3 import Connection as SqliteConnection
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.orm import Session

P = ParamSpec("P")
T = TypeVar("T")

THREADS = 4
SQLITE_PRAGMAS = ("busy_timeout = 10000", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")


class Database:
    def __init__(self, url: str) -> None:
        # An error's message would otherwise quote its parameters, and put tokens in the log.
        self.engine = create_engine(url, hide_parameters=True)
        self.writing_engine = self.engine.execution_options(writing=True)
        sqlite = self.engine.dialect.name == "sqlite"
        if sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)
            event.listen(self.engine, "begin", _begin_sqlite)
        self._readers = ThreadPoolExecutor(THREADS, "db-read")
        # SQLite takes one writer at a time, and a queue is fairer than its own retrying.
        self._writers = ThreadPoolExecutor(1 if sqlite else THREADS, "db-write")

    async def read(self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _transact(self._readers, self.engine, lambda session: query(session, *args, **kwargs))

    async def write(self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one transaction, and return once it is on the disk."""
        return await _transact(self._writers, self.writing_engine, lambda session: query(session, *args, **kwargs))

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()


async def _transact(threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Session], T]) -> T:
    def run() -> T:
        with Session(engine, expire_on_commit=False) as session, session.begin():
            return work(session)

    return await asyncio.get_running_loop().run_in_executor(threads, run)


def _prepare_sqlite(connection: SqliteConnection, _record: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out reads and schema changes
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that asks for the write lock only halfway fails at once if another process has it.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")
