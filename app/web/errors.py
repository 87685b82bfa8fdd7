"""Every failure becomes one clear sentence: JSON for the API, plain text for htmx, and otherwise a page."""

import logging
from urllib.parse import quote, urlencode

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse, PlainTextResponse
from sqlalchemy.exc import DataError, OperationalError
from starlette.exceptions import HTTPException

from app.kernel import Refusal, Words, _
from app.services import NotSaved
from app.web.addresses import local, redirect
from app.web.front import error_page
from app.web.permissions import SignInNeeded
from app.web.refusals import headers_of, malformed, status_of
from app.web.rendering import renderer_for
from app.web.uploads import body_limit

logger = logging.getLogger(__name__)

LONGEST_EXPLANATION = 600  # an explanation may quote what was sent

EXPLANATIONS = {
    404: _("There is no page at this address."),
    405: _("This address does not take that kind of request."),
}


def is_api(connection: HTTPConnection) -> bool:
    return bool(connection.scope["path"].startswith(local(connection, "/api/")))


def failure(connection: HTTPConnection, status: int, words: Words, rule: str = "") -> Response:
    said = renderer_for(connection).plain.say(words)[:LONGEST_EXPLANATION]
    explanation = said.encode(errors="replace").decode()
    if is_api(connection):
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse({"detail": explanation} | ({"rule": rule} if rule else {}), status, challenge)
    if status == 401:
        status = 403  # a page has no challenge to offer
    if connection.scope["type"] == "websocket" or "hx-request" in connection.headers:
        return PlainTextResponse(explanation, status)
    return error_page(connection, status, explanation)


def response_to(connection: HTTPConnection, refusal: Refusal) -> Response:
    response = failure(connection, status_of(refusal), refusal.words, refusal.rule)
    response.headers.update(headers_of(refusal))
    return response


def explain_failures(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return response_to(request, refusal)

    @app.exception_handler(SignInNeeded)
    async def not_signed_in(request: Request, refusal: SignInNeeded) -> Response:
        if request.scope.get("method") != "GET" or "hx-request" in request.headers:
            return failure(request, status_of(refusal), refusal.words)
        here = quote(request.scope["path"].removeprefix(local(request, "")))
        query = request.scope["query_string"].decode("latin-1")
        return redirect(request, "/sign-in?" + urlencode({"next": f"{here}?{query}" if query else here}))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return failure(request, 422, malformed(error.errors()))

    @app.exception_handler(HTTPException)
    async def not_served(request: Request, error: HTTPException) -> Response:
        status = error.status_code
        words = body_limit(request).refusal if status == 413 else EXPLANATIONS.get(status, error.detail)
        response = failure(request, status, words)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(OperationalError)
    async def database_down(request: Request, error: OperationalError) -> Response:
        logger.error("The database failed: %s", error.orig)
        return failure(request, 503, _("The server cannot use its database just now. Try again in a moment."))

    @app.exception_handler(NotSaved)
    async def not_saved(request: Request, error: NotSaved) -> Response:
        logger.error("A write failed: %s", error.orig)
        return failure(request, 503, _("The server could not save that, so nothing was changed. Try again."))

    @app.exception_handler(DataError)
    async def not_storable(request: Request, error: DataError) -> Response:
        logger.warning("PostgreSQL refused a value: %s", type(error.orig).__name__)
        return failure(request, 422, _("That holds a character or a number that the server cannot store."))

    @app.exception_handler(Exception)
    async def crashed(request: Request, error: Exception) -> Response:
        return failure(request, 500, _("The server met an error, and has logged it."))
