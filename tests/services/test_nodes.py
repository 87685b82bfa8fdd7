"""Two halls on one PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import delete, event
from sqlalchemy.exc import OperationalError

from app.db.models import TableRow
from app.kernel import StalePrompt
from app.services import NotFound, NotSaved, Person, Signal, UnknownToken, chat, clocks, listings, play, seats, tables
from app.services.bots import run_bots
from app.services.events import TimeUp

pytestmark = pytest.mark.anyio


@pytest.fixture
def hall(open_hall, postgres_url):
    return open_hall(database_url=postgres_url)


@pytest.fixture
def other(open_hall, postgres_url):
    """It is not listening, so whatever it knows, it has had to ask."""
    return open_hall(database_url=postgres_url)


@asynccontextmanager
async def running(*jobs):
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        async with asyncio.timeout(30):
            yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


def cut_connections(postgres, hall):
    where = f"datname = '{hall.database.engine.url.database}'"
    postgres.execute(f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE {where}")


async def test_a_prompt_read_on_one_node_is_answered_at_once_on_the_other(hall, other, seat_party):
    party = await seat_party("mine")
    for version in range(1, 7):
        reader, taker = (hall, other) if version % 2 else (other, hall)
        prompt = (await reader.table(party.id)).prompt(0)
        assert (await play.answer(taker, party.seats[0], 0, prompt.id, "pace")).version == version
    await other.table(party.id)
    prompt = (await party.choose("pace")).prompt(0)
    assert (await play.answer(other, party.seats[0], 0, prompt.id, "pace")).match.view(None).gold[0] == 8


async def test_racing_answers_to_one_prompt_land_once_and_those_to_different_ones_all_land(hall, other, seat_party):
    party = await seat_party()
    table = await other.table(party.id)
    answers = [
        play.answer(node, party.seats[seat], seat, table.prompt(seat).id, "rest")
        for seat in (0, 1)
        for node in (hall, other, hall, other)
    ]
    outcomes = await asyncio.gather(*answers, return_exceptions=True)
    assert sum(isinstance(outcome, StalePrompt) for outcome in outcomes) == 6
    for node in (hall, other):
        table = await node.table(party.id)
        assert (table.version, table.match.view(None).gold) == (2, [2, 2])


async def test_a_voided_link_is_void_everywhere_and_a_deleted_table_gone(hall, other, seat_party):
    party = await seat_party()
    prompt = (await other.table(party.id)).prompt(0)
    await seats.renew_link(hall, party.referee, 0)
    with pytest.raises(UnknownToken):
        await play.answer(other, party.seats[0], 0, prompt.id, "rest")
    await seats.renew_link(hall, party.referee, 1)
    with pytest.raises(UnknownToken):
        await play.hint(other, party.seats[1], 1)
    await hall.database.write(lambda session: session.execute(delete(TableRow)))
    with pytest.raises(NotFound):
        await other.table(party.id)


async def test_an_act_that_changes_nothing_on_a_stale_table_is_done_on_the_newer_one(hall, other, seat_party):
    party = await seat_party()
    await other.table(party.id)
    await clocks.pause(hall, party.referee)
    await clocks.resume(other, party.referee)
    assert not (await party.table()).paused


async def test_viewers_hear_of_moves_and_pings_and_catch_up_after_a_lost_connection(postgres, hall, other, seat_party):
    party = await seat_party("mine")
    with other.feed.subscribe(party.id) as viewer:
        async with running(other.follow_other_nodes()):
            await viewer.wait()  # it has begun to listen
            await party.choose("pace")
            assert await viewer.wait() == []
            assert (await other.table(party.id)).version == 1

            spot = {"at": [1.5, 2], "note": "é\0" * 200}
            await chat.share(hall, party.seats[0], "ping", spot)
            assert await viewer.wait() == [Signal(Person(0), "ping", spot)]
            await chat.share(other, party.seats[1], "ruler", None)
            await chat.share(hall, party.seats[0], "last", None)
            heard = []
            while "last" not in heard:
                heard += [signal.name for signal in await viewer.wait()]
            assert heard == ["ruler", "last"]

            cut_connections(postgres, hall)
            await party.choose("pace")
            await viewer.wait()
            assert (await other.table(party.id)).version == 2


async def test_each_bot_move_and_each_nudge_happens_once(hall, other, seat_party):
    by_bots, timed = await seat_party(), await seat_party()
    for seat in (0, 1):
        await seats.hand_to_bot(hall, by_bots.referee, seat)
    await clocks.set_clock(hall, timed.referee, 10)

    def overdue(table):
        long_ago = table.created_at - timedelta(hours=1)
        asked = tuple(replace(each, since=long_ago) for each in table.night.asked)
        return table.with_night(asked=asked, clock=replace(table.night.clock, set_at=long_ago))

    await hall.change(timed.id, overdue)
    async with running(*(job for node in (hall, other) for job in (node.follow_other_nodes(), run_bots(node)))):
        played = await by_bots.until(lambda table: table.over)
        nudged = await timed.until(lambda table: not table.alarms)
    worked = sorted(entry.seat for entry in played.journal if entry.decision == "dig.work")
    assert worked == sorted([0, 1] * played.match.view(None).day)
    assert [message.event.who.seat for message in nudged.messages if isinstance(message.event, TimeUp)] == [0, 1]


async def test_nodes_agree_on_a_key_and_a_pack_that_both_make_at_once(hall, other):
    nodes = (hall, other, hall, other)
    assert len(set(await asyncio.gather(*map(listings.host_key, nodes)))) == 1
    made = await asyncio.gather(*(tables.create_started(node, "dig", 2) for node in nodes))
    assert len({table.id for table in made}) == 4


async def test_a_commit_whose_answer_is_lost_is_neither_repeated_nor_called_unsaved(postgres, hall, seat_party):
    party = await seat_party("mine")

    def commit_then_cut(connection):
        if connection.get_execution_options().get("writing"):
            connection.connection.cursor().execute("COMMIT; BEGIN")
            cut_connections(postgres, hall)

    event.listen(hall.database.engine, "commit", commit_then_cut)
    with pytest.raises(OperationalError) as failure:
        await party.choose("pace")
    event.remove(hall.database.engine, "commit", commit_then_cut)
    assert not isinstance(failure.value, NotSaved)
    assert (await party.table()).match.view(None).gold[0] == 1


@pytest.mark.parametrize("code", ["internal_error", "disk_full", "read_only_sql_transaction"])
async def test_a_failing_disk_is_an_outage_and_only_a_failed_commit_is_in_doubt(hall, seat_party, code):
    party = await seat_party("mine")
    for moment, certain in (("IMMEDIATE", True), ("DEFERRED", False)):
        with hall.database.engine.begin() as connection:
            connection.exec_driver_sql(f"""
                DROP FUNCTION IF EXISTS fail CASCADE;
                CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {code}; END';
                CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON moves DEFERRABLE INITIALLY {moment}
                FOR EACH ROW EXECUTE FUNCTION fail()""")
        with pytest.raises(OperationalError) as failure:
            await party.choose("pace")
        assert isinstance(failure.value, NotSaved) is certain
        assert (await party.table()).version == 0
