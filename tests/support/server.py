"""The app for tests: in this process, or under a real uvicorn on a free port. It has every game, and Dig."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import httpx
from starlette.testclient import TestClient

from app.cli.network import listen
from app.db.migrate import migrate
from app.games import definitions
from app.kernel import Entry
from app.kernel.saves import copied
from app.services import Hall, Settings
from app.services.worker import Worker
from app.web.factory import create_app
from app.web.server import server_for
from tests.support.dig import DIG


class ThreadWorker(Worker):
    """Spares each test the second that a process takes to start."""

    def new_pool(self):
        return ThreadPoolExecutor(1)


def make_hall(data_dir, games=(DIG,), **settings):
    settings = Settings(data_dir=data_dir, **{"bot_pause": 0, "database_url": None, "public_url": None} | settings)
    hall = Hall(settings, definitions() | {game.id: game for game in games}, ThreadWorker())
    migrate(hall.database)
    return hall


def wait_until(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return value


async def stage(hall, table_id, match, told=()):
    """A service for tests: the table's next move is to become this match, such as one that the harness has staged."""

    def edit(table):
        staged = copied(match)
        staged.state.version = table.version + 1
        for stack in staged.state.stacks():
            stack.asked = staged.version
        entry = Entry(staged.version, "start", told=tuple(told), barrier=(*staged.game.seats,))
        return replace(table, pack=match.pack).with_move(staged, entry)

    return await hall.change(table_id, edit)


class Site(TestClient):
    """A browser without a screen: it keeps cookies and follows redirects."""

    @property
    def hall(self):
        return self.app.state.hall

    def call(self, service, *args, **kwargs):
        """Run a service on the app's loop: `site.call(tables.play_now, "dig")`."""
        return self.portal.call(lambda: service(self.hall, *args, **kwargs))

    def table(self, table_id):
        return self.call(Hall.table, table_id)

    def another_browser(self, **options):
        other = Site(self.app, str(self.base_url), **options)
        other.portal = self.portal
        return other


def open_site(data_dir, games=(DIG,), **settings):
    """Use it with `with`."""
    return Site(create_app(make_hall(data_dir, games, **settings)))


class LiveServer:
    """A real uvicorn on loopback, in a thread. After `stop`, `start` serves the same data on the same port."""

    def __init__(self, data_dir, games=(DIG,), **settings):
        self._new_hall = lambda: make_hall(data_dir, games, **settings)
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.hall = self._new_hall()
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self._server = server_for(self.hall)
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(listener)), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def call(self, service, *args, **kwargs):
        """Run a service on the server's loop: `server.call(seats.hand_to_bot, access, 0)`."""
        return asyncio.run_coroutine_threadsafe(service(self.hall, *args, **kwargs), self._loop).result(60)

    def table(self, table_id):
        return self.call(Hall.table, table_id)

    def create(self, game="dig", players=2, **body):
        """A started table, as the API describes it: `id`, `seats[n]["url"]`, `watch["url"]` and so on."""
        response = httpx.post(f"{self.url}/api/v1/tables", json={"game": game, "players": players, **body}, timeout=60)
        assert response.status_code == 201, response.text
        return response.json()

    async def _serve(self, listener):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([listener])


@contextmanager
def live_server(data_dir, games=(DIG,), **settings):
    server = LiveServer(data_dir, games, **settings)
    server.start()
    try:
        yield server
    finally:
        server.stop()
