"""The page that says why a request failed."""

import re
from typing import Any

from fastapi import Response
from fastapi.requests import HTTPConnection

from app.kernel import Words, _
from app.web.addresses import local
from app.web.rendering import page

HEADINGS = {
    403: (_("This door is locked"), "wooden-door"),
    404: (_("Off the edge of the map"), "compass"),
    500: (_("Something broke"), "broken-heart"),
    503: (_("Something broke"), "broken-heart"),
}
OTHERWISE = (_("That did not work"), "barrier")

ADVICE: dict[int, Words] = {
    403: "",  # the refusal says who may
    404: _("Check the address, or ask whoever sent it for a new one."),
    500: _("Every move made so far is saved. Try again, and if it fails again, tell whoever runs this server."),
    503: "",
}
GO_BACK = _("Your browser's Back button returns to what you were doing.")
VOID_LINKS = {403: r"/t/\w+(/lobby|/seat-\d+)?", 404: "/k/[^/]+"}
LOST_SEAT = _("If you had a seat, join by the table's code and pick your name. Someone there will let you in.")


def _advice(request: HTTPConnection, status: int) -> Words:
    path = request.scope["path"].removeprefix(local(request, ""))
    void_link = status in VOID_LINKS and re.fullmatch(VOID_LINKS[status], path)
    return LOST_SEAT if void_link else ADVICE.get(status, GO_BACK)


def error_page(request: HTTPConnection, status: int, words: Words) -> Response:
    heading, emblem = HEADINGS.get(status, OTHERWISE)
    said: dict[str, Any] = {"heading": heading, "explanation": words, "advice": _advice(request, status)}
    return page(request, "front/error.html", status_code=status, emblem=emblem, **said)
