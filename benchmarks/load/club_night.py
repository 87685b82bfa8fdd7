"""A large club's busiest night, on the default database."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles
from time import perf_counter

from uvloop import run

from benchmarks.load.loads import opened
from benchmarks.load.ours import OurTable, doomtrack
from benchmarks.load.processes import Server
from benchmarks.load.recordings import stretches

TABLES = 500
BOT_TABLES = 50
SECONDS_A_MOVE = 5
ROUNDS = 12


@dataclass(frozen=True, slots=True)
class Night:
    moves: int
    bot_moves: int
    seconds: float
    p50_ms: float
    p99_ms: float
    megabytes: float
    dropped: int
    cores: float


def club_night(games: Sequence[str], tables: int = TABLES) -> Night:
    """The games take turns at the tables."""
    mixed = [stretch for same_part in zip(*map(stretches, games), strict=True) for stretch in same_part]
    bots = tables * BOT_TABLES // TABLES
    pace = {"DOOMTRACK_BOT_PAUSE": str(SECONDS_A_MOVE)}
    with doomtrack("SQLite", list(islice(cycle(mixed), tables)), bots, **pace) as (server, laid):
        live = [OurTable(server, table) for table in laid]
        return run(_night(server, live[:-bots], live[-bots:]))


async def _night(server: Server, people: Sequence[OurTable], bots: Sequence[OurTable]) -> Night:
    random, waits, peak = Random(1), [], 0.0

    async def play(table: OurTable) -> None:
        first = started + random.uniform(0, SECONDS_A_MOVE)
        for due in (first + SECONDS_A_MOVE * number for number in range(ROUNDS)):
            await asyncio.sleep(due - perf_counter())
            if table.moves_left:
                await table.move()
                waits.append(perf_counter() - due)  # from when it was due, so that a backlog counts

    async with opened([*people, *bots]):
        cpu_before, bots_before, started = server.cpu_seconds(), sum(each.version_seen for each in bots), perf_counter()
        playing = asyncio.gather(*map(play, people))
        while not playing.done():
            await asyncio.wait([playing], timeout=SECONDS_A_MOVE)
            peak = max(peak, server.megabytes())
        await playing
        seconds = perf_counter() - started
        return Night(
            moves=len(waits),
            bot_moves=sum(each.version_seen for each in bots) - bots_before,
            seconds=seconds,
            p50_ms=1000 * median(waits),
            p99_ms=1000 * quantiles(waits, n=100)[-1],
            megabytes=peak,
            dropped=sum(table.dropped for table in (*people, *bots)),
            cores=(server.cpu_seconds() - cpu_before) / seconds,
        )
