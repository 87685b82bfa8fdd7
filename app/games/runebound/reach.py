"""RB-5: where terrain dice can take a hero."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from app.games.runebound.content.land import Terrain
from app.games.runebound.content.pack import Content
from app.games.runebound.hexes import Hex

Left = tuple[int, ...]  # the faces still unspent, sorted


@dataclass(frozen=True, slots=True)
class Leg:
    to: Hex
    die: int  # which of the rolled dice pays, from 0
    terrain: Terrain


@dataclass(frozen=True, slots=True)
class Reach:
    start: Hex
    faces: tuple[int, ...]
    strides: tuple[Terrain, ...]  # terrain that any die pays for, besides towns
    sieges: tuple[Hex, ...]  # RB-35: a move ends on entering these

    def hexes(self, content: Content) -> dict[Hex, int]:
        """Each hex that can be reached, nearest first, with the fewest dice that it takes."""
        fewest: dict[Hex, int] = {}
        for left, hexes in _spread(content, self).items():
            for hex in sorted(hexes.difference(fewest)):
                fewest[hex] = len(self.faces) - len(left)
        return fewest

    def path(self, content: Content, goal: Hex) -> list[Leg]:
        """A shortest way to a hex within reach, and the die that pays for each step."""
        spread = _spread(content, self)
        left = next(left for left, hexes in spread.items() if goal in hexes)
        spent = list(range(len(self.faces)))
        for face in left:
            spent.remove(next(die for die in spent if self.faces[die] == face))
        legs: list[Leg] = []
        while spent:
            die, before, origin = next(
                (die, before, near)
                for die in reversed(spent)
                if goal in _paid_by(content, self.faces[die], self.strides)
                for before in [tuple(sorted((*left, self.faces[die])))]
                for near in content.land.neighbours[goal]
                if near in spread.get(before, ()) and (near not in self.sieges or len(spent) == 1)
            )
            legs.insert(0, Leg(goal, die, content.land.terrain[goal]))
            spent.remove(die)
            goal, left = origin, before
        return legs


@lru_cache(maxsize=1024)
def _paid_by(content: Content, face: int, strides: tuple[Terrain, ...]) -> frozenset[Hex]:
    shown = (*content.terrain_die[face - 1], *strides, Terrain.TOWN)
    return frozenset(hex for hex, terrain in content.land.terrain.items() if terrain in shown)


@lru_cache(maxsize=256)
def _spread(content: Content, reach: Reach) -> dict[Left, set[Hex]]:
    """Where the hero can stand with each set of dice left over, those with the most left first."""
    neighbours = content.land.neighbours
    paid_by = {face: _paid_by(content, face, reach.strides) for face in reach.faces}
    layer = {tuple(sorted(reach.faces)): {reach.start}}
    spread = dict(layer)
    for step in range(len(reach.faces)):
        onward: dict[Left, set[Hex]] = {}
        for left, hexes in layer.items():
            origins = hexes.difference(reach.sieges) if step else hexes
            beside = set(chain.from_iterable(map(neighbours.__getitem__, origins)))
            for index, face in enumerate(left):
                if (not index or face != left[index - 1]) and (paid := beside & paid_by[face]):
                    onward.setdefault(left[:index] + left[index + 1 :], set()).update(paid)
        layer = onward
        spread |= onward
    return spread
