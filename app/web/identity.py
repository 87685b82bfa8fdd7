"""Who sends a request: a browser, and in a club perhaps a member. A route's permission finds out, once."""

from dataclasses import dataclass, field
from datetime import timedelta

from fastapi import Response
from fastapi.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.services.accounts import sessions
from app.services.accounts.members import Member
from app.services.tokens import is_token, new_token
from app.web.addresses import hall_of, is_secure, local

BROWSER_COOKIE = "doomtrack-browser"
HOST_COOKIE = "doomtrack-host"
SESSION_COOKIE = "doomtrack-session"
COOKIES_LAST = timedelta(days=400)  # the most that browsers allow


@dataclass
class Identity:
    known: bool = False  # whether the session has been looked up
    member: Member | None = None
    new_browser: str = ""
    links: dict[str, dict[str, str]] = field(default_factory=dict)  # a member's, by table and role
    reply: Response = field(default_factory=Response)  # its cookies go out with whatever answers the request


class Identities:
    """Gives each request its `Identity`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        identity = scope["identity"] = Identity()

        async def send_with_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookies = [header for header in identity.reply.raw_headers if header[0] == b"set-cookie"]
                message = {**message, "headers": [*cookies, *message.get("headers", ())]}
            await send(message)

        await self.app(scope, receive, send_with_cookies)


def identity_of(connection: HTTPConnection) -> Identity:
    identity: Identity = connection.scope["identity"]
    return identity


async def identify(connection: HTTPConnection) -> Member | None:
    """Look up the session, and tell the site's header who it is."""
    identity, hall = identity_of(connection), hall_of(connection)
    if not identity.known:
        if secret := session_of(connection):
            identity.member = await sessions.member_with(hall, secret)
            if identity.member is None:
                drop_cookie(connection, identity.reply, SESSION_COOKIE, "/")
        identity.known = True
        header = {"in_club": hall.settings.club, "signed_in": identity.member, "is_host": bool(host_key_of(connection))}
        connection.scope["page_context"] = header
    return identity.member


def member_of(connection: HTTPConnection) -> Member | None:
    """None for a guest, and for everyone on an open server."""
    identity = identity_of(connection)
    assert identity.known, "this route's permission does not look up the session: await identify(connection) first"
    return identity.member


def keeper_of(connection: HTTPConnection) -> str:
    """What the `keeper` column holds in the sender's rows: the member's id, or else the browser's, which is a secret.

    It is empty for a browser that has nothing yet. The permission KEEPER and `ensure_keeper` see that it is not.
    """
    member = member_of(connection)
    return member.id if member else browser_of(connection)


def ensure_keeper(connection: HTTPConnection) -> str:
    """As `keeper_of`, but a browser with no id is given one, and a known one's cookie starts its life anew."""
    if member_of(connection) is None:
        identity = identity_of(connection)
        identity.new_browser = browser_of(connection) or new_token()
        set_cookie(connection, identity.reply, BROWSER_COOKIE, identity.new_browser, "/")
    return keeper_of(connection)


def browser_of(connection: HTTPConnection) -> str:
    """It is longer than any member's id, so no cookie can pass for a member."""
    browser = connection.cookies.get(BROWSER_COOKIE, "")
    return browser if is_token(browser) else identity_of(connection).new_browser


def session_of(connection: HTTPConnection) -> str:
    """The session's secret, unless it has been looked up and found to have ended."""
    identity = identity_of(connection)
    ended = identity.known and identity.member is None
    return connection.cookies.get(SESSION_COOKIE, "") if hall_of(connection).settings.club and not ended else ""


def host_key_of(connection: HTTPConnection) -> str:
    """A club has admins in place of a host."""
    return "" if hall_of(connection).settings.club else connection.cookies.get(HOST_COOKIE, "")


def set_cookie(connection: HTTPConnection, response: Response, name: str, value: str, path: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=int(COOKIES_LAST.total_seconds()),
        path=local(connection, path),
        secure=is_secure(connection),
        httponly=True,
        samesite="lax",
    )


def drop_cookie(connection: HTTPConnection, response: Response, name: str, path: str) -> None:
    response.delete_cookie(name, local(connection, path), secure=is_secure(connection), httponly=True)
