"""One hero's reading of the table: where they want to be. Worth is counted in experience."""

from dataclasses import dataclass
from functools import cached_property
from statistics import mean

from app.games.runebound.bot import hunts
from app.games.runebound.bot.forecasts import Forecast, deck_forecast, forecast, sample
from app.games.runebound.bot.growth import Prospects
from app.games.runebound.bot.kits import as_is
from app.games.runebound.content.land import Colour
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import WORDS
from app.games.runebound.game import PARTY_LIMIT
from app.games.runebound.hexes import Hex, distance
from app.games.runebound.views import TownView, View
from app.kernel import Words, _

GOLD = 0.35
WOUND = 0.3
DEFEAT = 3.5
POWER = 7
DRAGON = 2.5
RELIEF = 0.75  # of a besieged town
PATIENCE = 0.6  # what is left of a goal's worth for each round that it is away
SHORTLIST = 10


@dataclass(frozen=True, slots=True)
class Goal:
    at: Hex
    worth: float
    why: Words
    patience: float = PATIENCE

    def seen_from(self, hex: Hex) -> float:
        hexes = distance(hex, self.at)
        return self.worth * float(self.patience ** (1 + (hexes - 1) / hunts.PACE)) if hexes else self.worth


def percent(chance: float) -> int:
    return round(chance * 100)


class Outlook:
    def __init__(self, content: Content, view: View, seat: int) -> None:
        self.content, self.view, self.seat = content, view, seat
        self.hero = view.heroes[seat]
        self.sieges = [town.at for town in view.towns if town.besieged]

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.content, self.view, self.hero)

    @cached_property
    def hunt(self) -> hunts.Hunt | None:
        return hunts.hunt_for(self.content, self.view, self.seat)

    @cached_property
    def goals(self) -> list[Goal]:
        found = [*self._gems(), *map(self._town, self.view.towns), *self._quarry()]
        wanted = [goal for goal in found if goal.worth > 0]
        return sorted(wanted, key=lambda goal: -goal.seen_from(self.hero.at))[:SHORTLIST]

    def appeal(self, hex: Hex) -> tuple[float, Words]:
        """Of ending a move here: what it gives now, and a little for what it leads to."""
        if hex in self.sieges and not any(goal.at == hex for goal in self.goals):
            return -1, _("There is no other way.")
        if not self.goals:
            return 0, _("Nothing in reach is worth the risk.")
        worths = sorted(((goal.seen_from(hex), number) for number, goal in enumerate(self.goals)), reverse=True)
        return worths[0][0] + 0.25 * sum(worth for worth, _number in worths[1:2]), self.goals[worths[0][1]].why

    def adventure(self, colour: Colour, enemies: tuple[str, ...], seats: tuple[int, ...]) -> tuple[float, Forecast]:
        """Its worth to the whole party."""
        party = tuple(as_is(self.view, self.view.heroes[seat]) for seat in seats)
        if enemies:
            enemy = self.content.enemy[enemies[0]]
            odds, gold = forecast(self.content, party, enemy, enemy.life), float(enemy.gold)
        else:
            odds = deck_forecast(self.content, party, colour)
            gold = mean(enemy.gold for enemy in sample(self.content, colour))
        worth = odds.win * (colour.rank + GOLD * gold) - (1 - odds.win) * DEFEAT - WOUND * odds.wounds
        # A hero who cannot pay the healer has to take some risk to earn the fee.
        return max(worth, 0.1 * odds.win if self.hero.gold == 0 and odds.win > 0.4 else worth), odds

    def _gems(self) -> list[Goal]:
        taken = {other.at for other in self.view.heroes if other.moved and other is not self.hero}
        waiting = {each.at: (each.enemy,) for each in self.view.undefeated}
        judged: dict[tuple[Colour, tuple[str, ...]], tuple[float, Words]] = {}
        goals = []
        for hex in self.view.counters:
            colour, enemies = key = self.content.land.gem_at[hex], waiting.get(hex, ())
            if colour in self.hero.outgrown or hex in taken:
                continue
            if key not in judged:
                worth, odds = self.adventure(colour, enemies, (self.seat,))
                why = _("It makes for a {colour} adventure, which you would win about {odds}% of the time.")
                judged[key] = worth, why.format(colour=WORDS[colour], odds=percent(odds.win))
            goals.append(Goal(hex, *judged[key]))
        return goals

    def _town(self, town: TownView) -> Goal:
        hero = self.hero
        if town.besieged or town.razed:
            return Goal(town.at, 0, "")
        hurt = min(hero.wounds, hero.gold)
        cure = hurt * (WOUND + 1.2 * hero.wounds / hero.life) * (2 if self.hunt else 1)
        near = distance(hero.at, town.at) <= 3 * hunts.PACE
        gains = [self.prospects.of_buying(card, self.content.ware[card].price + hurt)[0] for card in town.stock if near]
        unseen = 0 if town.at == hero.at else 0.08 * min(hero.gold - hurt, 12)
        wares = POWER * max(gains, default=0) + unseen
        why = _("It makes for the healer of {town}.") if cure > wares else _("It makes for the market of {town}.")
        return Goal(town.at, cure + wares, why.format(town=town.name))

    def _quarry(self) -> list[Goal]:
        hunt, hero = self.hunt, self.hero
        if hunt is None:
            return []
        quarry, away = hunt.quarry, distance(hero.at, hunt.quarry.at)
        if hunt.farthest > away + 1.5 * hunts.PACE:
            return []  # the others are far off, so there is time for something else
        if away <= hunts.PACE and not hunt.urgent and hunt.has_straggler(beyond=max(away, 1)):
            return []  # a person may have other plans, and it takes only a round to come back
        if hero.wounds and hero.gold and hunt.needed > 0.2:
            hopeful = hunts.chance(self.content, self.view, hunt.party, quarry)
            if hopeful < 0.85 * hunt.needed:
                return []
        odds = hunts.chance(self.content, self.view, hunt.party, quarry, rested=True)
        why = _("It closes on {dragon}, whom your side would beat about {odds}% of the time.")
        why = why.format(dragon=quarry.name, odds=percent(odds))
        worth = 30 if hunt.urgent else DRAGON + RELIEF * quarry.besieging
        if not quarry.besieging or self._may_enter(hunt):
            return [Goal(quarry.at, worth, why, patience=0.75)]
        why = _("It waits outside the walls until enough heroes can face {dragon} together.", dragon=quarry.name)
        gates = sorted(self.content.land.neighbours[quarry.at], key=lambda hex: distance(hex, hero.at))
        return [Goal(gate, worth, why, patience=0.75) for gate in gates[:3]]

    def _may_enter(self, hunt: hunts.Hunt) -> bool:
        """A siege forces the fight, so the hero goes in only if the rest can follow in this round."""
        at = hunt.quarry.at
        inside = [each for each in self.view.heroes if each.at == at and each.moved]
        coming = [each for each in hunt.party if not each.moved and (each is self.hero or distance(each.at, at) <= 1)]
        party = [*inside, *coming][:PARTY_LIMIT]
        enough = len(party) >= len(hunt.party) or hunts.rounds_left(self.view) <= 1
        return bool(inside) or enough or hunts.chance(self.content, self.view, party, hunt.quarry) >= hunts.CONFIDENT
