import asyncio
import threading

import pytest
from sqlalchemy import event, func, select, update

from app.db import moves
from app.db.models import MoveRow, PackRow
from app.kernel import StalePrompt, UnreadableSave
from app.services import NotFound, chat, listings, play, seats
from tests.support.dig import Dig

pytestmark = pytest.mark.anyio


async def test_a_table_reads_back_whole_after_a_restart(hall, open_hall, seat_party):
    party = await seat_party("crew", options={"purse": "4"}, seed=-(10**30))
    await party.choose("search", "inn")
    await chat.say(hall, party.seats[1], "Привет")
    await seats.rename(hall, party.seats[0], 0, "Zoë")
    await seats.knock(hall, party.code, 1)
    kept, read = vars(await party.table()).copy(), vars(await open_hall().table(party.id)).copy()
    assert read.pop("match").state == kept.pop("match").state
    assert read == kept


async def test_nobody_sees_a_move_before_it_is_committed(hall, seat_party):
    party = await seat_party()
    committing, may_commit = threading.Event(), threading.Event()
    event.listen(hall.database.engine, "commit", lambda _connection: committing.set() or may_commit.wait(30))
    answering = asyncio.create_task(party.choose("rest"))
    await asyncio.to_thread(committing.wait, 30)
    meanwhile, acknowledged = await party.table(), answering.done()
    may_commit.set()
    assert (meanwhile.version, meanwhile.match.view(None).gold, acknowledged) == (0, [0, 0], False)
    assert (await answering).version == 1


async def test_a_write_that_fails_leaves_no_trace(hall, seat_party):
    party = await seat_party()

    def disk_full(_connection, _cursor, statement, *_rest):
        if statement.startswith("INSERT INTO moves"):
            raise OSError("disk full")

    event.listen(hall.database.engine, "before_cursor_execute", disk_full)
    with pytest.raises(OSError, match="disk full"):
        await party.choose("rest")
    event.remove(hall.database.engine, "before_cursor_execute", disk_full)
    assert (await party.table()).version == 0
    assert (await party.choose("rest")).match.view(None).gold == [2, 0]


async def test_a_node_that_is_behind_retries_on_the_newer_table(open_hall, seat_party):
    party = await seat_party()
    second, third = open_hall(), open_hall()
    old = await second.table(party.id)
    await third.table(party.id)
    await party.choose("rest", seat=0)
    table = await play.answer(second, party.seats[1], 1, old.prompt(1).id, "rest")
    assert (table.version, table.match.view(None).gold) == (2, [2, 2])
    with pytest.raises(StalePrompt):
        await play.answer(third, party.seats[0], 0, old.prompt(0).id, "rest")


async def test_only_the_tables_used_last_stay_in_memory(open_hall, seat_party):
    small = open_hall(cached_tables=2)
    first, second = await seat_party(hall=small), await seat_party(hall=small)
    kept_second, kept_first = await second.table(), await first.table()
    await seat_party(hall=small)
    assert await first.table() is kept_first
    assert await second.table() is not kept_second
    assert (await second.choose("rest")).version == 1


async def test_a_table_that_a_page_has_open_stays_in_memory(open_hall, seat_party):
    small = open_hall(cached_tables=1)
    watched = await seat_party(hall=small)
    kept = await watched.table()
    with small.feed.subscribe(kept.id):
        for _other in range(3):
            await seat_party(hall=small)
        assert await watched.table() is kept


async def test_every_snapshot_is_kept_and_most_are_small(hall, seat_party):
    party = await seat_party("mine")
    saves = [(await party.table()).snapshot.saved]
    saves += [(await party.choose("pace")).snapshot.saved for _ in range(40)]
    assert [(await hall.database.read(moves.snapshot_at, party.id, at)).saved for at in range(41)] == saves
    sizes = await hall.database.read(lambda session: session.scalars(select(func.length(MoveRow.snapshot))).all())
    assert [version for version, size in enumerate(sizes) if size > sizes[0] / 2] == [0, 32]


async def test_a_table_keeps_its_pack_when_the_game_changes_and_a_pack_is_stored_once(hall, open_hall, seat_party):
    class Revised(Dig):
        def built_in_data(self):
            return {"finds": ["a shoe"]}

    old, _another = await seat_party(), await seat_party()
    upgraded = open_hall([Revised()])
    new = await seat_party(hall=upgraded)
    assert (await upgraded.table(old.id)).content == {"finds": ["a map", "a lamp", "a rope"]}
    assert (await new.table()).content == {"finds": ["a shoe"]}
    assert await hall.database.read(lambda session: session.scalar(select(func.count(PackRow.digest)))) == 2


async def test_a_damaged_table_says_so_and_hides_no_other(hall, open_hall, seat_party):
    damaged, sound = await seat_party(), await seat_party()
    damage = update(MoveRow).where(MoveRow.table_id == damaged.id).values(snapshot=b"rubbish")
    await hall.database.write(lambda session: session.execute(damage))
    restarted = open_hall()
    with pytest.raises(UnreadableSave, match="damaged"):
        await restarted.table(damaged.id)
    page = await listings.all_tables(restarted)
    assert [listing.table.id for listing in page.listings] == [sound.id]


@pytest.mark.parametrize("table_id", ["missing", "", "\0", "\ud800", "x" * 1000])
async def test_an_unknown_id_is_not_found(hall, table_id):
    with pytest.raises(NotFound):
        await hall.table(table_id)
