"""What is particular to SQLite: how to connect, and the lock that keeps a file to one server."""

import sqlite3
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event

PRAGMAS = ("busy_timeout = 10000", "journal_mode = WAL", "foreign_keys = ON")


def engine_for(url: URL, sync: bool) -> Engine:
    """Without `sync` a commit outlives a crash of the server, but perhaps not of the computer."""
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", partial(_prepare, "FULL" if sync else "NORMAL"))
    event.listen(engine, "begin", _begin)
    return engine


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def lock(file: Path) -> sqlite3.Connection | None:
    """None if someone else has it. It lasts until it is closed or this process ends, however that ends.

    It is a transaction on an empty database beside the real one, since SQLite can lock a file on any system.
    """
    holder = sqlite3.connect(f"{file.resolve()}.lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        holder.execute("PRAGMA journal_mode = OFF")
        holder.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        holder.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return holder


def may_have_committed(error: BaseException) -> bool:
    """Whether a commit that failed in this way may be in the log all the same."""
    return getattr(error, "sqlite_errorname", "") == "SQLITE_IOERR_FSYNC"


def _prepare(synchronous: str, connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out reads and schema changes
    for pragma in (*PRAGMAS, f"synchronous = {synchronous}"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A transaction that asks for the write lock only halfway fails at once if another process has it.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")
