"""Talking and pointing, for those who play and the referee. Neither changes the game's version."""

from typing import Any

from app.services.access import Access
from app.services.events import Said, Signal
from app.services.hall import Hall
from app.services.limits import check_signal, checked_chat
from app.services.table import Table


async def say(hall: Hall, access: Access, text: str, seat: int | None = None) -> Table:
    def edit(table: Table) -> Table:
        said = Said(access.require_member(table, seat), checked_chat(text))
        hall.chat_pace.spend((table.id, said.who.seat))
        return table.with_message(said)

    return await hall.change(access.table_id, edit)


async def share(hall: Hall, access: Access, name: str, data: Any, seat: int | None = None) -> None:
    """Pass a little JSON, such as the spot that a ping points at, to all who follow the table."""
    who = access.require_member(await hall.table(access.table_id), seat)
    check_signal(name, data)
    hall.signal_pace.spend((access.table_id, who.seat))
    await hall.signal(access.table_id, Signal(who, name, data))
