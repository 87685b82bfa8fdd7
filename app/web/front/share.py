"""A table's links: the invitation, the watch link, and the private link of each seat that this browser holds."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.services import REFEREE, WATCH, seats, tables
from app.web.access import TABLE_LINK, TheHall, grant
from app.web.addresses import redirect
from app.web.front.links import invitation, private_link
from app.web.front.pages import NumberField, TextField, TheAccess, TheTable, show
from app.web.front.seating import Seating

router = APIRouter(prefix="/t/{table_id}/share", dependencies=[TABLE_LINK])


@router.get("")
async def share(request: Request, table: TheTable, access: TheAccess, renewed: int | None = None) -> Response:
    access.require_any(table)
    seating = Seating(table, access)
    return show(
        request,
        "share.html",
        game=table.definition,
        table=table,
        seating=seating,
        invitation=invitation(request, table),
        watch_link=private_link(request, table, WATCH),
        seat_links=[(seat, private_link(request, table, seat.role)) for seat in seating.own],
        referee_link=private_link(request, table, REFEREE) if seating.is_referee else None,
        renewed=renewed,
    )


@router.post("/renew")
async def renew_link(
    request: Request, hall: TheHall, table: TheTable, access: TheAccess, seat: NumberField
) -> Response:
    access.require_seat(table, seat)  # the referee may renew any link, but here would be handed the seat
    response = redirect(request, f"/t/{table.id}/share?renewed={seat}")
    await grant(request, response, await seats.renew_link(hall, access, seat))
    return response


@router.post("/label")
async def label(
    request: Request, hall: TheHall, access: TheAccess, title: TextField = "", private: Annotated[bool, Form()] = False
) -> Response:
    await tables.label(hall, access, title, private=private)
    return redirect(request, f"/t/{access.table_id}")
