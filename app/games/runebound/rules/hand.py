"""RB-9: how many cards a hero may hold, and giving one up."""

from collections.abc import Iterator

from app.games.runebound.content.terms import Slot
from app.games.runebound.events.heroes import LostCard
from app.games.runebound.game import Runebound
from app.kernel import Option, Question, SeatDecision, Step, _

HAND_FULL = {
    Slot.WEAPON: _("A hero holds at most two weapons."),
    Slot.ARMOUR: _("A hero wears only one armour."),
    Slot.ALLY: _("A hero leads at most two allies."),
}
TOO_TIRED = _("That would leave a hero with more fatigue than stamina.")


class MakeRoom(SeatDecision[Runebound], kind="runebound.make-room"):
    """After a find that passes a limit."""

    doing = _("choosing what to leave behind")

    def question(self, game: Runebound, seat: int) -> Question:
        slot = game.too_many(game.hero(seat).cards)
        return Question(_("Leave one behind"), HAND_FULL[slot] if slot else None, "RB-9")

    def options(self, game: Runebound, seat: int) -> Iterator[Option]:
        if slot := game.too_many(game.hero(seat).cards):
            for card in game.held(seat, slot):
                yield losing(game, seat, card, "RB-9")


def losing(game: Runebound, seat: int, card: str, rule: str) -> Option:
    ware = game.content.ware[card]
    return Option(
        f"lose:{card}",
        _("Lose {card}", card=ware.label),
        then=(LoseCard(seat, card, rule),),
        detail=ware.summary(game.content),
        icon=ware.icon,
        group="lose",
        about=card,
    )


class LoseCard(Step[Runebound], kind="runebound.lose-card"):
    seat: int
    card: str
    rule: str

    def run(self, game: Runebound) -> None:
        game.discard(self.seat, self.card)
        game.tell(LostCard(game.name(self.seat), game.content.name(self.card)), self.rule)
