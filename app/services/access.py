"""Who may do what. Rights are worked out from tokens at each use, so a voided link stops working at once."""

from dataclasses import dataclass, field

from app.kernel import _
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
