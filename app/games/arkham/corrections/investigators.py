"""Corrections to an investigator's place, numbers and statuses."""

from typing import Literal

from app.games.arkham import bonuses
from app.games.arkham.content.pack import Content
from app.games.arkham.content.terms import STATUSES, Status, Vital
from app.games.arkham.corrections.common import LATER, Disturbance, at_rest, investigator_field, place_field
from app.games.arkham.game import Arkham
from app.games.arkham.rules.collapse import Reckon
from app.games.arkham.rules.movement import Move, Roam
from app.games.arkham.rules.statuses import become, cease, why_not
from app.games.arkham.rules.worlds import Wander
from app.games.arkham.views import View
from app.kernel import Correction, CorrectionGroup, FormField, NumberField, PickField, PickItem, Words, _, pgettext

MOST = 99
VALUES = {
    "sanity": _("Sanity"),
    "stamina": pgettext("of an investigator", "Stamina"),
    "money": _("Money"),
    "clues": _("Clues"),
}


class MoveInvestigator(Disturbance, kind="arkham.correct.move-investigator"):
    seat: int
    at: str
    group = CorrectionGroup.PIECES
    label = _("Move an investigator")
    help = _("In another world, they start in its first area.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        places = (place for place in (*content.fixed_areas["town"], *content.world) if place not in view.shut)
        return investigator_field(view), place_field(content, view, places)

    def words(self, game: Arkham) -> Words:
        return _("{who} moves to {place}.", who=game.name(self.seat), place=game.content.name(self.at))

    def disturb(self, game: Arkham) -> None:
        was_in_town = game.in_town(self.seat)
        game.put(self.seat, self.at, area=1 if self.at in game.content.world else 0)
        moving = (Roam(self.seat), Wander(self.seat))
        if was_in_town != game.in_town(self.seat) and any(step in moving for step in game.pending()):
            # Town and the other worlds are crossed by different rules, so the move starts again.
            game.cancel(lambda step: step in moving)
            game.investigator(self.seat).movement = 0
            game.then(Move(self.seat))


class SetValue(Correction[Arkham], kind="arkham.correct.set-value"):
    seat: int
    value: Literal["sanity", "stamina", "money", "clues"]
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set an investigator's sanity, stamina, money or clues")
    help = _("At 0 sanity or stamina, they collapse.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        values = PickField("value", _("Value"), [PickItem(id, label) for id, label in VALUES.items()])
        return investigator_field(view), values, NumberField("to", _("Set to"), 0, MOST)

    @property
    def vital(self) -> Vital | None:
        return next((vital for vital in Vital if vital == self.value), None)

    def obstacle(self, game: Arkham) -> Words | None:
        if self.vital is None:
            return None
        if self.to > (most := bonuses.maximum(game, self.seat, self.vital)):
            return _("The maximum of {who} is {n}.", who=game.name(self.seat), n=most)
        return None if self.to or at_rest(game) else LATER

    def words(self, game: Arkham) -> Words:
        you = game.investigator(self.seat)
        before = you.points[self.vital] if self.vital else getattr(you, self.value)
        text = _("{value} of {who}: from {before} to {after}.")
        return text.format(value=VALUES[self.value], who=game.name(self.seat), before=before, after=self.to)

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if self.vital is None:
            setattr(you, self.value, self.to)
        else:
            you.points[self.vital] = self.to
            game.then(Reckon(self.seat))


class GiveStatus(Disturbance, kind="arkham.correct.give-status"):
    seat: int
    status: Status
    group = CorrectionGroup.CARDS
    label = _("Give a blessing, a curse or another status")
    help = _("As in play, a blessing and a curse cancel out, and a loan brings its money.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        statuses = [PickItem(status, label) for status, label in STATUSES.items()]
        return investigator_field(view), PickField("status", _("Status"), statuses)

    def obstacle(self, game: Arkham) -> Words | None:
        return why_not(game, self.seat, self.status) or super().obstacle(game)

    def words(self, game: Arkham) -> Words:
        return _("{who} gets this status: {status}.", who=game.name(self.seat), status=STATUSES[self.status])

    def disturb(self, game: Arkham) -> None:
        become(game, self.seat, self.status)


class TakeStatus(Disturbance, kind="arkham.correct.take-status"):
    seat: int
    status: Status
    group = CorrectionGroup.CARDS
    label = _("Take a status away")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        held = [status for status in Status if any(status in you.statuses for you in view.investigators)]
        return investigator_field(view), PickField(
            "status", _("Status"), [PickItem(each, STATUSES[each]) for each in held]
        )

    def obstacle(self, game: Arkham) -> Words | None:
        if self.status not in game.investigator(self.seat).statuses:
            return _("{who} does not have that status.", who=game.name(self.seat))
        return super().obstacle(game)

    def words(self, game: Arkham) -> Words:
        return _("{who} loses this status: {status}.", who=game.name(self.seat), status=STATUSES[self.status])

    def disturb(self, game: Arkham) -> None:
        cease(game, self.seat, self.status)
