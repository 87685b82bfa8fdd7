import pytest

from tests.support.club import signed_in
from tests.support.digs import TWISTS
from tests.support.server import open_site


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path, TWISTS, club=True) as opened:
        yield opened


@pytest.fixture
def ana(site):
    return signed_in(site, "Ana", "admin", "ana@example.org")


@pytest.fixture
def ben(site):
    return signed_in(site, "Ben")


@pytest.fixture
def cy(site):
    return signed_in(site, "Cy")
