"""AG-11, AG-12: zones, placing models in turn, Scouts, and Skirmishers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, zip_longest
from math import dist
from typing import Any

from app.games.afterglow import placing
from app.games.afterglow.about import Placement
from app.games.afterglow.content.terms import Knack
from app.games.afterglow.events.battle import Deployed, NoRoom, RolledForZones, ZonePicked
from app.games.afterglow.game import Afterglow, other
from app.games.afterglow.geometry.plane import Point
from app.games.afterglow.rules.actions.base import Action, Actor
from app.games.afterglow.rules.actions.menu import SKIRMISHING, ActionDecision, Taking
from app.games.afterglow.rules.nerve import CountLosses
from app.games.afterglow.state import Status, Unit
from app.games.afterglow.steering import Steering
from app.kernel import (
    D10,
    AfterRoll,
    IllegalAnswer,
    Name,
    Option,
    Question,
    Roll,
    SeatDecision,
    Step,
    Words,
    _,
    ngettext,
)

FREE_ACTIONS = 2  # AG-12
SNAP = 1.5  # a model dropped this near to a legal spot slides onto it
WING = 10
SPOTS = {
    "left": (_("{unit} on the left"), -WING),
    "centre": (_("{unit} in the centre"), 0),
    "right": (_("{unit} on the right"), WING),
}


class RollForZones(AfterRoll[Afterglow], kind="afterglow.roll-for-zones"):
    """AG-11: the winner of a die roll picks a zone."""

    faces: tuple[int, ...] = ()

    def run(self, game: Afterglow) -> None:
        game.then(Roll(1 * D10, self, len(self.faces), "zones"))

    def occasion(self, game: Afterglow) -> Words:
        return _("The roll for zones. The higher die picks.")

    def rolled(self, game: Afterglow, faces: tuple[int, ...]) -> None:
        faces = self.faces + faces
        if len(faces) < len(game.seats):
            game.then(RollForZones(faces))
            return
        winner = None if faces[0] == faces[1] else faces.index(max(faces))
        game.tell(RolledForZones(faces, None if winner is None else game.band(winner)), "AG-11")
        game.then(RollForZones() if winner is None else PickZone(winner))


class PickZone(SeatDecision[Afterglow], kind="afterglow.pick-zone"):
    doing = _("picking a zone")

    def question(self, game: Afterglow, seat: int) -> Question:
        return Question(_("Where will you deploy?"), _("The enemy takes the other zone, and you place first."), "AG-11")

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        for index, zone in enumerate(game.zones):
            label, id = _("Deploy in {zone}", zone=Name(zone.name)), f"zone:{index}"
            yield Option(id, label, (TakeZone(seat, index),), icon="flying-flag", place=id, about=index)


class TakeZone(Step[Afterglow], kind="afterglow.take-zone"):
    """AG-12: then Scouts, then Skirmishers; the zone's picker is first each time."""

    seat: int
    zone: int

    def run(self, game: Afterglow) -> None:
        game.side(self.seat).zone, game.side(other(self.seat)).zone = self.zone, other(self.zone)
        game.tell(ZonePicked(game.band(self.seat), Name(game.zones[self.zone].name)), "AG-11")
        game.then(
            NextPlacement(self.seat, scouts=False), NextPlacement(self.seat, scouts=True), CallSkirmishers(self.seat)
        )


def _waiting(game: Afterglow, seat: int, scouts: bool) -> list[Unit]:
    units = (unit for unit in game.units_of(seat) if game.has_knack(unit.id, Knack.SCOUT) == scouts)
    return [unit for unit in units if game.model(unit.models[0]).status == Status.RESERVE]


class NextPlacement(Step[Afterglow], kind="afterglow.next-placement"):
    seat: int
    scouts: bool

    def run(self, game: Afterglow) -> None:
        for seat in (self.seat, other(self.seat)):
            if waiting := _waiting(game, seat, self.scouts):
                by_itself = game.side(seat).deploys_itself
                game.then(Place(waiting[0].id) if by_itself else Deploy(seat, self.scouts))
                game.then(NextPlacement(other(seat), self.scouts))
                return


class Deploy(SeatDecision[Afterglow], kind="afterglow.deploy"):
    scouts: bool
    doing = _("deploying")

    def question(self, game: Afterglow, seat: int) -> Question:
        about = placing.terms_for(game, seat, self.scouts)
        if self.scouts:
            return Question(
                _("Place a Scout"), _("In your zone, or anywhere at least 15″ from the enemy."), "AG-12", about
            )
        return Question(_("Place a unit"), _("Anywhere in your zone. A squad is one placement."), "AG-11", about)

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        waiting, terms = _waiting(game, seat, self.scouts), placing.terms_for(game, seat, self.scouts)
        detail = _("Each of your remaining units takes a sensible spot, in its turn.")
        yield Option(
            "auto", _("Deploy for me"), (LeaveItToThem(seat), Place(waiting[0].id)), detail, icon="flying-flag"
        )
        for unit in waiting:
            body, name, icon = game.body(unit.models[0]), game.name(unit.id), game.profile(unit.id).icon
            area = placing.good_ground(game.scene, terms, body, placing.room(game.scene, terms, body))
            spots: list[tuple[str, Words, str, Point]] = [
                (f"place:{unit.id}", name, "place", placing.suggested(game, unit.id))
            ]
            for key, (text, across) in SPOTS.items():
                spots.append(
                    (f"place:{unit.id}:{key}", text.format(unit=name), "spots", placing.front_line(game, seat, across))
                )
            for id, label, group, wanted in spots:
                at = placing.nearest_in(area, wanted) or wanted
                yield Option(id, label, (Place(unit.id, at),), icon=icon, group=group, about=Placement(unit.id, at))

    def accept(self, game: Afterglow, seat: int, option: Option, free_input: Any) -> tuple[Step[Any], ...]:
        steering = Steering.read(free_input)
        if not isinstance(option.about, Placement) or steering.to is None or steering.via or steering.model:
            raise IllegalAnswer(
                _("To place a unit by hand, pick its option and give a point and, if you like, a facing.")
            )
        unit, terms = option.about.unit, placing.terms_for(game, seat, self.scouts)
        at = placing.nearest_in(placing.room(game.scene, terms, game.body(game.unit(unit).models[0])), steering.to)
        if at is None or dist(at, steering.to) > SNAP:
            if self.scouts:
                raise IllegalAnswer(_("A Scout needs a free spot in your zone, or 15″ from every enemy."), "AG-12")
            raise IllegalAnswer(_("The whole base must be on a free spot in your zone."), "AG-11")
        return (Place(unit, at, steering.facing),)


class LeaveItToThem(Step[Afterglow], kind="afterglow.leave-it-to-them"):
    seat: int

    def run(self, game: Afterglow) -> None:
        game.side(self.seat).deploys_itself = True


class Place(Step[Afterglow], kind="afterglow.place"):
    """A model with no room anywhere on the table sits the battle out."""

    unit: str
    at: Point | None = None
    facing: float | None = None

    def run(self, game: Afterglow) -> None:
        unit, wanted = game.unit(self.unit), self.at or placing.suggested(game, self.unit)
        terms = placing.terms_for(game, unit.seat, game.has_knack(self.unit, Knack.SCOUT))
        facing = placing.forward(terms) if self.facing is None else self.facing % 360
        for body in placing.line_up(game.scene, terms, map(game.body, unit.models), wanted, facing, bool(self.at)):
            game.set_status(body.id, Status.STANDING)
            game.place(body.id, body.at)
            game.face(body.id, facing)
        for model in unit.models:
            if game.model(model).status == Status.RESERVE:
                game.set_status(model, Status.FLED)
                game.tell(NoRoom(game.model_name(model)), "AG-11")
        game.tell(Deployed(game.name(self.unit)), "AG-12" if terms.scouts else "AG-11")


class CallSkirmishers(Step[Afterglow], kind="afterglow.call-skirmishers"):
    first: int

    def run(self, game: Afterglow) -> None:
        bands = [
            [unit for unit in game.standing_units(seat) if game.has_knack(unit.id, Knack.SKIRMISHER)]
            for seat in (self.first, other(self.first))
        ]
        in_turn = (unit for unit in chain.from_iterable(zip_longest(*bands)) if unit)
        game.then(*(Skirmish(unit.seat, unit.id, FREE_ACTIONS) for unit in in_turn), CountLosses())


class Skirmish(ActionDecision, kind="afterglow.skirmish"):
    """AG-12: movement actions that are free of AP and of reactions."""

    left: int
    doing = _("moving a Skirmisher")

    def question(self, game: Afterglow, seat: int) -> Question:
        help = ngettext("{n} free movement action is left.", "{n} free movement actions are left.", self.left)
        return Question(_("{unit} skirmishes ahead", unit=game.name(self.unit)), help, "AG-12", self.acting(game))

    def options(self, game: Afterglow, seat: int) -> Iterator[Option]:
        if game.members(self.unit) and not game.unit(self.unit).panicked:
            yield Option("decline", _("Stay here"), icon="sands-of-time")
            yield from self.actions(Actor(game, self.unit), SKIRMISHING)

    def taking(self, action: Action) -> tuple[Taking, *tuple[Step[Any], ...]]:
        return FreeAction(action), *([replace(self, left=self.left - 1)] if self.left > 1 else [])


class FreeAction(Taking, kind="afterglow.free-action"):
    def run(self, game: Afterglow) -> None:
        action = self.action.planned(game)
        action.begin(game)
        game.then(action)
