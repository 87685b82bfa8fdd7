"""Every route states who may use it, by a dependency that also enforces it: `dependencies=[MEMBER]`.

It may be on the route or on its router. Where there are several, all must hold.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import Depends, HTTPException, params
from fastapi.requests import HTTPConnection

from app.kernel import _
from app.services import NotAllowed, UnknownToken, listings
from app.services.accounts import roles
from app.services.accounts.members import Member, Role
from app.web.addresses import hall_of
from app.web.identity import ensure_keeper, host_key_of, identify

STATED: dict[Callable[..., Any], str] = {}


class SignInNeeded(UnknownToken):
    """Someone who asked for a page is sent to sign in, and then back to it."""


def permission(name: str, check: Callable[..., Awaitable[object]]) -> params.Depends:
    """`check` is a dependency that raises a refusal. docs/permissions.md lists the names."""
    STATED[check] = name
    return params.Depends(check)


async def _nothing() -> None:
    pass


async def _club(connection: HTTPConnection) -> None:
    await identify(connection)
    if not hall_of(connection).settings.club:
        raise HTTPException(404)


async def _member(connection: HTTPConnection) -> Member:
    await _club(connection)
    member = await identify(connection)
    if member is None:
        raise SignInNeeded(_("Sign in first. This is for the club's members."))
    return member


async def _keeper(connection: HTTPConnection) -> str:
    await (_member if hall_of(connection).settings.club else identify)(connection)
    return ensure_keeper(connection)


async def require_table_maker(connection: HTTPConnection) -> None:
    hall = hall_of(connection)
    member = await identify(connection)
    if hall.settings.club and member is None:
        raise SignInNeeded(_("In this club, only members create tables. Sign in, or ask a member to make one."))
    await roles.require_table_maker(hall, member)


async def _staff(connection: HTTPConnection, least: Role) -> Member | None:
    hall = hall_of(connection)
    if not hall.settings.club:
        await identify(connection)
        await listings.require_host(hall, host_key_of(connection))
        return None
    member = await _member(connection)
    if member.role.includes(least):
        return member
    if least is Role.ADMIN:
        raise NotAllowed(_("Only the club's admins can do that."))
    raise NotAllowed(_("Only the club's referees and admins can do that."))


async def _club_referee(connection: HTTPConnection) -> Member | None:
    return await _staff(connection, Role.REFEREE)


async def _admin(connection: HTTPConnection) -> Member | None:
    return await _staff(connection, Role.ADMIN)


# These are the same on an open server and in a club. app.web.access adds those of a table's links.
PUBLIC = permission("anyone", _nothing)  # for files and probes: it spares the database, and `member_of` cannot be used
ANYONE = permission("anyone", identify)

# On an open server, these let in anyone.
KEEPER = permission("keeper", _keeper)
TABLE_MAKER = permission("table maker", require_table_maker)

# On an open server, these are not found.
CLUB_VISITOR = permission("club visitor", _club)
MEMBER = permission("member", _member)

# On an open server, these take the host's link.
CLUB_REFEREE = permission("club referee", _club_referee)
ADMIN = permission("admin", _admin)

# A parameter of one of these types states the permission too.
TheKeeper = Annotated[str, Depends(_keeper)]
TheMember = Annotated[Member, Depends(_member)]
TheClubReferee = Annotated[Member | None, Depends(_club_referee)]  # None is an open server's host
TheAdmin = Annotated[Member | None, Depends(_admin)]  # likewise
