"""What a page can ask the table to do. A success answers 204, since the change comes down the socket."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Body, Form, Request, Response
from fastapi.responses import HTMLResponse

from app.kernel import IllegalAnswer, Refusal, StalePrompt, _
from app.services import BadInput, RuleFailed, chat, listings, play, seats, sequels, tables
from app.web.access import TheHall, TheVisitor, best_role, grant
from app.web.addresses import local, table_path
from app.web.identity import identify, keeper_of
from app.web.permissions import require_table_maker
from app.web.refusals import status_of
from app.web.rendering import renderer_for
from app.web.table.regions import partial
from app.web.table.viewer import Viewer
from app.web.throttle import NEW_TABLE

Text = Annotated[str, Form()]
Number = Annotated[int, Form()]

router = APIRouter(prefix="/t/{table_id}/{role}", default_response_class=Response)


@router.post("/answer", status_code=204)
async def answer(
    request: Request, hall: TheHall, visitor: TheVisitor, seat: Number, prompt: Text, option: Text, input: Text = ""
) -> Response:
    try:
        await play.answer(hall, visitor.access, seat, prompt, option, parsed_input(input))
    except (StalePrompt, IllegalAnswer, RuleFailed) as refusal:
        now = visitor.at(await hall.table(visitor.table.id))
        return await _refused(Viewer(hall, now, renderer_for(request), seat), refusal)
    return Response(status_code=204)


@router.post("/undo", status_code=204)
async def undo(hall: TheHall, visitor: TheVisitor, seat: Number, version: Number) -> None:
    await play.undo(hall, visitor.access, seat, version)


@router.post("/skip", status_code=204)
async def skip_failed_step(hall: TheHall, visitor: TheVisitor) -> None:
    await play.skip_failed_step(hall, visitor.access)


@router.post("/chat", status_code=204)
async def say(hall: TheHall, visitor: TheVisitor, text: Text = "") -> None:
    await chat.say(hall, visitor.access, text, visitor.seat)


@router.post("/signals", status_code=204)
async def share(hall: TheHall, visitor: TheVisitor, name: Annotated[str, Body()], sent: Annotated[Any, Body()]) -> None:
    await chat.share(hall, visitor.access, name, sent, visitor.seat)


@router.post("/seats/{seat}/bot", status_code=204)
async def hand_to_bot(hall: TheHall, visitor: TheVisitor, seat: int) -> None:
    await seats.hand_to_bot(hall, visitor.access, seat)


@router.post("/seats/{seat}/take-back", status_code=204)
async def take_back(hall: TheHall, visitor: TheVisitor, seat: int) -> None:
    await seats.take_back(hall, visitor.access, seat)


@router.post("/knocks/{knock_id}", status_code=204)
async def answer_knock(hall: TheHall, visitor: TheVisitor, knock_id: str, let_in: Annotated[bool, Form()]) -> None:
    await seats.answer_knock(hall, visitor.access, knock_id, let_in=let_in)


@router.post("/concede", status_code=204)
async def concede(hall: TheHall, visitor: TheVisitor, seat: Number) -> None:
    await play.concede(hall, visitor.access, seat)


@router.post("/abandon", status_code=204)
async def abandon(hall: TheHall, visitor: TheVisitor) -> None:
    await tables.abandon(hall, visitor.access)


@router.post("/archive")
async def archive(request: Request, hall: TheHall, visitor: TheVisitor) -> Response:
    await identify(request)
    await listings.archive(hall, keeper_of(request), visitor.table.id)
    return _going_to(request, "/")


@router.post("/rematch", dependencies=[NEW_TABLE])
async def rematch(request: Request, hall: TheHall, visitor: TheVisitor) -> Response:
    if visitor.table.rematch is None:  # anyone at the table may follow one that is made
        await require_table_maker(request)
    access = await sequels.rematch(hall, visitor.access)
    response = _going_to(request, table_path(access.table_id, best_role(await hall.table(access.table_id), access)))
    await grant(request, response, access)
    return response


def parsed_input(free_input: str) -> Any:
    try:
        return json.loads(free_input) if free_input else None
    except (ValueError, RecursionError) as error:
        raise BadInput(_("The answer's input is not JSON.")) from error


async def _refused(viewer: Viewer, refusal: Refusal) -> Response:
    """Why, and the question as it stands now."""
    notice = viewer.render("table/notice.html", words=refusal.words, rule=refusal.rule)
    prompt = (await viewer.regions())["prompt"]
    html = partial("notice", "innerHTML", notice) + prompt.as_swap()
    drawn_for = {"Table-Version": str(viewer.table.version), "Table-Seat": str(viewer.shown)}
    return HTMLResponse(html, status_of(refusal), headers=drawn_for)


def _going_to(request: Request, path: str) -> Response:
    return Response(status_code=204, headers={"HX-Redirect": local(request, path)})
