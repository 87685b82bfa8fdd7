"""A game's page of packs: the visitor's own, the upload, and all that helps to write one."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, File, Form, Request, Response, UploadFile
from fastapi.responses import JSONResponse

from app.kernel import AnyDefinition, Json, Refusal, _
from app.services import BadInput, Conflict, NotFound, TooLarge
from app.services.packs import shelf
from app.services.packs.faults import BadPack
from app.services.packs.files import LARGEST_PACK, MB, TOO_HEAVY
from app.services.packs.lists import written_out
from app.services.packs.schema import schema_of
from app.services.spreadsheets import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx
from app.services.table import now
from app.web.access import TheHall
from app.web.addresses import hall_of, redirect
from app.web.downloads import download
from app.web.front.pages import TextField, TheGame, show
from app.web.identity import keeper_of
from app.web.permissions import ANYONE, PUBLIC, TABLE_MAKER, TheKeeper
from app.web.rendering.assets import icon_names
from app.web.throttle import NEW_TABLE
from app.web.uploads import takes_upload

router = APIRouter(prefix="/packs/{game_id}")


async def _game_with_packs(game: TheGame) -> AnyDefinition:
    if not game.sections:
        raise NotFound(_("This game takes no packs."))
    return game


PackGame = Annotated[AnyDefinition, Depends(_game_with_packs)]


@router.get("", dependencies=[ANYONE])
async def packs_page(request: Request, game: PackGame) -> Response:
    return await _show(request, game)


@router.post("", dependencies=[TABLE_MAKER, NEW_TABLE])  # it costs the server more than a table does
@takes_upload(LARGEST_PACK, TOO_HEAVY)
async def upload(
    request: Request,
    hall: TheHall,
    game: PackGame,
    keeper: TheKeeper,
    files: Annotated[list[UploadFile] | None, File()] = None,
    replacing: Annotated[bool, Form()] = False,
) -> Response:
    given = [(file.filename, await file.read()) for file in files or () if file.filename]
    if not given:
        return await _show(request, game, BadInput(_("Choose a file first.")))
    try:
        layer = await shelf.upload(hall, keeper, game.id, given, icon_names(), replacing=replacing)
    except (BadInput, TooLarge, Conflict) as refusal:
        return await _show(request, game, refusal)
    return redirect(request, f"/packs/{game.id}/{layer.digest}/")


@router.post("/delete")
async def delete(request: Request, hall: TheHall, keeper: TheKeeper, game: PackGame, pack: TextField) -> Response:
    await shelf.delete(hall, keeper, pack)
    return redirect(request, f"/packs/{game.id}")


@router.get("/schema.json", dependencies=[PUBLIC])
def schema(game: PackGame) -> Response:
    return JSONResponse(_schema(game))


@router.get("/icons", dependencies=[ANYONE])
async def icons(request: Request, game: PackGame) -> Response:
    return show(request, "/packs/icons.html", game=game, icons=icon_names())


@router.get("/lists/{name}.{ending}", dependencies=[PUBLIC])
def built_in_list(game: PackGame, name: str, ending: str) -> Response:
    section = next((each for each in game.sections if each.flat and each.id == name), None)
    if section is None or ending not in ("csv", "xlsx"):
        raise NotFound(_("This game has no such list."))
    rows = written_out(section, game.built_in_pack.data.get(section.id, []))
    if ending == "csv":
        return download(write_csv(rows), f"{section.id}.csv", CSV_TYPE)
    return download(write_xlsx(rows), f"{section.id}.xlsx", XLSX_TYPE)


@cache
def _schema(game: AnyDefinition) -> Json:
    return schema_of(game, icon_names())


async def _show(request: Request, game: AnyDefinition, refusal: Refusal | None = None) -> Response:
    return show(
        request,
        "/packs/shelf.html",
        refusal,
        game=game,
        packs=await shelf.packs_of(hall_of(request), keeper_of(request), game.id),
        bad=refusal if isinstance(refusal, BadPack) else None,
        megabytes=LARGEST_PACK // MB,
        now=now(),
    )
