import pytest

from app.kernel import seed_from
from tests.support.campaigns import Campaigning
from tests.support.server import open_site


@pytest.fixture(autouse=True)
def fixed_dice(monkeypatch):
    for module in ("app.services.tables", "app.addons.afterglow.campaigns.gathering"):
        monkeypatch.setattr(f"{module}.new_seed", lambda: seed_from(1))


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path) as opened:
        yield opened


@pytest.fixture
def campaign(site):
    return Campaigning.founded_by(site)


@pytest.fixture
def lev(campaign):
    """Ola's opponent. The first round has begun."""
    guest = campaign.guest()
    campaign.begin(guest)
    return guest
