"""A table's seats and characters, and what one visitor may do with them."""

from dataclasses import dataclass
from functools import cached_property

from app.kernel import Character, Choice, Setting
from app.services import Access, Knock, Seat, Table, acceptance
from app.services.seats import may_answer_knock


@dataclass(frozen=True)
class Seating:
    table: Table
    access: Access

    @cached_property
    def own(self) -> list[Seat]:
        return [self.table.seats[number] for number in self.access.seats(self.table)]

    @cached_property
    def is_referee(self) -> bool:
        return self.access.is_referee(self.table)

    @property
    def is_member(self) -> bool:
        """Not a mere onlooker."""
        return bool(self.own) or self.is_referee

    def may_answer(self, knock: Knock) -> bool:
        return may_answer_knock(self.table, self.access, knock)

    @cached_property
    def characters(self) -> tuple[Character, ...]:
        return self.table.definition.characters(self.table.content)

    @cached_property
    def proposals(self) -> list[acceptance.Proposal]:
        return acceptance.proposals(self.table)

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat in self.table.seats if seat.open]

    @property
    def choosing_for(self) -> list[Seat]:
        """The seats whose characters this visitor picks: their own, then the bots'."""
        return [*self.own, *(seat for seat in self.table.seats if seat.bot)] if self.is_member else []

    @property
    def next_to_choose(self) -> Seat:
        """Picking moves on through the visitor's own seats, and stays with the last."""
        seats = self.own or self.choosing_for
        return next((seat for seat in seats if seat.character is None), seats[-1])

    @property
    def may_add_seat(self) -> bool:
        return len(self.table.seats) + 1 in self.table.definition.players

    @property
    def may_remove_seat(self) -> bool:
        seats = self.table.seats
        return len(seats) - 1 in self.table.definition.players and not seats[-1].taken

    @property
    def changed_settings(self) -> list[tuple[Setting, Choice]]:
        """Where this table departs from the standard game."""
        return [
            (setting, choice)
            for setting in self.table.definition.settings(self.table.content)
            for choice in setting.choices
            if choice.id == self.table.options.get(setting.id) != setting.default
        ]

    def character_of(self, seat: Seat) -> Character | None:
        """Who the seat plays now, or before the start who it has picked."""
        played = seat.character
        if self.table.match:
            played = dict(enumerate(self.table.definition.cast(self.table.match.view(None)))).get(seat.number)
        return next((character for character in self.characters if character.id == played), None)

    def picked_by(self, character: Character) -> list[Seat]:
        return [seat for seat in self.table.seats if seat.character == character.id]
