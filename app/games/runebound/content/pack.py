"""A whole Runebound pack, indexed."""

from dataclasses import dataclass
from functools import cached_property

from app.games.runebound.content.cards import Card, Encounter, Enemy, HeroSheet, MarketCard, WorldEvent
from app.games.runebound.content.land import Colour, Land, TerrainDie
from app.games.runebound.content.terms import MOMENTS, STATS
from app.kernel import Name, Strict, Text, Words

UNDEFEATED_SLOTS = 6


@dataclass(frozen=True, eq=False)
class Content(Strict):
    land: Land
    terrain_die: TerrainDie  # what each face shows
    heroes: tuple[HeroSheet, ...]
    challenges: tuple[Enemy, ...]
    encounters: tuple[Encounter, ...]
    events: tuple[WorldEvent, ...]
    dragons: tuple[Enemy, ...]  # by number, from 1
    margath: Enemy
    market: tuple[MarketCard, ...]
    rune: MarketCard

    @property
    def all_cards(self) -> tuple[Card, ...]:
        return (
            *self.heroes,
            *self.challenges,
            *self.encounters,
            *self.events,
            *self.dragons,
            self.margath,
            *self.market,
            self.rune,
        )

    @cached_property
    def card(self) -> dict[str, Card]:
        """Anything that can be read, by its id or the id of one of its copies."""
        return {card.id: card for card in self.all_cards} | self.ware

    @cached_property
    def ware(self) -> dict[str, MarketCard]:
        """Every physical market card and rune."""
        return {card.copy_id(n): card for card in (*self.market, self.rune) for n in range(1, card.copies + 1)}

    @cached_property
    def sheet(self) -> dict[str, HeroSheet]:
        return {sheet.id: sheet for sheet in self.heroes}

    @cached_property
    def enemy(self) -> dict[str, Enemy]:
        return {enemy.id: enemy for enemy in (*self.challenges, *self.dragons, self.margath)}

    @cached_property
    def event(self) -> dict[str, WorldEvent]:
        return {event.id: event for event in self.events}

    def adventure_deck(self, colour: Colour) -> list[str]:
        cards: tuple[Enemy | Encounter | WorldEvent, ...] = (*self.challenges, *self.encounters, *self.events)
        return [card.id for card in cards if card.colour == colour]

    def market_deck(self) -> list[str]:
        return [id for id, card in self.ware.items() if card is not self.rune]

    def name(self, id: str) -> Name:
        return self.card[id].label

    def stat(self, id: str) -> Text:
        return STATS[id]

    def moment(self, id: str) -> Words:
        return MOMENTS[id]
