"""Export and import: a table as one file, to check its dice or to move it to another server."""

import json
from dataclasses import dataclass, replace
from typing import Any

from app.db import moves
from app.db.compression import compress
from app.db.models import MessageRow, MoveRow
from app.kernel import Pack, Setup
from app.kernel.chance import seed_hash
from app.services import pictures, tables
from app.services.access import Access
from app.services.events import Exported, Imported
from app.services.hall import Hall
from app.services.table import REFEREE, Seat, Status, Table
from app.services.table_file.format import FileMessage, FileMove, FilePack, TableFile, check_size, written
from app.services.table_file.opening import opened
from app.services.tokens import new_token


@dataclass(frozen=True, slots=True)
class Export:
    name: str  # for the file
    data: bytes


def may_export(table: Table, access: Access) -> bool:
    if table.match is None:
        return False
    return access.has_powers(table) or (table.over and (access.is_referee(table) or bool(access.seats(table))))


async def export(hall: Hall, access: Access) -> Export:
    """It holds every secret but no link. So in play it takes the referee's powers and is logged; after, any seat."""

    def edit(table: Table) -> Table:
        who = access.require_member(table) if table.over else access.require_powers(table)
        table.started()
        return table if table.over else table.with_message(Exported(who))

    table = await hall.change(access.table_id, edit)
    match = table.started()
    heading = {
        "game": table.definition.id,
        "status": table.status.value,
        "seed": match.state.seed if table.chosen_seed is None else table.chosen_seed,
        "seed_hash": seed_hash(match.state.seed),
        "created_at": table.created_at,
        "options": dict(table.options),
        "seats": [{"name": s.name, "character": s.character, "bot": s.bot, "taken": s.taken} for s in table.seats],
        "pictures": [picture.data for picture in await pictures.named_in(hall, table.pack)],
    }
    rows = await hall.database.read(moves.whole_history, table.id, match.version)
    data = await hall.worker.run(_file_of, heading, table.pack, *rows)
    return Export(f"doomtrack-{table.definition.id}-{table.id}-{match.version}.json", data)


async def import_table(hall: Hall, data: bytes) -> Access:
    """A new table with new links, whose referee is the importer and hands out the seats. Or BadFile, or TooLarge."""
    check_size(len(data))
    found = await hall.worker.run(opened, data, {id: type(game) for id, game in hall.games.items()})
    file = found.file
    chosen_seed = file.seed if isinstance(file.seed, int) else None
    table = await tables.draft(
        hall, hall.game(file.game), Setup(len(file.seats), file.options), chosen_seed, found.pack
    )
    for number, seat in enumerate(file.seats):
        taken = seat.taken or seat.bot is None
        table = table.with_seat(
            Seat(number, seat.name, seat.character, seat.bot, taken), new_token() if taken else None
        )
    table = replace(table, status=Status(file.status), match=table.loaded(found.last.saved), snapshot=found.last)
    await pictures.keep(hall, found.pictures)
    await hall.add_with_history(table.with_waits(), found.history)
    table = await hall.change(table.id, lambda stored: stored.with_message(Imported()))
    return Access.to(table, REFEREE)


def _file_of(heading: dict[str, Any], pack: Pack, played: list[MoveRow], said: list[MessageRow]) -> bytes:
    file = TableFile(
        **heading,
        moves=[FileMove(at=row.made_at, base=row.base, save=row.snapshot, **json.loads(row.entry)) for row in played],
        messages=[FileMessage(at=row.sent_at, version=row.version, event=row.event) for row in said],
        pack=FilePack(format=pack.format, data=compress(json.dumps(pack.data).encode())),
    )
    return written(file)
