"""Which heroes should go after which dragon. Every seat works out the same answer from the same view."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app.games.runebound.bot.forecasts import forecast
from app.games.runebound.bot.growth import experience
from app.games.runebound.bot.kits import as_is, healed
from app.games.runebound.content.pack import Content
from app.games.runebound.game import PARTY_LIMIT, TOKENS_TO_RAZE
from app.games.runebound.hexes import distance
from app.games.runebound.views import DragonView, HeroView, View

PACE = 3.2  # hexes that a hero covers in a round
CONFIDENT = 0.8


@dataclass(frozen=True, slots=True)
class Hunt:
    quarry: DragonView
    party: tuple[HeroView, ...]
    needed: float  # the chance at which the fight is worth starting
    urgent: bool

    @property
    def farthest(self) -> int:
        return max(distance(hero.at, self.quarry.at) for hero in self.party)

    def has_straggler(self, beyond: int) -> bool:
        """Whether someone who is more hexes away than this came no nearer with their latest move."""
        at = self.quarry.at
        return any(
            hero.came_from and beyond < distance(hero.at, at) >= distance(hero.came_from, at) for hero in self.party
        )


def on_the_wing(view: View) -> list[DragonView]:
    return [dragon for dragon in (*view.dragons, view.margath) if dragon.awake]


def rounds_left(view: View) -> float:
    """Until the capital falls, if nothing is done."""
    capital = view.towns[0]
    stirs = len(view.heroes) / 10 + 0.15  # a red dragon's moves in a round
    comers = [
        (len(dragon.route) / (1.15 + stirs * sum(each.slain for each in view.dragons)), 1.1)
        if dragon is view.margath
        else (len(dragon.route) / stirs, stirs)
        for dragon in on_the_wing(view)
        if dragon.target == capital.id
    ]
    rounds, tokens = 0, float(capital.tokens)
    while comers and tokens < TOKENS_TO_RAZE:
        rounds += 1
        tokens += sum(rate for arrival, rate in comers if arrival <= rounds)
    return rounds if comers else 99


def chance_needed(view: View, quarry: DragonView, hexes_away: int = 0) -> float:
    """With time in hand the bot wants a sure thing. As the capital's end nears, it takes what it can get."""
    if quarry.target != view.towns[0].id:
        return CONFIDENT
    spare = rounds_left(view) - hexes_away / PACE
    return min(max(0.14 * (spare - 2), 0 if quarry is view.margath else 0.45), CONFIDENT)


def chance(
    content: Content, view: View, heroes: Iterable[HeroView], quarry: DragonView, *, rested: bool = False
) -> float:
    party = tuple((healed if rested else as_is)(view, hero) for hero in sorted(heroes, key=lambda hero: hero.seat))
    return forecast(content, party, content.enemy[quarry.id], quarry.life).win if party else 0


def hunt_for(content: Content, view: View, seat: int) -> Hunt | None:
    """Hands out the best hunt, then the best for the heroes left over, until this seat has one."""
    free, quarries = list(view.heroes), on_the_wing(view)
    while hunts := [hunt for quarry in quarries for hunt in _hunts(content, view, free, quarry)]:
        best = min(hunts, key=lambda hunt: _cost(view, hunt))
        if any(hero.seat == seat for hero in best.party):
            return best
        free = [hero for hero in free if hero not in best.party]
        quarries.remove(best.quarry)
    return None


def _hunts(content: Content, view: View, free: list[HeroView], quarry: DragonView) -> Iterator[Hunt]:
    """The smallest party that is strong enough, picked by nearness and strength."""
    final = quarry is view.margath
    weight = 4 if final else 1.5
    ranked = sorted(free, key=lambda hero: distance(hero.at, quarry.at) - weight * experience(content, hero))
    largest = min(len(ranked), PARTY_LIMIT)
    for size in range(largest if final else 1, largest + 1):
        if party := tuple(ranked[:size]):
            needed = chance_needed(view, quarry, max(distance(hero.at, quarry.at) for hero in party))
            if chance(content, view, party, quarry, rested=True) >= needed:
                yield Hunt(quarry, party, needed, urgent=final or needed < CONFIDENT)
                return


def _cost(view: View, hunt: Hunt) -> float:
    if hunt.quarry is view.margath:
        return -100
    burning = next(town.tokens for town in view.towns if town.id == hunt.quarry.target) if hunt.quarry.besieging else -1
    return hunt.farthest + len(hunt.party) - burning - 10 * hunt.urgent
