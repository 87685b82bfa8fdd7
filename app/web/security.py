"""What guards every request, before any route sees it."""

from urllib.parse import urlsplit

from fastapi.requests import HTTPConnection
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from app.kernel import _
from app.services.table_file.format import LARGEST_FILE
from app.web.addresses import hall_of, host_used, local
from app.web.errors import failure, is_api

LARGEST_BODY = 64 * 1024
UPLOADS = ("/import", "/api/v1/imports")  # these take a table's file, and a form's wrapping around it
POLICY_VIOLATION = 1008

CONTENT_POLICY = (
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(CONTENT_POLICY),
    # With "no-referrer", browsers would also blank the Origin of our own forms.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """Puts the request under the root path, refuses what another site makes a browser send, and sets the headers."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        connection = HTTPConnection(scope)
        _put_under(scope, hall_of(connection).settings.root_path)
        app = _refusal(connection) or RequestBodyLimitMiddleware(self.app, _largest_body(connection))
        await app(scope, receive, send_with_headers)


def _put_under(scope: Scope, root: str) -> None:
    """A proxy may pass the root path on, or strip it."""
    scope["root_path"] = root
    if not f"{scope['path']}/".startswith(f"{root}/"):
        scope["path"] = root + scope["path"]


def _refusal(connection: HTTPConnection) -> ASGIApp | None:
    if connection.scope["type"] == "websocket":
        return None if _from_this_site(connection) else WebSocketClose(POLICY_VIOLATION)
    if _declares_too_much(connection):
        if _is_upload(connection):
            return failure(connection, 413, _("A table's file can have at most {size} MB.", size=LARGEST_FILE // 2**20))
        return failure(connection, 413, _("A request can have at most {size} kB.", size=LARGEST_BODY // 1024))
    # The API reads no cookie, so another site gains nothing by calling it.
    if connection.scope["method"] in ("GET", "HEAD", "OPTIONS") or is_api(connection) or _from_this_site(connection):
        return None
    return failure(connection, 403, _("That request came from another site, so it was refused."))


def _is_upload(connection: HTTPConnection) -> bool:
    return any(connection.scope["path"] == local(connection, path) for path in UPLOADS)


def _largest_body(connection: HTTPConnection) -> int:
    return LARGEST_FILE + LARGEST_BODY if _is_upload(connection) else LARGEST_BODY


def _declares_too_much(connection: HTTPConnection) -> bool:
    """A body that states no length is cut off later, as it is read."""
    length = connection.headers.get("content-length", "")
    return length.isdecimal() and int(length) > _largest_body(connection)


def _from_this_site(connection: HTTPConnection) -> bool:
    """Browsers send Sec-Fetch-Site only over HTTPS and to localhost, but Origin everywhere. Programs send neither."""
    if site := connection.headers.get("sec-fetch-site"):
        return site in ("same-origin", "none")
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    public_host = urlsplit(hall_of(connection).settings.public_url or "").netloc
    return origin.lower().partition("://")[2] in {host.lower() for host in (host_used(connection), public_host) if host}
