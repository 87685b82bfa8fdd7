"""What the referee's powers can do to the game. Each act is in everyone's log.

`table.match.forms()` lists the corrections and `table.match.secrets()` the secrets. Neither list holds a secret.
"""

import logging
from collections.abc import Mapping
from typing import Any

import app.kernel.undo as undoing
from app.kernel import Prompt, Secret, StalePrompt, _, refereeing
from app.kernel.errors import Unplayable
from app.kernel.events import Corrected
from app.kernel.journal import standing
from app.kernel.real_dice import Keypad
from app.services import play, replay
from app.services.access import Access
from app.services.errors import NotAllowed
from app.services.events import Person
from app.services.hall import Hall
from app.services.limits import checked_reason
from app.services.table import Table

logger = logging.getLogger(__name__)


async def correct(hall: Hall, access: Access, kind: str, values: Mapping[str, Any], reason: str) -> Table:
    """`values` has one for each of the form's fields, by id, as typed. BadCorrection says why not."""

    def edit(table: Table) -> Table:
        by = access.require_corrector(table)
        table.in_play()
        try:
            corrected = refereeing.correct(table.copy_of_match(), kind, values, by.label, checked_reason(reason))
        except Unplayable:
            logger.exception("A rule failed after a correction at table %s, version %s.", table.id, table.version)
            raise
        return table.with_move(*corrected)

    return await hall.change(access.table_id, edit)


def recent_corrections(table: Table) -> list[tuple[int, Corrected]]:
    """Those that `undo_correction` may be tried on, by version, newest first."""
    entries = [] if table.over else reversed(standing(table.journal))
    return [
        (entry.version, told.event) for entry in entries for told in entry.told if isinstance(told.event, Corrected)
    ]


async def undo_correction(hall: Hall, access: Access, version: int) -> Table:
    """Later moves stay if they come out the same without it. Otherwise CannotUndo: rewind to `version - 1`."""

    async def edit(table: Table) -> Table:
        by = access.require_powers(table)
        match = table.in_play()
        earlier = await replay.match_at(hall, table, undoing.correction_base(table.journal, version))
        return table.with_move(*undoing.undo_correction(match, table.journal, version, by.label, lambda _at: earlier))

    return await hall.change(access.table_id, edit)


async def look(hall: Hall, access: Access, secret_id: str, reason: str) -> Secret:
    """The secret with its lines, once the look is on the disk. Send it to the asker alone."""
    seen: list[Secret] = []

    def edit(table: Table) -> Table:
        by = access.require_powers(table)
        match, entry, secret = refereeing.look(table.in_play(), secret_id, by.label, checked_reason(reason))
        seen.append(secret)
        return table.with_move(match, entry)

    await hall.change(access.table_id, edit)
    return seen[-1]


async def rewind(hall: Hall, access: Access, to: int, reason: str = "") -> Table:
    """Go back to the game as it stood at that version. Without the powers, use `consent.ask_to_rewind`."""

    async def edit(table: Table) -> Table:
        return await rewound(hall, table, to, access.require_powers(table), checked_reason(reason, needed=False))

    return await hall.change(access.table_id, edit)


async def rewound(hall: Hall, table: Table, to: int, by: Person, reason: str) -> Table:
    table.require_rewindable(to)
    earlier = await replay.match_at(hall, table, to)
    table = table.with_move(*refereeing.rewind(table.started(), earlier, by.label, reason))
    request = table.night.request
    return table.with_night(request=None) if request and request.rewind_to is not None else table


def open_prompt(table: Table, seat: int) -> Prompt | None:
    """The seat's question, if it holds no secret. To see one that may, borrow the seat with `seats.lend`."""
    prompt = table.prompt(seat)
    return prompt if prompt and (table.definition.open_prompts or isinstance(prompt.about, Keypad)) else None


async def answer_for(
    hall: Hall, access: Access, seat: int, prompt: str, option: str | None = None, free_input: Any = None
) -> Table:
    """One answer in a seat's place: an option of `open_prompt`, or with none, whatever the standard bot would do."""

    async def edit(table: Table) -> Table:
        access.require_powers(table)
        current = table.prompt(seat)
        if current is None or current.id != prompt:
            raise StalePrompt(_("That question is no longer open."))
        if option is None:
            return play.answered(table, seat, prompt, (await play.advice(hall, table, seat)).option, proxy="referee")
        if open_prompt(table, seat) is None:
            raise NotAllowed(_("That question may hold a secret. Take the seat to see it."))
        return play.answered(table, seat, prompt, option, free_input, proxy="referee")

    return play.unless_faulty(await hall.change(access.table_id, edit))
