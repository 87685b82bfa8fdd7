"""RB-30: where dragons fly."""

from functools import lru_cache

from app.games.runebound.content.land import Land, Town
from app.games.runebound.game import Runebound
from app.games.runebound.hexes import Hex, distance
from app.games.runebound.state import Dragon


def nearest_town(game: Runebound, hex: Hex) -> Town:
    """By hex distance among standing towns. Ties go by track order, Tamalir last."""
    capital, *others = game.land.towns
    standing = [town for town in (*others, capital) if game.standing(town)]
    return min(standing, key=lambda town: distance(hex, town.at))


def route(game: Runebound, dragon: Dragon) -> tuple[Hex, ...]:
    """The hexes still to fly, round every standing town but the target."""
    others = tuple(town.at for town in game.land.towns if town.id != dragon.target and game.standing(town))
    return _route(game.land, dragon.at, game.land.town[dragon.target].at, others)


_steps_to = lru_cache(maxsize=128)(Land.steps_to)


@lru_cache(maxsize=1024)
def _route(land: Land, start: Hex, goal: Hex, avoiding: tuple[Hex, ...]) -> tuple[Hex, ...]:
    steps = _steps_to(land, goal, avoiding)
    hexes = [start]
    while hexes[-1] != goal:
        hexes.append(min((near for near in land.neighbours[hexes[-1]] if near in steps), key=steps.__getitem__))
    return tuple(hexes[1:])
