"""Finished games, members' records and ladders, as pages and as CSV."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.services import WATCH
from app.services.accounts import members
from app.services.club import exports, ladders, results
from app.services.spreadsheets.writing import CSV_TYPE
from app.web.access import TheHall
from app.web.addresses import redirect, table_path
from app.web.club.pages import TheSpan, show
from app.web.downloads import download
from app.web.front.pages import TheGame
from app.web.link_cookies import give_links
from app.web.permissions import TheMember

router = APIRouter()


async def _game_filter(hall: TheHall, game: str = "") -> str | None:
    return hall.game(game).id if game else None


GameFilter = Annotated[str | None, Depends(_game_filter)]


@router.get("/games")
async def finished_games(
    request: Request, hall: TheHall, viewer: TheMember, span: TheSpan, game: GameFilter
) -> Response:
    finished = await results.finished_games(hall, viewer, span, game=game)
    return show(request, "games.html", finished=finished, chosen=game)


@router.get("/games.csv")
async def games_csv(hall: TheHall, viewer: TheMember, game: GameFilter, member: str = "") -> Response:
    whose = (await members.find(hall, member)).id if member else None
    return download(await exports.games_csv(hall, viewer, game=game, member=whose), "games.csv", CSV_TYPE)


@router.get("/games/{table_id}")
async def replay(request: Request, hall: TheHall, viewer: TheMember, table_id: str) -> Response:
    """Watching a replay does not put its table on one's own list."""
    access = await results.replay_access(hall, viewer, table_id)
    response = redirect(request, f"{table_path(table_id, WATCH)}/replay")
    give_links(request, response, table_id, access.links(await hall.table(table_id)))
    return response


@router.get("/members")
async def every_record(request: Request, hall: TheHall) -> Response:
    return show(request, "members.html", records=await results.records(hall))


@router.get("/members.csv")
async def records_csv(hall: TheHall) -> Response:
    return download(await exports.records_csv(hall), "members.csv", CSV_TYPE)


@router.get("/members/{member_id}")
async def one_record(
    request: Request, hall: TheHall, viewer: TheMember, member_id: str, span: TheSpan, game: GameFilter
) -> Response:
    member = await members.find(hall, member_id)
    (record,) = await results.records(hall, member.id)
    return show(
        request,
        "member.html",
        record=record,
        rungs=await ladders.rungs_of(hall, member.id),
        finished=await results.finished_games(hall, viewer, span, game=game, member=member.id),
        chosen=game,
    )


@router.get("/ladders/{game_id}")
async def ladder(request: Request, hall: TheHall, game: TheGame) -> Response:
    rungs = await ladders.ladder(hall, game)
    return show(request, "ladder.html", game=game, game_id=game.id, rungs=rungs, settled_after=ladders.SETTLED_AFTER)


@router.get("/ladders/{game_id}/ladder.csv")
async def ladder_csv(hall: TheHall, game: TheGame) -> Response:
    return download(await exports.ladder_csv(hall, game), f"{game.id}-ladder.csv", CSV_TYPE)
