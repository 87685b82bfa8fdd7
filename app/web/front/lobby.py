"""The lobby: seats, characters and the start.

Its socket carries no HTML, only word that something changed, and the page then asks for itself again. That request has
the browser's cookies as they are now, where the socket's are as old as the socket and would miss a seat taken since.
"""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, WebSocket, WebSocketDisconnect

from app.kernel import Refusal
from app.services import WATCH, Access, Hall, Status, Table, lobby, seats
from app.web.access import TABLE_LINK, TheHall, grant, require_link
from app.web.addresses import hall_of, redirect
from app.web.front.door import door_path
from app.web.front.links import invitation, private_link
from app.web.front.lobby_panels import panels_for
from app.web.front.memory import remember_name, remembered_name
from app.web.front.pages import NumberField, TextField, TheAccess, TheTable, from_htmx, go_to, show
from app.web.front.seating import Seating
from app.web.permissions import permission

router = APIRouter(prefix="/t/{table_id}/lobby")


def lobby_path(table_id: str) -> str:
    return f"/t/{table_id}/lobby"


async def _link_or_notice(request: Request, table_id: str) -> None:
    """An open page whose link has gone is shown only that it has."""
    if not from_htmx(request):
        await require_link(request, table_id)


@router.get("", dependencies=[permission("link", _link_or_notice)])
async def lobby_page(request: Request, table: TheTable, access: TheAccess) -> Response:
    return await _show_lobby(request, table, access)


@router.post("/sit", dependencies=[TABLE_LINK])
async def take_another_seat(
    request: Request, hall: TheHall, table: TheTable, access: TheAccess, seat: NumberField
) -> Response:
    name = access.require_member(table).name or remembered_name(request)
    if name is None:
        return go_to(request, door_path(table))
    try:
        seated = await lobby.take_seat(hall, table.code, name, seat)
    except Refusal as refusal:
        return await _show_lobby(request, await hall.table(table.id), access, refusal)
    response = redirect(request, lobby_path(table.id))
    await grant(request, response, seated)
    return response


@router.post("/leave", dependencies=[TABLE_LINK])
async def leave_seat(
    request: Request, hall: TheHall, table: TheTable, access: TheAccess, seat: NumberField
) -> Response:
    if access.seats(table) == [seat] and not access.is_referee(table):
        return go_to(request, door_path(await lobby.leave_seat(hall, access, seat)))
    return await arrange(request, access, lobby.leave_seat(hall, access, seat))


@router.post("/bot", dependencies=[TABLE_LINK])
async def seat_bot(request: Request, hall: TheHall, access: TheAccess, seat: NumberField) -> Response:
    return await arrange(request, access, lobby.seat_bot(hall, access, seat))


@router.post("/pick", dependencies=[TABLE_LINK])
async def pick_character(
    request: Request, hall: TheHall, access: TheAccess, seat: NumberField, character: TextField = ""
) -> Response:
    return await arrange(request, access, lobby.pick_character(hall, access, seat, character or None))


@router.post("/accept", dependencies=[TABLE_LINK])
async def answer_proposal(
    request: Request, hall: TheHall, access: TheAccess, character: TextField, refuse: Annotated[bool, Form()] = False
) -> Response:
    return await arrange(request, access, lobby.answer_proposal(hall, access, character, accept=not refuse))


@router.post("/rename", dependencies=[TABLE_LINK])
async def rename(
    request: Request, hall: TheHall, table: TheTable, access: TheAccess, seat: NumberField, name: TextField = ""
) -> Response:
    response = await arrange(request, access, seats.rename(hall, access, seat, name))
    # A second seat may be for someone else in the room, whose name is not this browser's.
    if response.status_code == 303 and access.seats(table)[0] == seat:
        remember_name(request, response, name)
    return response


@router.post("/resize", dependencies=[TABLE_LINK])
async def resize(request: Request, hall: TheHall, access: TheAccess, players: NumberField) -> Response:
    return await arrange(request, access, lobby.resize(hall, access, players))


@router.post("/answer-knock", dependencies=[TABLE_LINK])
async def answer_knock(
    request: Request, hall: TheHall, access: TheAccess, knock: TextField, let_in: Annotated[bool, Form()]
) -> Response:
    return await arrange(request, access, seats.answer_knock(hall, access, knock, let_in=let_in))


@router.post("/start", dependencies=[TABLE_LINK])
async def start(request: Request, hall: TheHall, access: TheAccess) -> Response:
    return await arrange(request, access, lobby.start(hall, access))


@router.websocket("/changes", dependencies=[TABLE_LINK])
async def changes(socket: WebSocket, hall: TheHall, table: TheTable) -> None:
    await socket.accept()
    telling = asyncio.create_task(_tell_changes(socket, hall, table.id))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        telling.cancel()


async def _tell_changes(socket: WebSocket, hall: Hall, table_id: str) -> None:
    """Ends with the lobby: word of the bots' first moves would keep restarting the page's way to the table."""
    with hall.feed.subscribe(table_id) as subscription, suppress(WebSocketDisconnect):
        while True:
            table = await hall.table(table_id)
            await socket.send_json({"revision": table.revision})
            if table.status is not Status.LOBBY:
                return await socket.close()
            await subscription.wait()


async def arrange(request: Request, access: Access, change: Awaitable[Table]) -> Response:
    """Make a change, then show the lobby as it now is, with the reason if the change was refused."""
    try:
        await change
    except Refusal as refusal:
        return await _show_lobby(request, await hall_of(request).table(access.table_id), access, refusal)
    return redirect(request, lobby_path(access.table_id))


async def _show_lobby(request: Request, table: Table, access: Access, refusal: Refusal | None = None) -> Response:
    if not from_htmx(request):
        access.require_any(table)
    if not access.links(table):
        return show(request, "lobby/unseated.html")
    if table.match:
        return go_to(request, f"/t/{table.id}")
    return show(
        request,
        "lobby/update.html" if from_htmx(request) else "lobby/page.html",
        refusal,
        game=table.definition,
        reading=table.pack,
        table=table,
        seating=Seating(table, access),
        panels=await panels_for(request, table, access),
        invitation=invitation(request, table),
        watch_link=private_link(request, table, WATCH),
    )
