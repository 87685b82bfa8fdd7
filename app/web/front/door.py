"""Getting in with only a table's code: to sit down, to watch, or to ask for a lost seat back."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, Request, Response

from app.kernel import Refusal, _
from app.services import WATCH, Access, NotAllowed, NotFound, Table, TooMany, lobby, seats, tables
from app.services.tokens import CODE_LENGTH, same
from app.web.access import TheHall, access_of, enter, grant
from app.web.addresses import redirect
from app.web.front.memory import remember_name, remembered_name
from app.web.front.pages import NumberField, TextField, TheAccess, TheTable, from_htmx, go_to, show
from app.web.front.seating import Seating
from app.web.identity import set_cookie
from app.web.permissions import ANYONE
from app.web.throttle import throttle_of

router = APIRouter(dependencies=[ANYONE])

KNOCK_COOKIE = "doomtrack-knock"


def door_path(table: Table) -> str:
    """Under the table's own path, where a browser shows the links that it already holds."""
    return f"/t/{table.id}/door?{urlencode({'code': table.code})}"


async def _invited_table(request: Request, table: TheTable, code: str = "") -> Table:
    """Onlookers know a table's id, so only its code opens the door."""
    with throttle_of(request).trying_code(request):
        if not same(code, table.code):
            raise NotFound(_("No table has that code. Check it with whoever invited you."))
    return table


InvitedTable = Annotated[Table, Depends(_invited_table)]


@router.get("/join")
@router.get("/join/{code}")
async def join(request: Request, hall: TheHall, code: str | None = None) -> Response:
    if code is None:
        return show(request, "join.html", code="")
    try:
        with throttle_of(request).trying_code(request):
            table = await tables.find_by_code(hall, code)
    except (NotFound, TooMany) as refusal:
        return show(request, "join.html", refusal, code=code[:CODE_LENGTH])
    return redirect(request, door_path(table))


@router.get("/t/{table_id}/door")
async def door(request: Request, table: InvitedTable, access: TheAccess) -> Response:
    if access.seats(table):
        return go_to(request, f"/t/{table.id}")
    return _show_door(request, table, remembered_name(request))


@router.post("/t/{table_id}/door")
async def sit_down(
    request: Request,
    hall: TheHall,
    table: InvitedTable,
    held: TheAccess,
    name: TextField = "",
    seat: Annotated[int | None, Form()] = None,
) -> Response:
    if held.seats(table):
        return redirect(request, f"/t/{table.id}")  # the form was sent again
    try:
        access = await lobby.take_seat(hall, table.code, name, seat)
    except Refusal as refusal:
        return _show_door(request, await hall.table(table.id), name, refusal)
    response = await enter(request, access)
    remember_name(request, response, name)
    return response


@router.post("/t/{table_id}/door/watch")
async def watch(request: Request, table: InvitedTable) -> Response:
    return await enter(request, Access.to(table, WATCH))


@router.post("/t/{table_id}/door/knock")
async def knock(request: Request, hall: TheHall, table: InvitedTable, seat: NumberField) -> Response:
    asking = await seats.knock(hall, table.code, seat)
    response = redirect(request, f"/t/{table.id}/knocking")
    set_cookie(request, response, KNOCK_COOKIE, asking.secret, f"/t/{table.id}/knocking")
    return response


@router.get("/t/{table_id}/knocking")
async def wait_to_be_let_in(request: Request, table: TheTable) -> Response:
    """The page asks again every moment, and is sent on once there is an answer."""
    try:
        access = seats.admission(table, request.cookies.get(KNOCK_COOKIE, ""))
    except NotAllowed:
        if from_htmx(request):
            return go_to(request, f"/t/{table.id}/knocking")
        raise
    if access is None:
        if from_htmx(request):
            return Response(status_code=204)
        return show(request, "knocking.html", game=table.definition, table=table)
    response = go_to(request, f"/t/{table.id}")
    await grant(request, response, access)
    return response


def _show_door(request: Request, table: Table, name: str | None, refusal: Refusal | None = None) -> Response:
    seating = Seating(table, access_of(request, table.id))
    return show(request, "door.html", refusal, game=table.definition, table=table, seating=seating, name=name)
