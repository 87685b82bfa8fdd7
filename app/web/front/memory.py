"""What a browser remembers, to spare its owner some typing. These cookies open nothing, and may hold anything."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, quote, unquote, urlencode

from fastapi import Request, Response

from app.services import BadInput
from app.services.limits import checked_name
from app.web.identity import identity_of, set_cookie

NAME_COOKIE = "doomtrack-name"
ANSWERS_COOKIE = "doomtrack-answers"


def remembered_name(request: Request) -> str | None:
    member = identity_of(request).member
    return member.name if member else guests_name(request)


def guests_name(request: Request) -> str | None:
    try:
        return checked_name(unquote(request.cookies.get(NAME_COOKIE, "")))
    except BadInput:
        return None


def remember_name(request: Request, response: Response, name: str) -> None:
    if identity_of(request).member is None:
        set_cookie(request, response, NAME_COOKIE, quote(checked_name(name), safe=""), "/")


def remembered_answers(request: Request) -> dict[str, str]:
    return dict(parse_qsl(request.cookies.get(ANSWERS_COOKIE, "")))


def remember_answers(request: Request, response: Response, form_path: str, answers: Mapping[str, str]) -> None:
    """Each form has its own, which the browser sends only to that form's path."""
    set_cookie(request, response, ANSWERS_COOKIE, urlencode(answers), form_path)
