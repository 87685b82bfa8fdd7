import pytest

from tests.support.expedition import EXPEDITION
from tests.support.pages import Lobby
from tests.support.server import open_site


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path, games=(EXPEDITION,)) as opened:
        yield opened


@pytest.fixture
def lobby(site):
    """Three seats, with Мира in the first."""
    return Lobby.made_by(site)
