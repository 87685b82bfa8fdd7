"""A character with a caveat, such as a band with its own stat lines, plays only once the other people accept it."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.kernel import Character, _
from app.services.errors import Conflict
from app.services.night import Acceptance
from app.services.table import Seat, Table


@dataclass(frozen=True)
class Proposal:
    seat: Seat
    character: Character
    awaited: tuple[Seat, ...]  # those who have yet to accept. A bot always does


def proposals(table: Table) -> list[Proposal]:
    characters = {each.id: each for each in table.definition.characters(table.content) if each.caveat}
    return [
        Proposal(seat, character, tuple(other for other in table.seats if _must_accept(table, other, seat, character)))
        for seat in table.seats
        if (character := characters.get(seat.character or ""))
    ]


def accepted(table: Table, seats: Iterable[int], character: str | None) -> Table:
    """By these seats, where it is theirs to accept. What no seat plays any longer is forgotten."""
    now, seats = proposals(table), list(seats)
    kept = [each for each in table.night.accepted if any(each.character == p.character.id for p in now)]
    awaited = {seat.number for proposal in now if proposal.character.id == character for seat in proposal.awaited}
    new = [Acceptance(seat, character) for seat in seats if character and seat in awaited]
    return table.with_night(accepted=(*kept, *new))


def forgotten(table: Table, seat: int) -> Table:
    """Whoever takes a seat has accepted nothing yet."""
    return table.with_night(accepted=tuple(each for each in table.night.accepted if each.seat != seat))


def require_accepted(table: Table) -> None:
    for proposal in proposals(table):
        if proposal.awaited:
            text = _("The game can start once {who} accepts {character}.")
            raise Conflict(text.format(who=proposal.awaited[0].label, character=proposal.character.name))


def _must_accept(table: Table, other: Seat, seat: Seat, character: Character) -> bool:
    return other.taken and other is not seat and Acceptance(other.number, character.id) not in table.night.accepted
