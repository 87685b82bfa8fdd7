"""Making tables, finding them and ending them. Whatever hands out links returns an `Access` that holds them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from app.db import lookups
from app.kernel import AnyDefinition, BadSetup, Match, Pack, Setup, _, joined, seed_from
from app.services.access import Access
from app.services.errors import NotAllowed, NotFound
from app.services.events import Abandoned
from app.services.hall import Hall
from app.services.limits import checked_name
from app.services.table import REFEREE, SCREEN, WATCH, Seat, Status, Table, now
from app.services.tokens import new_code, new_id, new_seed, new_token, typed_code, well_formed

LARGEST_SEED = 2**256
DESERTED_AFTER = timedelta(days=7)


async def create_lobby(
    hall: Hall,
    game: str,
    players: int,
    *,
    name: str | None = None,
    options: Mapping[str, str] | None = None,
    seed: int | None = None,
    title: str = "",
    private: bool = False,
    pack: Pack | None = None,
) -> Access:
    """A table that waits for its players. Its maker is the referee and, given a name, takes the first seat."""
    table = await draft(hall, definition_of(hall, game), Setup(players, options or {}), seed, pack)
    table = _labelled(table, title, private=private)
    if name is None:
        return Access.to(await hall.add(table), REFEREE)
    maker = Seat(0, checked_name(name), taken=True, host=True)
    return Access.to(await hall.add(table.with_seat(maker, new_token())), REFEREE, maker.role)


async def create_started(
    hall: Hall,
    game: str,
    players: int,
    *,
    options: Mapping[str, str] | None = None,
    seed: int | None = None,
    real_dice: bool = False,
    pack: Pack | None = None,
) -> Table:
    """A game under way, with a link for every seat and no bots."""
    table = await draft(hall, definition_of(hall, game), Setup(players, options or {}), seed, pack)
    for seat in table.seats:
        table = table.with_seat(replace(seat, taken=True), new_token())
    return await hall.add(begun(table.with_night(real_dice=real_dice)))


async def play_now(hall: Hall, game: str, *, name: str | None = None, players: int | None = None) -> Access:
    """A game under way, with its maker in the first seat and bots in the others."""
    definition = definition_of(hall, game)
    table = await draft(hall, definition, Setup(definition.usual_players if players is None else players))
    maker = Seat(0, None if name is None else checked_name(name), taken=True, host=True)
    table = with_bots_in_open_seats(table.with_seat(maker, new_token()))
    return Access.to(await hall.add(begun(table)), REFEREE, maker.role)


async def find_by_code(hall: Hall, code: str) -> Table:
    code = typed_code(code)
    table_id = await hall.database.read(lookups.table_with_code, code) if well_formed(code) else None
    if table_id is None:
        raise NotFound(_("No table has that code. Check it with whoever invited you."))
    return await hall.table(table_id)


async def open_link(hall: Hall, token: str) -> Access:
    table_id = await hall.database.read(lookups.table_with_link, token) if well_formed(token) else None
    if table_id is None:
        raise NotFound(_("This link opens no table. It may have been replaced by a new one."))
    return Access(table_id, (token,))


async def label(hall: Hall, access: Access, title: str, *, private: bool) -> Table:
    """The referee names the table, and says whether the club's pages may show it."""

    def edit(table: Table) -> Table:
        access.require_referee(table)
        return _labelled(table, title, private=private)

    return await hall.change(access.table_id, edit)


def _labelled(table: Table, title: str, *, private: bool) -> Table:
    return replace(table, name=checked_name(title) if title.strip() else None, private=private)


async def abandon(hall: Hall, access: Access) -> Table:
    """End a lobby or a game with no result. Nothing is deleted."""
    return await hall.change(access.table_id, lambda table: abandoned(table, access))


def abandoned(table: Table, access: Access) -> Table:
    who = access.require_member(table)
    if not may_abandon(table, access):
        if access.is_referee(table):
            access.require_powers(table)
        raise NotAllowed(_("Only the referee can abandon a table where others play."))
    table.require_not_over()
    return replace(table, status=Status.ABANDONED, fault=None).with_message(Abandoned(who))


def may_abandon(table: Table, access: Access) -> bool:
    if plays_alone(table, access):
        return True
    return access.is_referee(table) and (access.has_powers(table) or not _dodges_a_result(table, access))


def _dodges_a_result(table: Table, access: Access) -> bool:
    """A member could keep a lost duel off the ladder. But nobody must wait for ever for an opponent who has gone."""
    if table.status is not Status.PLAYING or not all(seat.member for seat in table.seats):
        return False
    own = [*access.plays(table), *(seat.number for seat in table.seats if seat.host)]
    return not any(asked.seat not in own and now() - asked.since > DESERTED_AFTER for asked in table.night.asked)


def with_bots_in_open_seats(table: Table) -> Table:
    return replace(table, seats=tuple(replace(seat, bot="standard") if seat.open else seat for seat in table.seats))


def setup_of(table: Table, seats: Sequence[Seat]) -> Setup:
    """The game's set-up with these seats, or BadSetup."""
    setup = Setup(len(seats), table.options, [seat.character for seat in seats])
    return table.definition.checked_setup(table.content, setup)


def begun(table: Table) -> Table:
    seed = new_seed() if table.chosen_seed is None else seed_from(table.chosen_seed)
    setup = setup_of(table, table.seats)
    return table.with_move(*Match.start(table.definition, setup, seed, table.pack, table.real_dice))


def plays_alone(table: Table, access: Access) -> bool:
    held = access.seats(table)
    return bool(held) and all(seat.number in held for seat in table.seats if seat.taken)


def definition_of(hall: Hall, game: str) -> AnyDefinition:
    if game not in hall.games:
        raise BadSetup(_("There is no game “{game}”. The games are {all}.", game=game, all=joined(hall.games)))
    return hall.games[game]


async def draft(
    hall: Hall, definition: AnyDefinition, setup: Setup, seed: int | None = None, pack: Pack | None = None
) -> Table:
    """A lobby of open seats, not yet stored."""
    pack = pack or definition.built_in_pack
    setup = definition.checked_setup(definition.content(pack), setup)
    if seed is not None and abs(seed) > LARGEST_SEED:
        raise BadSetup(_("That seed is too large."))
    code = new_code()
    while await hall.database.read(lookups.table_with_code, code):
        code = new_code()
    return Table(
        id=new_id(),
        code=code,
        definition=definition,
        pack=pack,
        options=setup.options,
        chosen_seed=seed,
        seats=tuple(Seat(number) for number in range(setup.players)),
        links={role: new_token() for role in (REFEREE, SCREEN, WATCH)},
        created_at=now(),
        changed_at=now(),
    )
