"""The table as the rules see it, and the plain questions that they ask of it."""

from collections import Counter
from functools import cached_property, lru_cache

from app.games.runebound.content.cards import Enemy, HeroSheet
from app.games.runebound.content.land import Colour, Land, Town
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import TERRAIN_ICONS, WORDS, Attribute, Gain, Slot
from app.games.runebound.hexes import Hex
from app.games.runebound.state import Dragon, Fight, Hero, World
from app.kernel import Die, Face, Game, Name, joined

TOKENS_TO_RAZE = 4
PARTY_LIMIT = 3
TERRAIN_DIE = "terrain"
HAND_LIMITS = {Slot.WEAPON: 2, Slot.ARMOUR: 1, Slot.ALLY: 2}
GAIN_OF = {attribute: Gain(attribute) for attribute in Attribute}
GAIN_PER_LEVEL = {Gain.MIND: 2, Gain.BODY: 2, Gain.SPIRIT: 2, Gain.STAMINA: 2, Gain.LIFE: 1}
EXTRA_DRAGON_LIFE = {"easy": -1, "normal": 0, "hard": 1}


@lru_cache(maxsize=256)
def _name(short_name: str, seat: int) -> Name:
    return Name(short_name, f"hero:{seat}", seat)


class Runebound(Game[World, Content]):
    @cached_property
    def land(self) -> Land:
        return self.content.land

    def faces(self, die: Die) -> tuple[Face, ...]:
        if die.name != TERRAIN_DIE:
            return super().faces(die)
        return tuple(
            Face(number, joined((WORDS[each] for each in shown), "or"), tuple(TERRAIN_ICONS[each] for each in shown))
            for number, shown in enumerate(self.content.terrain_die, start=1)
        )

    def hero(self, seat: int) -> Hero:
        return self.world.heroes[seat]

    def sheet(self, seat: int) -> HeroSheet:
        return self.content.sheet[self.world.heroes[seat].sheet]

    def name(self, seat: int) -> Name:
        return _name(self.sheet(seat).short_name, seat)

    def heroes_at(self, hex: Hex) -> list[int]:
        return [hero.seat for hero in self.world.heroes if hero.at == hex]

    def gained(self, seat: int, gain: Gain) -> int:
        return self.hero(seat).levels.count(gain) * GAIN_PER_LEVEL[gain]

    def attribute(self, seat: int, attribute: Attribute) -> int:
        return self.sheet(seat).numbers.attribute(attribute) + self.gained(seat, GAIN_OF[attribute])

    def life(self, seat: int) -> int:
        return self.sheet(seat).numbers.life + self.gained(seat, Gain.LIFE)

    def life_left(self, seat: int) -> int:
        return self.life(seat) - self.hero(seat).wounds

    def outgrown(self, seat: int, colour: Colour) -> bool:
        """RB-21: the first, second and third life bonus bar green, yellow and blue adventures."""
        return self.hero(seat).levels.count(Gain.LIFE) >= colour.rank

    def held(self, seat: int, slot: Slot) -> list[str]:
        return [card for card in self.hero(seat).cards if self.content.ware[card].slot == slot]

    def too_many(self, cards: list[str]) -> Slot | None:
        """RB-9: the slot whose limit these cards would pass."""
        held = Counter(self.content.ware[card].slot for card in cards)
        return next((slot for slot, limit in HAND_LIMITS.items() if held[slot] > limit), None)

    def ally_life_left(self, ally: str) -> int:
        numbers = self.content.ware[ally].numbers
        assert numbers is not None
        return numbers.life - self.world.ally_wounds.get(ally, 0)

    def wounded_allies(self, seat: int) -> list[str]:
        return [card for card in self.hero(seat).cards if card in self.world.ally_wounds]

    def standing(self, town: Town) -> bool:
        return self.world.towns[town.id].tokens < TOKENS_TO_RAZE

    def dragons_at(self, hex: Hex) -> list[Dragon]:
        """Margath included."""
        return [dragon for dragon in self.world.dragons if dragon.at == hex]

    def dragon(self, id: str) -> Dragon | None:
        return next((dragon for dragon in self.world.dragons if dragon.id == id), None)

    def besieged(self, hex: Hex) -> bool:
        """RB-33, RB-41: a standing town with a dragon or Margath in it."""
        town = self.land.town_at.get(hex)
        return town is not None and self.standing(town) and bool(self.dragons_at(hex))

    def sieges(self) -> tuple[Hex, ...]:
        """In track order."""
        occupied = {dragon.at for dragon in self.world.dragons}
        return tuple(town.at for town in self.land.towns if town.at in occupied and self.standing(town))

    def has_market(self, hex: Hex) -> bool:
        """RB-33, RB-37: a town that is neither besieged nor razed."""
        town = self.land.town_at.get(hex)
        return town is not None and self.standing(town) and not self.dragons_at(hex)

    def open_towns(self) -> list[Town]:
        return [town for town in self.land.towns if self.has_market(town.at)]

    def full_life(self, enemy: Enemy) -> int:
        """RB-42, RB-44: dragons follow the table's difficulty, and Margath draws on every living red dragon."""
        if enemy.colour is not None:
            return enemy.life
        living = len(self.content.dragons) - len(self.world.slain) if enemy is self.content.margath else 0
        return enemy.life + EXTRA_DRAGON_LIFE[self.world.difficulty] + living

    @property
    def fight(self) -> Fight:
        assert self.world.fight is not None
        return self.world.fight

    @property
    def enemy(self) -> Enemy:
        return self.content.enemy[self.fight.enemy]

    @property
    def enemy_life_left(self) -> int:
        return max(self.full_life(self.enemy) - self.fight.wounds, 0)

    @property
    def fight_goes_on(self) -> bool:
        return self.world.fight is not None and bool(self.fight.fighting) and self.enemy_life_left > 0

    def in_combat(self, seat: int) -> bool:
        return self.world.fight is not None and seat in self.world.fight.fighting

    def discard(self, seat: int, card: str) -> None:
        """RB-8, RB-23: a market card goes under its deck, and a rune leaves the game."""
        self.release(seat, card)
        if self.content.ware[card].slot != Slot.RUNE:
            self.world.market.put_under(card)

    def release(self, seat: int, card: str) -> None:
        self.hero(seat).cards.remove(card)
        self.world.ally_wounds.pop(card, None)
