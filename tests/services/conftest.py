import asyncio

import pytest

from app.services import Access, play, tables
from app.services.bots import run_bots
from tests.support.digs import TWISTS
from tests.support.server import make_hall


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def open_hall(tmp_path):
    """Each call opens the same database afresh, as a restart or a second node would."""
    halls = []

    def open_one(games=TWISTS, **settings):
        halls.append(make_hall(tmp_path, games, **settings))
        return halls[-1]

    yield open_one
    for hall in halls:
        hall.close()


@pytest.fixture
def hall(open_hall):
    return open_hall()


@pytest.fixture
async def bots(hall):
    running = asyncio.create_task(run_bots(hall))
    yield
    running.cancel()
    await asyncio.wait([running])


class Party:
    """Everyone at one started table, each with their own link."""

    def __init__(self, hall, table):
        self.hall, self.id, self.code = hall, table.id, table.code
        self.seats = [Access.to(table, seat.role) for seat in table.seats]
        self.referee, self.watcher = Access.to(table, "referee"), Access.to(table, "watch")

    async def table(self):
        return await self.hall.table(self.id)

    async def choose(self, *options, seat=0):
        for option in options:
            prompt = (await self.table()).prompt(seat)
            table = await play.answer(self.hall, self.seats[seat], seat, prompt.id, option)
        return table

    async def until(self, condition):
        async with asyncio.timeout(30):
            with self.hall.feed.subscribe(self.id) as changes:
                while not condition(table := await self.table()):
                    await changes.wait()
        return table


@pytest.fixture
def seat_party(hall):
    async def seat(game="dig", players=2, hall=hall, **options):
        return Party(hall, await tables.create_started(hall, game, players, **options))

    return seat
