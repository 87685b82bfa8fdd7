"""Room for every piece on a hex: heroes to the left, enemies to the right, and a town between them."""

from typing import NamedTuple, TypeAlias

from app.games.runebound.drawing.grid import centre
from app.games.runebound.hexes import Hex, around
from app.games.runebound.state import Undefeated
from app.games.runebound.views import DragonView, HeroView, View

Piece: TypeAlias = HeroView | DragonView | Undefeated

ABREAST = 3
ELBOW_ROOM = 24
TIER_HEIGHT = 22
TOWN_ROOM = 30
CROWDED_SCALE = 0.8
LEFT, RIGHT = -1, 1


class Spot(NamedTuple):
    x: float
    y: float
    scale: float


def spot(view: View, piece: Piece, in_town: bool) -> Spot:
    heroes: list[Piece] = [hero for hero in view.heroes if hero.at == piece.at]
    enemies = [enemy for enemy in _enemies(view) if enemy.at == piece.at]
    middle, crowd = centre(piece.at), len(heroes) + len(enemies)
    if crowd == 1 and not in_town:
        return Spot(*middle, 1)

    place, side = (heroes.index(piece), LEFT) if piece in heroes else (enemies.index(piece), RIGHT)
    if not (heroes and enemies):  # with the hex to themselves, they take both sides in turn
        place, side = place // 2, -side if place % 2 else side
    scale = 1 if crowd <= 2 else CROWDED_SCALE
    gap = TOWN_ROOM if in_town else 17 * scale
    tier, file = divmod(place, ABREAST)
    return Spot(*middle.shifted(side * (gap + (file + tier / 2) * ELBOW_ROOM), -tier * TIER_HEIGHT), scale)


def crowded_below(view: View, hex: Hex) -> bool:
    """Whether pieces would hide a label under this hex, and none would hide it above."""
    pieces: list[Piece] = [*view.heroes, *_enemies(view)]
    drops = [centre(piece.at).y - centre(hex).y for piece in pieces if piece.at in around(hex)]
    return any(drop > 0 for drop in drops) and not any(drop < 0 for drop in drops)


def _enemies(view: View) -> list[Piece]:
    return [*(dragon for dragon in (*view.dragons, view.margath) if dragon.awake), *view.undefeated]
