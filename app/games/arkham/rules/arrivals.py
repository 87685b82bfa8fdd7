"""AH-3, AH-26: an investigator enters the game."""

from collections.abc import Iterator

from app.games.arkham import bonuses
from app.games.arkham.content.terms import Vital
from app.games.arkham.events.investigators import Entered, Equipped
from app.games.arkham.game import Arkham
from app.games.arkham.rules.possessions import find
from app.games.arkham.rules.sliders import Upkeep
from app.games.arkham.rules.statuses import become
from app.kernel import Option, Question, SeatDecision, Step, _, joined


def enter(game: Arkham, seat: int, sheet_id: str, rule: str) -> None:
    """At home, with what the sheet names. `deal` must follow, once everyone who enters has their fixed cards."""
    you, sheet = game.investigator(seat), game.content.sheet[sheet_id]
    you.sheet, you.devoured, you.money, you.clues = sheet_id, False, sheet.money, sheet.clues
    game.put(seat, game.doorstep(sheet.home))
    game.tell(Entered(game.name(seat), sheet.label, game.content.name(you.at)), rule)
    for wanted in sheet.cards:
        if card := find(game, seat, game.stock(game.content.card[wanted].deck), wanted):
            you.cards.append(card)


def deal(game: Arkham, seat: int, rule: str) -> None:
    """A short deck gives what it has."""
    you, sheet = game.investigator(seat), game.sheet(seat)
    for stock, count in sheet.draws.items():
        you.cards += [card for _number in range(count) if (card := game.draw(game.world.stocks[stock], seat))]
    if you.cards:
        game.tell(Equipped(game.name(seat), tuple(map(game.content.name, you.cards))), rule)
    you.points = {vital: bonuses.maximum(game, seat, vital) for vital in Vital}
    for status in sheet.statuses:
        become(game, seat, status)


def free_sheets(game: Arkham) -> list[str]:
    taken = [game.investigator(seat).sheet for seat in game.in_order()]
    return [sheet for sheet in game.content.sheet if sheet not in taken]


class Replace(Step[Arkham], kind="arkham.replace"):
    """Variant: the player picks the new investigator. Published: at random."""

    seat: int

    def run(self, game: Arkham) -> None:
        if game.variant:
            game.then(Successor(self.seat))
        else:
            game.then(Succeed(self.seat, game.pick(free_sheets(game), f"successor:{self.seat}", self.seat)))


class Successor(SeatDecision[Arkham], kind="arkham.successor"):
    doing = _("choosing a new investigator")

    def question(self, game: Arkham, seat: int) -> Question:
        return Question(_("Who takes up the case?"), _("Your trophies stay with you."), "AH-26")

    def options(self, game: Arkham, seat: int) -> Iterator[Option]:
        for id in free_sheets(game):
            sheet = game.content.sheet[id]
            steps, ability = (Succeed(seat, id),), joined(sheet.rules_text(game.content), "space")
            yield Option(f"sheet:{id}", sheet.label, steps, ability, icon=sheet.icon, group="sheets", about=id)


class Succeed(Step[Arkham], kind="arkham.succeed"):
    seat: int
    sheet: str

    def run(self, game: Arkham) -> None:
        enter(game, self.seat, self.sheet, "AH-26")
        deal(game, self.seat, "AH-26")
        game.then(Upkeep(self.seat, anywhere=True))
