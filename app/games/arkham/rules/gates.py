"""AH-32 to AH-35: gates open, and monsters pour from them."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.arkham import bonuses
from app.games.arkham.events import town as told
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import HappensInTown, place_option
from app.games.arkham.rules.battle import wake
from app.games.arkham.rules.collapse import delay
from app.games.arkham.rules.limits import MoveDoom, Spawn, room_in_town, turn_out_of_shut_places
from app.games.arkham.rules.worlds import enter_world
from app.kernel import Option, Question, SeatDecision, Step, _, ngettext


class OpenGate(Step[Arkham], kind="arkham.gate-opens"):
    location: str

    def run(self, game: Arkham) -> None:
        if self.location in game.world.seals:
            game.tell(told.SealHeld(game.content.name(self.location)), "AH-35")
        elif self.location in game.world.gates:
            game.then(Surge(self.location))
        else:
            monsters = [Spawn(self.location, "AH-32")] * game.monsters_per_gate
            game.then(MoveDoom(1, "AH-32"), PlaceGate(self.location), *monsters)
            game.then(HappensInTown("gate-opened", self.location))


class PlaceGate(Step[Arkham], kind="arkham.place-gate"):
    """The top gate. Clues there are lost, and anyone there is pulled through and loses their next move."""

    location: str

    def run(self, game: Arkham) -> None:
        world, place = game.world, game.content.name(self.location)
        gate = game.draw(world.gate_stack)
        if gate is None:
            wake(game, "no-gate")
            return
        world.gates[self.location] = gate
        beyond = game.content.gate[gate]
        game.tell(told.GateOpened(place, beyond.label), "AH-32")
        if world.clues.pop(self.location, 0):
            game.tell(told.CluesVanished((place,)), "AH-32")
        if len(world.gates) >= game.gate_limit:
            wake(game, "gates")
            return
        for seat in game.seats_at(self.location):
            enter_world(game, seat, beyond.id, "AH-34")
            delay(game, seat, "AH-34")


class Surge(Step[Arkham], kind="arkham.monsters-surge"):
    """AH-33: as many as the greater of N and the open gates, and no doom."""

    named: str = ""

    def run(self, game: Arkham) -> None:
        if game.world.gates:
            monsters = bonuses.surge_size(game)
            game.tell(told.Surged(monsters), "AH-33")
            game.then(Pour(game.world.first_player, self.named, monsters), HappensInTown("monsters-surged"))


class Pour(SeatDecision[Arkham], kind="arkham.pour"):
    """One monster to each gate in turn, the named gate first. The first player picks when not all will get one."""

    named: str
    left: int
    served: tuple[str, ...] = ()
    doing = _("placing monsters")

    def question(self, game: Arkham, seat: int) -> Question:
        help = ngettext("{n} monster is still to come.", "{n} monsters are still to come.", self.left)
        return Question(_("Which gate does the next monster come from?"), help, "AH-33")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        served = () if all(gate in self.served for gate in game.world.gates) else self.served
        waiting = [gate for gate in game.world.gates if gate not in served]
        room = room_in_town(game)
        placed = self.left if room is None else min(self.left, room)
        if self.named in waiting:
            waiting = [self.named]
        elif not 0 < placed < len(waiting):
            waiting = waiting[:1]
        for gate in waiting if self.left else ():
            yield place_option(
                game, gate, Spawn(gate, "AH-33"), replace(self, left=self.left - 1, served=(*served, gate))
            )


def remove_gate(game: Arkham, location: str) -> str:
    """Its explorers have nothing left to close, and a closure that it overrode takes effect."""
    for seat in game.seats_at(location):
        game.investigator(seat).explored = False
    gate = game.world.gates.pop(location)
    turn_out_of_shut_places(game)
    return gate
