"""A real server and real Chromium. A page that logs an error fails its test, and so does a server that logs one."""

import logging
import os

import pytest
from playwright.sync_api import sync_playwright

from app.kernel import seed_from
from tests.support.browser import LAPTOP, PHONE, Screens, launch_chromium
from tests.support.dig import DIG
from tests.support.server import live_server

SEED = int(os.environ.get("DOOMTRACK_TEST_SEED", "1"))


@pytest.fixture(scope="module")
def chromium_arguments():
    return []


# Not for the whole session: Playwright keeps an event loop running, which would break other tests' asyncio.run.
@pytest.fixture(scope="module")
def chromium(chromium_arguments):
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, chromium_arguments)


@pytest.fixture(scope="module")
def games():
    """The test games that the server has, besides the real ones. Override it in a module."""
    return (DIG,)


@pytest.fixture(scope="module")
def server(tmp_path_factory, games):
    with live_server(tmp_path_factory.mktemp("data"), games) as running:
        yield running


@pytest.fixture(autouse=True)
def fixed_dice(monkeypatch):
    """A table that is made by clicking has no chosen seed, and a test should play the same game each time."""
    monkeypatch.setattr("app.services.tables.new_seed", lambda: seed_from(SEED))


@pytest.fixture
def screens(chromium, caplog):
    opened = Screens(chromium)
    yield opened
    opened.close()
    logged = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert opened.unexpected([*opened.errors, *logged]) == []


@pytest.fixture
def laptop(screens):
    """`laptop(url)` opens a page at 1366×768, in a browser of its own."""
    return lambda url=None, **options: screens.open(url, **LAPTOP | options)


@pytest.fixture
def phone(screens):
    """`phone(url)` opens a page at 360×640 with a touch screen, in a browser of its own."""
    return lambda url=None, **options: screens.open(
        url, **PHONE | {"device_scale_factor": 1} | options
    )  # quicker to draw
