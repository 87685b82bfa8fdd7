"""A dump is an SQLite file that holds every row of a database at one moment, whichever kind that was."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, NullPool, Table, create_engine, inspect

from app.db import sqlite
from app.db.copying import any_order, copy_rows, has_rows, resume_counting, tables_of
from app.db.database import Database
from app.db.migrate import known_schema_of, known_schemas, schema_of, upgrade
from app.db.schema import metadata

SCHEMA_TABLE = "alembic_version"
# A server fills these by itself, before anyone has used it.
BOOKKEEPING = (SCHEMA_TABLE, "keys", "backups")


class BadDump(Exception):
    """Its tables are not those of the schema that it names."""


def dump(database: Database, file: Path) -> None:
    """It holds up no move."""
    if not database.shared:
        with closing(database.engine.raw_connection()) as connection:
            connection.cursor().execute("VACUUM INTO ?", (str(file),))
        return
    with database.reading_engine.begin() as source, opened(file) as target:
        origins = tables_of(source)
        for name in _own_tables(source):
            plain = Table(name, MetaData(), *(Column(c.name, c.type.as_generic()) for c in origins[name].columns))
            plain.create(target)
            copy_rows(source, origins[name], target, plain)


def load(file: Path, target: Connection) -> None:
    """Build the dump's own schema in an empty target, fill it, and upgrade that. Only rows are taken from the file."""
    with opened(file) as source:
        schema = known_schema_of(source)
        if schema is None:
            raise BadDump("it names no schema")
        others = {SCHEMA_TABLE, *inspect(target).get_table_names()}
        upgrade(target, schema)
        origins = tables_of(source)
        destinations = {name: built for name, built in tables_of(target).items() if name not in others}
        with any_order(target, destinations):
            for name, destination in destinations.items():
                if name not in origins or set(origins[name].columns.keys()) != set(destination.columns.keys()):
                    raise BadDump(f"“{name}” is missing, or has other columns")
                target.execute(destination.delete())  # a migration may have put rows there
                copy_rows(source, origins[name], target, destination)
                resume_counting(target, destination)
    upgrade(target)


def clear(target: Connection) -> None:
    """Drop Doomtrack's tables from PostgreSQL."""
    if names := _own_tables(target):
        target.exec_driver_sql(f"DROP TABLE {', '.join(map(target.dialect.identifier_preparer.quote, names))}")


def holds_data(connection: Connection) -> bool:
    own = set(_own_tables(connection)).difference(BOOKKEEPING)
    return any(has_rows(connection, stored) for name, stored in tables_of(connection).items() if name in own)


@contextmanager
def opened(file: Path) -> Iterator[Connection]:
    with create_engine(sqlite.url_of(file), poolclass=NullPool, hide_parameters=True).begin() as connection:
        yield connection


def _own_tables(connection: Connection) -> list[str]:
    """Another program's are left alone. But a newer release may have added any."""
    schema, names = schema_of(connection), inspect(connection).get_table_names()
    if schema is None:
        return []
    return [name for name in names if name in (SCHEMA_TABLE, *metadata().tables) or schema not in known_schemas()]
