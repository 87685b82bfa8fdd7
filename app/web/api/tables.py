"""Version 1 of the JSON API."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ValidationError

from app.kernel import _
from app.services import (
    REFEREE,
    SCREEN,
    WATCH,
    Access,
    BadInput,
    NotAllowed,
    Table,
    UnknownToken,
    play,
    tables,
    transfers,
)
from app.services.accounts import roles, sessions
from app.services.accounts.members import Member
from app.services.packs import shelf
from app.web.access import TheHall
from app.web.addresses import absolute, link_path
from app.web.api import presenting, shapes
from app.web.downloads import download
from app.web.permissions import PUBLIC, permission
from app.web.refusals import malformed
from app.web.rendering import renderer_for
from app.web.throttle import NEW_TABLE
from app.web.uploads import takes_table_file

B = TypeVar("B", bound=BaseModel)

router = APIRouter(prefix="/api/v1")
bearer = HTTPBearer(auto_error=False, description="A token from `POST /api/v1/tables`.")
members_bearer = HTTPBearer(auto_error=False, scheme_name="MemberToken", description="Needed only in a club.")

MAKERS = {
    401: "In a club: a member's API token is needed.",
    403: "In a club: that member may not create tables.",
    429: "This address has made too many tables. `Retry-After` gives the seconds to wait.",
}
UNKNOWN = {401: "The token is missing, or not one of this table's.", 404: "There is no such table."}
SEATLESS = {403: "The token is not a seat's."}


@dataclass(frozen=True)
class Caller:
    table: Table
    access: Access
    seat: int | None

    def require_seat(self) -> int:
        if self.seat is None:
            raise NotAllowed(_("Only a seat's token can do that."))
        return self.seat


async def _caller(
    hall: TheHall, id: str, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]
) -> Caller:
    if credentials is None:
        raise UnknownToken(_("Send a token in the header “Authorization: Bearer TOKEN”."))
    table, access = await hall.table(id), Access(id, (credentials.credentials,))
    access.require_any(table)
    return Caller(table, access, next(iter(access.seats(table)), None))


async def _table_maker(
    hall: TheHall, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(members_bearer)]
) -> Member | None:
    if not hall.settings.club:
        return None
    member = await sessions.member_with(hall, credentials.credentials if credentials else "", sessions.Kind.API)
    if member is None:
        raise UnknownToken(_("In this club, creating a table takes a member's API token, from their account's page."))
    await roles.require_table_maker(hall, member)
    return member


TheCaller = Annotated[Caller, permission("table token", _caller)]
MAKERS_TOKEN = permission("maker token", _table_maker)


async def _body(request: Request, shape: type[B]) -> B:
    """Read by hand, since FastAPI would refuse a malformed body before the token had been checked."""
    try:
        return shape.model_validate_json(await request.body())
    except ValidationError as error:
        raise BadInput(malformed(error.errors())) from error


def _takes(schema: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def fails(reasons: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    described = {str(status): reason for status, reason in reasons.items()} | {"default": "Any other failure."}
    return {status: {"model": shapes.Failure, "description": reason} for status, reason in described.items()}


@router.get("/games", dependencies=[PUBLIC])
async def list_games(request: Request, hall: TheHall) -> list[shapes.Game]:
    """The games on this server, with their options."""
    return [presenting.game(definition, renderer_for(request).plain) for definition in hall.games.values()]


@router.post(
    "/tables",
    status_code=201,
    dependencies=[MAKERS_TOKEN, NEW_TABLE],
    openapi_extra=_takes(shapes.NewTable.model_json_schema()),
    responses=fails(
        MAKERS | {422: "The body is malformed, or the game, the number of players or an option is unknown."}
    ),
)
async def create_table(request: Request, hall: TheHall) -> shapes.CreatedTable:
    """The game starts at once, on default choices. No seat starts as a bot."""
    wanted = await _body(request, shapes.NewTable)
    options = {name: str(choice) for name, choice in (wanted.options or {}).items()}
    pack = await shelf.pack_for(hall, tables.definition_of(hall, wanted.game), wanted.packs)
    table = await tables.create_started(
        hall, wanted.game, wanted.players, options=options, seed=wanted.seed, real_dice=wanted.real_dice, pack=pack
    )
    return _created(request, table)


@router.post(
    "/imports",
    status_code=201,
    dependencies=[MAKERS_TOKEN, NEW_TABLE],
    openapi_extra=_takes({"type": "object", "description": "What `GET /api/v1/tables/{id}/export` gave."}),
    responses=fails(
        MAKERS | {413: "The file is too large.", 422: "The file is damaged, or comes from a newer Doomtrack."}
    ),
)
@takes_table_file
async def import_table(request: Request, hall: TheHall) -> shapes.CreatedTable:
    """The file becomes a new table, with new links for the seats that people held."""
    access = await transfers.import_table(hall, await request.body())
    return _created(request, await hall.table(access.table_id))


def _created(request: Request, table: Table) -> shapes.CreatedTable:
    def link(role: str) -> shapes.Link:
        return shapes.Link(token=table.links[role], url=absolute(request, link_path(table.links[role])))

    seats = [shapes.SeatLink(seat=seat.number, **link(seat.role).model_dump()) for seat in table.seats if seat.taken]
    return shapes.CreatedTable(id=table.id, seats=seats, referee=link(REFEREE), screen=link(SCREEN), watch=link(WATCH))


@router.get("/tables/{id}", responses=fails(UNKNOWN | {409: "The table is still a lobby."}))
async def read_table(request: Request, caller: TheCaller) -> shapes.TableState:
    """The game as this token may see it. Reading changes nothing, and only a seat's view holds secrets."""
    return presenting.table_state(caller.table, caller.seat, renderer_for(request).reading(caller.table.pack).plain)


@router.post(
    "/tables/{id}/moves",
    openapi_extra=_takes(shapes.Move.model_json_schema()),
    responses=fails(
        UNKNOWN
        | SEATLESS
        | {
            409: "The prompt is stale, answered already, or not this seat's; or the game is paused.",
            422: "The option is illegal, or the body is malformed.",
            500: "A rule failed. The game is as it was.",
        }
    ),
)
async def make_move(request: Request, hall: TheHall, caller: TheCaller) -> shapes.TableState:
    """The token is checked, then the prompt, then the option. A 200 means that the move is on the disk."""
    seat = caller.require_seat()
    move = await _body(request, shapes.Move)
    table = await play.answer(hall, caller.access, seat, move.prompt, move.option, move.input)
    return presenting.table_state(table, seat, renderer_for(request).reading(table.pack).plain)


@router.get("/tables/{id}/hint", responses=fails(UNKNOWN | SEATLESS | {409: "The seat has no prompt."}))
async def get_hint(request: Request, hall: TheHall, caller: TheCaller) -> shapes.Hint:
    """What the standard bot would do in this seat."""
    prompt, advice = await play.hint(hall, caller.access, caller.require_seat())
    return shapes.Hint(
        prompt=prompt, option=advice.option, why=renderer_for(request).reading(caller.table.pack).plain.say(advice.why)
    )


@router.get(
    "/tables/{id}/export",
    responses=fails(UNKNOWN | {403: "The token is not the referee's.", 409: "The table is still a lobby."}),
)
async def export_table(hall: TheHall, caller: TheCaller) -> Response:
    """The table as one JSON file, for `doomtrack verify` and for import. In a game in progress, this is logged."""
    caller.access.require_referee(caller.table)
    export = await transfers.export(hall, caller.access)
    return download(export.data, export.name)
