"""RB-21: spending experience."""

from collections.abc import Iterator
from typing import Any

from app.games.runebound.content.land import Colour
from app.games.runebound.content.terms import WORDS, Gain
from app.games.runebound.events.heroes import Levelled
from app.games.runebound.game import GAIN_PER_LEVEL, Runebound
from app.games.runebound.rules import harm
from app.kernel import Option, Step, Words, _, signed

LEVEL_COST = 3

GOOD_FOR = {
    Gain.MIND: _("For ranged rolls and escapes."),
    Gain.BODY: _("For melee rolls."),
    Gain.SPIRIT: _("For magic rolls."),
    Gain.STAMINA: _("For abilities, and against fatigue turning to wounds."),
    Gain.LIFE: _("One more wound before a knock-out."),
}


def level_options(game: Runebound, seat: int, again: Step[Any]) -> Iterator[Option]:
    if game.hero(seat).experience < LEVEL_COST:
        return
    for gain, by in GAIN_PER_LEVEL.items():
        yield Option(
            f"level:{gain}",
            _("Level up: {by} {gain}", by=signed(by), gain=WORDS[gain]),
            then=(LevelUp(seat, gain), again),
            detail=_detail(game, seat, gain),
            rule="RB-21",
            icon="upgrade",
            group="level",
            aside=True,
            about=gain,
        )


def _detail(game: Runebound, seat: int, gain: Gain) -> Words:
    barred_next = next((colour for colour in Colour if not game.outgrown(seat, colour)), None)
    if gain == Gain.LIFE and barred_next is not None:
        return _("Bars you from {colour} adventures for good.", colour=WORDS[barred_next])
    return GOOD_FOR[gain]


class LevelUp(Step[Runebound], kind="runebound.level-up"):
    seat: int
    gain: Gain

    def run(self, game: Runebound) -> None:
        hero = game.hero(self.seat)
        hero.experience -= LEVEL_COST
        hero.levels.append(self.gain)
        game.tell(Levelled(game.name(self.seat), self.gain, GAIN_PER_LEVEL[self.gain]), "RB-21")
        harm.recover(game, self.seat, hero.fatigue, "RB-21")
