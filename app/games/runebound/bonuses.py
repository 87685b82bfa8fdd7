"""What cards, abilities, the event and the enemy add to a hero, worked out on asking."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from app.games.runebound.content.cards import Enemy, in_phase
from app.games.runebound.content.pack import Content
from app.games.runebound.content.terms import ATTRIBUTE_OF, WORDS, Attribute, Gain, Phase, Skill
from app.games.runebound.game import Runebound
from app.games.runebound.state import Action, Boost
from app.kernel import (
    D10,
    InPlay,
    Name,
    Part,
    Powers,
    Scope,
    Step,
    Words,
    _,
    added_up,
    joined,
    modifier_parts,
    signed,
    sum_at_least,
    triggered,
)

OWN_SKILL = Name("")  # the source of a bonus that is printed on the hero's sheet


@cache
def odds(needs: int) -> Fraction:
    """That 2d10 show this or more."""
    return sum_at_least(2 * D10, needs)


@cache
def chance(needs: int) -> float:
    """The same, for weighing one roll against another."""
    return float(odds(needs))


@dataclass(frozen=True, slots=True)
class Check:
    """RB-13: 2d10 + attribute + bonuses, which passes on the target or more."""

    attribute: Attribute
    base: int
    parts: tuple[Part, ...]
    target: int

    @property
    def bonus(self) -> int:
        return self.base + added_up(self.parts)

    @property
    def needs(self) -> int:
        """What the two dice must show."""
        return self.target - self.bonus

    @property
    def odds(self) -> Fraction:
        return odds(self.needs)

    @property
    def chance(self) -> float:
        return chance(self.needs)

    def passes(self, faces: tuple[int, ...]) -> bool:
        return sum(faces) >= self.needs

    def terms(self) -> Words:
        """Such as "Body 7 + Moonfang 2"."""
        return joined([WORDS[self.attribute], self.base, *map(_term, self.parts)], "space")

    def explained(self) -> Words:
        return _("{terms} = {bonus}", terms=self.terms(), bonus=signed(self.bonus)) if self.parts else self.terms()


def _term(part: Part) -> Words:
    source = WORDS[part.stat] if part.source == OWN_SKILL else part.source
    return (_("+ {source} {n}") if part.amount >= 0 else _("− {source} {n}")).format(source=source, n=abs(part.amount))


@dataclass(frozen=True, slots=True)
class Stakes:
    """One combat roll: what passing deals, and what failing costs."""

    check: Check
    damage: int
    harm: int


def opponent(game: Runebound, seat: int) -> Enemy | None:
    return game.enemy if game.in_combat(seat) else None


def in_play(game: Runebound, seat: int, enemy: Enemy | None) -> InPlay:
    """RB-16: items help only their owner."""
    hero = game.hero(seat)
    return _in_play(game.content, enemy, hero.sheet, tuple(hero.cards), game.world.event, tuple(hero.boosts))


@lru_cache(maxsize=512)
def _in_play(
    content: Content,
    enemy: Enemy | None,
    sheet: str,
    cards: tuple[str, ...],
    event: str | None,
    boosts: tuple[Boost, ...],
) -> InPlay:
    return InPlay(
        [
            *([(enemy.label, enemy)] if enemy else []),
            (content.sheet[sheet].ability_label, content.sheet[sheet]),
            *[(content.ware[card].label, content.ware[card]) for card in cards],
            *([(content.name(event), content.event[event])] if event else []),
            *[(boost.source, Powers(modifiers=(boost.modifier,))) for boost in boosts],
        ]
    )


def scope_of(game: Runebound, seat: int, enemy: Enemy | None = None, source: Name | None = None) -> Scope:
    return Scope(seat, source or game.sheet(seat).label, enemy.id if enemy else "")


def modifiers(game: Runebound, seat: int, *stats: str, enemy: Enemy | None = None) -> tuple[Part, ...]:
    sources = in_play(game, seat, enemy).modifying(stats)
    return tuple(modifier_parts(game, sources, stats, scope_of(game, seat, enemy))) if sources else ()


def total(game: Runebound, seat: int, *stats: str, enemy: Enemy | None = None) -> int:
    return added_up(modifiers(game, seat, *stats, enemy=enemy))


def set_off(game: Runebound, seat: int, moment: str) -> list[Step[Any]]:
    enemy = opponent(game, seat)
    powers = in_play(game, seat, enemy)
    if moment not in powers.moments:
        return []
    return list(triggered(game, powers.sources, moment, scope_of(game, seat, enemy)))


def stamina(game: Runebound, seat: int) -> int:
    return game.sheet(seat).stamina + game.gained(seat, Gain.STAMINA) + total(game, seat, "stamina")


def spare_stamina(game: Runebound, seat: int) -> int:
    return max(stamina(game, seat) - game.hero(seat).fatigue, 0)


def leans_on(game: Runebound, seat: int, *cards: str) -> bool:
    """RB-20: whether parting with these cards would leave the hero with more fatigue than stamina."""
    lent = modifier_parts(
        game, ((game.content.name(id), game.content.ware[id]) for id in cards), ("stamina",), scope_of(game, seat)
    )
    return added_up(lent) > spare_stamina(game, seat)


def price(game: Runebound, seat: int, card: str) -> int:
    """Never less than the card sells for, or a discount would mint gold."""
    ware = game.content.ware[card]
    return max(ware.price + total(game, seat, "price"), ware.resale, 1)


def card_check(game: Runebound, seat: int, attribute: Attribute, skill: Skill | None, target: int) -> Check:
    """RB-13: a test that a card calls for."""
    sheet = game.sheet(seat)
    own = (Part(OWN_SKILL, sheet.skills[skill], skill),) if skill is not None and skill in sheet.skills else ()
    added = modifiers(game, seat, "tests", skill or "", enemy=opponent(game, seat))
    return Check(attribute, game.attribute(seat, attribute), own + added, target)


def escape_check(game: Runebound, seat: int, enemy: Enemy) -> Check:
    """RB-17: Mind against the enemy's."""
    base = game.attribute(seat, Attribute.MIND)
    return Check(Attribute.MIND, base, modifiers(game, seat, "escape", enemy=enemy), enemy.mind)


def stakes(game: Runebound, action: Action, phase: Phase, enemy: Enemy) -> Stakes:
    """RB-14, RB-16: a hero rolls with their cards, and an ally with its own numbers."""
    seat, attribute = action.seat, ATTRIBUTE_OF[phase]
    target, harm = in_phase(enemy.targets, phase), in_phase(enemy.damage, phase)
    if action.ally is not None:
        ally = game.content.ware[action.ally].numbers
        assert ally is not None
        check = Check(attribute, ally.attribute(attribute), modifiers(game, seat, "ally-attack", enemy=enemy), target)
        return Stakes(check, in_phase(ally.damage, phase), harm)

    roll = modifiers(game, seat, "combat", phase, "attack" if action.attacks else "defence", enemy=enemy)
    check = Check(attribute, game.attribute(seat, attribute), roll, target)
    harm = max(harm - total(game, seat, "ward", f"{phase}-ward", enemy=enemy), 0)
    if not action.attacks:
        return Stakes(check, 0, harm)
    printed = in_phase(game.sheet(seat).numbers.damage, phase)
    return Stakes(check, max(printed + total(game, seat, "damage", f"{phase}-damage", enemy=enemy), 0), harm)
