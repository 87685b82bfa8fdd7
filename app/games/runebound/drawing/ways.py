"""The way to every lit hex, gathered so that the page draws each leg once and shows it for any goal beyond it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from app.games.runebound.content.land import Terrain
from app.games.runebound.content.pack import Content
from app.games.runebound.hexes import Hex
from app.games.runebound.reach import Reach


class Stride(NamedTuple):
    number: int  # along the way, from 1
    origin: Hex
    to: Hex


class Payment(NamedTuple):
    number: int
    terrain: Terrain


@dataclass(frozen=True, slots=True)
class Ways:
    """Each leg, and each payment by die, with the goals whose way has it."""

    legs: dict[Stride, list[Hex]] = field(default_factory=dict)
    payments: dict[int, dict[Payment, list[Hex]]] = field(default_factory=dict)


@lru_cache(maxsize=64)
def ways_to(reach: Reach, goals: tuple[Hex, ...], content: Content) -> Ways:
    ways = Ways()
    for goal in goals:
        origin = reach.start
        for number, leg in enumerate(reach.path(content, goal), start=1):
            ways.legs.setdefault(Stride(number, origin, leg.to), []).append(goal)
            ways.payments.setdefault(leg.die, {}).setdefault(Payment(number, leg.terrain), []).append(goal)
            origin = leg.to
    return ways
