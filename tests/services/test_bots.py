import asyncio
import multiprocessing
import threading
from datetime import timedelta

import pytest

from app.db import bot_turns
from app.services import RuleFailed, play, seats
from app.services.bots import run_bots
from app.services.table import now
from app.services.worker import Worker

pytestmark = pytest.mark.anyio


async def hand_over(party, *numbers, bot="standard"):
    for seat in numbers:
        await seats.hand_to_bot(party.hall, party.referee, seat, bot)


async def test_a_bot_plays_its_seat_and_leaves_the_partys_decision_to_a_person(hall, bots, seat_party):
    party = await seat_party()
    await hand_over(party, 1)
    await party.choose("rest", "tent")
    table = await party.until(lambda table: table.version == 4)
    assert (table.prompt(0).kind, table.waiting_for) == ("dig.go-on", [0, 1])
    assert await hall.database.read(bot_turns.next_due) is None


@pytest.mark.parametrize(("game", "bot"), [("dig", "standard"), ("dig", "random"), ("witless", "standard")])
async def test_bots_alone_finish_a_game_even_if_their_thinking_throws(hall, bots, seat_party, game, bot):
    party = await seat_party(game)
    await hand_over(party, 0, 1, bot=bot)
    await party.until(lambda table: table.over)
    assert await hall.database.read(bot_turns.next_due) is None


async def test_bots_pause_only_when_no_person_plays(open_hall, seat_party):
    party = await seat_party(hall=open_hall(bot_pause=3600))
    await hand_over(party, 0)
    assert await party.hall.database.read(bot_turns.next_due) <= now()
    await hand_over(party, 1)
    assert await party.hall.database.read(bot_turns.next_due) > now() + timedelta(minutes=50)


async def test_a_turn_is_claimed_once_and_played_after_its_claimer_dies(hall, open_hall, seat_party):
    party = await seat_party()
    await hand_over(party, 1)
    claims = [await hall.database.write(bot_turns.claim, now(), now() + timedelta(days=1), 5) for _node in range(2)]
    assert claims == [[party.id], []]

    party.hall = open_hall()
    running = asyncio.create_task(run_bots(party.hall))
    table = await party.until(lambda table: table.waiting_for == [0])
    running.cancel()
    assert [entry.seat for entry in table.journal[1:]] == [1, 1]


async def test_a_bot_that_meets_a_broken_rule_waits_for_the_referee(hall, bots, seat_party):
    party = await seat_party("mine")
    await hand_over(party, 0)
    await party.until(lambda table: table.fault)
    assert await hall.database.read(bot_turns.next_due) is None
    with pytest.raises(RuleFailed):
        await play.skip_failed_step(hall, party.referee)
    await play.skip_failed_step(hall, party.referee)
    assert (await party.until(lambda table: table.waiting_for == [1])).version == 3


async def test_the_worker_is_a_process_that_is_replaced_when_it_dies(hall, seat_party):
    party = await seat_party()
    others = set(multiprocessing.active_children())
    hall.worker = Worker()
    first = await play.hint(hall, party.seats[0], 0)
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    assert await play.hint(hall, party.seats[0], 0) == first


async def test_a_bot_thinks_while_a_slow_file_is_being_read(hall, seat_party):
    party, file_is_read = await seat_party(), threading.Event()
    reading = asyncio.create_task(hall.worker.run(file_is_read.wait))
    await asyncio.sleep(0)
    try:
        assert await asyncio.wait_for(play.hint(hall, party.seats[0], 0), 60)
        assert not reading.done()
    finally:
        file_is_read.set()
        await reading
