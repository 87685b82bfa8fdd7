"""Talking and pointing, for those who play and the referee. Neither changes the game's version."""

from math import isfinite

from app.kernel import _
from app.services.access import Access
from app.services.errors import BadInput
from app.services.events import Ping, Said
from app.services.hall import Hall
from app.services.limits import LONGEST_PLACE, checked_chat
from app.services.table import Table


async def say(hall: Hall, access: Access, text: str, seat: int | None = None) -> Table:
    def edit(table: Table) -> Table:
        said = Said(access.require_member(table, seat), checked_chat(text))
        hall.chat_pace.spend((table.id, said.who.seat))
        return table.with_message(said)

    return await hall.change(access.table_id, edit)


async def ping(hall: Hall, access: Access, x: float, y: float, place: str = "", seat: int | None = None) -> None:
    """Point at a spot, in the board's own units. Those who follow the table get it from the feed."""
    who = access.require_member(await hall.table(access.table_id), seat)
    if not (isfinite(x) and isfinite(y)) or len(place) > LONGEST_PLACE:
        raise BadInput(_("That is not a place on the board."))
    hall.ping_pace.spend((access.table_id, who.seat))
    hall.feed.publish(access.table_id, Ping(who, x, y, place))
