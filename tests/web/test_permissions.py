"""Every route, asked by every kind of visitor. A new route is walked without being named here."""

import re
from dataclasses import dataclass

import pytest
from fastapi import routing
from starlette.testclient import WebSocketDenialResponse

from app.services import listings, tables
from app.services.accounts import roles, sessions
from app.services.accounts.members import Role
from app.services.tokens import new_id
from app.web.identity import HOST_COOKIE, SESSION_COOKIE
from app.web.link_cookies import ROLE_COOKIE
from app.web.permissions import STATED
from app.web.throttle import NEW_TABLE
from tests.support.club import enrol
from tests.support.server import open_site

LINKED = {"onlooker", "screen", "guest"}  # the guest holds the first seat
MEMBERS = {"member", "referee", "admin"}  # none of them is at the table
IN_A_CLUB = {"stranger", *LINKED, *MEMBERS, "host"}  # a host's link opens nothing here
WHEN_OPEN = {"stranger", *LINKED, "host"}

# Whom each permission lets in: in a club where referees and admins make the tables, and on an open server.
LETS_IN = {
    "anyone": (IN_A_CLUB, WHEN_OPEN),
    "keeper": (MEMBERS, WHEN_OPEN),
    "table maker": ({"referee", "admin"}, WHEN_OPEN),
    "maker token": ({"referee", "admin"}, WHEN_OPEN),
    "club visitor": (IN_A_CLUB, set()),
    "member": (MEMBERS, set()),
    "club referee": ({"referee", "admin"}, {"host"}),
    "admin": ({"admin"}, {"host"}),
    "link": (LINKED, LINKED),
    "table token": (LINKED, LINKED),
    "role link": ({"guest"}, {"guest"}),
    "screen link": ({"screen"}, {"screen"}),
    "monitor": (set(), set()),
    "campaigner": (set(), set()),  # none of them plays in a campaign
}

# What a route must state to be under one of these paths, so that "anyone" cannot get there by a slip.
AT_LEAST = {
    r"/admin(/.*)?": {"admin"},
    r"/host(/.*)?": {"club referee"},
    r"/account(/.*)?": {"member"},
    r"/t/\{table_id\}(?!/door|/knocking)(/.*)?": {"link", "role link", "screen link"},
    r"/api/v1/tables/.*": {"table token"},
}

# Anyone at a table may follow one that is made already, so these check for themselves.
SEQUELS = ("/t/{table_id}/next", "/t/{table_id}/{role}/rematch")


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    permissions: frozenset[str]
    makes_table: bool = False

    def __str__(self):
        return f"{self.method} {self.path}"


def dependencies_of(dependant):
    for each in dependant.dependencies if dependant else ():
        yield each.call
        yield from dependencies_of(each)


def routes_of(app):
    found = []
    for route in routing.iter_route_contexts(app.routes):
        calls = list(dependencies_of(getattr(route, "dependant", None)))
        stated = frozenset(STATED[call] for call in calls if call in STATED)
        for method in sorted(route.methods or ["WEBSOCKET"]):
            found.append(Route(method, route.path, stated, NEW_TABLE.dependency in calls))
    return found


def flaws_of(route):
    if not route.permissions:
        yield f"{route} states no permission: give it one from app.web.permissions"
    for name in route.permissions - LETS_IN.keys():
        yield f"{route} states “{name}”: add to LETS_IN whom that lets in"
    if route.makes_table and not route.permissions & {"table maker", "maker token"} and route.path not in SEQUELS:
        yield f"{route} makes a table, so it must state TABLE_MAKER"
    for pattern, needed in AT_LEAST.items():
        if re.fullmatch(pattern, route.path) and not needed & route.permissions:
            yield f"{route} must state one of {sorted(needed)}"


async def stage_visitors(hall):
    """A table in play: the values for a path's parameters, and each visitor's headers."""
    table = await tables.create_started(hall, "dig", 2)
    values = {"table_id": table.id, "id": table.id, "role": "seat-0", "game_id": "dig", "code": table.code}
    visitors = {"stranger": {}, "host": {"Cookie": f"{HOST_COOKIE}={await listings.host_key(hall)}"}}
    for who, role in (("onlooker", "watch"), ("screen", "screen"), ("guest", "seat-0")):
        token = table.links[role]
        visitors[who] = {"Cookie": f"{ROLE_COOKIE}{role}={token}", "Authorization": f"Bearer {token}"}
    if hall.settings.club:
        for role in Role:
            member, secret = await enrol(hall, new_id(), role)
            token = await sessions.new_api_token(hall, member)
            visitors[role] = {"Cookie": f"{SESSION_COOKIE}={secret}", "Authorization": f"Bearer {token}"}
            values.setdefault("member_id", member.id)
        await roles.choose_table_makers(hall, member, Role.REFEREE)
    return values, visitors


@pytest.fixture
def handled(monkeypatch):
    """Grows whenever a request gets past the permissions, to the route's own function."""
    calls, run = [], routing.run_endpoint_function

    async def counted(**arguments):
        calls.append(arguments["dependant"].call)
        return await run(**arguments)

    monkeypatch.setattr(routing, "run_endpoint_function", counted)
    return calls


def ask(site, route, path, headers, handled):
    """The status, with a redirect to the sign-in page as 401, and whether the route's function ran."""
    site.cookies.clear()
    handled.clear()
    if route.method == "WEBSOCKET":
        try:
            with site.websocket_connect(path, headers=dict(headers)):
                return 101, True
        except WebSocketDenialResponse as denial:
            return denial.status_code, False
    response = site.request(route.method, path, headers=headers, follow_redirects=False)
    to_sign_in = response.headers.get("location", "").startswith("/sign-in")
    return 401 if to_sign_in else response.status_code, bool(handled)


def walk(site, routes, handled):
    """All that is wrong."""
    club = site.hall.settings.club
    for_reading = site.call(stage_visitors)
    for route in routes:
        if flaws := list(flaws_of(route)):
            yield from flaws
            continue
        values, visitors = for_reading if route.method in ("GET", "HEAD", "WEBSOCKET") else site.call(stage_visitors)
        path = re.sub(r"\{(\w+)[^}]*\}", lambda name, values=values: values.get(name[1], "1"), route.path)
        let_in = set.intersection(*(LETS_IN[name][0 if club else 1] for name in route.permissions))
        refusals = {401, 403} if club or not route.permissions & {"member", "club visitor"} else {403, 404}
        # Those to be refused go first, before anyone has changed anything.
        for who in sorted(visitors, key=lambda who, let_in=let_in: who in let_in):
            status, ran = ask(site, route, path, visitors[who], handled)
            if who not in let_in and (ran or status not in refusals):
                yield f"{route} did not refuse the {who}: {status}"
            elif who in let_in and (status >= 500 or (status in (401, 403) and not ran)):
                yield f"{route} failed the {who}: {status}"


@pytest.mark.parametrize("club", [True, False], ids=["club", "open"])
def test_every_route_lets_in_those_whom_it_states_and_nobody_else(tmp_path, handled, club):
    with open_site(tmp_path, club=club) as site:
        routes = routes_of(site.app)
        assert {"GET /admin/audit", "WEBSOCKET /t/{table_id}/{role}/live"} <= set(map(str, routes))
        assert list(walk(site, routes, handled)) == []


def test_the_walk_finds_a_route_with_no_permission_a_weak_one_and_one_that_is_not_enforced(tmp_path, handled):
    with open_site(tmp_path, club=True) as site:
        site.app.get("/unguarded")(lambda: "in")
        claimed = Route("GET", "/unguarded", frozenset({"admin"}))
        weak = Route("GET", "/admin/weak", frozenset({"anyone"}))
        found = list(walk(site, [routes_of(site.app)[-1], weak, claimed], handled))
    assert "GET /unguarded states no permission" in found[0]
    assert found[1] == "GET /admin/weak must state one of ['admin']"
    assert "GET /unguarded did not refuse the referee: 200" in found
