"""How a table is being run, as one browser's templates see it."""

from dataclasses import dataclass
from functools import cached_property

from app.kernel.by_hand import ApplyByHand
from app.kernel.events import Corrected
from app.services import Access, Hall, Table, clocks, consent, dice, log, referee, transfers
from app.services.clocks import Awaited
from app.web.table.timeline import Stop, stop_before


@dataclass(frozen=True)
class NightView:
    table: Table
    access: Access

    @cached_property
    def has_powers(self) -> bool:
        return self.access.has_powers(self.table)

    @property
    def has_console(self) -> bool:
        """The host of a duel has one even without the powers, and asks for them there."""
        return self.has_powers or self.access.is_referee(self.table)

    @cached_property
    def own_seats(self) -> list[int]:
        return self.access.seats(self.table)

    @cached_property
    def awaited(self) -> list[Awaited]:
        """People before bots, and then whoever has been waited for longest."""
        return sorted(clocks.awaited(self.table), key=lambda each: (bool(self.table.seats[each.seat].bot), each.since))

    @property
    def on_the_clock(self) -> Awaited | None:
        """The wait whose time to show: this browser's own, if it has one."""
        if self.table.night.clock is None:
            return None
        timed = [each for each in self.awaited if each.deadline]
        played = self.access.plays(self.table)
        return next(iter([each for each in timed if each.seat in played] or timed), None)

    @cached_property
    def undecided(self) -> list[int]:
        return consent.undecided(self.table)

    @property
    def card_in_hand(self) -> ApplyByHand | None:
        """The card that this browser is applying by hand."""
        seat = self.access.applying_by_hand(self.table)
        prompt = self.table.prompt(seat.number) if seat else None
        return prompt.about if prompt else None

    @property
    def seed(self) -> dice.Seed | None:
        return dice.seed(self.table)

    @property
    def may_export(self) -> bool:
        return transfers.may_export(self.table, self.access)

    @property
    def corrections(self) -> list[tuple[int, Corrected]]:
        return referee.recent_corrections(self.table)

    def may_answer_for(self, seat: int) -> bool:
        """Whether the console can show this seat's question, and take an answer to it."""
        open_to_all = seat in self.table.waiting_for and referee.open_prompt(self.table, seat) is not None
        return open_to_all and self.has_powers and not self.table.seats[seat].bot

    def may_switch_dice(self, seat: int) -> bool:
        return dice.may_set_for_seat(self.table, self.access, seat, real=not self.table.throws_real_dice(seat))

    async def requested_stop(self, hall: Hall, seat: int | None) -> Stop | None:
        """Where the open request would rewind to."""
        request = self.table.night.request
        if request is None or request.rewind_to is None:
            return None
        first_undone = request.rewind_to + 1
        (entry,) = await log.between(hall, self.table, seat, first_undone, first_undone)
        return stop_before(self.table, entry)
