"""Playing a match with bots."""

from collections.abc import Callable, Container, Iterator
from random import Random
from typing import Literal, TypeAlias

from app.kernel.journal import Entry
from app.kernel.match import Match
from app.kernel.prompts import Prompt

BotName: TypeAlias = Literal["random", "standard"]
Bot: TypeAlias = Callable[[Match, Prompt], str]

ANSWER_LIMIT = 20_000


def standard_bot(match: Match, prompt: Prompt) -> str:
    return match.advise(prompt).option


def random_bot(rng: Random) -> Bot:
    return lambda match, prompt: rng.choice(prompt.legal).id


def bots_to_move(match: Match, bots: Container[int]) -> list[int]:
    """The bot seats that should answer now. A party's decision is left to any person who shares it."""
    return [
        seat
        for wait in match.waits()
        if not wait.party or all(member in bots for member in wait.seats)
        for seat in wait.seats
        if seat in bots
    ]


def play_out(match: Match, bot: Bot, limit: int = ANSWER_LIMIT) -> Iterator[Entry]:
    """Answer for every seat until the game ends or the limit is reached."""
    for _ in range(limit):
        if match.result:
            return
        prompt = match.prompt(match.waiting_for[0])
        assert prompt is not None
        yield match.answer(prompt.seat, prompt.id, bot(match, prompt))
