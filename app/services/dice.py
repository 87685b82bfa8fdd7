"""Real dice, and dice that can be checked."""

from dataclasses import dataclass, replace

from app.kernel.chance import seed_hash
from app.services.access import Access
from app.services.events import SeatDiceChanged, TableDiceChanged
from app.services.hall import Hall
from app.services.table import Table


@dataclass(frozen=True, slots=True)
class Seed:
    """What everyone may know of a table's seed."""

    hash: str  # SHA-256 of the seed's hex text
    chosen: bool  # its maker chose it, and so can foresee the dice
    value: str | None  # in hex, once the game is over
    number: int | None  # the chosen number that it stands for, likewise


def seed(table: Table) -> Seed | None:
    """None in a lobby."""
    if table.match is None:
        return None
    value, chosen = table.match.state.seed, table.chosen_seed is not None
    if table.over:
        return Seed(seed_hash(value), chosen, value, table.chosen_seed)
    return Seed(seed_hash(value), chosen, None, None)


async def set_for_table(hall: Hall, access: Access, *, real: bool) -> Table:
    """For every seat, and for the rolls that are no seat's. It holds from the next roll, and bots never throw.

    In a duel either player may switch them off, since a host may have chosen them before the opponent sat down.
    """

    def edit(table: Table) -> Table:
        objects = not real and not table.definition.co_operative
        by = access.require_member(table) if objects else access.require_powers(table)
        table.require_not_over()
        seats = tuple(replace(seat, real_dice=None) for seat in table.seats)
        if table.night.real_dice == real and seats == table.seats:
            return table
        return replace(table, seats=seats).with_night(real_dice=real).with_message(TableDiceChanged(by, real))

    return await hall.change(access.table_id, edit)


def may_set_for_seat(table: Table, access: Access, seat: int, *, real: bool) -> bool:
    """Real dice take trust, so in a duel a player cannot take them up alone."""
    harmless = not real or table.definition.co_operative or table.night.real_dice
    return access.has_powers(table) or (harmless and seat in access.plays(table))


async def set_for_seat(hall: Hall, access: Access, seat: int, *, real: bool) -> Table:
    def edit(table: Table) -> Table:
        if not may_set_for_seat(table, access, seat, real=real):
            access.require_powers(table)
        chosen = table.seat(seat)
        table.require_not_over()
        if table.throws_real_dice(seat) == real:
            return table
        return table.with_seat(replace(chosen, real_dice=real)).with_message(SeatDiceChanged(chosen.person, real))

    return await hall.change(access.table_id, edit)
