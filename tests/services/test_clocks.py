import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from app.db import bot_turns
from app.kernel import ENGLISH
from app.services import BadInput, Conflict, clocks, log, play, referee, seats
from app.services.bots import run_bots
from app.services.table import now

pytestmark = pytest.mark.anyio

MINUTE = timedelta(minutes=1)


async def minutes_pass(hall, party, minutes):
    """Everything that the table has timed moves that far into the past."""

    def edit(table):
        night, gone = table.night, minutes * MINUTE
        return table.with_night(
            asked=tuple(replace(each, since=each.since - gone) for each in night.asked),
            clock=night.clock and replace(night.clock, set_at=night.clock.set_at - gone),
            paused_at=night.paused_at and night.paused_at - gone,
        )

    return await hall.change(party.id, edit)


def minutes_waited(table):
    return [round((now() - each.since) / MINUTE) for each in clocks.awaited(table)]


def minutes_left(table):
    return [each.deadline and round((each.deadline - now()) / MINUTE) for each in clocks.awaited(table)]


async def test_each_seats_wait_runs_from_its_own_question_across_a_restart(hall, open_hall, seat_party):
    party = await seat_party()
    await minutes_pass(hall, party, 5)
    await party.choose("rest")
    assert minutes_waited(await open_hall().table(party.id)) == [0, 5]


async def test_a_pause_stops_players_and_bots_but_not_the_referee(hall, seat_party):
    party = await seat_party()
    await party.choose("rest")
    await seats.hand_to_bot(hall, party.referee, 1)
    table = await clocks.pause(hall, party.referee)
    assert (table.waiting_for, table.bots_to_move, await hall.database.read(bot_turns.next_due)) == ([0, 1], [], None)
    for act in (party.choose("tent"), play.undo(hall, party.seats[0], 0)):
        with pytest.raises(Conflict, match="paused"):
            await act
    assert (await referee.answer_for(hall, party.referee, 0, table.prompt(0).id)).paused
    assert (await clocks.resume(hall, party.referee)).bots_to_move == [1]


async def test_a_pause_is_not_counted_as_waiting(hall, seat_party):
    party = await seat_party()
    await clocks.set_clock(hall, party.referee, 300)
    await minutes_pass(hall, party, 2)
    assert minutes_left(await clocks.pause(hall, party.referee)) == [None, None]
    await minutes_pass(hall, party, 60)
    table = await clocks.resume(hall, party.referee)
    assert (minutes_waited(table), minutes_left(table)) == ([2, 2], [3, 3])


async def test_a_new_clock_gives_an_old_question_its_full_time_and_its_alarm_is_a_row(hall, seat_party):
    party = await seat_party()
    await minutes_pass(hall, party, 60)
    table = await clocks.set_clock(hall, party.referee, 120, "bot")
    assert minutes_left(table) == [2, 2]
    assert ENGLISH.say(table.messages[-1].event.words()).startswith("The referee allows 2 minutes for each question.")
    assert await hall.database.read(bot_turns.next_due) == table.alarms[0]
    await clocks.set_clock(hall, party.referee, None)
    assert await hall.database.read(bot_turns.next_due) is None


async def test_a_nudge_comes_once_and_more_time_counts_from_now(hall, bots, seat_party):
    party = await seat_party(players=1)
    await clocks.set_clock(hall, party.referee, 60)
    await minutes_pass(hall, party, 10)
    table = await party.until(lambda table: table.messages[-1].event.kind == "table.time-up")
    assert (table.version, await hall.database.read(bot_turns.next_due)) == (0, None)
    assert minutes_left(await clocks.give_time(hall, party.referee, 0, 180)) == [3]


async def test_when_time_is_up_a_bot_answers_one_question_and_the_seat_stays_its_players(hall, bots, seat_party):
    party = await seat_party(players=1)
    await clocks.set_clock(hall, party.referee, 60, "bot")
    await minutes_pass(hall, party, 2)
    table = await party.until(lambda table: table.version == 1)
    (entry,) = await log.between(hall, table, None, 1, 1)
    assert ENGLISH.say(entry.told[0].event.words()) == "Time is up, so a bot answers for Player 1."
    assert (table.seats[0].bot, minutes_left(table)) == (None, [1])


async def test_a_restart_neither_rings_a_clock_early_nor_loses_it(hall, open_hall, seat_party, monkeypatch):
    party = await seat_party(players=1)
    table = await clocks.set_clock(hall, party.referee, 600, "bot")
    restarted, rescheduled = open_hall(), asyncio.Event()

    async def reschedule(table):
        await type(hall).reschedule(restarted, table)
        rescheduled.set()

    monkeypatch.setattr(restarted, "reschedule", reschedule)
    running = asyncio.create_task(run_bots(restarted))
    await asyncio.wait_for(rescheduled.wait(), 30)
    running.cancel()
    await asyncio.wait([running])
    assert await restarted.database.read(bot_turns.next_due) == table.alarms[0]
    assert (await restarted.table(party.id)).version == 0


@pytest.mark.parametrize("seconds", [0, 9, 10**20])
async def test_a_clock_outside_its_limits_is_refused(hall, seat_party, seconds):
    with pytest.raises(BadInput, match="between ten seconds and two weeks"):
        await clocks.set_clock(hall, (await seat_party()).referee, seconds)
