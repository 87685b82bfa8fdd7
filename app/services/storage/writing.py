"""Writes what differs between two moments of a table, in a database thread and one transaction."""

import json
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from app.db import bot_turns, notices
from app.db.compression import compress
from app.db.models import KnockRow, LinkRow, MessageRow, MoveRow, PackRow, SeatRow, TableRow
from app.kernel import AnyDefinition, Entry, Pack, Weight, adapter
from app.kernel.saves import save_entry
from app.services.night import Night
from app.services.storage.outbox import follow_waits
from app.services.storage.scoring import record_result
from app.services.table import Fault, Status, Table


class Clash(Exception):
    """Another node changed the table first."""


@dataclass(frozen=True, slots=True)
class History:
    """The rows of an imported table, without its id."""

    moves: list[dict[str, Any]]
    messages: list[dict[str, Any]]


def write_imported(session: Session, table: Table, history: History, bot_due: datetime | None) -> None:
    _insert_table(session, table)
    _replace_all(session, SeatRow, table.id, table.seats)
    _write_links(session, None, table)
    for model, rows in ((MoveRow, history.moves), (MessageRow, history.messages)):
        if rows:
            session.connection().execute(insert(model), [{"table_id": table.id, **row} for row in rows])
    bot_turns.schedule(session, table.id, bot_due)


def write(session: Session, before: Table | None, after: Table, bot_due: datetime | None) -> None:
    if before is None:
        _insert_table(session, after)
        notifies = False
    else:
        notifies = _update_table(session, before, after)
    if before is None or before.seats != after.seats:
        _replace_all(session, SeatRow, after.id, after.seats)
        notifies = notifies or any(seat.member for seat in after.seats)
    if before is None or before.links != after.links:
        _write_links(session, before, after)
    if before and before.knocks != after.knocks:
        _replace_all(session, KnockRow, after.id, after.knocks)
    if after.version != (before.version if before else None):
        _append_move(session, after)
    _append_messages(session, before, after)
    if any(table.night.clock or any(seat.bot for seat in table.seats) for table in (before, after) if table):
        bot_turns.schedule(session, after.id, bot_due)
    if notifies:
        follow_waits(session, before, after)
    if after.status is Status.FINISHED and not (before and before.over):
        record_result(session, after)


def _changing_columns(table: Table) -> dict[str, Any]:
    return {
        "status": table.status.value,
        "version": table.version,
        "revision": table.revision,
        "fault": adapter(Fault).dump_python(table.fault, mode="json") if table.fault else None,
        "night": adapter(Night).dump_python(table.night, mode="json"),
        "rematch": table.rematch,
        "name": table.name,
        "private": table.private,
        "changed_at": table.changed_at,
    }


def keep_pack(session: Session, game: str, pack: Pack) -> None:
    if session.scalar(select(PackRow.digest).where(PackRow.digest == pack.digest)) is None:
        data = compress(json.dumps(pack.data).encode())
        session.execute(insert(PackRow).values(digest=pack.digest, game=game, format=pack.format, data=data))


def _insert_table(session: Session, table: Table) -> None:
    keep_pack(session, table.definition.id, table.pack)
    session.execute(
        insert(TableRow).values(
            id=table.id,
            code=table.code,
            game=table.definition.id,
            pack=table.pack.digest,
            options=dict(table.options),
            chosen_seed=None if table.chosen_seed is None else str(table.chosen_seed),
            created_at=table.created_at,
            **_changing_columns(table),
        )
    )


def _update_table(session: Session, before: Table, after: Table) -> bool:
    """Whether a member at the table wants turn notices. The update itself answers that, so it costs no query."""
    guarded = update(TableRow).where(TableRow.id == before.id, TableRow.revision == before.revision)
    columns = _changing_columns(after)
    if after.pack is not before.pack:  # in the lobby
        keep_pack(session, after.definition.id, after.pack)
        columns["pack"] = after.pack.digest
    if members := [seat.member for seat in before.seats if seat.member]:
        notifies = session.connection().scalar(guarded.returning(notices.wanted_by(members)), columns)
        if notifies is None:
            raise Clash
        return bool(notifies)
    if session.connection().execute(guarded, columns).rowcount != 1:
        raise Clash
    return False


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


def move_row(definition: AnyDefinition, entry: Entry, made_at: datetime, base: int, snapshot: bytes) -> dict[str, Any]:
    return {
        "version": entry.version,
        "made_at": made_at,
        "milestone": any(told.event.milestone or told.event.weight is Weight.HEADING for told in entry.told),
        "undoes": entry.undoes,
        "rewinds_to": entry.rewinds_to,
        "base": base,
        "entry": save_entry(definition, entry),
        "snapshot": snapshot,
    }


def _append_move(session: Session, table: Table) -> None:
    snapshot = table.snapshot
    assert snapshot is not None
    move = move_row(table.definition, table.journal[-1], table.changed_at, snapshot.base, snapshot.compressed())
    session.connection().execute(insert(MoveRow), {"table_id": table.id, **move})


def _append_messages(session: Session, before: Table | None, after: Table) -> None:
    stored = before.messages[-1].number if before and before.messages else 0
    for message in after.messages:
        if message.number > stored:
            columns = {"number": message.number, "version": message.version, "sent_at": message.sent_at}
            session.execute(insert(MessageRow).values(table_id=after.id, event=message.event.to_json(), **columns))
