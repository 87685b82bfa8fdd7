"""Which level and which card make a hero stronger."""

from collections import Counter
from functools import lru_cache
from math import log
from statistics import mean

from app.games.runebound.bot.forecasts import deck_forecast, usual_round
from app.games.runebound.bot.kits import Fighter, healed
from app.games.runebound.content.cards import ByPhase, Enemy, MarketCard, Timing
from app.games.runebound.content.land import Colour
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import Family, Gain, Slot
from app.games.runebound.game import HAND_LIMITS, PARTY_LIMIT
from app.games.runebound.views import HeroView, View

SAFE = 0.85  # the chance against the next colour at which a hero can do without the last
WORTH_A_GOLD = 0.012  # of power: anything less is better saved


@lru_cache(maxsize=128)
def yardsticks(content: Content) -> tuple[Enemy, ...]:
    """The average green, yellow and blue challenge, and the average dragon."""

    def average(numbers: list[ByPhase], least: int = 0) -> ByPhase:
        ranged, melee, magic = (max(round(mean(phase)), least) for phase in zip(*numbers, strict=True))
        return ranged, melee, magic

    tiers = [*([each for each in content.challenges if each.colour == colour] for colour in Colour), content.dragons]
    return tuple(
        Enemy(
            id=tier[0].id if tier is content.dragons else "",  # so that bonuses against dragons count
            name="",
            icon="",
            flavour="",
            family=Family.DRAGON,
            life=round(mean(each.life for each in tier)),
            targets=average([each.targets for each in tier]),
            damage=average([each.damage for each in tier], least=1),
        )
        for tier in tiers
    )


@lru_cache(maxsize=8192)
def power(content: Content, party: tuple[Fighter, ...], enemy: Enemy) -> float:
    """The logarithm of the damage dealt for each life spent, so that gains add up."""
    rolls = usual_round(content, party, enemy, enemy.life)
    return log((0.01 + sum(roll.odds * roll.damage for roll in rolls)) / (0.05 + sum(roll.cost for roll in rolls)))


class Prospects:
    """Weighs changes to one hero against the enemies that come next."""

    def __init__(self, content: Content, view: View, hero: HeroView) -> None:
        self.content, self.hero = content, hero
        self.now = healed(view, hero)
        ladder = yardsticks(content)
        # By levels alone: a yardstick that moved with the cards would have the bot sell and buy back for ever.
        self.next_foe, self.dragon = ladder[min((len(hero.levels) + 1) // 2, len(ladder) - 2)], ladder[-1]
        others = sorted((each for each in view.heroes if each is not hero), key=lambda each: -experience(content, each))
        self.mates = tuple(healed(view, each) for each in others[: PARTY_LIMIT - 1])
        self.company = 1 + len(self.mates) / 2  # one hero's gain shows less in a party's figures

    def _power(self, fighter: Fighter) -> float:
        """Half for the adventures that the hero meets alone, and half for a dragon met in company."""
        alone = power(self.content, (fighter,), self.next_foe)
        return (alone + power(self.content, (fighter, *self.mates), self.dragon) * self.company) / 2

    def of_level(self, gain: Gain) -> float:
        kit = self.now.kit._replace(levels=tuple(sorted((*self.now.kit.levels, gain))))
        if gain == Gain.LIFE and not self._can_outgrow():
            return -1
        return self._power(Fighter(self.now.seat, kit, self.now.life + (gain == Gain.LIFE))) - self._power(self.now)

    def _can_outgrow(self) -> bool:
        left = [colour for colour in Colour if colour not in self.hero.outgrown]
        return len(left) > 1 and deck_forecast(self.content, (self.now,), left[1]).win >= SAFE

    def of_cards(self, gained: tuple[str, ...] = (), lost: tuple[str, ...] = ()) -> float:
        before = self.now.kit.cards
        after = tuple(sorted([*(card for card in before if card not in lost), *gained]))
        fighting = self._power(self.now._replace(kit=self.now.kit._replace(cards=after))) - self._power(self.now)
        return fighting + self._handiness(after) - self._handiness(before)

    def _handiness(self, cards: tuple[str, ...]) -> float:
        """What the odds of a roll do not show. A second copy adds less."""
        copies = Counter(self.content.ware[card] for card in cards)
        return sum(_handiness(card) * (1 + (count - 1) / 2) for card, count in copies.items())

    def of_buying(self, card: str, price: int) -> tuple[float, str | None]:
        """The gain net of its cost, and the card to sell first if the hand is full. 0 if it is out of reach."""
        ware = self.content.ware
        held = [each for each in self.now.kit.cards if ware[each].slot == ware[card].slot]
        full = len(held) >= HAND_LIMITS.get(ware[card].slot, len(held) + 1)
        best: tuple[float, str | None] = (0, None)
        for sold in held if full else (None,):
            cost = price - (ware[sold].resale if sold else 0)
            if cost <= self.hero.gold:
                gain = self.of_cards((card,), (sold,) if sold else ()) - WORTH_A_GOLD * max(cost, 1)
                best = max(best, (gain, sold), key=lambda each: each[0])
        return best


def _handiness(card: MarketCard) -> float:
    dice = sum(modifier.by for modifier in card.modifiers if modifier.stat == "terrain-dice")
    active = bool(card.triggers) or (card.use is not None and card.use.at != Timing.BEFORE_MOVING and card.price > 1)
    return 0.06 * dice + (0.016 * card.price if active and card.slot == Slot.GEAR else 0.04 * active)


def experience(content: Content, hero: HeroView) -> int:
    """A rough measure of how far a hero has come, in levels."""
    return len(hero.levels) + sum(content.ware[card.id].price for card in hero.cards) // 5
