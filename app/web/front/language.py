"""Picking a language for this browser."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.kernel import _
from app.services import NotFound
from app.web.addresses import local
from app.web.identity import set_cookie
from app.web.permissions import PUBLIC
from app.web.rendering.languages import LANGUAGE_COOKIE, languages

router = APIRouter(dependencies=[PUBLIC])


@router.post("/language")
async def pick_language(request: Request, tag: Annotated[str, Form()]) -> Response:
    if tag not in languages():
        raise NotFound(_("Doomtrack does not speak that language."))
    response = RedirectResponse(_way_back(request), 303)
    set_cookie(request, response, LANGUAGE_COOKIE, tag, "/")
    return response


def _way_back(request: Request) -> str:
    """The page that asked, and never another site's."""
    home = local(request, "/")
    try:
        came_from = urlsplit(request.headers.get("referer", ""))
    except ValueError:
        return home
    if not came_from.path.startswith(home) or came_from.path[1:2] in ("/", "\\"):
        return home
    return came_from.path + (f"?{came_from.query}" if came_from.query else "")
