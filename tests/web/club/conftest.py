import pytest

from app.db.schema import metadata
from tests.support.club import signed_in
from tests.support.digs import TWISTS
from tests.support.server import open_site


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data"), TWISTS, club=True) as opened:
        yield opened


@pytest.fixture
def site(shared_site):
    """An empty club. Emptying one is far quicker than starting another."""

    def empty(session):
        for table in reversed(metadata().sorted_tables):
            session.execute(table.delete())

    shared_site.call(lambda hall: hall.database.write(empty))
    return shared_site


@pytest.fixture
def ana(site):
    return signed_in(site, "Ana", "admin", "ana@example.org")


@pytest.fixture
def ben(site):
    return signed_in(site, "Ben")


@pytest.fixture
def cy(site):
    return signed_in(site, "Cy")
