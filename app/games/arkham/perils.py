"""AH-42: how the next mythos card could wake the Ancient One. It reads every card, and never the deck's order."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from app.games.arkham import bonuses
from app.games.arkham.content.pack import Content
from app.games.arkham.game import FULL_TERROR, Arkham
from app.games.arkham.verbs.turns_of_fate import Each
from app.games.arkham.verbs.upheavals import Doom, OpenGate, Terror
from app.kernel import Effect, Effects, Words, _


@dataclass(frozen=True, slots=True)
class Harm:
    """The most that something could add to each count."""

    doom: int = 0
    gates: int = 0
    terror: int = 0

    def __add__(self, other: "Harm") -> "Harm":
        return Harm(self.doom + other.doom, self.gates + other.gates, self.terror + other.terror)


NEW_GATE = Harm(doom=1, gates=1)


def worst_of(harms: list[Harm]) -> Harm:
    harms = harms or [Harm()]
    return Harm(max(harm.doom for harm in harms), max(harm.gates for harm in harms), max(harm.terror for harm in harms))


def harm_of(effects: Effects, players: int) -> Harm:
    return sum((_harm(effect, players) for effect in effects), Harm())


def _harm(effect: Effect[Any], players: int) -> Harm:
    match effect:
        case Doom(by=by):
            return Harm(doom=max(by, 0))
        case Terror(by=by):
            return Harm(terror=max(by, 0))
        case OpenGate():
            return NEW_GATE
        case Each(then=then):
            return harm_of(then * players, players)
    return worst_of([harm_of(effects, players) for effects in effect.inner()])


@cache
def worst_card(content: Content, players: int) -> Harm:
    return worst_of([harm_of(card.then, players) + (NEW_GATE if card.gate else Harm()) for card in content.mythos])


def _standing_harm(game: Arkham) -> Harm:
    """What the powers in play could add in a mythos phase."""
    moments = ("mythos-ends", "gate-opened", "monsters-surged", "terror-rose")
    triggers = [trigger for _name, card in bonuses.shared_sources(game) for trigger in card.triggers]
    return sum((harm_of(trigger.then, game.players) for trigger in triggers if trigger.at in moments), Harm())


def waking_perils(game: Arkham) -> Iterator[Words]:
    world, surge = game.world, bonuses.surge_size(game)
    doom_left, gates_left = game.ancient_one.doom - world.doom, game.gate_limit - len(world.gates)
    overflow = Harm(terror=_overflows(game, surge))
    worst = worst_card(game.content, game.players) + _standing_harm(game) + overflow

    def fills_doom(harm: Harm) -> bool:
        terror_doom = max(world.terror + harm.terror - max(world.terror, FULL_TERROR - 1), 0)
        return harm.doom + terror_doom >= doom_left

    if doom_left <= 1:
        yield _("One more gate fills the doom track.")
    elif fills_doom(worst):
        yield _("The worst mythos cards could fill the doom track.")
    elif world.rumour and fills_doom(worst + harm_of(game.content.mythos_card[world.rumour].failed, game.players)):
        yield _("If the rumour comes true, the doom track could fill.")
    if gates_left <= 1:
        yield _("One more open gate wakes it.")
    elif gates_left <= worst.gates:
        yield _("The worst mythos cards could open enough gates to wake it.")
    if not world.gate_stack:
        yield _("No gate is left in the stack, so one more wakes it.")
    if len(world.pool) < surge:
        yield _("The pool has too few monsters for a surge.")
    if world.terror + worst.terror >= FULL_TERROR and len(game.monsters_abroad()) + surge >= game.overrun_at:
        yield _("A surge could overrun the town.")


def _overflows(game: Arkham, arrivals: int) -> int:
    """AH-40: how often this many monsters would empty the Outskirts."""
    limit = bonuses.monster_limit(game)
    if limit is None:
        return 0
    outside = len(game.world.monsters) - len(game.monsters_abroad())
    crowded_out = max(arrivals - max(limit - len(game.monsters_abroad()), 0), 0)
    return (outside + crowded_out) // (game.outskirts_limit + 1)
