"""The loads that both servers get."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from statistics import median
from time import perf_counter, process_time

from benchmarks.load.processes import Server
from benchmarks.load.viewers import LiveTable, Timed

WARM_UP_MOVES = 4  # at each table
LIGHT_MOVES = 5
LIGHT_PAUSE = 0.01
OPENED_AT_ONCE = 10


@dataclass(frozen=True, slots=True)
class Figures:
    moves_a_second: float
    p50_ms: float
    median_bytes: float
    megabytes: float
    server_ms: float  # of CPU, for a move
    driver_share: float  # of a core. Near 1, the benchmark itself is the limit


@asynccontextmanager
async def opened(tables: Sequence[LiveTable]) -> AsyncIterator[None]:
    try:
        for first in range(0, len(tables), OPENED_AT_ONCE):
            await asyncio.gather(*(table.open() for table in tables[first : first + OPENED_AT_ONCE]))
        yield
    finally:
        await asyncio.gather(*(table.close() for table in tables))


async def measure(server: Server, tables: Sequence[LiveTable], seconds: float) -> Figures:
    async with opened(tables):
        for _move in range(WARM_UP_MOVES):
            await asyncio.gather(*(table.move() for table in tables))
        light = await one_at_a_time(tables, LIGHT_MOVES * len(tables))
        server_before, driver_before, started = server.cpu_seconds(), process_time(), perf_counter()
        heavy = await flat_out(tables, seconds)
        took = perf_counter() - started
        if dropped := sum(table.dropped for table in tables):
            raise SystemExit(f"The server dropped {dropped} viewers.")
        return Figures(
            moves_a_second=len(heavy) / took,
            p50_ms=1000 * median(move.seconds for move in light),
            median_bytes=median(move.bytes_each for move in light + heavy),
            megabytes=server.megabytes(),
            server_ms=1000 * (server.cpu_seconds() - server_before) / len(heavy),
            driver_share=(process_time() - driver_before) / took,
        )


async def one_at_a_time(tables: Sequence[LiveTable], moves: int) -> list[Timed]:
    timed = []
    for table, _move in zip(cycle(tables), range(moves)):
        await asyncio.sleep(LIGHT_PAUSE)
        timed.append(await table.move())
    return timed


async def flat_out(tables: Sequence[LiveTable], seconds: float) -> list[Timed]:
    """Each table moves again as soon as its viewers have its last move."""
    deadline, timed = perf_counter() + seconds, []

    async def play(table: LiveTable) -> None:
        while table.moves_left and perf_counter() < deadline:
            timed.append(await table.move())

    await asyncio.gather(*map(play, tables))
    return timed
