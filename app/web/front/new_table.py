"""Making a table: at once with bots, or from the game's options."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, Request, Response

from app.kernel import AnyDefinition, BadSetup, Pack, Refusal, Setting
from app.services import BadInput, dice, tables
from app.services.packs import shelf
from app.services.packs.stack import pins
from app.web.access import TheHall, enter, grant
from app.web.addresses import redirect
from app.web.front.lobby import lobby_path
from app.web.front.memory import remember_answers, remember_name, remembered_answers, remembered_name
from app.web.front.pages import NumberField, TextField, TheGame, show
from app.web.permissions import TABLE_MAKER
from app.web.throttle import NEW_TABLE

router = APIRouter(dependencies=[TABLE_MAKER])

OPTION = "option."  # starts the name of a setting's field, so that a game may call a setting "name"


async def _pack(hall: TheHall, game: TheGame, pack: Annotated[list[str] | None, Query()] = None) -> Pack:
    return await shelf.pack_for(hall, game, pack or [])


ThePack = Annotated[Pack, Depends(_pack)]


@router.post("/play/{game_id}", dependencies=[NEW_TABLE])
async def play_now(request: Request, hall: TheHall, game: TheGame) -> Response:
    return await enter(request, await tables.play_now(hall, game.id, name=remembered_name(request)))


@router.get("/new/{game_id}")
async def new_table_form(request: Request, game: TheGame, pack: ThePack) -> Response:
    return _show_form(request, game, pack, remembered_name(request), remembered_answers(request))


@router.post("/new/{game_id}", dependencies=[NEW_TABLE])
async def new_table(
    request: Request,
    hall: TheHall,
    game: TheGame,
    pack: ThePack,
    players: NumberField,
    name: TextField = "",
    seatless: Annotated[bool, Form()] = False,
    real_dice: Annotated[bool, Form()] = False,
    title: TextField = "",
    private: Annotated[bool, Form()] = False,
) -> Response:
    options = options_in(await request.form())
    answers = {OPTION + setting: answer for setting, answer in options.items()} | {"players": str(players)}
    try:
        access = await tables.create_lobby(
            hall,
            game.id,
            players,
            name=None if seatless else name,
            options=options,
            pack=pack,
            title=title,
            private=private,
        )
    except (BadInput, BadSetup) as refusal:
        return _show_form(request, game, pack, name, answers, refusal, title=title, private=private)
    if real_dice:
        await dice.set_for_table(hall, access, real=True)
    response = redirect(request, lobby_path(access.table_id))
    await grant(request, response, access)
    if not seatless:
        remember_name(request, response, name)
    remember_answers(request, response, f"/new/{game.id}", answers)
    return response


def options_in(form: Mapping[str, object]) -> dict[str, str]:
    return {field.removeprefix(OPTION): str(answer) for field, answer in form.items() if field.startswith(OPTION)}


def settings_of(game: AnyDefinition, answers: Mapping[str, str], pack: Pack | None = None) -> list[tuple[Setting, str]]:
    """For `front/game-settings.html`."""
    return [(setting, _chosen(setting, answers)) for setting in game.settings(game.content(pack))]


def _show_form(
    request: Request,
    game: AnyDefinition,
    pack: Pack,
    name: str | None,
    answers: Mapping[str, str],
    refusal: Refusal | None = None,
    *,
    title: str = "",
    private: bool = False,
) -> Response:
    """An answer that is not on offer, or no longer, gives way to the default."""
    players = next((count for count in game.players if str(count) == answers.get("players")), game.usual_players)
    typed = {"name": name, "players": players, "title": title, "private": private}
    offered = {"settings": settings_of(game, answers, pack), "pinned": pins(pack)}
    return show(request, "new-table.html", refusal, game=game, reading=pack, **offered, **typed)


def _chosen(setting: Setting, answers: Mapping[str, str]) -> str:
    answer = answers.get(OPTION + setting.id)
    return next((choice.id for choice in setting.choices if choice.id == answer), setting.default)
