"""AH-16: into another world, across it, and home again."""

from collections.abc import Iterator

from app.games.arkham.content.terms import Phase
from app.games.arkham.events import travel as told
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act, Ask, Happens, place_option
from app.games.arkham.rules.collapse import be_lost
from app.games.arkham.rules.combat import Confront
from app.games.arkham.rules.statuses import TryTheWagon
from app.games.arkham.rules.trading import trade_options
from app.games.arkham.rules.uses import use_options
from app.kernel import Option, Question, _


def enter_world(game: Arkham, seat: int, world: str, rule: str) -> None:
    game.put(seat, world, area=1)
    game.investigator(seat).movement = 0
    game.tell(told.EnteredWorld(game.name(seat), game.content.name(world)), rule)
    game.then(Happens(seat, "entered-world"))


class Wander(Ask, kind="arkham.wander"):
    """Phase II in another world. It is a question only for someone with a card to use or a partner to trade with."""

    doing = _("crossing another world")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("You are in {world}", world=game.content.name(game.investigator(seat).at)), rule="AH-16")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        if game.in_other_world(seat):
            label = _("Go on to the second area") if game.investigator(seat).area == 1 else _("Look for the way home")
            yield Option("onward", label, (PressOnward(seat),), icon="magic-portal")
            yield from use_options(game, seat, Phase.MOVEMENT, self)
            yield from trade_options(game, seat, self)


class PressOnward(Act, kind="arkham.press-onward"):
    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if you.area == 1:
            you.area = 2
            game.tell(told.WentDeeper(game.name(self.seat), game.content.name(you.at)), "AH-16")
        else:
            game.then(GoHome(self.seat))


class GoHome(Act, kind="arkham.go-home"):
    """AH-20: with no gate to return by, they are lost."""

    def run(self, game: Arkham) -> None:
        if game.gates_to(game.investigator(self.seat).at):
            game.then(WayHome(self.seat))
        else:
            be_lost(game, self.seat, stranded=True)


class WayHome(Ask, kind="arkham.way-home"):
    doing = _("choosing a gate to return by")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Which gate do you return by?"), rule="AH-16")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for location in game.gates_to(game.investigator(seat).at):
            yield place_option(game, location, Emerge(seat, location))


class Emerge(Act, kind="arkham.emerge"):
    """AH-16, AH-29: monsters on the gate may be ignored this turn, and the fight is offered."""

    location: str

    def run(self, game: Arkham) -> None:
        game.put(self.seat, self.location)
        game.investigator(self.seat).explored = True
        game.tell(told.Returned(game.name(self.seat), game.content.name(self.location)), "AH-16")
        guards = Confront(self.seat, tuple(game.monsters_at(self.location)), optional=True)
        game.then(TryTheWagon(self.seat), Happens(self.seat, "returned"), guards)
