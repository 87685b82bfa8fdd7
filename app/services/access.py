"""Who may do what. Rights are worked out from tokens at each use, so a voided link stops working at once."""

from dataclasses import dataclass, field

from app.kernel import _
from app.kernel.by_hand import ApplyByHand
from app.services.errors import NotAllowed, UnknownToken
from app.services.events import Person
from app.services.table import REFEREE, Seat, Table
from app.services.tokens import same


@dataclass(frozen=True)
class Access:
    """The tokens that someone shows at a table."""

    table_id: str
    tokens: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def to(cls, table: Table, *roles: str) -> "Access":
        return cls(table.id, tuple(table.links[role] for role in roles))

    def links(self, table: Table) -> dict[str, str]:
        """The tokens that are still good, by role."""
        return {role: token for role, token in table.links.items() if any(same(shown, token) for shown in self.tokens)}

    def seats(self, table: Table) -> list[int]:
        held = self.links(table)
        return [seat.number for seat in table.seats if seat.role in held]

    def plays(self, table: Table) -> list[int]:
        """One's own seats, and those lent to one."""
        held = self.links(table)
        return [seat.number for seat in table.seats if seat.role in held or seat.lent_to in held]

    def has_powers(self, table: Table) -> bool:
        """The referee has them, unless playing against someone. So has a player whom the table has given them."""
        own = self.seats(table)
        if self.is_referee(table):
            own += [seat.number for seat in table.seats if seat.host]
            opposed = any(seat.taken and seat.number not in own for seat in table.seats)
            if table.definition.co_operative or not (own and opposed):
                return True
        return table.night.trusted in own

    def applying_by_hand(self, table: Table) -> Seat | None:
        """One's seat that a card has told to apply it by hand. Until it has answered, it may make corrections."""
        prompts = filter(None, map(table.prompt, self.plays(table)))
        return next((table.seats[each.seat] for each in prompts if isinstance(each.about, ApplyByHand)), None)

    def require_corrector(self, table: Table) -> Person:
        seat = self.applying_by_hand(table)
        return seat.person if seat else self.require_powers(table)

    def is_referee(self, table: Table) -> bool:
        return REFEREE in self.links(table)

    def require_any(self, table: Table) -> None:
        if not self.links(table):
            raise UnknownToken(_("This link does not open this table, or has been replaced by a new one."))

    def require_seat(self, table: Table, seat: int) -> Seat:
        self.require_any(table)
        if seat not in self.seats(table):
            raise NotAllowed(_("That is not your seat."))
        return table.seats[seat]

    def require_player(self, table: Table, seat: int) -> Seat:
        """As `require_seat`, but a borrower will do."""
        return table.seats[seat] if seat in self.plays(table) else self.require_seat(table, seat)

    def require_powers(self, table: Table) -> Person:
        """Whom the log names for the act."""
        if not self.has_powers(table):
            self.require_referee(table)
            raise NotAllowed(_("You play in this game, so the referee's powers need your opponent's consent."))
        trusted = table.night.trusted
        return Person() if self.is_referee(table) or trusted is None else table.seats[trusted].person

    def require_seat_or_powers(self, table: Table, seat: int) -> Seat:
        if seat not in self.seats(table) and (self.is_referee(table) or self.has_powers(table)):
            self.require_powers(table)
            return table.seat(seat)
        return self.require_seat(table, seat)

    def require_referee(self, table: Table) -> None:
        self.require_any(table)
        if not self.is_referee(table):
            raise NotAllowed(_("Only the referee can do that."))

    def require_seat_or_referee(self, table: Table, seat: int) -> Seat:
        return table.seat(seat) if self.is_referee(table) else self.require_seat(table, seat)

    def require_member(self, table: Table, seat: int | None = None) -> Person:
        """Someone seated, or the referee. They speak as `seat` if it is given, else as their first."""
        if seat is not None:
            return self.require_seat(table, seat).person
        self.require_any(table)
        if seats := self.seats(table):
            return table.seats[seats[0]].person
        if self.is_referee(table):
            return Person()
        raise NotAllowed(_("Only someone who plays at this table can do that."))
