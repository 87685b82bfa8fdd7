"""AH-9: where an investigator can get to, by the safest way, and what stands in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import prod

from app.games.arkham import bonuses
from app.games.arkham.arms import best_free_arming
from app.games.arkham.content.foes import Monster
from app.games.arkham.content.terms import Skill, Vital
from app.games.arkham.content.town import Path
from app.games.arkham.dice import Pool, Trial
from app.games.arkham.game import Arkham
from app.kernel import Name

CERTAIN = Fraction(1)


@dataclass(slots=True)
class Threat:
    """One monster, as one investigator would find it."""

    monster: str
    name: Name
    at: str  # nowhere, for a lone monster
    toughness: int
    evade: Pool
    horror: Pool | None
    combat: Pool  # with the best weapons that cost nothing
    combat_odds: Fraction
    sanity_loss: int
    stamina_loss: int


@dataclass(slots=True)
class Journey:
    to: str
    path: Path  # empty for staying put
    passing: tuple[Threat, ...]  # in the spaces that it leaves, this one included
    waiting: tuple[Threat, ...]  # where it ends
    by_wagon: bool = False

    @property
    def odds(self) -> Fraction:
        """Of slipping past everything on the way."""
        first, *rest = [threat.evade.odds for threat in self.passing] or [CERTAIN]
        return prod(rest, start=first)


def evade_trial(game: Arkham, seat: int, monster: str) -> Trial:
    return _trials(seat, monster, game.monster(monster))[0]


def horror_trial(game: Arkham, seat: int, monster: str) -> Trial | None:
    return _trials(seat, monster, game.monster(monster))[1]


@lru_cache(maxsize=1024)
def _trials(seat: int, monster: str, foe: Monster) -> tuple[Trial, Trial | None]:
    evade = Trial(seat, Skill.EVADE, foe.label, foe.awareness, monster=monster)
    return evade, Trial(seat, Skill.HORROR, foe.label, foe.horror[0], monster=monster) if foe.horror else None


def threat_of(game: Arkham, seat: int, monster: str) -> Threat:
    foe, horror, best = game.monster(monster), horror_trial(game, seat, monster), best_free_arming(game, seat, monster)
    return Threat(
        monster=monster,
        name=foe.label,
        at=game.world.monsters.get(monster, ""),
        toughness=best.pool.trial.needed,
        evade=bonuses.pool_for(game, evade_trial(game, seat, monster)),
        horror=bonuses.pool_for(game, horror) if horror else None,
        combat=best.pool,
        combat_odds=best.odds,
        sanity_loss=bonuses.loss(game, seat, Vital.SANITY, foe.horror[1], monster) if foe.horror else 0,
        stamina_loss=bonuses.loss(game, seat, Vital.STAMINA, foe.combat[1], monster),
    )


class Scout:
    """Looks over the town for one investigator, sizing up each monster only once."""

    def __init__(self, game: Arkham, seat: int) -> None:
        self.game = game
        self.you = game.investigator(seat)
        self._infested = set(game.world.monsters.values())
        self._threats: dict[str, tuple[Threat, ...]] = {}

    def threats(self, place: str) -> tuple[Threat, ...]:
        if place not in self._infested:
            return ()
        if place not in self._threats:
            monsters = self.game.monsters_at(place)
            self._threats[place] = tuple(threat_of(self.game, self.you.seat, monster) for monster in monsters)
        return self._threats[place]

    def staying(self) -> Journey:
        return Journey(self.you.at, (), (), self.threats(self.you.at))

    def journeys(self) -> Iterator[Journey]:
        """Nearest first. A wagon that has not moved yet is taken where walking is too far or more dangerous."""
        has_wagon = not self.you.set_out and any(card.vehicle for _id, card in self.game.having(self.you.seat))
        for place, paths in self.game.content.town.paths(self.you.at).items():
            walks = [path for path in paths if len(path) <= self.you.movement]
            if walks and self._infested.isdisjoint(walks[0][:-1]):
                yield self._along(walks[0])  # no way is shorter or safer
            elif walks or has_wagon:
                drives = [self._along((place,), by_wagon=True)] if has_wagon else []
                yield max([*map(self._along, walks), *drives], key=lambda way: way.odds)
            else:
                return

    def _along(self, path: Path, *, by_wagon: bool = False) -> Journey:
        passing = sum(map(self.threats, path[:-1]), start=self.threats(self.you.at))
        return Journey(path[-1], path, passing, self.threats(path[-1]), by_wagon)
