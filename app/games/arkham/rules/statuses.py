"""AH-18: blessings, curses, retainers, loans, the Lodge and the deputy's post."""

from collections.abc import Iterator

from app.games.arkham import bonuses
from app.games.arkham.content.terms import STATUSES, Status, Stock
from app.games.arkham.events import investigators as told
from app.games.arkham.events.checks import Rolled, RolledFor
from app.games.arkham.game import Arkham
from app.games.arkham.rules.acts import Act
from app.games.arkham.rules.possessions import acquire, deduct, discard, gain
from app.kernel import D6, AfterRoll, Option, Roll, Step, Words, _

LOAN = 10
WAGES = {Status.RETAINER: 2, Status.DEPUTY: 1}
OPPOSITE = {Status.BLESSED: Status.CURSED, Status.CURSED: Status.BLESSED}
WARDED_BY = {Status.BLESSED: "no-blessing", Status.CURSED: "no-curse"}
ROLLED_FOR = (Status.BLESSED, Status.CURSED, Status.RETAINER, Status.LOAN)


def shrugs_off(game: Arkham, seat: int, switch: str) -> bool:
    """Whether a card makes them immune, in which case the log says so."""
    wards = bonuses.bonuses(game, seat, switch)
    if wards:
        game.tell(told.Shrugged(game.name(seat), wards[0].source))
    return bool(wards)


def why_not(game: Arkham, seat: int, status: Status) -> Words | None:
    you = game.investigator(seat)
    if status in you.statuses:
        return _("You have that already.")
    if status == Status.LOAN and you.defaulted:
        return _("The bank will not lend to you again.")
    if status == Status.DEPUTY and game.deputy() is not None:
        return _("The town has its deputy already.")
    if status in WARDED_BY and (wards := bonuses.bonuses(game, seat, WARDED_BY[status])):
        return _("{card} prevents it.", card=wards[0].source)
    return None


def become(game: Arkham, seat: int, status: Status) -> None:
    you = game.investigator(seat)
    if (status in WARDED_BY and shrugs_off(game, seat, WARDED_BY[status])) or why_not(game, seat, status):
        return
    if OPPOSITE.get(status) in you.statuses:
        cease(game, seat, OPPOSITE[status])
        return
    you.statuses.append(status)
    you.fresh.append(status)
    game.tell(told.Became(game.name(seat), status), "AH-18")
    if status == Status.LOAN:
        gain(game, seat, money=LOAN, rule="AH-18")
    elif status == Status.DEPUTY:
        while card := game.draw(game.world.stocks[Stock.DEPUTY], seat):
            acquire(game, seat, card, "AH-18")


def cease(game: Arkham, seat: int, status: Status, rule: str = "AH-18") -> None:
    you = game.investigator(seat)
    if status in you.statuses:
        you.statuses.remove(status)
        game.tell(told.Ceased(game.name(seat), status), rule)
        if status == Status.DEPUTY:
            for card in game.held(seat, Stock.DEPUTY):
                discard(game, seat, card, rule)


class KeepUpStatuses(Step[Arkham], kind="arkham.keep-up-statuses"):
    """Wages are paid, and then each status rolls, unless this is its first upkeep."""

    seat: int

    def run(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        gain(game, self.seat, money=sum(WAGES.get(status, 0) for status in you.statuses), rule="AH-18")
        for status in ROLLED_FOR:
            if status in you.statuses and status not in you.fresh:
                game.then(Roll(1 * D6, StatusRolled(self.seat, status), self.seat, status))
        you.fresh.clear()


class StatusRolled(AfterRoll[Arkham], kind="arkham.status-rolled"):
    seat: int
    status: Status

    def occasion(self, game: Arkham) -> Words:
        return _("The upkeep roll for this status: {status}.", status=STATUSES[self.status])

    def rolled(self, game: Arkham, faces: tuple[int, ...]) -> None:
        game.tell(RolledFor(game.name(self.seat), self.status, faces[0]), "AH-18")
        if self.status != Status.LOAN:
            if faces[0] == 1:
                cease(game, self.seat, self.status)
        elif faces[0] <= 3:
            self._pay_interest(game)

    def _pay_interest(self, game: Arkham) -> None:
        you = game.investigator(self.seat)
        if you.money:
            deduct(game, self.seat, told.Paid, money=1, rule="AH-18")
            return
        game.tell(told.Defaulted(game.name(self.seat)), "AH-18")
        you.statuses.remove(Status.LOAN)
        you.defaulted = True
        game.world.bad_loans += 1
        for card in game.held(self.seat, "item"):
            discard(game, self.seat, card, "AH-18")


class Repay(Act, kind="arkham.repay"):
    def run(self, game: Arkham) -> None:
        deduct(game, self.seat, told.Paid, money=LOAN, rule="AH-18")
        cease(game, self.seat, Status.LOAN)


def repay_option(game: Arkham, seat: int, again: Step[Arkham]) -> Iterator[Option]:
    you = game.investigator(seat)
    if Status.LOAN in you.statuses:
        barred = _("You have only ${n}.", n=you.money) if you.money < LOAN else None
        label = _("Pay off the loan, for ${n}", n=LOAN)
        yield Option("repay", label, (Repay(seat), again), rule="AH-18", barred=barred, group="other", aside=True)


class TryTheWagon(Step[Arkham], kind="arkham.try-the-wagon"):
    """After a combat or a return, the patrol wagon is lost on a 1."""

    seat: int

    def run(self, game: Arkham) -> None:
        for id, card in game.having(self.seat):
            if card.vehicle:
                game.then(Roll(1 * D6, WagonRolled(self.seat, id), self.seat, "wagon"))


class WagonRolled(AfterRoll[Arkham], kind="arkham.wagon-rolled"):
    seat: int
    wagon: str

    def occasion(self, game: Arkham) -> Words:
        return _("On a 1, {card} is lost.", card=game.content.name(self.wagon))

    def rolled(self, game: Arkham, faces: tuple[int, ...]) -> None:
        game.tell(Rolled(game.name(self.seat), game.content.name(self.wagon), faces[0]), "AH-18")
        if faces[0] == 1:
            discard(game, self.seat, self.wagon, "AH-18")
