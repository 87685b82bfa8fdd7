"""Links become cookies, and cookies become a `Visitor`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.requests import HTTPConnection

from app.kernel import _
from app.services import REFEREE, SCREEN, WATCH, Access, Hall, NotAllowed, Table, UnknownToken, listings, tables
from app.services.accounts import seating
from app.web.addresses import hall_of, redirect, table_path
from app.web.identity import HOST_COOKIE, ensure_keeper, identify, session_of, set_cookie
from app.web.link_cookies import give_links, held_links, recall_links
from app.web.permissions import ANYONE, SignInNeeded, permission

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class Visitor:
    """A browser at a table, on the page of one of its roles."""

    table: Table
    access: Access
    role: str

    def at(self, table: Table) -> "Visitor":
        """The same visitor at a later moment of the table, or UnknownToken if their link is void."""
        trusted = self.role == REFEREE and self.access.has_powers(table)  # a player, by the table's consent
        if self.role not in self.access.links(table) and not trusted:
            raise UnknownToken(_("This browser has no link to that place at the table, or the link has been replaced."))
        return Visitor(table, self.access, self.role)

    @property
    def seat(self) -> int | None:
        """The seat that this page is for."""
        return next((seat.number for seat in self.table.seats if seat.role == self.role), None)

    @property
    def seats(self) -> list[int]:
        """Every seat that this browser holds, or has been lent."""
        return self.access.plays(self.table)

    @property
    def is_referee(self) -> bool:
        return self.access.is_referee(self.table)


def access_of(connection: HTTPConnection, table_id: str) -> Access:
    """Every token that the browser sent. It sends them only under `/t/{table_id}`."""
    return Access(table_id, tuple(held_links(connection, table_id).values()))


async def visitor(connection: HTTPConnection, table_id: str, role: str) -> Visitor:
    """The screen's page and the watcher's can do nothing, whatever else their browser holds."""
    table = await hall_of(connection).table(table_id)
    # Only opening the page, or lacking its link, looks up the session: a move waits for no extra query.
    if connection.scope["path"].endswith(table_path(table_id, role)) or role not in held_links(connection, table_id):
        await recall_links(connection, table)
    held = held_links(connection, table_id)
    access = Access(table_id, (held.get(role, ""),) if role in (SCREEN, WATCH) else tuple(held.values()))
    with _or_sign_in(connection):
        return Visitor(table, access, role).at(table)


@contextmanager
def _or_sign_in(connection: HTTPConnection) -> Iterator[None]:
    """Someone with no link may be a member, on a new device."""
    try:
        yield
    except UnknownToken as refusal:
        if hall_of(connection).settings.club and not session_of(connection):
            raise SignInNeeded(refusal.words) from refusal
        raise


async def _hall(connection: HTTPConnection) -> Hall:
    return hall_of(connection)


async def require_link(connection: HTTPConnection, table_id: str) -> None:
    await identify(connection)
    table = await hall_of(connection).table(table_id)
    await recall_links(connection, table)
    with _or_sign_in(connection):
        access_of(connection, table_id).require_any(table)


TABLE_LINK = permission("link", require_link)  # any link to the table in the path. The services check which
permission("role link", visitor)  # that of the role in the path, which a route states by taking `TheVisitor`

TheHall = Annotated[Hall, Depends(_hall)]
TheVisitor = Annotated[Visitor, Depends(visitor)]  # for routes under /t/{table_id}/{role}


def best_role(table: Table, access: Access) -> str:
    """The page to open: a seat that is awaited, else any seat, else the strongest other role."""
    access.require_any(table)
    seats = sorted(access.seats(table), key=lambda seat: seat not in table.waiting_for)
    roles = [*(table.seats[seat].role for seat in seats), REFEREE, WATCH, SCREEN]
    return next(role for role in roles if role in access.links(table))


async def grant(request: Request, response: Response, access: Access) -> None:
    """Give the browser these links as cookies, and put the table on its list. A member's seats become theirs."""
    hall = hall_of(request)
    if member := await identify(request):
        await seating.claim(hall, member, access)
    await listings.record_visit(hall, ensure_keeper(request), access)
    give_links(request, response, access.table_id, access.links(await hall.table(access.table_id)))


async def enter(request: Request, access: Access) -> Response:
    """Grant these links, and send the browser to the table."""
    table = await hall_of(request).table(access.table_id)
    response = redirect(request, table_path(table.id, best_role(table, access)))
    await grant(request, response, access)
    return response


@router.get("/k/host/{key}", dependencies=[ANYONE])
async def open_host_link(request: Request, hall: TheHall, key: str) -> Response:
    if hall.settings.club:
        raise NotAllowed(_("This server is a club's now, and has admins in place of a host. Sign in instead."))
    await listings.require_host(hall, key)
    response = redirect(request, "/host")
    set_cookie(request, response, HOST_COOKIE, key, "/")
    return response


@router.get("/k/{token}", dependencies=[ANYONE])
async def open_link(request: Request, hall: TheHall, token: str) -> Response:
    return await enter(request, await tables.open_link(hall, token))


@router.get("/t/{table_id}", dependencies=[TABLE_LINK])
async def open_table(request: Request, hall: TheHall, table_id: str) -> Response:
    role = best_role(await hall.table(table_id), access_of(request, table_id))
    return redirect(request, table_path(table_id, role))
