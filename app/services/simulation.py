"""Games played by bots alone, with nothing stored."""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random

from app.games import definitions
from app.kernel import Match, Setup, play_out, random_bot, seed_from, standard_bot
from app.kernel.bots import ANSWER_LIMIT, BotName
from app.services.worker import tie_to_parent


@dataclass(frozen=True, slots=True)
class Played:
    seed: int
    answers: int
    won: bool = False  # by the players' side, or else by the first seat
    error: str | None = None  # why it did not finish


def play_games(game: str, setup: Setup, bot: BotName, seeds: range, jobs: int = 1) -> Iterator[Played]:
    """One game for each seed. Each depends on its seed alone, so `jobs` changes no result."""
    play = partial(play_game, game, setup, bot)
    if jobs == 1:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(min(jobs, len(seeds)), multiprocessing.get_context("spawn"), initializer=tie_to_parent)
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(game: str, setup: Setup, bot: BotName, seed: int) -> Played:
    definition = definitions()[game]
    answers = 0
    try:
        match, _start = Match.start(definition, setup, seed_from(seed))
        for _entry in play_out(match, standard_bot if bot == "standard" else random_bot(Random(seed))):
            answers += 1
    except Exception as error:
        return Played(seed, answers, error=f"{type(error).__name__}: {error}")
    if match.result is None:
        return Played(seed, answers, error=f"It had not ended after {ANSWER_LIMIT} answers.")
    won = match.result.outcome == "victory" and (definition.co_operative or 0 in match.result.winners)
    return Played(seed, answers, won)
