"""AH-7: the one question of an upkeep, which sets the sliders and offers the cards that are used now."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Any, TypeAlias

from app.games.arkham import bonuses
from app.games.arkham.content.cards import Sheet
from app.games.arkham.content.terms import LAST_STOP, SIX_SKILLS, SKILLS, SLIDERS, Phase, Skill
from app.games.arkham.events.investigators import SlidersSet
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Steps
from app.games.arkham.rules.statuses import repay_option
from app.games.arkham.rules.trading import trade_options
from app.games.arkham.rules.uses import use_options
from app.kernel import IllegalAnswer, Option, Question, SeatDecision, Words, _, joined, ngettext

Stops: TypeAlias = tuple[int, int, int]

ANYWHERE = LAST_STOP * len(SLIDERS)


@dataclass(frozen=True, slots=True)
class Tuning:
    stops: Stops
    allowance: int  # stops in all


def distance(one: Stops, other: Stops) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


@cache
def settings_near(stops: Stops, allowance: int) -> list[Stops]:
    """Nearest first."""
    places = range(LAST_STOP + 1)
    near = [setting for setting in product(places, places, places) if 0 < distance(stops, setting) <= allowance]
    return sorted(near, key=lambda setting: distance(stops, setting))


class SetSliders(Act, kind="arkham.set-sliders"):
    stops: Stops

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if you.stops != self.stops:
            you.stops = self.stops
            skills = (bonuses.slider_skill(game, self.seat, skill) for skill in SIX_SKILLS)
            game.tell(SlidersSet(game.name(self.seat), *skills), "AH-7")


@cache
def _setting(seat: int, stops: Stops) -> tuple[str, Steps]:
    return "set:{}-{}-{}".format(*stops), (SetSliders(seat, stops),)


@lru_cache(maxsize=64)
def _readings(sheet: Sheet) -> list[list[list[Words]]]:
    """By slider and stop, what its two skills would be."""

    def reading(skill: Skill, stop: int) -> Words:
        return _("{skill} {n}", skill=SKILLS[skill], n=bonuses.at_stop(sheet.tops[skill], skill, (stop, stop, stop)))

    return [[[reading(skill, stop) for skill in pair] for stop in range(LAST_STOP + 1)] for pair in SLIDERS]


class AskAgain(Act, kind="arkham.ask-again"):
    def run(self, game: Arkham) -> None:
        game.investigator(self.seat).thrifty.clear()


class Upkeep(SeatDecision[Arkham], kind="arkham.upkeep"):
    """`keep` also takes the input `speed`, `fight` and `lore`: each slider's stop, from 0 to 3."""

    anywhere: bool = False  # AH-3: for an investigator who has just entered
    doing = _("setting their sliders")

    def allowance(self, game: Arkham) -> int:
        return ANYWHERE if self.anywhere else bonuses.focus(game, self.seat)

    def question(self, game: Arkham, seat: int) -> Question:
        tuning = Tuning(game.investigator(seat).stops, self.allowance(game))
        help = ngettext("You may move them {n} stop in all.", "You may move them {n} stops in all.", tuning.allowance)
        if self.anywhere:
            return Question(_("Set your sliders"), _("To start with, put them anywhere."), "AH-3", tuning)
        return Question(_("Upkeep: set your sliders"), help, "AH-7", tuning)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        you = game.investigator(seat)
        if you.devoured:
            return
        yield Option("keep", _("Keep them as they are"), icon="settings-knobs", about=you.stops)
        readings = _readings(game.sheet(seat))
        for stops in settings_near(you.stops, self.allowance(game)):
            changes = [words for n, pair in enumerate(readings) if stops[n] != you.stops[n] for words in pair[stops[n]]]
            id, steps = _setting(seat, stops)
            yield Option(id, joined(changes, "comma"), steps, group="sliders", about=stops)
        if game.world.phase != Phase.SET_UP:
            yield from use_options(game, seat, Phase.UPKEEP, self)
            yield from repay_option(game, seat, self)
        if game.world.battle_round:
            yield from trade_options(game, seat, self)
        if you.thrifty:
            label = _("Ask me about clues on every check again")
            yield Option("ask-again", label, (AskAgain(seat), self), rule="AH-6", group="other", aside=True)

    def accept(self, game: Arkham, seat: int, option: Option, free_input: Any) -> Steps:
        if option.id != "keep" or not isinstance(free_input, dict):
            raise IllegalAnswer(_("Only the sliders take input, as an object with “speed”, “fight” and “lore”."))
        now = game.investigator(seat).stops
        speed, fight, lore = (_stop(free_input.get(pair[0], stop)) for pair, stop in zip(SLIDERS, now, strict=True))
        moved, allowance = distance(now, (speed, fight, lore)), self.allowance(game)
        if moved > allowance:
            raise IllegalAnswer(_("That is {moved} stops, and your Focus is {n}.", moved=moved, n=allowance), "AH-7")
        return (SetSliders(seat, (speed, fight, lore)),)


def _stop(given: Any) -> int:
    if str(given) not in map(str, range(LAST_STOP + 1)):
        raise IllegalAnswer(_("A slider’s stop is a whole number from 0 to {last}.", last=LAST_STOP), "AH-7")
    return int(given)
