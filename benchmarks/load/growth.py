"""Whether anything gets worse with size: a long game, many stored tables, a server that has run for long."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import median
from time import perf_counter

from uvloop import run

from benchmarks.load.comparison import LIKE_FOR_LIKE, TABLES
from benchmarks.load.loads import flat_out, opened
from benchmarks.load.ours import COOKIE, Laid, OurTable, Requests, doomtrack
from benchmarks.load.processes import Server
from benchmarks.load.recordings import record, stretches

LONG_GAMES = 3  # the longest of those recorded
OWN_TABLES = 20
HOME_VISITS = 30
NO_LIMIT = 3600


def long_game(game: str) -> tuple[int, float, float]:
    """The moves in a long game, and the median move in its first tenth and in its last, in ms."""
    whole = sorted((record(game, 1, seed)[0] for seed in range(10)), key=lambda each: len(each.moves))[-LONG_GAMES:]
    with doomtrack(LIKE_FOR_LIKE, [whole[-1], *whole]) as (server, laid):
        _warm_up, *games = (run(_played_through(OurTable(server, table))) for table in laid)
    first = median(seconds for moves in games for seconds in moves[: len(moves) // 10])
    last = median(seconds for moves in games for seconds in moves[-len(moves) // 10 :])
    return len(games[1]), 1000 * first, 1000 * last


async def _played_through(table: OurTable) -> list[float]:
    async with opened([table]):
        return [move.seconds for move in await flat_out([table], NO_LIMIT)]


def home_page(game: str, stored: int) -> float:
    """In ms, for someone who has been at 20 of the stored tables."""
    with doomtrack(LIKE_FOR_LIKE, list(islice(cycle(stretches(game)), stored))) as (server, laid):
        return 1000 * run(_visits(Requests(server.port), laid[:: stored // OWN_TABLES]))


async def _visits(requests: Requests, own: Sequence[Laid]) -> float:
    browser, times = "", []
    for table in own:
        head = await requests.send("GET", f"/k/{table.links['seat-0']}", browser)
        browser = browser or next(cookie for cookie in COOKIE.findall(head) if cookie.startswith("doomtrack-browser"))
    for _visit in range(HOME_VISITS):
        started = perf_counter()
        await requests.send("GET", "/", browser)
        times.append(perf_counter() - started)
    requests.close()
    return median(times)


def memory(game: str, moves: int) -> Iterator[tuple[int, float]]:
    """Megabytes after each lot of 50 tables has been played out, by the count of moves so far."""
    lot = stretches(game)[:TABLES]
    lots = -(-moves // sum(len(stretch.moves) for stretch in lot))
    with doomtrack(LIKE_FOR_LIKE, lot * lots) as (server, laid):
        so_far = 0
        for first in range(0, len(laid), TABLES):
            played, megabytes = run(_lot(server, laid[first : first + TABLES]))
            yield (so_far := so_far + played), megabytes


async def _lot(server: Server, laid: Sequence[Laid]) -> tuple[int, float]:
    tables = [OurTable(server, table) for table in laid]
    async with opened(tables):
        return len(await flat_out(tables, NO_LIMIT)), server.megabytes()
