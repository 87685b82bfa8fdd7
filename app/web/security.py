"""What guards every request, before any route sees it."""

from urllib.parse import urlsplit

from fastapi.requests import HTTPConnection
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from app.kernel import _
from app.services import TooMany
from app.web.addresses import hall_of, host_used
from app.web.errors import failure, is_api, response_to
from app.web.rendering.release import RELEASE_HEADER, current_release
from app.web.throttle import throttle_of
from app.web.uploads import LARGEST_BODY, body_limit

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
        self._headers = HEADERS | {RELEASE_HEADER: current_release()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        connection = HTTPConnection(scope)
        _put_under(scope, hall_of(connection).settings.root_path)
        if scope["type"] == "websocket":
            await self._stream(connection, receive, send)
            return
        app = _refusal(connection) or RequestBodyLimitMiddleware(self.app, _largest_body(connection))
        await app(scope, receive, send_with_headers)

    async def _stream(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        if refusal := _stream_refusal(connection):
            await refusal(connection.scope, receive, send)
            return
        with throttle_of(connection).streaming(connection):
            await self.app(connection.scope, receive, send)


def _put_under(scope: Scope, root: str) -> None:
    """A proxy may pass the root path on, or strip it."""
    scope["root_path"] = root
    if not f"{scope['path']}/".startswith(f"{root}/"):
        scope["path"] = root + scope["path"]


def _stream_refusal(connection: HTTPConnection) -> ASGIApp | None:
    if not _from_this_site(connection):
        return WebSocketClose(POLICY_VIOLATION)
    try:
        throttle_of(connection).check_room_for_stream(connection)
    except TooMany as refusal:
        return response_to(connection, refusal)
    return None


def _refusal(connection: HTTPConnection) -> ASGIApp | None:
    if _declared_length(connection) > _largest_body(connection):
        return failure(connection, 413, body_limit(connection).refusal)
    # The API reads no cookie, so another site gains nothing by calling it.
    if connection.scope["method"] in ("GET", "HEAD", "OPTIONS") or is_api(connection) or _from_this_site(connection):
        return None
    return failure(connection, 403, _("That request came from another site, so it was refused."))


def _declared_length(connection: HTTPConnection) -> int:
    """A body that states no length is cut off later, as it is read."""
    length = connection.headers.get("content-length", "")
    return int(length) if length.isdecimal() else 0


def _largest_body(connection: HTTPConnection) -> int:
    """Most requests are small, and are spared the search for their route."""
    if _declared_length(connection) > LARGEST_BODY or "transfer-encoding" in connection.headers:
        return body_limit(connection).size
    return LARGEST_BODY


def _from_this_site(connection: HTTPConnection) -> bool:
    """Browsers send Sec-Fetch-Site only over HTTPS and to localhost, but Origin everywhere. Programs send neither."""
    if site := connection.headers.get("sec-fetch-site"):
        return site in ("same-origin", "none")
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    public_host = urlsplit(hall_of(connection).settings.public_url or "").netloc
    return origin.lower().partition("://")[2] in {host.lower() for host in (host_used(connection), public_host) if host}
