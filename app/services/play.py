"""Moves. Each is made on a copy of the game, so nobody sees it until it is on the disk."""

import logging
from dataclasses import replace
from typing import Any

import app.kernel.undo as undoing
from app.kernel import Advice, Json, RuleFault, StalePrompt, _
from app.kernel.errors import CannotUndo
from app.kernel.journal import Proxy
from app.kernel.undo import undoable
from app.services import replay
from app.services.access import Access
from app.services.errors import Conflict, RuleFailed
from app.services.events import RuleThrew
from app.services.hall import Hall
from app.services.table import Fault, Status, Table

logger = logging.getLogger(__name__)


async def answer(hall: Hall, access: Access, seat: int, prompt: str, option: str, free_input: Any = None) -> Table:
    """The token is checked, then the prompt (StalePrompt), then the option (IllegalAnswer)."""

    def edit(table: Table) -> Table:
        access.require_player(table, seat)
        table.require_not_paused()
        return answered(table, seat, prompt, option, free_input)

    return unless_faulty(await hall.change(access.table_id, edit))


async def skip_failed_step(hall: Hall, access: Access) -> Table:
    """The referee, or a player with the powers, gives the failed answer again without the step that threw."""

    def edit(table: Table) -> Table:
        if not access.has_powers(table):
            access.require_referee(table)
        fault = table.fault
        if fault is None:
            raise Conflict(_("No step has failed."))
        return answered(table, fault.seat, fault.prompt, fault.option, fault.free_input, fault.steps)

    return unless_faulty(await hall.change(access.table_id, edit))


def answered(
    table: Table,
    seat: int,
    prompt: str,
    option: str,
    free_input: Any = None,
    skipping: tuple[Json, ...] = (),
    proxy: Proxy | None = None,
) -> Table:
    """The table after an answer; or, if a rule throws, the same game with a fault."""
    if table.over:
        raise StalePrompt(_("The game is over."))
    match = table.copy_of_match()
    try:
        entry = match.answer(seat, prompt, option, free_input, skipping)
    except RuleFault as error:
        logger.exception("A rule failed at table %s, version %s.", table.id, table.version)
        fault = Fault(seat, prompt, option, free_input, (*skipping, error.step))
        return table if fault == table.fault else replace(table, fault=fault).with_message(RuleThrew(fault.step))
    return table.with_move(match, replace(entry, proxy=proxy))


def can_undo(table: Table, seat: int) -> bool:
    """Whether to offer Undo. It can still be refused, if another seat's answer turns out to depend on this one."""
    try:
        undoable(table.journal, seat)
    except CannotUndo:
        return False
    return table.status is Status.PLAYING and not table.paused


async def undo(hall: Hall, access: Access, seat: int, version: int | None = None) -> Table:
    """Take back the seat's last answer. Give that answer's `version`, and a double click cannot take back two."""

    async def edit(table: Table) -> Table:
        access.require_player(table, seat)
        match = table.in_play()
        table.require_not_paused()
        if version not in (None, undoable(table.journal, seat).version):
            raise CannotUndo(_("That answer has been taken back already."))
        earlier = await replay.match_at(hall, table, undoing.undo_base(table.journal, seat))
        return table.with_move(*undoing.undo(match, table.journal, seat, lambda _at: earlier))

    return await hall.change(access.table_id, edit)


async def concede(hall: Hall, access: Access, seat: int) -> Table:
    def edit(table: Table) -> Table:
        access.require_seat(table, seat)
        table.in_play()
        match = table.copy_of_match()
        return table.with_move(match, match.concede(seat))

    return await hall.change(access.table_id, edit)


async def hint(hall: Hall, access: Access, seat: int) -> tuple[str, Advice]:
    """The id of the seat's prompt, and what the standard bot would answer."""
    table = await hall.table(access.table_id)
    access.require_player(table, seat)
    prompt = table.prompt(seat)
    if prompt is None:
        raise Conflict(_("This seat has nothing to decide now."))
    return prompt.id, await advice(hall, table, seat)


async def advice(hall: Hall, table: Table, seat: int) -> Advice:
    """For a seat that has a prompt."""
    assert table.snapshot is not None
    advised = await hall.worker.advise(table.definition, table.pack, table.snapshot.saved, seat)
    assert advised is not None
    return advised


def unless_faulty(table: Table) -> Table:
    if table.fault:
        raise RuleFailed(RuleThrew(table.fault.step).words())
    return table
