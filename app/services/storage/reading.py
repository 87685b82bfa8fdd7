"""Reads a table from its rows, in a database thread."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session
from zstandard import ZstdError

from app.db import moves
from app.db.compression import decompress
from app.db.models import KnockRow, LinkRow, MessageRow, PackRow, SeatRow, TableRow
from app.kernel import AnyDefinition, Event, Pack, UnreadableSave, _, adapter, load
from app.kernel.definition import PACKS_KEPT
from app.kernel.recent import Recent
from app.kernel.saves import load_entry
from app.services.night import Night
from app.services.table import RECENT_ENTRIES, RECENT_MESSAGES, Fault, Knock, Message, Seat, Status, Table


class Reader:
    def __init__(self, games: Mapping[str, AnyDefinition]) -> None:
        self.games = games
        self._packs: Recent[Pack] = Recent(PACKS_KEPT)

    def read(self, session: Session, table_id: str) -> Table | None:
        row = session.get(TableRow, table_id)
        if row is None:
            return None
        if row.game not in self.games:
            raise UnreadableSave(_("This server does not have the game “{game}”.", game=row.game))
        try:
            return self._table(session, row, self.games[row.game])
        except ZstdError as error:
            raise UnreadableSave(_("This table's save is damaged: {cause}", cause=str(error))) from error

    def _table(self, session: Session, row: TableRow, definition: AnyDefinition) -> Table:
        def parts(model: Any) -> Any:
            return select(model).where(model.table_id == row.id)

        pack = self._packs.get(row.pack, lambda: read_pack(session, row.pack))
        snapshot = None
        entries: Sequence[bytes] = ()
        if row.version is not None:
            snapshot = moves.snapshot_at(session, row.id, row.version)
            entries = moves.entries_between(session, row.id, row.version - RECENT_ENTRIES + 1, row.version)
        seats = session.scalars(parts(SeatRow).order_by(SeatRow.number))
        messages = session.scalars(parts(MessageRow).order_by(MessageRow.number.desc()).limit(RECENT_MESSAGES)).all()
        knocks = session.scalars(parts(KnockRow).order_by(KnockRow.asked_at))
        return Table(
            id=row.id,
            code=row.code,
            definition=definition,
            pack=pack,
            options=row.options,
            chosen_seed=None if row.chosen_seed is None else int(row.chosen_seed),
            seats=tuple(
                Seat(s.number, s.name, s.character, s.bot, s.taken, s.host, s.lent_to, s.real_dice, s.member)
                for s in seats
            ),
            links={link.role: link.token for link in session.scalars(parts(LinkRow).order_by(LinkRow.role))},
            created_at=row.created_at,
            changed_at=row.changed_at,
            status=Status(row.status),
            revision=row.revision,
            match=load(definition, snapshot.saved, pack) if snapshot else None,
            snapshot=snapshot,
            journal=tuple(load_entry(definition, entry) for entry in entries),
            messages=tuple(Message(m.number, m.version, m.sent_at, Event.from_json(m.event)) for m in messages[::-1]),
            knocks=tuple(Knock(k.id, k.secret, k.seat, k.asked_at) for k in knocks),
            fault=adapter(Fault).validate_python(row.fault) if row.fault else None,
            rematch=row.rematch,
            name=row.name,
            private=row.private,
            night=adapter(Night).validate_python(row.night or {}),
        )


def read_pack(session: Session, digest: str) -> Pack:
    row = session.get_one(PackRow, digest)
    return Pack(json.loads(decompress(row.data)), row.format)
