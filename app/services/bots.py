"""Plays the bots' turns and minds the turn clocks. Both are rows committed with the move that led to them."""

import asyncio
import logging
import random
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from sqlalchemy.exc import OperationalError

from app.db import bot_turns
from app.kernel import Prompt
from app.kernel.journal import Proxy
from app.services.events import TimeUp
from app.services.hall import Hall
from app.services.play import advice, answered
from app.services.table import Table, now

logger = logging.getLogger(__name__)

CLAIM_LASTS = timedelta(seconds=20)
TABLES_AT_ONCE = 8
LONGEST_SLEEP = 5.0  # seconds; another node may add a turn, or drop one
SLEEP_AFTER_FAILURE = 1.0


async def run_bots(hall: Hall) -> None:
    """Runs until it is cancelled."""
    # This server may have died holding claims. Freeing another node's is harmless, since a prompt takes one answer.
    dropped_claims = True
    while True:
        hall.bot_turn_added.clear()
        try:
            if dropped_claims:
                await hall.database.write(bot_turns.release_all, now())
                dropped_claims = False
            sleep = await _play_due_turns(hall)
        except OperationalError as error:
            if not dropped_claims:
                logger.error("Bots and clocks wait for the database: %s", error.orig)
            dropped_claims, sleep = True, SLEEP_AFTER_FAILURE
        except Exception:
            logger.exception("The bots' turns could not be read.")
            sleep = LONGEST_SLEEP
        with suppress(TimeoutError):
            async with asyncio.timeout(sleep):
                await hall.bot_turn_added.wait()


async def _play_due_turns(hall: Hall) -> float:
    """Returns the seconds until more may be due."""
    due = await hall.database.read(bot_turns.next_due)
    if due is None:
        return LONGEST_SLEEP
    if due > now():
        return min((due - now()).total_seconds(), LONGEST_SLEEP)
    claimed = await hall.database.write_guarded(bot_turns.claim, now(), now() + CLAIM_LASTS, TABLES_AT_ONCE)
    for failure in await asyncio.gather(*(_play_turn(hall, each) for each in claimed), return_exceptions=True):
        if failure:
            raise failure
    return 0


async def _play_turn(hall: Hall, table_id: str) -> None:
    try:
        table = await hall.table(table_id)
        if table.bots_to_move:
            await _answer(hall, table, table.bots_to_move[0])
        elif not (late := _late(table)):
            await hall.reschedule(table)
        elif table.night.clock and table.night.clock.when_late == "bot":
            await _answer(hall, table, late[0], proxy="clock")
        else:
            await hall.change(table_id, _nudged)
    except OperationalError:
        raise
    except Exception:
        logger.exception("A bot could not move at table %s, and will try again.", table_id)


async def _answer(hall: Hall, table: Table, seat: int, proxy: Proxy | None = None) -> None:
    prompt = table.prompt(seat)
    assert prompt is not None
    option = await _choice(hall, table, prompt)

    def edit(latest: Table) -> Table:
        # Whatever changed the table meanwhile has also scheduled its next turn.
        if latest.version != table.version or seat not in (_late(latest) if proxy else latest.bots_to_move):
            return latest
        return answered(latest, seat, prompt.id, option, proxy=proxy)

    await hall.change(table.id, edit)


def _late(table: Table) -> list[int]:
    return [seat for seat, alarm in table.alarms.items() if alarm <= now()]


def _nudged(table: Table) -> Table:
    for seat in _late(table):
        asked = tuple(replace(each, nudged=True) if each.seat == seat else each for each in table.night.asked)
        table = table.with_night(asked=asked).with_message(TimeUp(table.seats[seat].person))
    return table


async def _choice(hall: Hall, table: Table, prompt: Prompt) -> str:
    """A bot that fails plays at random, since a poor move is better than a stuck table."""
    legal = [option.id for option in prompt.legal]
    if table.seats[prompt.seat].bot != "random":
        try:
            option = (await advice(hall, table, prompt.seat)).option
        except Exception:
            logger.exception("The bot failed at table %s, version %s.", table.id, table.version)
        else:
            if option in legal:
                return option
            logger.error("The bot chose an illegal option at table %s, version %s.", table.id, table.version)
    return random.choice(legal)
