"""What a hero may do at any question outside combat, without ending it."""

from collections.abc import Iterator
from typing import Any

from app.games.runebound.content.cards import Timing
from app.games.runebound.game import Runebound
from app.games.runebound.rules.levels import level_options
from app.games.runebound.rules.trade import trade_options
from app.games.runebound.rules.uses import use_options
from app.kernel import Option, Step


def at_will(game: Runebound, seat: int, again: Step[Any], *, before_moving: bool = False) -> Iterator[Option]:
    """Each of these is followed by the same question, `again`."""
    timings = (Timing.ANY_TIME, Timing.BEFORE_MOVING) if before_moving else (Timing.ANY_TIME,)
    yield from level_options(game, seat, again)
    yield from use_options(game, seat, again, *timings)
    yield from trade_options(game, seat, again)
