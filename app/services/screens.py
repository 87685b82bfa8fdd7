"""The shared screen: pairing a TV by a short code, and hiding the invitation that it shows."""

from dataclasses import dataclass, field
from datetime import timedelta

from app.db import pairings
from app.kernel import _
from app.services import tables
from app.services.access import Access
from app.services.errors import NotFound, TooMany
from app.services.hall import Hall
from app.services.table import SCREEN, Table, now
from app.services.tokens import new_code, new_token, typed_code, well_formed

CODE_LENGTH = 4
PAIRING_LASTS = timedelta(minutes=30)
MOST_PAIRINGS = 2000


@dataclass(frozen=True, slots=True)
class Pairing:
    """A TV that waits for a table. It shows `code`, and keeps `secret` to ask what came of it."""

    code: str
    secret: str = field(repr=False)
    access: Access | None = None  # the screen's link, once someone has typed the code


async def start_pairing(hall: Hall) -> Pairing:
    secret = new_token()
    code = await hall.database.write(
        pairings.add, lambda: new_code(CODE_LENGTH), secret, now(), now() - PAIRING_LASTS, MOST_PAIRINGS
    )
    if code is None:
        raise TooMany(_("Too many screens are waiting for a table. Try again in a few minutes."))
    return Pairing(code, secret)


async def pairing(hall: Hall, secret: str) -> Pairing | None:
    """For the TV to poll. None once it has lapsed: start another."""
    row = await hall.database.read(pairings.with_secret, secret, now() - PAIRING_LASTS) if well_formed(secret) else None
    if row is None:
        return None
    return Pairing(row.code, secret, await tables.open_link(hall, row.token) if row.token else None)


async def pair(hall: Hall, access: Access, code: str) -> None:
    """Anyone seated, or the referee, types the code that a TV shows, and it becomes this table's screen."""
    table = await hall.table(access.table_id)
    access.require_member(table)
    hall.pairing_pace.spend(table.id)
    code, lapsed = typed_code(code), now() - PAIRING_LASTS
    if not well_formed(code) or not await hall.database.write(pairings.give, code, table.links[SCREEN], lapsed):
        raise NotFound(_("No screen shows that code. Check it on the TV."))
    await note_screen(hall, Access.to(table, SCREEN))


async def note_screen(hall: Hall, access: Access) -> Table:
    """Call it when the screen's page opens. It sets `table.night.has_screen`, if this is the screen's link."""

    def edit(table: Table) -> Table:
        is_new = SCREEN in access.links(table) and not table.night.has_screen
        return table.with_night(has_screen=True) if is_new else table

    return await hall.change(access.table_id, edit)


async def hide_invitation(hall: Hall, access: Access, *, hidden: bool) -> Table:
    """Keep the QR code and the table's code off the shared screen, as when it is streamed."""

    def edit(table: Table) -> Table:
        access.require_member(table)
        if not hidden and not access.has_powers(table):
            access.require_referee(table)  # anyone may hide it, but showing it lets a whole audience in
        return table if table.night.invitation_hidden == hidden else table.with_night(invitation_hidden=hidden)

    return await hall.change(access.table_id, edit)
