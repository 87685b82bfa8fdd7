import pytest

from tests.support.digs import TWISTS
from tests.support.server import open_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data"), TWISTS) as opened:
        yield opened


@pytest.fixture
def game():
    return "dig"


@pytest.fixture
def table(site, game, players):
    return site.post("/api/v1/tables", json={"game": game, "players": players, "seed": 3}).json()
