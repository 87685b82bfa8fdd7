"""The rules, as steps and decisions."""

from collections.abc import Iterator

from app.games.pearls.events import BedEmptied, Counted, Gasped, Gathered, RoundBegan, Sank
from app.games.pearls.state import Pearls
from app.kernel import D6, AfterRoll, Name, Option, Question, Roll, SeatDecision, Step, Words, _, ngettext, sum_at_least


class Round(Step[Pearls], kind="pearls.round"):
    def run(self, game: Pearls) -> None:
        game.tell(RoundBegan())
        game.then(*(Dive(seat) for seat in game.seats), Round())


class Dive(SeatDecision[Pearls], kind="pearls.dive"):
    doing = _("holding their breath")
    always_ask = True

    def question(self, game: Pearls, seat: int) -> Question:
        return Question(_("Gather here, or go deeper?"), rule="PD-1")

    def options(self, game: Pearls, seat: int) -> Iterator[Option]:
        here, *below = game.content.ledges[game.world.divers[seat].depth :]
        label = ngettext("Gather {n} shell", "Gather {n} shells", min(here.shells, len(game.world.bed)))
        yield Option("gather", label, then=(Gather(seat),), icon="swap-bag", rule="PD-2")
        if below:
            yield Option(
                "deeper",
                _("Go deeper"),
                then=(Roll(1 * D6, Sink(seat), seat),),
                odds=sum_at_least(1 * D6, below[0].needs),
                barred=None if len(game.world.bed) > here.shells else _("No more shells lie below."),
                icon="bubbles",
                rule="PD-1",
                place=below[0].id,
            )


class Sink(AfterRoll[Pearls], kind="pearls.sink"):
    seat: int

    def occasion(self, game: Pearls) -> Words:
        return _("To reach the next ledge")

    def rolled(self, game: Pearls, faces: tuple[int, ...]) -> None:
        diver, (roll,) = game.world.divers[self.seat], faces
        ledge = game.content.ledges[diver.depth + 1]
        if roll >= ledge.needs:
            diver.depth += 1
            game.tell(Sank(game.name(self.seat), roll, Name(ledge.name)), "PD-1")
            game.then(Dive(self.seat))
        else:
            game.tell(Gasped(game.name(self.seat), roll), "PD-1")
            game.then(Surface(self.seat))


class Gather(Step[Pearls], kind="pearls.gather"):
    seat: int

    def run(self, game: Pearls) -> None:
        diver = game.world.divers[self.seat]
        drawn = (game.draw(game.world.bed, self.seat) for _shell in range(game.content.ledges[diver.depth].shells))
        haul = [shell for shell in drawn if shell]
        diver.bag += haul
        game.tell(Gathered(game.name(self.seat), len(haul)), "PD-2")
        game.tell(Counted(game.pearls(self.seat)), "PD-2", audience=(self.seat,))
        game.then(Surface(self.seat))


class Surface(Step[Pearls], kind="pearls.surface"):
    seat: int

    def run(self, game: Pearls) -> None:
        game.world.divers[self.seat].depth = 0
        if not game.world.bed:
            most = max(map(game.pearls, game.seats))
            game.end(BedEmptied(most), [seat for seat in game.seats if game.pearls(seat) == most], "PD-3")
