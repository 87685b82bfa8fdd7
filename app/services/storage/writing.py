"""Writes what differs between two moments of a table, in a database thread and one transaction."""

import json
from dataclasses import asdict
from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from app.db import bot_turns
from app.db.compression import compress
from app.db.models import KnockRow, LinkRow, MessageRow, MoveRow, PackRow, SeatRow, TableRow
from app.kernel import Weight, adapter, save_entry
from app.services.table import Fault, Table


class Clash(Exception):
    """Another node changed the table first."""


def write(session: Session, before: Table | None, after: Table, bot_due: datetime | None) -> None:
    if before is None:
        _insert_table(session, after)
    else:
        _update_table(session, before, after)
    if before is None or before.seats != after.seats:
        _replace_all(session, SeatRow, after.id, after.seats)
    if before is None or before.links != after.links:
        _write_links(session, before, after)
    if before and before.knocks != after.knocks:
        _replace_all(session, KnockRow, after.id, after.knocks)
    if after.version != (before.version if before else None):
        _append_move(session, after)
    _append_messages(session, before, after)
    if any(seat.bot for seat in (*after.seats, *(before.seats if before else ()))):
        bot_turns.schedule(session, after.id, bot_due)


def _changing_columns(table: Table) -> dict[str, Any]:
    return {
        "status": table.status.value,
        "version": table.version,
        "revision": table.revision,
        "fault": adapter(Fault).dump_python(table.fault, mode="json") if table.fault else None,
        "rematch": table.rematch,
        "changed_at": table.changed_at,
    }


def _insert_table(session: Session, table: Table) -> None:
    pack, game = table.pack, table.definition.id
    if session.scalar(select(PackRow.digest).where(PackRow.digest == pack.digest)) is None:
        data = compress(json.dumps(pack.data).encode())
        session.execute(insert(PackRow).values(digest=pack.digest, game=game, format=pack.format, data=data))
    session.execute(
        insert(TableRow).values(
            id=table.id,
            code=table.code,
            game=game,
            pack=pack.digest,
            options=dict(table.options),
            chosen_seed=None if table.chosen_seed is None else str(table.chosen_seed),
            created_at=table.created_at,
            **_changing_columns(table),
        )
    )


def _update_table(session: Session, before: Table, after: Table) -> None:
    guarded = update(TableRow).where(TableRow.id == before.id, TableRow.revision == before.revision)
    if session.connection().execute(guarded, _changing_columns(after)).rowcount != 1:
        raise Clash


def _replace_all(session: Session, model: type[SeatRow | KnockRow], table_id: str, parts: tuple[Any, ...]) -> None:
    session.execute(delete(model).where(model.table_id == table_id))
    if parts:
        session.execute(insert(model), [{"table_id": table_id, **asdict(part)} for part in parts])


def _write_links(session: Session, before: Table | None, after: Table) -> None:
    """Links that stay are left alone, since visits hang on them."""
    session.execute(delete(LinkRow).where(LinkRow.table_id == after.id, LinkRow.token.not_in(after.links.values())))
    for role, token in after.links.items():
        if before is None or before.links.get(role) != token:
            session.execute(insert(LinkRow).values(token=token, table_id=after.id, role=role))


def _append_move(session: Session, table: Table) -> None:
    assert table.snapshot is not None
    entry = table.journal[-1]
    move = {
        "table_id": table.id,
        "version": entry.version,
        "made_at": table.changed_at,
        "milestone": any(told.event.milestone or told.event.weight is Weight.HEADING for told in entry.told),
        "undoes": entry.undoes,
        "base": table.snapshot.base,
        "entry": save_entry(table.definition, entry),
        "snapshot": table.snapshot.compressed(),
    }
    session.connection().execute(insert(MoveRow), move)


def _append_messages(session: Session, before: Table | None, after: Table) -> None:
    stored = before.messages[-1].number if before and before.messages else 0
    for message in after.messages:
        if message.number > stored:
            columns = {"number": message.number, "version": message.version, "sent_at": message.sent_at}
            session.execute(insert(MessageRow).values(table_id=after.id, event=message.event.to_json(), **columns))
