"""Opens everything that is stored, as it is or after an upgrade of a copy. It changes nothing."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from secrets import token_hex

from sqlalchemy import Connection, select
from sqlalchemy.orm import Session

from app.db import dumps, sqlite
from app.db.compression import decompress
from app.db.database import Database
from app.db.models import BotTurnRow, MoveRow, TableRow
from app.kernel import AnyDefinition
from app.kernel.saves import load_entry
from app.services.backups.archive import DUMP, scratch_in
from app.services.backups.stored import Stored, Unsound, besides_tables
from app.services.storage.reading import Reader
from app.services.table import Status, Table

LONGEST_CAUSE = 200


@dataclass(frozen=True, slots=True)
class Tally:
    noun: str
    count: int
    failures: dict[str, str]  # the cause, by key


@dataclass(frozen=True, slots=True)
class Report:
    tallies: list[Tally]  # the tables', then one for each other kind of which any is stored
    damage: list[str]  # to the database itself


def check(database: Database, games: Mapping[str, AnyDefinition]) -> Report:
    """The database must have this release's schema."""
    with database.reading_engine.begin() as connection:
        return _report(connection, games)


def rehearse_upgrade(database: Database, games: Mapping[str, AnyDefinition], folder: Path) -> Report:
    """The copy is made in the same kind of database, since a migration may work in only one."""
    with scratch_in(folder) as scratch:
        dumps.dump(database, scratch / DUMP)
        if not database.shared:
            with closing(Database(sqlite.url_of(scratch / "copy"))) as copy, copy.rebuilding() as connection:
                dumps.load(scratch / DUMP, connection)
                return _report(connection, games)
        with database.engine.connect() as connection:  # never committed, so nobody else sees it
            apart = f"rehearsal_{token_hex(4)}"
            connection.exec_driver_sql(f"CREATE SCHEMA {apart}; SET LOCAL search_path = {apart}")
            dumps.load(scratch / DUMP, connection)
            return _report(connection, games)


def _report(connection: Connection, games: Mapping[str, AnyDefinition]) -> Report:
    tables = Stored("table", TableRow.id, partial(_check_table, Reader(games)))
    others = (_tally(connection, kind) for kind in besides_tables(games))
    return Report([_tally(connection, tables), *(each for each in others if each.count)], list(_damage(connection)))


def _tally(connection: Connection, kind: Stored) -> Tally:
    keys, failures = connection.scalars(select(kind.key).order_by(kind.key)).all(), {}
    for key in keys:
        try:
            with Session(connection) as session:
                kind.check(session, key)
        except Exception as error:  # whatever it is, the others must still be tried
            failures[key] = " ".join(str(getattr(error, "orig", error)).split())[:LONGEST_CAUSE] or repr(error)
    return Tally(kind.noun, len(keys), failures)


def _check_table(reader: Reader, session: Session, table_id: str) -> None:
    table = reader.read(session, table_id)
    assert table is not None
    _check_history(session, table)
    _check_play(session, table)


def _check_history(session: Session, table: Table) -> None:
    columns = select(MoveRow.version, MoveRow.base, MoveRow.entry, MoveRow.snapshot)
    moves = session.execute(columns.where(MoveRow.table_id == table.id).order_by(MoveRow.version)).all()
    if [move.version for move in moves] != list(range(0 if table.version is None else table.version + 1)):
        raise Unsound("Its history has a gap.")
    full: dict[int, bytes] = {}
    for version, base, entry, snapshot in moves:
        try:
            load_entry(table.definition, entry)
            saved = decompress(snapshot, None if base == version else full[base])
        except Exception as error:
            raise Unsound(f"Move {version} is damaged: {error}") from error
        if base == version:
            full[version] = saved


def _check_play(session: Session, table: Table) -> None:
    if table.match is None:
        return
    for seat in (None, *range(len(table.seats))):
        table.match.view(seat)
    if table.status is Status.PLAYING:
        prompts = [table.prompt(seat) for seat in table.waiting_for]
        if not prompts or not all(prompt and prompt.legal for prompt in prompts):
            raise Unsound("Nobody can act.")
    if (table.bots_to_move or table.alarms) and session.get(BotTurnRow, table.id) is None:
        raise Unsound("It waits for a bot or a clock that is not scheduled.")


def _damage(connection: Connection) -> Iterator[str]:
    """PostgreSQL never holds a broken reference, and has its own tools for its files."""
    if connection.dialect.name == "sqlite":
        found = connection.exec_driver_sql("PRAGMA integrity_check(5)").scalars()
        yield from (" ".join(line.split()) for line in found if line != "ok")
        broken = {(row[0], row[2]) for row in connection.exec_driver_sql("PRAGMA foreign_key_check")}
        yield from (f"Rows of “{child}” refer to missing rows of “{parent}”." for child, parent in sorted(broken))
