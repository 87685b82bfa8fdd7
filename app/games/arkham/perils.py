"""AH-42: how the next mythos card could wake the Ancient One. It reads every card, and never the deck's order."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from app.games.arkham import bonuses
from app.games.arkham.content.pack import Content
from app.games.arkham.game import FULL_TERROR, Arkham
from app.games.arkham.verbs.turns_of_fate import Each
from app.games.arkham.verbs.upheavals import Doom, OpenGate, Spawn, Surge, Terror
from app.kernel import Effect, Effects, Words, _


class Harm(NamedTuple):
    """The most that something could add to each count."""

    doom: int = 0
    gates: int = 0
    terror: int = 0
    monsters: int = 0
    surges: int = 0


def total(harms: Iterable[Harm]) -> Harm:
    return Harm(*map(sum, zip(*harms, strict=True)))


def worst(harms: Iterable[Harm]) -> Harm:
    return Harm(*map(max, zip(*harms, strict=True)))


def harm_of(effects: Effects, players: int) -> Harm:
    return total(_harm(effect, players) for effect in effects)


def _harm(effect: Effect[Any], players: int) -> Harm:
    match effect:
        case Doom(by=by):
            return Harm(doom=max(by, 0))
        case Terror(by=by):
            return Harm(terror=max(by, 0))
        case Spawn(count=count):
            return Harm(monsters=count)
        case Surge():
            return Harm(surges=1)
        case OpenGate():
            return Harm(gates=1, surges=1)
        case Each(then=then):
            return harm_of(then * players, players)
    return worst(harm_of(effects, players) for effects in effect.inner())


@lru_cache(maxsize=128)
def _card_texts(content: Content, players: int) -> list[tuple[str | None, Harm]]:
    """Each card's gate and the harm in its text, without repeats."""
    return list(dict.fromkeys((card.gate, harm_of(card.then, players)) for card in content.mythos))


@lru_cache(maxsize=256)
def _possible_harms(content: Content, players: int, seals: frozenset[str], gates: frozenset[str]) -> list[Harm]:
    def opening(location: str | None) -> Harm:
        if location is None or location in seals:
            return Harm()
        return Harm(surges=1) if location in gates else Harm(gates=1)

    return list(dict.fromkeys(total([opening(gate), text]) for gate, text in _card_texts(content, players)))


class Forecast:
    """Follows a card's harm through the powers in play and the limits, to what it could set off."""

    def __init__(self, game: Arkham) -> None:
        self.game = game
        self.abroad = len(game.monsters_abroad())
        self.limit = bonuses.monster_limit(game)
        self.surge = bonuses.surge_size(game)
        self.triggers = [
            (trigger.at, harm_of(trigger.then, game.players))
            for _name, card in bonuses.shared_powers(game).sources
            for trigger in card.triggers
        ]

    def perils(self, card: Harm) -> Iterator[str]:
        game, world = self.game, self.game.world
        times = {"mythos-ends": 1, "gate-opened": card.gates, "monsters-surged": card.surges}
        set_off = [harm for at, harm in self.triggers for _time in range(times.get(at, 0))]
        harm = total([card, *set_off]) if set_off else card
        arrivals = harm.monsters + harm.gates * game.monsters_per_gate + harm.surges * (self.surge + harm.gates)
        terror = world.terror + harm.terror + self._overflows(arrivals)
        if (
            world.doom + harm.doom + harm.gates + max(terror - max(world.terror, FULL_TERROR - 1), 0)
            >= game.ancient_one.doom
        ):
            yield "doom"
        if harm.gates and len(world.gates) + harm.gates >= game.gate_limit:
            yield "gates"
        if harm.gates > len(world.gate_stack):
            yield "no-gate"
        if arrivals > len(world.pool):
            yield "no-monster"
        if terror >= FULL_TERROR and self.abroad + arrivals >= game.overrun_at:
            yield "overrun"

    def _overflows(self, arrivals: int) -> int:
        """AH-40: how often this many monsters would empty the Outskirts."""
        if self.limit is None:
            return 0
        outside = len(self.game.world.monsters) - self.abroad + max(arrivals - max(self.limit - self.abroad, 0), 0)
        return outside // (self.game.outskirts_limit + 1)


def waking_perils(game: Arkham) -> list[Words]:
    world, forecast = game.world, Forecast(game)
    cards = _possible_harms(game.content, game.players, frozenset(world.seals), frozenset(world.gates))
    one_short = world.doom + 1 >= game.ancient_one.doom
    warnings: dict[str, Words] = {
        "doom": _("One more gate fills the doom track.")
        if one_short
        else _("The worst mythos cards could fill the doom track."),
        "gates": _("One more open gate wakes it."),
        "no-gate": _("No gate is left in the stack, so one more wakes it."),
        "no-monster": _("The pool has too few monsters for a surge."),
        "overrun": _("A surge could overrun the town."),
    }
    found = [warnings[peril] for peril in dict.fromkeys(peril for card in cards for peril in forecast.perils(card))]
    if world.rumour and not found:
        failure = harm_of(game.content.mythos_card[world.rumour].failed, game.players)
        if any(any(forecast.perils(total([card, failure]))) for card in cards):
            return [_("If the rumour comes true, the next card could wake it.")]
    return found
