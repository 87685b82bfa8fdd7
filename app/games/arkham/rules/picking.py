"""The choices of a monster, a gate, a seal or an investigator that cards call for."""

from collections.abc import Iterator

from app.games.arkham.events.checks import TrophyFound
from app.games.arkham.events.town import Banished, GateVanished, SealBroken
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import place_option, seat_option
from app.games.arkham.rules.combat import claim
from app.games.arkham.rules.gates import remove_gate
from app.games.arkham.rules.limits import banish
from app.kernel import Effects, Name, Option, Question, Scope, SeatDecision, Sentence, Step, _, applying, describe


class PickMonster(SeatDecision[Arkham], kind="arkham.pick-monster"):
    monsters: tuple[str, ...]
    trophy: bool
    doing = _("picking a monster")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Which monster do you take?") if self.trophy else _("Which monster returns to the pool?"))

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for monster in self.monsters:
            if at := game.world.monsters.get(monster):
                foe, steps = game.monster(monster), (RemoveMonster(monster, seat if self.trophy else None),)
                label = _("{monster}, at {place}", monster=foe.label, place=game.content.name(at))
                yield Option(f"monster:{monster}", label, steps, icon=foe.icon, about=monster)


class RemoveMonster(Step[Arkham], kind="arkham.remove-monster"):
    monster: str
    trophy_for: int | None

    def run(self, game: Arkham) -> None:
        if self.trophy_for is None:
            banish(game, [self.monster])
            return
        del game.world.monsters[self.monster]
        name, kept = game.content.name(self.monster), claim(game, self.trophy_for, self.monster)
        game.tell(TrophyFound(game.name(self.trophy_for), name) if kept else Banished((name,)))


class PickSeal(SeatDecision[Arkham], kind="arkham.pick-seal"):
    doing = _("picking a seal")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Which seal breaks?"))

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for location in game.world.seals:
            yield place_option(game, location, SealBreaks(location))


class SealBreaks(Step[Arkham], kind="arkham.seal-breaks"):
    location: str

    def run(self, game: Arkham) -> None:
        game.world.seals.remove(self.location)
        game.tell(SealBroken(game.content.name(self.location)))


class PickGate(SeatDecision[Arkham], kind="arkham.pick-gate"):
    doing = _("picking a gate")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Which gate vanishes?"), _("Anyone beyond it will need another way home."))

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for location in game.world.gates:
            yield place_option(game, location, GateVanishes(location))


class GateVanishes(Step[Arkham], kind="arkham.gate-vanishes"):
    location: str

    def run(self, game: Arkham) -> None:
        game.tell(GateVanished(game.content.name(self.location)))
        game.world.gate_stack.put_under(remove_gate(game, self.location))


class PickOne(SeatDecision[Arkham], kind="arkham.pick-one"):
    candidates: tuple[int, ...]
    effects: Effects
    source: Name
    doing = _("picking an investigator")

    def question(self, game: Arkham, seat: int) -> Question:
        fate = Sentence(describe(self.effects, game.content))
        return Question(_("{card}: who is it to be?", card=self.source), fate, about=self.effects)

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for chosen in self.candidates:
            yield seat_option(game, chosen, *applying(self.effects, Scope(chosen, self.source)))
