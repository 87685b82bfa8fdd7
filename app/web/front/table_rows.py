"""One table in a list: what it is called, and whose turn it is."""

from dataclasses import dataclass
from datetime import timedelta

from app.kernel import Words, _, joined, ngettext
from app.kernel.words import Nickname
from app.services import Seat, Status, Table, tables
from app.services.listings import Listing, Page
from app.services.table import now


@dataclass(frozen=True)
class Row:
    listing: Listing

    @property
    def table(self) -> Table:
        return self.listing.table

    @property
    def your_move(self) -> bool:
        return self.listing.your_move

    @property
    def may_abandon(self) -> bool:
        return not self.table.over and tables.may_abandon(self.table, self.listing.access)

    @property
    def idle(self) -> timedelta:
        return now() - self.table.changed_at

    @property
    def title(self) -> Words:
        """The game, and who else plays it, unless the table has a name."""
        game = self.table.definition.title
        if self.table.name:
            return _("{name} · {game}", name=Nickname(self.table.name), game=game)
        others = [seat for seat in self.table.seats if seat.taken and seat.number not in self.listing.seats]
        if others:
            return _("{game} with {players}", game=game, players=_names(others))
        if any(seat.bot for seat in self.table.seats):
            return _("{game} with bots", game=game)
        return game

    @property
    def turn(self) -> Words:
        table = self.table
        if table.status is Status.LOBBY:
            return _("In the lobby")
        if table.over:
            return self._outcome
        if self.your_move:
            return _("Your turn")
        people = [seat for seat in table.seats if seat.number in table.waiting_for and not seat.bot]
        if not people:
            return _("The bots are moving")
        if len(people) > 1:
            return ngettext("Waiting for {n} player", "Waiting for {n} players", len(people))
        return _("Waiting for {who}", who=_names(people))

    @property
    def question(self) -> Words | None:
        """What the game asks of this browser, if anything."""
        own = [seat for seat in self.listing.seats if not self.table.seats[seat].bot]
        return next((prompt.title for prompt in map(self.table.prompt, own) if prompt), None)

    @property
    def _outcome(self) -> Words:
        result = self.table.match.result if self.table.match else None
        if result is None:
            return _("No result")
        if result.outcome == "draw":
            return _("A draw")
        if self.listing.seats:
            return _("You won") if set(self.listing.seats) & set(result.winners) else _("You lost")
        if self.table.definition.co_operative or not result.winners:
            return _("Victory") if result.winners else _("Defeat")
        return _("Won by {who}", who=_names([self.table.seats[seat] for seat in result.winners]))


def rows_of(page: Page) -> list[Row]:
    return [Row(listing) for listing in page.listings]


def _names(seats: list[Seat]) -> Words:
    """Each person once, however many seats they hold."""
    by_name = {seat.name or seat.number: Nickname(seat.name) if seat.name else seat.label for seat in seats}
    return joined(by_name.values())
