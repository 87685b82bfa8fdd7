"""The home page, the visitor's name, and the credits."""

from fastapi import APIRouter, Request, Response

from app.services import BadInput, listings
from app.services.accounts import roles
from app.services.backups import overview
from app.web.access import TheHall
from app.web.addresses import redirect
from app.web.front.addon_links import addon_links
from app.web.front.memory import remember_name, remembered_name
from app.web.front.pages import TextField, from_htmx, show
from app.web.front.table_rows import rows_of
from app.web.identity import keeper_of, member_of
from app.web.permissions import ANYONE

router = APIRouter(dependencies=[ANYONE])


@router.get("/")
async def home(request: Request, hall: TheHall) -> Response:
    """With htmx, only "Your tables", which keeps itself up to date."""
    yours = await listings.your_tables(hall, keeper_of(request))
    member = member_of(request)
    warns = member and member.is_admin and not from_htmx(request)  # an admin may seldom open the admin page
    return show(
        request,
        "your-tables.html" if from_htmx(request) else "home.html",
        games=hall.games.values(),
        addon_links=addon_links(),
        rows=sorted(rows_of(yours), key=lambda row: not row.your_move),
        more=yours.more,
        may_create=await roles.may_create_tables(hall, member_of(request)),
        backup_warnings=await overview.warnings(hall) if warns else [],
        has_played=bool(keeper_of(request)),
    )


@router.get("/name")
async def name_form(request: Request) -> Response:
    if member_of(request):
        return redirect(request, "/account")
    return show(request, "name.html", name=remembered_name(request))


@router.post("/name")
async def set_name(request: Request, name: TextField = "") -> Response:
    response = redirect(request, "/")
    try:
        remember_name(request, response, name)
    except BadInput as refusal:
        return show(request, "name.html", refusal, name=name)
    return response


@router.get("/about")
async def about(request: Request) -> Response:
    return show(request, "about.html")
