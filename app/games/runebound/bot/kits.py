"""A hero's sheet, levels and cards, and the rolls that they would give against an enemy."""

from functools import lru_cache
from typing import NamedTuple

from app.games.runebound import bonuses
from app.games.runebound.content.cards import Enemy
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import Gain, Phase
from app.games.runebound.game import Runebound
from app.games.runebound.rules.combat_rolls import actions_of
from app.games.runebound.state import Boost, Fight, Hero, World
from app.games.runebound.views import HeroView, View
from app.kernel import Deck, State


class Kit(NamedTuple):
    """All that decides a hero's rolls. It rarely changes, so what follows from it is cached."""

    sheet: str
    levels: tuple[Gain, ...]
    cards: tuple[str, ...]
    event: str | None
    wounded: bool = False
    boosts: tuple[Boost, ...] = ()


class Fighter(NamedTuple):
    seat: int
    kit: Kit
    life: int  # left
    ally_wounds: tuple[tuple[str, int], ...] = ()


class Throw(NamedTuple):
    attacks: bool
    ally: str | None
    odds: float
    damage: int
    harm: int


def as_is(view: View, hero: HeroView) -> Fighter:
    kit = healed(view, hero).kit._replace(wounded=hero.wounds > 0, boosts=hero.boosts)
    life = hero.life - hero.wounds or hero.life  # a knocked-out hero is about to be healed
    return Fighter(hero.seat, kit, life, tuple((c.id, c.wounds) for c in hero.cards if c.wounds))


def healed(view: View, hero: HeroView) -> Fighter:
    cards = tuple(sorted(card.id for card in hero.cards))
    return Fighter(hero.seat, Kit(hero.sheet, tuple(sorted(hero.levels)), cards, view.event), hero.life)


@lru_cache(maxsize=8192)
def throws(content: Content, kit: Kit, enemy: Enemy, in_party: bool) -> dict[Phase, list[Throw]]:
    """Asks the rules themselves, in a fight imagined for the purpose."""
    at = content.land.capital.at
    hero = Hero(0, kit.sheet, at, 0, wounds=kit.wounded, levels=[*kit.levels], cards=[*kit.cards], boosts=[*kit.boosts])
    party = [0, 1] if in_party else [0]
    world = World([hero], {}, [], {}, Deck("market"), "normal", short_game=False, event=kit.event)
    world.fight = Fight(enemy.id, at, party, party, struck_last=0, round=2)
    game = Runebound(State(world, players=1, seed=""), content)
    return {
        phase: [
            Throw(action.attacks, action.ally, stakes.check.chance, stakes.damage, stakes.harm)
            for action in actions_of(game, 0)
            if (stakes := bonuses.stakes(game, action, phase, enemy)).damage or not action.attacks
        ]
        for phase in Phase
    }
