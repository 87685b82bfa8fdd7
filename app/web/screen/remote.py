"""The screen's remote control: pairing a TV, hiding its invitation, and choosing the next game."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.kernel import Refusal
from app.services import SCREEN, Access, NotFound, Table, TooMany, screens, sequels, tables
from app.web.access import TABLE_LINK, TheHall, enter
from app.web.addresses import redirect
from app.web.front.links import link_to, private_link
from app.web.front.pages import TextField, TheAccess, TheTable, show
from app.web.permissions import require_table_maker
from app.web.throttle import NEW_TABLE

router = APIRouter(prefix="/t/{table_id}", dependencies=[TABLE_LINK])


@router.get("/tv")
async def remote(request: Request, table: TheTable, access: TheAccess, paired: bool = False) -> Response:
    return _show_remote(request, table, access, paired=paired)


@router.post("/tv")
async def pair(request: Request, hall: TheHall, table: TheTable, access: TheAccess, code: TextField = "") -> Response:
    try:
        await screens.pair(hall, access, code)
    except (NotFound, TooMany) as refusal:
        return _show_remote(request, table, access, refusal)
    return redirect(request, f"/t/{table.id}/tv?paired=true")


@router.post("/tv/invitation")
async def hide_invitation(
    request: Request, hall: TheHall, access: TheAccess, hidden: Annotated[bool, Form()]
) -> Response:
    await screens.hide_invitation(hall, access, hidden=hidden)
    return redirect(request, f"/t/{access.table_id}/tv")


@router.get("/next")
async def choose_next_game(request: Request, hall: TheHall, table: TheTable, access: TheAccess) -> Response:
    access.require_member(table)
    if table.rematch:
        return await enter(request, await sequels.follow(hall, access))
    may_move_on = table.over or tables.may_abandon(table, access)
    return show(request, "next-game.html", table=table, games=hall.games.values(), may_move_on=may_move_on)


@router.post("/next", dependencies=[NEW_TABLE])
async def next_game(request: Request, hall: TheHall, table: TheTable, access: TheAccess, game: TextField) -> Response:
    if table.rematch is None:  # anyone at the table may follow one that is made
        await require_table_maker(request)
    return await enter(request, await sequels.next_game(hall, access, game))


def _show_remote(
    request: Request, table: Table, access: Access, refusal: Refusal | None = None, *, paired: bool = False
) -> Response:
    access.require_member(table)
    return show(
        request,
        "remote.html",
        refusal,
        game=table.definition,
        table=table,
        paired=paired,
        pairing_length=screens.CODE_LENGTH,
        tv_address=link_to(request, "/tv").address,
        screen_link=private_link(request, table, SCREEN),
        may_show_invitation=access.is_referee(table) or access.has_powers(table),
    )
