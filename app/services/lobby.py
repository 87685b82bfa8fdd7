"""Before the game: who sits where, and as whom."""

from collections.abc import Callable
from dataclasses import replace

from app.kernel import Pack, Setup, _
from app.kernel.bots import BotName
from app.services import acceptance
from app.services.access import Access
from app.services.errors import Conflict
from app.services.events import TookSeat
from app.services.hall import Hall
from app.services.limits import checked_name
from app.services.table import Seat, Status, Table
from app.services.tables import begun, find_by_code, setup_of, with_bots_in_open_seats
from app.services.tokens import new_token


async def take_seat(hall: Hall, code: str, name: str, seat: int | None = None, character: str | None = None) -> Access:
    """Sit down, with only the table's code. With no seat named, take the first open one, or else a bot's.

    A seat that only a bot has ever played can be taken after the start too. Take several by asking again.
    """
    name, token = checked_name(name), new_token()

    def edit(table: Table) -> Table:
        if table.over:
            raise Conflict(_("The game is over."))
        chosen = _first_free(table) if seat is None else table.seat(seat)
        if chosen.taken:
            raise Conflict(_("Someone else has just taken that seat."))
        chosen = replace(chosen, name=name, bot=None, taken=True, lent_to=None)
        if table.status is not Status.LOBBY:
            return table.with_seat(chosen, token).with_message(TookSeat(chosen.person))
        table = acceptance.forgotten(table, chosen.number)
        return _checked(table.with_seat(replace(chosen, character=character or chosen.character), token))

    table = await hall.change((await find_by_code(hall, code)).id, edit)
    return Access(table.id, (token,))


async def leave_seat(hall: Hall, access: Access, seat: int) -> Table:
    """Open a seat again: one's own, a bot's, or for the referee anyone's."""

    def edit(table: Table) -> Table:
        return table.with_seat(Seat(_seat_to_arrange(table, access, seat).number))

    return await hall.change(access.table_id, edit)


async def seat_bot(hall: Hall, access: Access, seat: int, bot: BotName = "standard") -> Table:
    """Put a bot in an open seat or one's own, or for the referee anyone's. Whoever sat there loses its link."""

    def edit(table: Table) -> Table:
        return table.with_seat(Seat(seat, character=_seat_to_arrange(table, access, seat).character, bot=bot))

    return await hall.change(access.table_id, edit)


async def pick_character(hall: Hall, access: Access, seat: int, character: str | None) -> Table:
    """With no character, the game deals one."""

    def pick(table: Table) -> Table:
        return table.with_seat(replace(table.seat(seat), character=character))

    return await bring_character(hall, access, seat, pick)


async def bring_character(hall: Hall, access: Access, seat: int, bring: Callable[[Table], Table]) -> Table:
    """`bring` gives the seat its character, and may add that to the pack. Whoever chooses one has accepted it."""

    def edit(table: Table) -> Table:
        _seat_to_arrange(table, access, seat)
        table = _checked(bring(table))
        return acceptance.accepted(table, access.seats(table), table.seat(seat).character)

    return await hall.change(access.table_id, edit)


async def answer_proposal(hall: Hall, access: Access, character: str, *, accept: bool) -> Table:
    """Accept a character that has a caveat, or refuse it, which leaves its seat to choose again."""

    def edit(table: Table) -> Table:
        require_lobby(table, access)
        own = access.seats(table)
        for proposal in acceptance.proposals(table):
            if proposal.character.id == character and any(seat.number in own for seat in proposal.awaited):
                if accept:
                    return acceptance.accepted(table, own, character)
                return table.with_seat(replace(proposal.seat, character=None))
        raise Conflict(_("That no longer waits for your answer."))

    return await hall.change(access.table_id, edit)


async def change_pack(hall: Hall, access: Access, change: Callable[[Table], Pack]) -> Table:
    """Give the lobby other content, in which its options and characters must still exist."""

    def edit(table: Table) -> Table:
        require_lobby(table, access)
        return _checked(replace(table, pack=change(table)))

    return await hall.change(access.table_id, edit)


async def resize(hall: Hall, access: Access, players: int) -> Table:
    """Add open seats at the end, or remove seats from the end that no person has taken."""

    def edit(table: Table) -> Table:
        require_lobby(table, access)
        table.definition.checked_setup(table.content, Setup(players, table.options))
        if any(seat.taken for seat in table.seats[players:]):
            raise Conflict(_("Someone sits in the seat that would go."))
        return replace(table, seats=(*table.seats[:players], *map(Seat, range(len(table.seats), players))))

    return await hall.change(access.table_id, edit)


async def start(hall: Hall, access: Access) -> Table:
    """Anyone seated, or the referee, may start. Bots fill the open seats, and latecomers can take those over."""

    def edit(table: Table) -> Table:
        access.require_member(table)
        if table.status is Status.PLAYING:
            return table  # two people pressed Start at once
        require_lobby(table, access)
        acceptance.require_accepted(table)
        return begun(with_bots_in_open_seats(table))

    return await hall.change(access.table_id, edit)


def require_lobby(table: Table, access: Access) -> None:
    access.require_member(table)
    if table.status is not Status.LOBBY:
        raise Conflict(_("The game is over.") if table.over else _("The game has already started."))


def _seat_to_arrange(table: Table, access: Access, number: int) -> Seat:
    require_lobby(table, access)
    seat = table.seat(number)
    return access.require_seat_or_referee(table, number) if seat.taken else seat


def _first_free(table: Table) -> Seat:
    free = [seat for seat in table.seats if seat.open] or [seat for seat in table.seats if not seat.taken]
    if not free:
        raise Conflict(_("Every seat at this table is taken."))
    return free[0]


def _checked(table: Table) -> Table:
    setup_of(table, table.seats)
    return table
