"""Rolls. Where people throw real dice, a roll becomes a question with the die's faces as its options."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from app.kernel.chance import Dice, Die, Face
from app.kernel.errors import IllegalAnswer
from app.kernel.events import DiceEntered
from app.kernel.game import Game
from app.kernel.steps import Decision, G, Option, Question, Step
from app.kernel.words import Words, _, joined, ngettext

ROLL_FOR_ME = "roll"


class AfterRoll(Step[G]):
    """What a `Roll` hands its faces to."""

    def rolled(self, game: G, faces: tuple[int, ...]) -> None:
        raise NotImplementedError

    def occasion(self, game: G) -> Words | None:
        """What the dice are for, told to whoever throws real ones."""
        return None


class Roll(Step[Game[Any, Any]], kind="kernel.roll"):
    """Dice thrown for a seat, or for the table. Each seat has a stream for each purpose."""

    dice: Dice
    then: AfterRoll[Any]
    seat: int | None = None
    purpose: str = "test"

    def run(self, game: Game[Any, Any]) -> None:
        throwers = game.real_dice.throwers(self.seat)
        if throwers and self.dice.count:
            game.then((EnterTableDice if self.seat is None else EnterDice)(self, throwers))
        else:
            self.land(game)

    def land(self, game: Game[Any, Any], entered: tuple[int, ...] = ()) -> None:
        """The seed gives any dice beyond those that were entered."""
        if entered:
            faces = game.faces(self.dice.die)
            game.tell(DiceEntered(self.seat, entered, joined((faces[n - 1].label for n in entered), "comma")))
        self.then.rolled(game, game._roll(self.dice, self.purpose, self.seat, entered))


class LandDice(Step[Game[Any, Any]], kind="kernel.land-dice"):
    roll: Roll
    entered: tuple[int, ...]

    def run(self, game: Game[Any, Any]) -> None:
        self.roll.land(game, self.entered)


@dataclass(frozen=True, slots=True)
class Keypad:
    """What a question for real dice is `about`."""

    die: Die
    count: int  # in the whole roll
    entered: tuple[int, ...]
    faces: tuple[Face, ...]

    @property
    def left(self) -> int:
        return self.count - len(self.entered)


class EnterDice(Decision[Game[Any, Any]], kind="kernel.enter-dice"):
    """`face:N` enters one die. With the input `{"faces": [...]}`, any option enters all that are left."""

    roll: Roll
    throwers: tuple[int, ...]
    entered: tuple[int, ...] = ()
    doing = _("rolling real dice")

    def seats(self, game: Game[Any, Any]) -> tuple[int, ...]:
        return self.throwers

    def question(self, game: Game[Any, Any], seat: int) -> Question:
        keypad = self._keypad(game)
        if self.entered:
            title = ngettext("Enter {n} more die", "Enter {n} more dice", keypad.left)
        else:
            title = ngettext("Roll {n} die, and enter it", "Roll {n} dice, and enter them", keypad.count)
        return Question(title, self.roll.then.occasion(game), about=keypad)

    def options(self, game: Game[Any, Any], seat: int) -> Iterator[Option]:
        label = _("Roll the rest for me") if self.entered else _("Roll for me")
        yield Option(ROLL_FOR_ME, label, then=(LandDice(self.roll, self.entered),), icon="rolling-dices")
        for face in game.faces(self.roll.dice.die):
            yield Option(f"face:{face.number}", face.label, then=(self._after(face.number),), group="face", about=face)

    def accept(self, game: Game[Any, Any], seat: int, option: Option, free_input: Any) -> tuple[Step[Any], ...]:
        left, sides = self._keypad(game).left, self.roll.dice.die.sides
        faces = free_input.get("faces") if isinstance(free_input, dict) else None
        if not isinstance(faces, list) or len(faces) != left:
            raise IllegalAnswer(ngettext("Enter exactly {n} die.", "Enter exactly {n} dice.", left))
        if not all(type(face) is int and 1 <= face <= sides for face in faces):
            raise IllegalAnswer(_("Each die shows a number from 1 to {sides}.", sides=sides))
        return (self._after(*faces),)

    def _keypad(self, game: Game[Any, Any]) -> Keypad:
        dice = self.roll.dice
        return Keypad(dice.die, dice.count, self.entered, game.faces(dice.die))

    def _after(self, *faces: int) -> Step[Any]:
        entered = (*self.entered, *faces)
        return LandDice(self.roll, entered) if len(entered) == self.roll.dice.count else replace(self, entered=entered)


class EnterTableDice(EnterDice, kind="kernel.enter-table-dice"):
    """A roll that is no seat's, which any of the throwers may enter."""

    party = True
