"""Corrections to the tracks, and to the clues, gates and seals in town."""

from app.games.arkham.content.pack import Content
from app.games.arkham.corrections.common import Disturbance, place_field
from app.games.arkham.game import FULL_TERROR, Arkham
from app.games.arkham.rules.ending import win_if_town_is_safe
from app.games.arkham.rules.gates import PlaceGate, remove_gate
from app.games.arkham.rules.limits import MoveDoom, RaiseTerror
from app.games.arkham.views import View
from app.kernel import Correction, CorrectionGroup, FormField, NumberField, PickField, Words, _

MOST_CLUES = 20


class SetDoom(Correction[Arkham], kind="arkham.correct.set-doom"):
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set the doom track")
    help = _("A full track wakes the Ancient One.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (NumberField("to", _("Doom"), 1 if view.awake else 0, view.doom_track, view.doom),)

    def words(self, game: Arkham) -> Words:
        return _("Doom: from {before} to {after}.", before=game.world.doom, after=self.to)

    def run(self, game: Arkham) -> None:
        game.then(MoveDoom(self.to - game.world.doom))


class SetTerror(Disturbance, kind="arkham.correct.set-terror"):
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set the terror track")
    help = _("Each point gained drives off an ally, and may shut a shop.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (NumberField("to", _("Terror"), 0, FULL_TERROR, view.terror),)

    def words(self, game: Arkham) -> Words:
        return _("Terror: from {before} to {after}.", before=game.world.terror, after=self.to)

    def disturb(self, game: Arkham) -> None:
        game.then(*(RaiseTerror() for _point in range(game.world.terror, self.to)))
        game.world.terror = min(game.world.terror, self.to)


class SetClues(Disturbance, kind="arkham.correct.set-clues"):
    at: str
    to: int
    group = CorrectionGroup.MARKERS
    label = _("Set the clues at a place")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        places = (place for place in content.fixed_areas["town"] if place not in view.gates)
        return place_field(content, view, places), NumberField("to", _("Clues"), 0, MOST_CLUES)

    def words(self, game: Arkham) -> Words:
        place, before = game.content.name(self.at), game.world.clues.get(self.at, 0)
        return _("Clues at {place}: from {before} to {after}.", place=place, before=before, after=self.to)

    def disturb(self, game: Arkham) -> None:
        game.world.clues[self.at] = self.to
        if not self.to:
            del game.world.clues[self.at]


def _bare_location(content: Content, view: View) -> PickField:
    unstable = content.fixed_areas["unstable"]
    return place_field(content, view, (place for place in unstable if place not in (*view.gates, *view.seals)))


class AddGate(Disturbance, kind="arkham.correct.add-gate"):
    at: str
    group = CorrectionGroup.MARKERS
    label = _("Open a gate")
    help = _("It adds no doom and no monster. Anyone there is pulled through, and too many gates wake the Ancient One.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (_bare_location(content, view),)

    def words(self, game: Arkham) -> Words:
        return _("A gate is put at {place}.", place=game.content.name(self.at))

    def disturb(self, game: Arkham) -> None:
        game.then(PlaceGate(self.at))


class AddSeal(Disturbance, kind="arkham.correct.add-seal"):
    at: str
    group = CorrectionGroup.MARKERS
    label = _("Seal a location")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (_bare_location(content, view),)

    def words(self, game: Arkham) -> Words:
        return _("A seal is put at {place}.", place=game.content.name(self.at))

    def disturb(self, game: Arkham) -> None:
        game.world.seals.append(self.at)
        win_if_town_is_safe(game)


class RemoveGateOrSeal(Disturbance, kind="arkham.correct.remove-gate-or-seal"):
    at: str
    group = CorrectionGroup.MARKERS
    label = _("Remove a gate or a seal")
    help = _("A gate goes under the stack, and is nobody's trophy.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return (place_field(content, view, (*view.gates, *view.seals)),)

    def words(self, game: Arkham) -> Words:
        if self.at in game.world.gates:
            return _("The gate at {place} is removed.", place=game.content.name(self.at))
        return _("The seal at {place} is removed.", place=game.content.name(self.at))

    def disturb(self, game: Arkham) -> None:
        if self.at in game.world.gates:
            game.world.gate_stack.put_under(remove_gate(game, self.at))
        else:
            game.world.seals.remove(self.at)
