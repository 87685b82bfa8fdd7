"""Browsers without screens at a table of Quarry. A conftest imports these fixtures."""

import pytest

from tests.support.quarry import QUARRY
from tests.support.server import open_site


class Chair:
    """One browser on its table page."""

    def __init__(self, site, table, *links):
        self.site = site
        self.id = table["id"]
        self.browser = site.another_browser()
        for link in reversed(links):
            self.url = self.browser.get(link["url"]).url.path

    @property
    def table(self):
        return self.site.table(self.id)

    def get(self, route="", **query):
        return self.browser.get(self.url + route, params=query, headers={"HX-Request": "true"} if route else {})

    def post(self, route, **form):
        return self.browser.post(self.url + route, data=form, headers={"HX-Request": "true"})

    def answer(self, seat, option, **form):
        return self.post("/answer", **{"seat": seat, "prompt": self.table.prompt(seat).id, "option": option} | form)

    def socket(self):
        return self.browser.websocket_connect(self.url + "/live")

    def cursor(self, seat=None):
        seated = {} if seat is None else {"seat": seat}
        return {"version": self.table.version, "revision": self.table.revision} | seated


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data"), (QUARRY,)) as opened:
        yield opened


@pytest.fixture
def players():
    return 2


@pytest.fixture
def table(site, players):
    return site.post("/api/v1/tables", json={"game": "quarry", "players": players}).json()


@pytest.fixture
def sit(site, table):
    """`sit(0, "referee")` is a browser that holds these links, on the page of the first."""
    return lambda *roles: Chair(
        site, table, *(table[role] if role in table else table["seats"][role] for role in roles)
    )
