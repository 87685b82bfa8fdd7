"""Puts a backup, or another database's rows, in a database's place. It happens whole or not at all."""

from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import DatabaseError as SqliteError

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DatabaseError

from app.db import dumps, sqlite
from app.db.copying import tables_of
from app.db.database import Database
from app.db.migrate import schema_of
from app.db.models import TableRow
from app.services.backups.archive import DUMP, BackupFailed, back_up_into, put_in_place, scratch_in, unpack
from app.services.settings import Settings

DAMAGED = ("SQLITE_NOTADB", "SQLITE_CORRUPT")
SQLITE_PARTS = ("-wal", "-shm", "")


class Occupied(Exception):
    """The database holds data, and nobody asked for it to be replaced."""


@dataclass(frozen=True, slots=True)
class Restored:
    tables: int
    former: Path | None  # where what was replaced has been kept


def restore(file: Path, database: Database, settings: Settings, *, replace: bool) -> Restored:
    with scratch_in(database.file.parent if database.file else settings.folder) as scratch:
        dump = unpack(file, scratch)
        try:
            if database.file:
                return _into_sqlite(dump, database, database.file, settings, replace)
            return _into_postgresql(dump, database, settings, replace)
        except dumps.BadDump as error:
            raise BackupFailed(f"{file} is damaged: {error}.") from error


def move(source: Database, target: Database, settings: Settings, *, replace: bool) -> Restored:
    """From SQLite to PostgreSQL. The source is only read."""
    source.reserve()
    with scratch_in(settings.folder) as scratch:
        dumps.dump(source, scratch / DUMP)
        try:
            return _into_postgresql(scratch / DUMP, target, settings, replace)
        except dumps.BadDump as error:
            raise BackupFailed(f"{source.file} is damaged: {error}.") from error


def _into_postgresql(dump: Path, database: Database, settings: Settings, replace: bool) -> Restored:
    with database.rebuilding() as connection:
        database.require_no_server(connection)
        former = _keep_former(connection, database, settings, replace)
        dumps.clear(connection)
        dumps.load(dump, connection)
        return Restored(_count_tables(connection), former)


def _into_sqlite(dump: Path, database: Database, file: Path, settings: Settings, replace: bool) -> Restored:
    """The new file is built aside, so this works where the old one can no longer be opened."""
    database.reserve()
    built = dump.with_name("built")
    with closing(Database(sqlite.url_of(built))) as new, new.rebuilding() as connection:
        dumps.load(dump, connection)
        tables = _count_tables(connection)
    former = _clear_the_way(database, file, settings, replace) if file.exists() else None
    for part in SQLITE_PARTS[:-1]:
        Path(f"{file}{part}").unlink(missing_ok=True)  # the old log would be played into the new file
    put_in_place(built, file.resolve())
    return Restored(tables, former)


def _clear_the_way(database: Database, file: Path, settings: Settings, replace: bool) -> Path | None:
    try:
        with database.engine.connect() as connection:
            return _keep_former(connection, database, settings, replace)
    except (DatabaseError, SqliteError) as error:
        if not getattr(getattr(error, "orig", error), "sqlite_errorname", "").startswith(DAMAGED):
            raise
        if not replace:
            raise Occupied from error
    finally:
        database.engine.dispose()
    aside = file.with_name(f"{file.name}.damaged-{datetime.now(UTC):%Y-%m-%d-%H%M%S}")
    for part in SQLITE_PARTS:
        if Path(f"{file}{part}").exists():
            Path(f"{file}{part}").rename(f"{aside}{part}")
    return aside


def _keep_former(connection: Connection, database: Database, settings: Settings, replace: bool) -> Path | None:
    if not replace and dumps.holds_data(connection):
        raise Occupied
    if schema_of(connection) is not None:
        return back_up_into(database, settings.backup_folder, "before-restore")
    if database.file and tables_of(connection):
        raise BackupFailed(f"{database.file} is another program's database.")
    return None


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(TableRow)).scalar_one()
