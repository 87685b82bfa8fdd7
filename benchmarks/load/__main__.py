"""Times the real server under load, beside boardgame.io. Everything stays on loopback."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from time import process_time
from typing import get_args

from app.games import definitions
from app.kernel import Setup
from app.services.simulation import play_games
from benchmarks.load import growth, pages
from benchmarks.load.club_night import club_night
from benchmarks.load.comparison import LIKE_FOR_LIKE, Comparison, compare
from benchmarks.load.ours import Storage
from benchmarks.load.recordings import players_of

QUICK_SECONDS, SECONDS = 8, 12  # flat out, for each server
SIMULATED_GAMES = 20
MOVES_FOR_MEMORY = 100_000

say = partial(print, file=sys.stderr, flush=True)


def show_comparison(comparison: Comparison) -> None:
    say(f"{'':32}moves/s  p50 ms   bytes      MB  CPU ms  driver")
    rows = {f"peer, {updates}": figures for updates, figures in comparison.peer.items()}
    for name, row in (rows | {", ".join(names): figures for names, figures in comparison.ours.items()}).items():
        figures = f"{row.moves_a_second:7.0f}{row.p50_ms:8.1f}{row.median_bytes:8.0f}{row.megabytes:8.0f}"
        say(f"{name:32}{figures}{row.server_ms:8.1f}{row.driver_share:8.0%}")
    for game, ratios in comparison.ratios().items():
        say(f"{game}: {ratios['throughput_ratio']} × the peer's moves, in {ratios['latency_ratio']} × its time")


def rules(games: Sequence[str]) -> None:
    for game in games:
        setup = Setup(players_of(game))
        list(play_games(game, setup, "random", range(1)))  # reads the content
        started = process_time()
        moves = sum(played.answers for played in play_games(game, setup, "random", range(1, SIMULATED_GAMES + 1)))
        say(f"{game}: the rules alone make {moves / (process_time() - started):.0f} moves a second")


def size(games: Sequence[str]) -> None:
    for game in games:
        moves, first, last = growth.long_game(game)
        say(f"{game}: in a game of {moves} moves, one takes {first:.1f} ms in the first tenth, {last:.1f} in the last")
    for stored in (1_000, 10_000):
        say(f"the home page takes {growth.home_page(games[0], stored):.1f} ms with {stored} stored tables")


def night(games: Sequence[str]) -> None:
    it = club_night(games)
    say(
        f"500 tables: {it.moves} moves and {it.bot_moves} by bots in {it.seconds:.0f} s, p50 {it.p50_ms:.0f} ms, "
        f"p99 {it.p99_ms:.0f} ms, {it.megabytes:.0f} MB, {it.cores:.2f} cores, {it.dropped} viewers dropped"
    )


def memory(games: Sequence[str]) -> None:
    for moves, megabytes in growth.memory(games[-1], MOVES_FOR_MEMORY):
        say(f"{games[-1]}: {megabytes:.0f} MB after {moves} moves")


def page(games: Sequence[str]) -> None:
    for game, figures in pages.measure(games):
        for screen, clicks in figures.clicks.items():
            say(
                f"{game}, {screen}: {clicks.count} clicks are painted in p50 {clicks.p50_ms:.0f} ms, "
                f"p95 {clicks.p95_ms:.0f} ms, on a page of {clicks.elements} elements"
            )
        for language, (first, later) in figures.loads.items():
            say(
                f"{game}, {language}: the first load is {first.kilobytes:.0f} kB in {first.requests} requests, "
                f"a later one {later.kilobytes:.0f} kB in {later.requests}"
            )


OTHERS: dict[str, Callable[[Sequence[str]], None]] = {
    "rules": rules,
    "size": size,
    "night": night,
    "memory": memory,
    "page": page,
}


def main() -> None:
    parser = ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the like-for-like comparison with the peer")
    parser.add_argument("--json", action="store_true", help="print ours over the peer's, for each game")
    parser.add_argument("--only", choices=["peer", *OTHERS], action="append", help="this part; may be repeated")
    parser.add_argument("--game", choices=list(definitions()), action="append", help="this game; may be repeated")
    wanted = parser.parse_args()
    games, parts = wanted.game or list(definitions()), wanted.only or ["peer", *(() if wanted.quick else OTHERS)]
    if wanted.json and "peer" not in parts:
        parser.error("--json needs the part called peer")
    if "peer" in parts:
        storages = [LIKE_FOR_LIKE] if wanted.quick else get_args(Storage)
        comparison = compare(games, storages, QUICK_SECONDS if wanted.quick else SECONDS)
        show_comparison(comparison)
        if wanted.json:
            print(json.dumps(comparison.ratios()))
    for name, part in OTHERS.items():
        if name in parts:
            part(games)


if __name__ == "__main__":
    main()
