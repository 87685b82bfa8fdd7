"""Corrections to a unit's AP, markers and weapons."""

from dataclasses import replace
from typing import Literal

from app.games.afterglow.content.pack import Content
from app.games.afterglow.corrections.common import Disturbance, model_field, unit_field
from app.games.afterglow.game import Afterglow
from app.games.afterglow.state import Arm, Hidden
from app.games.afterglow.views import View
from app.kernel import CorrectionGroup, FormField, NumberField, PickField, PickItem, Words, _

MOST_AP = 9
MARKERS = {"panic": _("Panic"), "overwatch": _("Overwatch"), "hidden": _("Hidden")}


class SetActionPoints(Disturbance, kind="afterglow.correct.set-action-points"):
    unit: str
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set a unit's AP")
    help = _("With AP, a unit that took a complex action may act again.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return unit_field(view, lambda unit: not unit.panicked), NumberField("to", _("AP"), 0, MOST_AP)

    def words(self, game: Afterglow) -> Words:
        unit, before = game.name(self.unit), game.unit(self.unit).ap
        return _("AP of {unit}: from {before} to {after}.", unit=unit, before=before, after=self.to)

    def disturb(self, game: Afterglow) -> None:
        unit = game.unit(self.unit)
        unit.ap, unit.done = self.to, unit.done and not self.to


class Marking(Disturbance):
    unit: str
    marker: Literal["panic", "overwatch", "hidden"]
    group = CorrectionGroup.MARKERS

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return unit_field(view), PickField(
            "marker", _("Marker"), [PickItem(id, label) for id, label in MARKERS.items()]
        )


class AddMarker(Marking, kind="afterglow.correct.add-marker"):
    label = _("Mark a unit as panicked, on overwatch or hidden")
    help = _("A panicked unit loses its AP.")

    def obstacle(self, game: Afterglow) -> Words | None:
        unit = game.unit(self.unit)
        if self.marker != "panic" and (unit.panicked or game.scene.in_melee(self.unit)):
            return _("A unit that is panicked or in melee can neither watch nor hide.")
        return super().obstacle(game)

    def words(self, game: Afterglow) -> Words:
        return _("{unit} gets a marker: {marker}.", unit=game.name(self.unit), marker=MARKERS[self.marker])

    def disturb(self, game: Afterglow) -> None:
        unit = game.unit(self.unit)
        match self.marker:
            case "panic":
                unit.panicked, unit.ap, unit.overwatch = True, 0, False
            case "overwatch":
                unit.overwatch = True
            case "hidden":
                unit.hidden = Hidden.HIDING


class RemoveMarker(Marking, kind="afterglow.correct.remove-marker"):
    label = _("Take a marker off a unit")

    def words(self, game: Afterglow) -> Words:
        return _("{unit} loses a marker: {marker}.", unit=game.name(self.unit), marker=MARKERS[self.marker])

    def disturb(self, game: Afterglow) -> None:
        unit = game.unit(self.unit)
        match self.marker:
            case "panic":
                unit.panicked = False
            case "overwatch":
                unit.overwatch = False
            case "hidden":
                unit.hidden = None


class GiveWeapon(Disturbance, kind="afterglow.correct.give-weapon"):
    model: str
    weapon: str
    group = CorrectionGroup.CARDS
    label = _("Give a model a weapon")
    help = _("One that it has already is mended and reloaded.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        weapons = [
            PickItem(each.id, each.label) for each in sorted(content.weapon.values(), key=lambda each: each.name)
        ]
        return model_field(view), PickField("weapon", _("Weapon"), weapons)

    def words(self, game: Afterglow) -> Words:
        return _("{model} gets {weapon}.", model=game.model_name(self.model), weapon=game.content.name(self.weapon))

    def disturb(self, game: Afterglow) -> None:
        arms, fresh = game.model(self.model).arms, Arm(self.weapon, game.content.weapon[self.weapon].shots)
        arms[:] = [replace(fresh) if arm.weapon == self.weapon else arm for arm in arms]
        if fresh not in arms:
            arms.append(fresh)


class TakeWeapon(Disturbance, kind="afterglow.correct.take-weapon"):
    arm: str  # the model's id and the weapon's place in its hands, as "a1:0"
    group = CorrectionGroup.CARDS
    label = _("Take a weapon from a model")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        held = [
            PickItem(f"{model.id}:{index}", content.name(arm.weapon), model.name)
            for model in view.models.values()
            for index, arm in enumerate(model.arms)
            if model.on_table
        ]
        return (PickField("arm", _("Weapon"), held),)

    def words(self, game: Afterglow) -> Words:
        model, index = self.arm.split(":")
        weapon = game.content.name(game.model(model).arms[int(index)].weapon)
        return _("{model} loses {weapon}.", model=game.model_name(model), weapon=weapon)

    def disturb(self, game: Afterglow) -> None:
        model, index = self.arm.split(":")
        del game.model(model).arms[int(index)]
