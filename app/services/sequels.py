"""The table that follows a finished one: a rematch, or another game for the same room."""

from collections.abc import Mapping
from dataclasses import replace

from app.kernel import Setup, _
from app.services import tables
from app.services.access import Access
from app.services.errors import Conflict
from app.services.events import NextGameOffered, RematchOffered
from app.services.hall import Hall
from app.services.table import REFEREE, SCREEN, WATCH, Seat, Table
from app.services.tokens import derived_token


async def rematch(hall: Hall, access: Access) -> Access:
    """The same people, bots and options at a new table. The first to ask makes it, and the others follow them there.

    It opens as a lobby, unless its maker plays alone.
    """

    async def edit(table: Table) -> Table:
        if table.rematch:
            return table
        who = access.require_member(table)
        if not table.over:
            raise Conflict(_("A rematch can start once this game is over."))
        draft = await tables.draft(hall, table.definition, Setup(len(table.seats), table.options), pack=table.pack)
        following = _carried(table, draft, list(table.seats))
        alone = tables.plays_alone(table, access)
        await hall.add(tables.begun(tables.with_bots_in_open_seats(following)) if alone else following)
        return replace(table, rematch=following.id).with_message(RematchOffered(who))

    await hall.change(access.table_id, edit)
    return await follow(hall, access)


async def next_game(hall: Hall, access: Access, game: str, options: Mapping[str, str] | None = None) -> Access:
    """A lobby of any game, with a seat for each person as far as it has seats. If one follows already, go there.

    A lobby or a game in play is abandoned first, by someone who may do that.
    """

    async def edit(table: Table) -> Table:
        if table.rematch:
            return table
        who = access.require_member(table)
        table = table if table.over else tables.abandoned(table, access)
        definition = tables.definition_of(hall, game)
        people = [replace(seat, character=None) for seat in table.seats if seat.taken][: definition.players[-1]]
        players = max(len(people), definition.players[0]) if people else definition.usual_players
        following = _carried(table, await tables.draft(hall, definition, Setup(players, options or {})), people)
        await hall.add(following)
        return replace(table, rematch=following.id).with_message(NextGameOffered(who, definition.title))

    await hall.change(access.table_id, edit)
    return await follow(hall, access)


async def follow(hall: Hall, access: Access) -> Access:
    """One's links at the table that `table.rematch` names, the screen's included. With no seat there, one watches."""
    table = await hall.table(access.table_id)
    access.require_any(table)
    if table.rematch is None:
        raise Conflict(_("No game follows this one yet."))
    following = await hall.table(table.rematch)
    carried = Access(following.id, tuple(derived_token(token, following.id) for token in access.tokens))
    return Access.to(following, *(carried.links(following) or [WATCH]))


def _carried(table: Table, draft: Table, seats: list[Seat]) -> Table:
    """The draft with these seats first, each link derived from the old one, and the room's ways of playing."""
    links = {role: derived_token(table.links[role], draft.id) for role in (REFEREE, SCREEN, WATCH)}
    night = replace(table.night, asked=(), paused_at=None, request=None, trusted=None, campaign=None)
    following = replace(draft, links=links, night=night, name=table.name, private=table.private)
    for number, seat in enumerate(seats):
        # Leave to throw real dice alone was given for one game.
        moved = replace(seat, number=number, bot=None if seat.taken else seat.bot, lent_to=None, real_dice=None)
        following = following.with_seat(moved, derived_token(table.links[seat.role], draft.id) if seat.taken else None)
    return following
