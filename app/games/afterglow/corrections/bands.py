"""Corrections to a band's tokens, points and missions. None shows, even by refusing, which missions a band holds."""

from app.games.afterglow.content.pack import Content
from app.games.afterglow.corrections.common import Disturbance, band_field
from app.games.afterglow.events.battle import MissionsKept
from app.games.afterglow.game import Afterglow
from app.games.afterglow.state import Score
from app.games.afterglow.views import View
from app.kernel import Correction, CorrectionGroup, FormField, NumberField, PickField, PickItem, Words, _

MOST_ORDERS = 12
MOST_POINTS = 99


class SetOrders(Disturbance, kind="afterglow.correct.set-orders"):
    seat: int
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set a band's order tokens")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return band_field(view), NumberField("to", _("Order tokens"), 0, MOST_ORDERS)

    def words(self, game: Afterglow) -> Words:
        band, before = game.band(self.seat), game.side(self.seat).orders
        return _("Order tokens of {band}: from {before} to {after}.", band=band, before=before, after=self.to)

    def disturb(self, game: Afterglow) -> None:
        game.side(self.seat).orders = self.to


class SetVictoryPoints(Correction[Afterglow], kind="afterglow.correct.set-victory-points"):
    seat: int
    to: int
    group = CorrectionGroup.VALUES
    label = _("Set a band's victory points")
    help = _("The difference is entered as the scenario's.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        return band_field(view), NumberField("to", _("Victory points"), 0, MOST_POINTS)

    def words(self, game: Afterglow) -> Words:
        band, before = game.band(self.seat), game.side(self.seat).points
        return _("Victory points of {band}: from {before} to {after}.", band=band, before=before, after=self.to)

    def run(self, game: Afterglow) -> None:
        side = game.side(self.seat)
        if difference := self.to - side.points:
            side.scores.append(Score(game.world.turn, game.scenario.label, difference))


class ReplaceMission(Correction[Afterglow], kind="afterglow.correct.replace-mission"):
    mission: str  # the seat, and the card's place among its revealed and then its secret missions, as "1:0"
    group = CorrectionGroup.CARDS
    label = _("Swap a mission for the top card of the deck")
    help = _("Only its band is told the new one. To choose it, stack the deck first.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        items = []
        for side in view.sides if view.turn else ():
            names: list[Words] = [content.mission[mission.id].label for mission in side.missions]
            names += [_("Secret mission {number}", number=number + 1) for number in range(side.secret_missions)]
            items += [PickItem(f"{side.seat}:{index}", name, side.name) for index, name in enumerate(names)]
        return (PickField("mission", _("Mission"), items),)

    def words(self, game: Afterglow) -> Words:
        return _("{band} swaps a mission for a secret one.", band=game.band(int(self.mission.partition(":")[0])))

    def run(self, game: Afterglow) -> None:
        seat, index = map(int, self.mission.split(":"))
        side, deck = game.side(seat), game.world.missions
        old = [*side.revealed, *(card for card in side.missions if card not in side.revealed)][index]
        deck.put_under(old)
        side.missions[side.missions.index(old)] = game.draw(deck, seat) or old
        side.revealed = [card for card in side.revealed if card != old]
        kept = MissionsKept(tuple(game.content.mission[card].label for card in side.missions))
        game.tell(kept, "AG-10", audience=(seat,))


class StackMissions(Correction[Afterglow], kind="afterglow.correct.stack-missions"):
    mission: str
    group = CorrectionGroup.DECKS
    label = _("Put a mission on top of the deck")
    help = _("If a band holds it in secret, nothing moves, and nobody is told so.")

    @classmethod
    def form(cls, content: Content, view: View) -> tuple[FormField, ...]:
        shown = [mission.id for side in view.sides for mission in side.missions]
        items = [PickItem(mission.id, mission.label) for mission in content.mission.values() if mission.id not in shown]
        return (PickField("mission", _("Mission"), items),)

    def words(self, game: Afterglow) -> Words:
        return _("The mission deck is stacked.")

    def run(self, game: Afterglow) -> None:
        if self.mission in game.world.missions.cards:
            game.world.missions.move_to_top(self.mission)
