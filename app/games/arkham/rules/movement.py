"""AH-9: phase II."""

from collections.abc import Iterator

from app.games.arkham import bonuses
from app.games.arkham.content.terms import Phase
from app.games.arkham.content.town import Path
from app.games.arkham.events import travel as told
from app.games.arkham.game import Arkham
from app.games.arkham.routes import Journey, Scout, Threat
from app.games.arkham.rules.acts import Act, Ask, Happens, place_option
from app.games.arkham.rules.combat import Confront
from app.games.arkham.rules.statuses import repay_option
from app.games.arkham.rules.trading import partners, trade_options
from app.games.arkham.rules.uses import use_options
from app.games.arkham.rules.worlds import Wander
from app.kernel import Option, Question, Step, Words, _, joined, ngettext


class Move(Step[Arkham], kind="arkham.move"):
    """AH-22: whoever lies down stands up and misses the turn, and whoever is delayed loses only the move."""

    seat: int

    def run(self, game: Arkham) -> None:
        seat, you = self.seat, game.investigator(self.seat)
        delayed, you.delayed, you.set_out, you.halted = you.delayed, False, False, False
        if you.down:
            you.down, you.sitting_out = False, True
            game.tell(told.MissedTurn(game.name(seat)), "AH-22")
        elif delayed:
            game.tell(told.LostMove(game.name(seat)), "AH-22")
            game.then(Stop(seat))
        elif game.in_town(seat):
            you.movement = bonuses.movement(game, seat)
            game.then(Roam(seat))
        else:
            game.then(Wander(seat))


class Roam(Ask, kind="arkham.roam"):
    doing = _("choosing where to go")

    def question(self, game: Arkham, seat: int) -> Question:
        left = game.investigator(seat).movement
        help = ngettext("You have {n} step.", "You have {n} steps.", left) if left else _("You can walk no further.")
        return Question(_("Where will you go?"), help, "AH-9")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        if not game.in_town(seat):
            return
        scout, shut = Scout(game, seat), game.shut_locations()
        here = scout.staying()
        label = _("Stay at {place}", place=game.content.name(here.to))
        yield Option("stay", label, (Stop(seat),), _outlook(game, seat, here), place=here.to, about=here)
        for journey in scout.journeys():
            place = game.content.place[journey.to]
            yield Option(
                f"go:{place.id}",
                place.label,
                (Walk(seat, journey.path, journey.by_wagon),),
                _outlook(game, seat, journey),
                rule="AH-41" if place.id in shut else "",
                barred=_("It is shut.") if place.id in shut else None,
                odds=journey.odds if journey.passing else None,
                icon=place.icon,
                place=place.id,
                about=journey,
            )
        yield from use_options(game, seat, Phase.MOVEMENT, self)
        yield from trade_options(game, seat, self)
        yield from repay_option(game, seat, self)


def _names(threats: tuple[Threat, ...]) -> Words:
    return joined(threat.name for threat in threats)


def _outlook(game: Arkham, seat: int, journey: Journey) -> Words | None:
    """What a player would want to be told before setting out."""
    lines: list[Words] = []
    explored = game.investigator(seat).explored
    if journey.by_wagon:
        lines.append(_("By patrol wagon."))
    if journey.passing:
        lines.append(_("You must get past {monsters}.", monsters=_names(journey.passing)))
    if journey.waiting:
        lines.append(_("Waiting there: {monsters}.", monsters=_names(journey.waiting)))
    if clues := game.world.clues.get(journey.to):
        lines.append(ngettext("{n} clue.", "{n} clues.", clues))
    if journey.to in game.world.gates and (journey.path or not explored):
        lines.append(_("The gate will draw you to {world}.", world=game.world_behind(journey.to).label))
    if explored and journey.path:
        lines.append(_("You will have to explore this gate again."))
    return joined(lines, "space") if lines else None


def _face_monsters(game: Arkham, seat: int) -> None:
    if monsters := game.monsters_at(game.investigator(seat).at):
        game.then(Confront(seat, tuple(monsters)))


class Walk(Act, kind="arkham.walk"):
    """Each monster in a space that you leave must be evaded or fought."""

    path: Path
    by_wagon: bool = False

    def run(self, game: Arkham) -> None:
        game.investigator(self.seat).under_way = True
        _face_monsters(game, self.seat)
        game.then(StepOut(self.seat, game.investigator(self.seat).at, self.path, self.by_wagon))


class StepOut(Act, kind="arkham.step-out"):
    """On as far as the next monster. At the end, someone to trade with is a reason to ask again."""

    start: str
    path: Path
    by_wagon: bool = False

    def run(self, game: Arkham) -> None:
        seat, you = self.seat, game.investigator(self.seat)
        you.under_way = False
        if you.halted or you.at != self.start:
            game.then(MoveEnds(seat))
            return
        steps = next((n for n, place in enumerate(self.path, 1) if game.monsters_at(place)), len(self.path))
        game.put(seat, game.doorstep(self.path[steps - 1]))
        you.movement, you.set_out = 0 if self.by_wagon else max(you.movement - steps, 0), True
        game.tell((told.Drove if self.by_wagon else told.Moved)(game.name(seat), game.content.name(you.at)), "AH-9")
        if rest := self.path[steps:]:
            game.then(Walk(seat, rest))
        else:
            game.then(Roam(seat) if partners(game, seat) else Stop(seat))


class Stop(Act, kind="arkham.stop"):
    def run(self, game: Arkham) -> None:
        _face_monsters(game, self.seat)
        game.then(MoveEnds(self.seat))


class MoveEnds(Act, kind="arkham.move-ends"):
    """Clues are picked up only where you stop, after the monsters."""

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        you.movement = 0
        if clues := game.world.clues.pop(you.at, 0):
            you.clues += clues
            game.tell(told.CluesTaken(game.name(self.seat), game.content.name(you.at), clues), "AH-9")
        if game.in_town(self.seat):
            game.then(Happens(self.seat, "move-ended"))


class BeTaken(Act, kind="arkham.be-taken"):
    """A card's move: it passes no monster and costs no movement."""

    place: str

    def run(self, game: Arkham) -> None:
        place = game.doorstep(self.place)
        if place != game.investigator(self.seat).at:
            game.put(self.seat, place)
            game.tell(told.Moved(game.name(self.seat), game.content.name(place)))


class GoAnywhere(Ask, kind="arkham.pick-destination"):
    doing = _("choosing where to go")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Where in town will you go?"))

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for place in game.open_places():
            yield place_option(game, place, BeTaken(seat, place))
