import pytest
from argon2 import PasswordHasher

from app.services.accounts import passwords
from tests.support.club import signed_in
from tests.support.digs import TWISTS
from tests.support.server import open_site


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path, TWISTS, club=True) as opened:
        yield opened


@pytest.fixture
def admin(site):
    return signed_in(site, "Ana", "admin")
