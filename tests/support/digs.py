"""Dig with a twist each, for testing what is built around a game."""

from app.kernel import Character, Choice, Event, Name, Option, Question, SeatDecision, Setting, Step, Weight, _
from tests.support.dig import Day, Dig, Gain


class Struck(Event, kind="twist.struck"):
    says = _("A seam is struck.")
    milestone = True


class Dawn(Event, kind="twist.dawn"):
    gold: int
    says = _("Dawn, with {gold} gold")
    weight = Weight.HEADING


class Nap(Step, kind="twist.nap"):
    def run(self, game):
        game.tell(Dawn(game.world.gold[0]))


class Strike(Step, kind="twist.strike"):
    def run(self, game):
        game.tell(Struck())


class CaveIn(Step, kind="twist.cave-in"):
    depth: int

    def run(self, game):
        game.world.gold[0] = 1000
        raise KeyError("a secret card")


class Shaft(SeatDecision, kind="twist.shaft"):
    doing = _("standing at the shaft")

    def question(self, game, seat):
        return Question(_("Go down?"))

    def options(self, game, seat):
        yield Option("descend", _("Descend"), then=(CaveIn(1), CaveIn(2), Gain(seat, 3), Day()))
        yield Option("strike", _("Strike"), then=(Strike(), self))
        yield Option("pace", _("Pace about"), then=(Gain(seat, 1), self))
        yield Option("nap", _("Nap"), then=(Nap(), self))
        yield Option("walk-on", _("Walk on"), then=(Day(),))


class Mine(Dig):
    """It opens at a shaft, where seat 0 may dawdle for ever, or descend into two rules that throw."""

    id = "mine"

    def set_up(self, game, setup):
        game.then(Shaft(0))


class Crew(Dig):
    """It has characters and an option."""

    id = "crew"

    def characters(self, content):
        return tuple(Character(id, Name(id.title()), "hood", "Digs.") for id in ("mole", "badger", "vole"))

    def settings(self, content):
        return (Setting("purse", _("Purse"), (Choice("0", "Empty"), Choice("4", "Full")), "0"),)

    def set_up(self, game, setup):
        game.world.gold = [int(setup.options["purse"])] * setup.players
        game.world.hands = [[character] if character else [] for character in setup.characters]
        game.then(Day())


class Witless(Dig):
    """Its standard bot throws."""

    id = "witless"

    def advise(self, content, view, prompt):
        raise ZeroDivisionError


class Duel(Dig):
    """Its seats play against each other."""

    id = "duel"
    co_operative = False


TWISTS = (Dig(), Mine(), Crew(), Witless(), Duel())
