"""Keeping a seat alive: lending it to a bot or a person, renewing its link, and letting its player back in."""

from dataclasses import replace

from app.kernel import _
from app.kernel.bots import BotName
from app.services import consent
from app.services.access import Access
from app.services.errors import Conflict, NotAllowed, NotFound, TooMany
from app.services.events import HandedToBot, Lent, LetIn, LinkRenewed, LoanEnded, Person, TookSeat
from app.services.hall import Hall
from app.services.limits import checked_name
from app.services.table import REFEREE, Knock, Seat, Table, now
from app.services.tables import find_by_code
from app.services.tokens import derived_token, new_id, new_token, same

MOST_KNOCKS = 10


async def hand_to_bot(hall: Hall, access: Access, seat: int, bot: BotName = "standard") -> Table:
    """By the seat's holder or the referee. The holder keeps the link, and may take the seat back."""

    async def edit(table: Table) -> Table:
        chosen = access.require_seat_or_powers(table, seat)
        table.in_play()
        if chosen.bot == bot:
            return table
        table = table.with_seat(replace(chosen, bot=bot)).with_message(HandedToBot(chosen.person))
        return await consent.settled(hall, table)

    return await hall.change(access.table_id, edit)


async def lend(hall: Hall, access: Access, seat: int, to: int | None) -> Table:
    """Let another seat's holder, or with None the referee, play this seat too. By its holder or the referee.

    The borrower sees and answers what the seat does, but gets no link to it. A bot that played it stops.
    """

    async def edit(table: Table) -> Table:
        chosen = access.require_seat_or_powers(table, seat)
        table.in_play()
        if to == seat:
            raise Conflict(_("A seat cannot be lent to itself."))
        return await consent.settled(hall, _lent(table, chosen, None if to is None else _taken(table.seat(to))))

    return await hall.change(access.table_id, edit)


async def run_alone(hall: Hall, access: Access) -> Table:
    """The referee borrows every seat, to run the whole table from one screen."""

    async def edit(table: Table) -> Table:
        by = access.require_powers(table)
        table.in_play()
        borrower = None if by.seat is None else table.seats[by.seat]
        for seat in table.seats:
            if seat.number not in access.seats(table):
                table = _lent(table, seat, borrower)
        return await consent.settled(hall, table)

    return await hall.change(access.table_id, edit)


async def take_back(hall: Hall, access: Access, seat: int) -> Table:
    """End a bot's turn in the seat, or else its loan. By its holder, its borrower or the referee."""

    def edit(table: Table) -> Table:
        chosen = table.seats[seat] if seat in access.plays(table) else access.require_seat_or_powers(table, seat)
        if chosen.bot and (chosen.taken or chosen.lent_to):
            return table.with_seat(replace(chosen, bot=None)).with_message(TookSeat(chosen.person))
        if chosen.lent_to:
            returned = replace(chosen, lent_to=None, bot=None if chosen.taken else "standard")
            return table.with_seat(returned).with_message(LoanEnded(chosen.person))
        _taken(chosen)
        return table

    return await hall.change(access.table_id, edit)


async def rename(hall: Hall, access: Access, seat: int, name: str) -> Table:
    def edit(table: Table) -> Table:
        return table.with_seat(replace(access.require_seat(table, seat), name=checked_name(name)))

    return await hall.change(access.table_id, edit)


async def renew_link(hall: Hall, access: Access, seat: int) -> Access:
    """A new private link that voids the old, by the seat's holder or the referee."""
    token = new_token()

    def edit(table: Table) -> Table:
        chosen = _taken(access.require_seat_or_powers(table, seat))
        if seat not in access.seats(table) and not table.over:
            chosen = replace(chosen, member=None)  # it is for whoever the referee gives the link to
        return table.with_seat(chosen, token).with_message(LinkRenewed(chosen.person))

    await hall.change(access.table_id, edit)
    return Access(access.table_id, (token,))


async def knock(hall: Hall, code: str, seat: int) -> Knock:
    """Ask for a seat back, with only the table's code. Keep the knock's secret for `admission`."""
    asking = Knock(new_id(), new_token(), seat, now())

    def edit(table: Table) -> Table:
        _guests(table.seat(seat))
        if len(table.open_knocks) >= MOST_KNOCKS:
            raise TooMany(_("Too many people are asking to be let in. Try again in a few minutes."))
        return replace(table, knocks=(*table.open_knocks, asking))

    await hall.change((await find_by_code(hall, code)).id, edit)
    return asking


async def answer_knock(hall: Hall, access: Access, knock_id: str, *, let_in: bool) -> Table:
    """By anyone seated, or the referee. Letting someone in voids that seat's old link."""

    def edit(table: Table) -> Table:
        by = access.require_member(table)
        asking = open_knock(table, knock_id)
        if not may_answer_knock(table, access, asking):
            raise NotAllowed(_("In a duel, only a referee who does not play can let someone into the opponent's seat."))
        return answered(table, asking, by, let_in=let_in)

    return await hall.change(access.table_id, edit)


def may_answer_knock(table: Table, access: Access, asking: Knock) -> bool:
    """Whoever knocks may be the opponent on another device, and the seat shows its secrets."""
    own = access.seats(table)
    if table.definition.co_operative or asking.seat in own:
        return True
    return access.is_referee(table) and not own and not any(seat.host for seat in table.seats)


def open_knock(table: Table, knock_id: str) -> Knock:
    asking = next((each for each in table.open_knocks if each.id == knock_id), None)
    if asking is None:
        raise NotFound(_("That request has been answered already."))
    return asking


def answered(table: Table, asking: Knock, by: Person, *, let_in: bool) -> Table:
    table = replace(table, knocks=tuple(each for each in table.open_knocks if each is not asking))
    if not let_in:
        return table
    seat = _guests(table.seat(asking.seat))
    return table.with_seat(seat, derived_token(asking.secret, table.id)).with_message(LetIn(seat.person, by))


def admission(table: Table, secret: str) -> Access | None:
    """What came of a knock: the seat's new link, None while nobody has answered, or else NotAllowed."""
    if any(same(secret, each.secret) for each in table.open_knocks):
        return None
    access = Access(table.id, (derived_token(secret, table.id),))
    if not access.links(table):
        raise NotAllowed(_("Nobody at the table let you in."))
    return access


def _lent(table: Table, seat: Seat, to: Seat | None) -> Table:
    lent = replace(seat, bot=None, lent_to=to.role if to else REFEREE)
    return (
        table if lent == seat else table.with_seat(lent).with_message(Lent(seat.person, to.person if to else Person()))
    )


def _taken(seat: Seat) -> Seat:
    if not seat.taken:
        raise Conflict(_("Nobody holds that seat."))
    return seat


def _guests(seat: Seat) -> Seat:
    if seat.member:
        raise Conflict(_("That seat is a member's, who gets back to it by signing in."))
    return _taken(seat)
