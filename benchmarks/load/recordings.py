"""Games that the standard bot has played beforehand, so that choosing a move costs the benchmark nothing."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from app.games import definitions
from app.kernel import Match, Setup, save, seed_from, standard_bot
from app.kernel.saves import save_entry

GAMES_RECORDED = 10
STRETCHES_OF_A_GAME = 5
MOST_PLAYERS = 4


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    prompt: str
    option: str


@dataclass(frozen=True, slots=True)
class Stretch:
    """A saved game, the entry that led to it, and the moves that follow."""

    game: str
    saved: bytes
    entry: bytes
    moves: tuple[Move, ...]


def players_of(game: str) -> int:
    return min(max(definitions()[game].players), MOST_PLAYERS)


@cache
def stretches(game: str) -> list[Stretch]:
    """Ten whole games, each cut in five, so that at any moment every part of a game is being played."""
    with ProcessPoolExecutor() as pool:
        games = pool.map(partial(record, game, STRETCHES_OF_A_GAME), range(GAMES_RECORDED))
        return [stretch for recorded in games for stretch in recorded]


def record(game: str, parts: int, seed: int, players: int | None = None) -> list[Stretch]:
    definition = definitions()[game]
    match, entry = Match.start(definition, Setup(players or players_of(game)), seed_from(seed))
    starts, moves = [], []
    while match.result is None:
        starts.append((save(match), save_entry(definition, entry)))
        prompt = match.prompt(match.waiting_for[0])
        assert prompt is not None
        moves.append(move := Move(prompt.seat, prompt.id, standard_bot(match, prompt)))
        entry = match.answer(move.seat, move.prompt, move.option)
    del moves[-1]  # the end screen charts the whole game, and a stretch's table has no earlier snapshots
    cuts = [len(moves) * part // parts for part in range(parts + 1)]
    return [Stretch(game, *starts[first], tuple(moves[first:end])) for first, end in pairwise(cuts)]
