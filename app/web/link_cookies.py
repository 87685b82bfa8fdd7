"""The links that a browser holds.

Each role at each table has a cookie of its own, sent only to that table's pages, so one browser can hold any number.
Nor can they all be found to be removed. So in a club each is stamped with whose it is, and counts only while that
session or guest is the browser's: signing out on a shared computer leaves no seat behind.
"""

from collections.abc import Mapping

from fastapi import Response
from fastapi.requests import HTTPConnection

from app.services import Table
from app.services.accounts import seating, sessions
from app.web.addresses import hall_of
from app.web.identity import browser_of, identify, identity_of, session_of, set_cookie

ROLE_COOKIE = "doomtrack-role-"
STAMP_LENGTH = 12


def held_links(connection: HTTPConnection, table_id: str) -> dict[str, str]:
    """Tokens by role, good or not."""
    held = {}
    for name, value in connection.cookies.items():
        token, _dot, stamp = value.partition(".")
        if name.startswith(ROLE_COOKIE) and (not stamp or stamp == _stamp(connection)):
            held[name.removeprefix(ROLE_COOKIE)] = token
    return held | identity_of(connection).links.get(table_id, {})


def give_links(connection: HTTPConnection, response: Response, table_id: str, links: Mapping[str, str]) -> None:
    stamp = f".{_stamp(connection)}" if hall_of(connection).settings.club else ""
    for role, token in links.items():
        set_cookie(connection, response, ROLE_COOKIE + role, token + stamp, f"/t/{table_id}")


async def recall_links(connection: HTTPConnection, table: Table) -> None:
    """Give a member's device whatever links they have at this table and it lacks."""
    member, identity = await identify(connection), identity_of(connection)
    if member is None or table.id in identity.links:
        return
    held = held_links(connection, table.id)
    theirs = (await seating.links_of(hall_of(connection), member, table)).links(table)
    identity.links[table.id] = {role: token for role, token in theirs.items() if held.get(role) != token}
    give_links(connection, identity.reply, table.id, identity.links[table.id])


def _stamp(connection: HTTPConnection) -> str:
    return sessions.digest("stamp:" + (session_of(connection) or browser_of(connection)))[:STAMP_LENGTH]
