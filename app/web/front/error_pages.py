"""The page that says why a request failed."""

from fastapi import Response
from fastapi.requests import HTTPConnection

from app.kernel import Words, _
from app.web.rendering import page

HEADINGS = {
    403: (_("This door is locked"), "wooden-door"),
    404: (_("Off the edge of the map"), "compass"),
    500: (_("Something broke"), "broken-heart"),
    503: (_("Something broke"), "broken-heart"),
}
OTHERWISE = (_("That did not work"), "barrier")


def error_page(request: HTTPConnection, status: int, words: Words) -> Response:
    heading, emblem = HEADINGS.get(status, OTHERWISE)
    return page(request, "front/error.html", status_code=status, emblem=emblem, heading=heading, explanation=words)
