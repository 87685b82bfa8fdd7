"""What the referee's console can ask for. The services check the powers, and each change comes down the socket."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse

from app.services import clocks, dice, referee, seats
from app.services.night import WhenLate
from app.web.access import TheHall, TheVisitor, grant
from app.web.front.links import private_link
from app.web.table.acts import Number, Text, parsed_input
from app.web.table.viewer import TheViewer, Viewer

FIELD = "field."  # starts the name of a correction's field, so that a game may call a field "reason"

router = APIRouter(prefix="/t/{table_id}/{role}", default_response_class=Response)


@router.post("/pause", status_code=204)
async def pause(hall: TheHall, visitor: TheVisitor) -> None:
    await clocks.pause(hall, visitor.access)


@router.post("/resume", status_code=204)
async def resume(hall: TheHall, visitor: TheVisitor) -> None:
    await clocks.resume(hall, visitor.access)


@router.post("/clock", status_code=204)
async def set_clock(
    hall: TheHall, visitor: TheVisitor, seconds: Number, when_late: Annotated[WhenLate, Form()] = "nudge"
) -> None:
    await clocks.set_clock(hall, visitor.access, seconds or None, when_late)


@router.post("/dice", status_code=204)
async def set_table_dice(hall: TheHall, visitor: TheVisitor, real: Annotated[bool, Form()]) -> None:
    await dice.set_for_table(hall, visitor.access, real=real)


@router.post("/seats/{seat}/dice", status_code=204)
async def set_seat_dice(hall: TheHall, visitor: TheVisitor, seat: int, real: Annotated[bool, Form()]) -> None:
    await dice.set_for_seat(hall, visitor.access, seat, real=real)


@router.post("/seats/{seat}/time", status_code=204)
async def give_time(hall: TheHall, visitor: TheVisitor, seat: int) -> None:
    await clocks.give_time(hall, visitor.access, seat)


@router.post("/answer-for", status_code=204)
async def answer_for(
    hall: TheHall, visitor: TheVisitor, seat: Number, prompt: Text, option: Text = "", input: Text = ""
) -> None:
    """With no option, the standard bot chooses."""
    await referee.answer_for(hall, visitor.access, seat, prompt, option or None, parsed_input(input))


@router.post("/run-alone", status_code=204)
async def run_alone(hall: TheHall, visitor: TheVisitor) -> None:
    await seats.run_alone(hall, visitor.access)


@router.post("/give-back", status_code=204)
async def give_seats_back(hall: TheHall, visitor: TheVisitor) -> None:
    visitor.access.require_powers(visitor.table)
    for seat in visitor.seats:
        if visitor.table.seats[seat].lent_to:
            await seats.take_back(hall, visitor.access, seat)


@router.get("/seats/{seat}")
async def manage_seat(viewer: TheViewer, seat: int) -> Response:
    viewer.visitor.access.require_powers(viewer.table)
    return HTMLResponse(viewer.render("referee/seat.html", seat=viewer.table.seat(seat)))


@router.post("/seats/{seat}/lend", status_code=204)
async def lend(hall: TheHall, visitor: TheVisitor, seat: int, to: Annotated[int | None, Form()] = None) -> None:
    """To another seat's holder, or else to whoever has the referee's powers."""
    borrower = visitor.access.require_powers(visitor.table).seat if to is None else to
    await seats.lend(hall, visitor.access, seat, borrower)


@router.post("/seats/{seat}/link")
async def renew_link(request: Request, viewer: TheViewer, seat: int) -> Response:
    viewer.visitor.access.require_powers(viewer.table)
    renewed = await seats.renew_link(viewer.hall, viewer.visitor.access, seat)
    table = await viewer.hall.table(viewer.table.id)
    link = private_link(request, table, table.seats[seat].role)
    response = HTMLResponse(viewer.render("referee/link.html", seat=seat, link=link))
    if seat in viewer.night.own_seats:
        await grant(request, response, renewed)
    return response


@router.get("/correction")
async def correction_form(request: Request, viewer: TheViewer, kind: str = "") -> Response:
    """The form for one kind of correction as the game now stands, with whatever has been filled in so far."""
    return _correction_form(request, viewer, kind, "referee/correction.html")


@router.get("/by-hand")
async def by_hand_form(request: Request, viewer: TheViewer, kind: str = "") -> Response:
    """The same, for a player who applies a card."""
    return _correction_form(request, viewer, kind, "table/night/by-hand.html")


def _correction_form(request: Request, viewer: Viewer, kind: str, template: str) -> Response:
    viewer.visitor.access.require_corrector(viewer.table)
    forms = [] if viewer.table.over else viewer.table.started().forms()
    chosen = next((form for form in forms if form.kind == kind), forms[0] if forms else None)
    return HTMLResponse(viewer.render(template, forms=forms, form=chosen, filled=request.query_params))


@router.post("/corrections", status_code=204)
async def correct(request: Request, hall: TheHall, visitor: TheVisitor, kind: Text, reason: Text = "") -> None:
    sent = await request.form()
    values = {name.removeprefix(FIELD): value for name, value in sent.items() if name.startswith(FIELD)}
    await referee.correct(hall, visitor.access, kind, values, reason)


@router.post("/corrections/{version}/undo", status_code=204)
async def undo_correction(hall: TheHall, visitor: TheVisitor, version: int) -> None:
    await referee.undo_correction(hall, visitor.access, version)


@router.post("/looks")
async def look(viewer: TheViewer, secret: Text, reason: Text = "") -> Response:
    seen = await referee.look(viewer.hall, viewer.visitor.access, secret, reason)
    return HTMLResponse(viewer.render("referee/secret.html", secret=seen), headers={"Cache-Control": "no-store"})
