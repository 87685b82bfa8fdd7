"""The connection. Every wait for the disk happens in a thread, so the event loop never stalls."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InternalError, OperationalError
from sqlalchemy.orm import Session

from app.db import postgresql, sqlite
from app.db.postgresql import Lock

P = ParamSpec("P")
T = TypeVar("T")

THREADS = 4
TRIES = 3


class NotSaved(OperationalError):
    """A write failed, and certainly changed nothing. After any other OperationalError, only the database knows."""


class InUse(Exception):
    """A server is running on this database. The message says what to do."""


class Database:
    def __init__(self, url: str | URL, sync: bool = True) -> None:
        try:
            url = make_url(url)
        except ValueError as error:
            raise ArgumentError("The port is not a number.") from error
        if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
            raise ArgumentError("Only SQLite and PostgreSQL are supported.")
        self.shared = url.get_backend_name() != "sqlite"  # other nodes may be writing to it too
        self.file = None if self.shared else Path(url.database or "")
        if self.shared:
            self.engine = postgresql.engine_for(url, 2 * THREADS)
            self.reading_engine: Engine = self.engine.execution_options(isolation_level="REPEATABLE READ")
            self._glancing_engine: Engine = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        else:
            self.engine = self.reading_engine = self._glancing_engine = sqlite.engine_for(url, sync)
        self.writing_engine = self.engine.execution_options(writing=True)
        self._readers = ThreadPoolExecutor(THREADS, "db-read")
        # SQLite takes one writer at a time, and a queue is fairer than its own retrying.
        self._writers = ThreadPoolExecutor(THREADS if self.shared else 1, "db-write")
        self._held = ExitStack()
        self._reserved = False

    async def read(self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All that the query reads is of one moment."""
        return await _transact(self._readers, self.reading_engine, lambda session: query(session, *args, **kwargs))

    async def glance(self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a single statement that stores nothing. It spares PostgreSQL the round trips of a transaction."""
        return await _transact(self._readers, self._glancing_engine, lambda session: query(session, *args, **kwargs))

    async def write(self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one transaction, and return once it is on the disk.

        These run one at a time, across all nodes, so a query may look first and then act on what it saw.
        """

        def in_turn(session: Session) -> T:
            if self.shared:
                postgresql.hold(session.connection(), Lock.WRITING)
            return query(session, *args, **kwargs)

        return await self.write_guarded(in_turn)

    async def write_guarded(self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `write`, for a query that guards its own rows, and so need not wait its turn."""
        return await _transact(self._writers, self.writing_engine, lambda session: query(session, *args, **kwargs))

    def reserve(self) -> None:
        """Keep servers off an SQLite file until this is closed, since they would not hear of each other's moves."""
        if self.file and not self._reserved:
            if (lock := sqlite.lock(self.file)) is None:
                raise InUse("Stop it first: an SQLite file takes one server at a time, and several need PostgreSQL.")
            self._held.enter_context(closing(lock))
            self._reserved = True

    def require_no_server(self, connection: Connection) -> None:
        """Or InUse. None can start serving before this transaction ends."""
        self.reserve()
        if (
            self.shared
            and not connection.exec_driver_sql(f"SELECT pg_try_advisory_xact_lock({Lock.SERVING:d})").scalar()
        ):
            raise InUse("Stop every node first.")

    @contextmanager
    def rebuilding(self) -> Iterator[Connection]:
        """A transaction that may change the schema. Only one runs at a time, across all nodes."""
        with self.writing_engine.connect() as connection:
            if not self.shared:
                # SQLite alters a table by dropping it and making it anew, which would delete all that refers to it.
                connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
            try:
                with connection.begin():
                    if self.shared:
                        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                        postgresql.hold(connection, Lock.MIGRATING)
                    yield connection
            finally:
                if not self.shared and not connection.invalidated:
                    connection.connection.cursor().execute("PRAGMA foreign_keys = ON")

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()
        self._held.close()


async def _transact(threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Session], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, _run, engine, work)


def _run(engine: Engine, work: Callable[[Session], T], tries: int = TRIES) -> T:
    committing = False
    try:
        with Session(engine, expire_on_commit=False) as session, session.begin():
            result = work(session)
            session.flush()
            committing = True
        return result
    except DBAPIError as error:
        cause, lost = error.orig, error.connection_invalidated
        # PostgreSQL calls a failed write to its log an internal error, and so too a write to a read-only standby.
        if cause is None or not (lost or isinstance(error, OperationalError | InternalError)):
            raise
        in_doubt = committing and (engine.name != "sqlite" or sqlite.may_have_committed(cause))
        # After the database restarts, the pool's connections turn out to be dead only when they are used.
        if tries > 1 and not in_doubt and (lost or getattr(cause, "sqlstate", "") == postgresql.DEADLOCK):
            return _run(engine, work, tries - 1)
        unsaved = not in_doubt and engine.get_execution_options().get("writing")
        raise (NotSaved if unsaved else OperationalError)(error.statement, None, cause) from error
