"""Corrections to where things stand, and to a model's wounds."""

from math import dist

from app.games.afterglow.content.pack import Content
from app.games.afterglow.content.terms import inches
from app.games.afterglow.corrections.common import (
    BEFORE_ACTIONS,
    BETWEEN_ACTIONS,
    Disturbance,
    model_field,
    point_fields,
)
from app.games.afterglow.game import Afterglow
from app.games.afterglow.geometry.plane import Point
from app.games.afterglow.rules.nerve import CountLosses, take_out
from app.games.afterglow.state import Status
from app.games.afterglow.views import View
from app.kernel import CorrectionGroup, FormField, NumberField, PickField, PickItem, Words, _

DEAD = -1  # AG-43: any Toughness below 0
NO_ROOM = _("There is no room for its base there.")


def _free_spot(game: Afterglow, model: str, wanted: Point) -> Point | None:
    """That point or, since a tap is not exact, one just beside it."""
    return game.scene.walk(game.body(model), 0).settle(wanted)


class MoveModel(Disturbance, kind="afterglow.correct.move-model"):
    model: str
    x: float
    y: float
    group = CorrectionGroup.PIECES
    label = _("Move a model")
    help = _("It draws no reaction. Too near a wall or a base, it slides to a free spot.")
    moments = (*BETWEEN_ACTIONS, *BEFORE_ACTIONS)

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return model_field(view), *point_fields(content, view)

    def obstacle(self, game: Afterglow) -> Words | None:
        return super().obstacle(game) or (None if self._spot(game) else NO_ROOM)

    def words(self, game: Afterglow) -> Words:
        distance = inches(dist(game.model(self.model).at, self._spot(game) or (self.x, self.y)))
        return _("{model} is moved {distance}.", model=game.model_name(self.model), distance=distance)

    def disturb(self, game: Afterglow) -> None:
        spot = self._spot(game)
        assert spot is not None
        game.place(self.model, spot)
        game.world.trails.pop(self.model, None)

    def _spot(self, game: Afterglow) -> Point | None:
        return _free_spot(game, self.model, (self.x, self.y))


class TurnModel(Disturbance, kind="afterglow.correct.turn-model"):
    model: str
    facing: int
    group = CorrectionGroup.PIECES
    label = _("Turn a model")
    help = _("East is 0, south 90, west 180 and north 270.")
    moments = (*BETWEEN_ACTIONS, *BEFORE_ACTIONS)

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return model_field(view), NumberField("facing", _("Facing, in degrees"), 0, 359)

    def words(self, game: Afterglow) -> Words:
        return _("{model} is turned to face {degrees}°.", model=game.model_name(self.model), degrees=self.facing)

    def disturb(self, game: Afterglow) -> None:
        game.face(self.model, self.facing)


class MoveMarker(Disturbance, kind="afterglow.correct.move-marker"):
    marker: str
    x: float
    y: float
    group = CorrectionGroup.PIECES
    label = _("Move an objective or a token")
    help = _("Whoever carried it lets it go.")
    moments = (*BETWEEN_ACTIONS, *BEFORE_ACTIONS)

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        markers = [PickItem(marker.id, marker.name, place=f"marker:{marker.id}") for marker in view.markers]
        return PickField("marker", _("Marker"), markers), *point_fields(content, view)

    def words(self, game: Afterglow) -> Words:
        text = _("Marker {marker} is put {x} from the west edge and {y} from the north.")
        return text.format(marker=game.marker_name(self.marker), x=inches(self.x), y=inches(self.y))

    def disturb(self, game: Afterglow) -> None:
        marker = game.world.markers[self.marker]
        marker.at, marker.carrier = (self.x, self.y), None


class SetToughness(Disturbance, kind="afterglow.correct.set-toughness"):
    model: str
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set a model's Toughness")
    help = _("At 0 it lies unconscious, and at −1 it is dead. Its friends then test their nerve, if they have cause.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        models = model_field(view, lambda model: model.on_table or model.status == Status.DEAD)
        most = max(model.full_toughness for model in view.models.values())
        return models, NumberField("to", _("Toughness"), DEAD, most)

    def obstacle(self, game: Afterglow) -> Words | None:
        model = game.model(self.model)
        if self.to > (most := game.profile(model.unit).toughness):
            return _("The full Toughness of {model} is {n}.", model=game.model_name(self.model), n=most)
        if self._revives(game) and _free_spot(game, self.model, model.at) is None:
            return NO_ROOM
        return super().obstacle(game)

    def words(self, game: Afterglow) -> Words:
        model, before = game.model_name(self.model), game.model(self.model).toughness
        return _("Toughness of {model}: from {before} to {after}.", model=model, before=before, after=self.to)

    def disturb(self, game: Afterglow) -> None:
        model = game.model(self.model)
        status = Status.STANDING if self.to > 0 else Status.DEAD if self.to == DEAD else Status.UNCONSCIOUS
        if self._revives(game):
            game.place(self.model, _free_spot(game, self.model, model.at) or model.at)
        model.toughness = self.to
        if model.status == Status.STANDING and status != Status.STANDING:
            take_out(game, self.model, status)
            game.then(CountLosses((self.model,) if status == Status.DEAD else ()))
        else:
            game.set_status(self.model, status)

    def _revives(self, game: Afterglow) -> bool:
        """The dead have no base, so another model may stand where this one fell."""
        return game.model(self.model).status == Status.DEAD and self.to > DEAD
