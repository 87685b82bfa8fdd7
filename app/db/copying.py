"""Copies every row from one database to another, of either kind.

It reads each schema from its database and not from the models, so it serves any release's, add-ons and all.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqlalchemy import JSON, Connection, MetaData, Table, Text, cast, column, func, select, table, text

ROWS_FETCHED = 50  # a row may hold a picture
BYTES_SENT = 2**20


def tables_of(connection: Connection) -> Mapping[str, Table]:
    metadata = MetaData()
    metadata.reflect(connection)
    return metadata.tables


def copy_rows(source: Connection, origin: Table, target: Connection, destination: Table) -> None:
    """JSON goes across as text, which keeps its keys in order and `null` apart from NULL."""
    read = [cast(each, Text) if isinstance(each.type, JSON) else each for each in origin.columns]
    written = [column(each.name, None if isinstance(each.type, JSON) else each.type) for each in destination.columns]
    insert = table(destination.name, *written).insert()
    names = origin.columns.keys()
    batch: list[dict[str, Any]] = []
    size = 0
    for row in source.execute(select(*read).execution_options(yield_per=ROWS_FETCHED)):
        batch.append(dict(zip(names, row, strict=True)))
        size += sum(len(value) if isinstance(value, bytes | str) else 8 for value in row)
        if size > BYTES_SENT:
            target.execute(insert, batch)
            batch, size = [], 0
    if batch:
        target.execute(insert, batch)


@contextmanager
def any_order(target: Connection, tables: Iterable[str]) -> Iterator[None]:
    """Meanwhile a row may refer to one that comes later, even in its own table.

    Use it within `Database.rebuilding`, where SQLite checks no references.
    """
    postgresql = target.dialect.name == "postgresql"
    references = target.execute(text(_REFERENCES), {"tables": list(tables)}).all() if postgresql else []
    for owner, name, _definition in references:
        target.exec_driver_sql(f"ALTER TABLE {owner} DROP CONSTRAINT {name}")
    yield
    for owner, name, definition in references:
        target.exec_driver_sql(f"ALTER TABLE {owner} ADD CONSTRAINT {name} {definition}")


def resume_counting(target: Connection, filled: Table) -> None:
    """PostgreSQL would otherwise number the next row 1 again."""
    if target.dialect.name == "postgresql" and (numbered := filled.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(target.dialect.identifier_preparer.quote(filled.name), numbered.name)
        target.execute(select(func.setval(sequence, func.max(numbered))))


def has_rows(connection: Connection, stored: Table) -> bool:
    return connection.scalar(select(text("1")).select_from(stored).limit(1)) is not None


_REFERENCES = """
SELECT quote_ident(relname), quote_ident(conname), pg_get_constraintdef(pg_constraint.oid)
FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
WHERE contype = 'f' AND pg_table_is_visible(conrelid) AND relname = ANY(:tables)
"""
