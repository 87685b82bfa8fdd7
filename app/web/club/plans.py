"""Planned games: their list, their forms and their calendar files."""

from collections.abc import Iterable
from datetime import UTC
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response
from pydantic import BaseModel

from app.kernel import AnyDefinition, BadSetup, Refusal
from app.services import BadInput
from app.services.accounts import roles
from app.services.club import plans
from app.services.club.calendars import calendar_file
from app.services.club.paging import Span
from app.services.club.plan_details import HOURS, Details, zones
from app.services.club.plans import Plan
from app.services.limits import LONGEST_CHAT, LONGEST_NAME
from app.web.access import TheHall, enter
from app.web.addresses import redirect
from app.web.club.pages import TheSpan, show
from app.web.downloads import download
from app.web.front.links import link_to
from app.web.front.new_table import options_in, settings_of
from app.web.front.pages import TheGame
from app.web.permissions import TABLE_MAKER, TheMember
from app.web.rendering import renderer_for
from app.web.throttle import NEW_TABLE

WHOLE_CALENDAR = Span(size=1000)

router = APIRouter(prefix="/plans")


class Typed(BaseModel):
    """The form, as it was filled in."""

    name: str = ""
    notes: str = ""
    seats: int
    starts: str = ""
    zone: str = "UTC"
    hours: int = 3
    playing: bool = False

    @classmethod
    def of(cls, details: Details) -> "Typed":
        starts = f"{details.starts_at.astimezone(UTC):%Y-%m-%dT%H:%M}"
        return cls(name=details.name, notes=details.notes, seats=details.seats, starts=starts, hours=details.hours)

    def details(self) -> Details:
        return Details.typed(self.name, self.notes, self.seats, self.starts, self.zone, self.hours)


async def _plan(hall: TheHall, plan_id: str) -> Plan:
    return await plans.find(hall, plan_id)


ThePlan = Annotated[Plan, Depends(_plan)]
TheForm = Annotated[Typed, Form()]


@router.get("")
async def planned_games(request: Request, hall: TheHall, member: TheMember, span: TheSpan) -> Response:
    may_plan = await roles.may_create_tables(hall, member)
    return show(request, "plans.html", plans=await plans.upcoming(hall, span), may_plan=may_plan)


@router.get("/calendar.ics")
async def whole_calendar(request: Request, hall: TheHall) -> Response:
    return _calendar(request, (await plans.upcoming(hall, WHOLE_CALENDAR)).entries, "planned-games.ics")


@router.get("/new/{game_id}", dependencies=[TABLE_MAKER])
async def new_plan_form(request: Request, game: TheGame) -> Response:
    return _show_form(request, game, Typed(seats=game.usual_players, playing=True))


@router.post("/new/{game_id}", dependencies=[TABLE_MAKER])
async def new_plan(request: Request, hall: TheHall, member: TheMember, game: TheGame, typed: TheForm) -> Response:
    try:
        plan_id = await plans.create(hall, member, game, typed.details(), playing=typed.playing)
    except Refusal as refusal:
        return _show_form(request, game, typed, refusal=refusal)
    return _back_to(request, plan_id)


@router.get("/{plan_id}")
async def plan_page(request: Request, hall: TheHall, member: TheMember, plan: ThePlan) -> Response:
    return show(
        request,
        "plan.html",
        plan=plan,
        game=plan.game,
        game_id=plan.game.id,
        code=await plans.table_code(hall, plan),
        may_open=await roles.may_create_tables(hall, member),
        settings=settings_of(plan.game, {}),
    )


@router.get("/{plan_id}/calendar.ics")
async def plan_calendar(request: Request, plan: ThePlan) -> Response:
    return _calendar(request, [plan], f"{plan.game.id}-{plan.details.starts_at:%Y-%m-%d}.ics")


@router.get("/{plan_id}/change")
async def change_form(request: Request, member: TheMember, plan: ThePlan) -> Response:
    plan.require_run_by(member)
    return _show_form(request, plan.game, Typed.of(plan.details), plan)


@router.post("/{plan_id}/change")
async def change(request: Request, hall: TheHall, member: TheMember, plan: ThePlan, typed: TheForm) -> Response:
    plan.require_run_by(member)
    try:
        await plans.change(hall, member, plan.id, typed.details())
    except (BadInput, BadSetup) as refusal:
        return _show_form(request, plan.game, typed, plan, refusal)
    return _back_to(request, plan.id)


@router.post("/{plan_id}/cancel")
async def cancel(request: Request, hall: TheHall, member: TheMember, plan_id: str) -> Response:
    await plans.cancel(hall, member, plan_id)
    return _back_to(request, plan_id)


@router.post("/{plan_id}/sign-up")
async def sign_up(
    request: Request, hall: TheHall, member: TheMember, plan_id: str, coming: Annotated[bool, Form()]
) -> Response:
    await plans.sign_up(hall, member, plan_id, coming=coming)
    return _back_to(request, plan_id)


@router.post("/{plan_id}/table", dependencies=[TABLE_MAKER, NEW_TABLE])
async def open_table(request: Request, hall: TheHall, member: TheMember, plan_id: str) -> Response:
    return await enter(request, await plans.open_table(hall, member, plan_id, options_in(await request.form())))


def _back_to(request: Request, plan_id: str) -> Response:
    return redirect(request, f"/club/plans/{plan_id}")


def _calendar(request: Request, planned: Iterable[Plan], name: str) -> Response:
    file = calendar_file(planned, renderer_for(request).plain.say, link_to(request, "").address)
    return download(file, name, "text/calendar")


def _show_form(
    request: Request, game: AnyDefinition, typed: Typed, plan: Plan | None = None, refusal: Refusal | None = None
) -> Response:
    return show(
        request,
        "plan-form.html",
        refusal,
        game=game,
        game_id=game.id,
        typed=typed,
        plan=plan,
        zones=zones(),
        hours=HOURS,
        longest_name=LONGEST_NAME,
        longest_notes=LONGEST_CHAT,
    )
