"""Doomtrack and the peer, one after the other, under the same load."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from uvloop import run

from benchmarks.load.boardgame_io import PeerTable, Updates, boardgame_io
from benchmarks.load.loads import Figures, measure
from benchmarks.load.ours import OurTable, Storage, doomtrack
from benchmarks.load.recordings import stretches

TABLES = 50
PEER_MOVES = 70  # at each table: about the length of our stretches, since its cost grows with its log
LIKE_FOR_LIKE: Storage = "SQLite, no sync"


@dataclass(frozen=True, slots=True)
class Comparison:
    peer: dict[Updates, Figures]
    ours: dict[tuple[str, Storage], Figures]

    def ratios(self) -> dict[str, dict[str, float]]:
        """Ours over the peer's, which has its better setting for each."""
        fastest = max(figures.moves_a_second for figures in self.peer.values())
        quickest = min(figures.p50_ms for figures in self.peer.values())
        return {
            game: {
                "throughput_ratio": round(figures.moves_a_second / fastest, 3),
                "latency_ratio": round(figures.p50_ms / quickest, 3),
            }
            for (game, storage), figures in self.ours.items()
            if storage == LIKE_FOR_LIKE
        }


def compare(games: Sequence[str], storages: Sequence[Storage], seconds: float) -> Comparison:
    return Comparison(
        {updates: measure_peer(updates, seconds) for updates in get_args(Updates)},
        {(game, storage): measure_ours(game, storage, seconds) for game in games for storage in storages},
    )


def measure_peer(updates: Updates, seconds: float) -> Figures:
    with boardgame_io(updates) as server:
        return run(measure(server, [PeerTable(server, number, PEER_MOVES) for number in range(TABLES)], seconds))


def measure_ours(game: str, storage: Storage, seconds: float) -> Figures:
    with doomtrack(storage, stretches(game)[:TABLES]) as (server, laid):
        return run(measure(server, [OurTable(server, table) for table in laid], seconds))
