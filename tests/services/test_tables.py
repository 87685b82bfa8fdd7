import pytest

from app.kernel import ENGLISH, StalePrompt
from app.services import Conflict, NotAllowed, Status, listings, lobby, play, seats, sequels, tables

pytestmark = pytest.mark.anyio


async def test_play_now_seats_one_person_among_bots(hall):
    access = await tables.play_now(hall, "dig")
    table = await hall.table(access.table_id)
    assert (access.seats(table), access.is_referee(table), table.bots_to_move) == ([0], True, [1])


async def test_the_same_seed_deals_the_same_game_and_no_seed_a_new_one(seat_party):
    seeds = [(await (await seat_party(seed=seed)).table()).match.state.seed for seed in (0, 0, 1, None, None)]
    assert seeds[0] == seeds[1]
    assert len(set(seeds)) == 4


async def test_only_the_referee_abandons_a_table_where_others_play(hall, seat_party):
    party, solo = await seat_party(), await seat_party(players=1)
    prompt = (await party.table()).prompt(0).id
    with pytest.raises(NotAllowed):
        await tables.abandon(hall, party.seats[0])
    table = await tables.abandon(hall, party.referee)
    assert (table.status, table.waiting_for, table.prompt(0)) == (Status.ABANDONED, [], None)
    with pytest.raises(StalePrompt):
        await play.answer(hall, party.seats[0], 0, prompt, "rest")
    assert (await tables.abandon(hall, solo.seats[0])).over


async def test_a_rematch_carries_each_person_to_their_own_seat_at_one_new_table(hall, seat_party):
    party = await seat_party("crew", options={"purse": "4"}, seed=7)
    await seats.rename(hall, party.seats[1], 1, "Bo")
    with pytest.raises(Conflict):
        await sequels.rematch(hall, party.seats[0])
    await play.concede(hall, party.seats[0], 0)
    with pytest.raises(NotAllowed):
        await sequels.rematch(hall, party.watcher)

    carried = [await sequels.rematch(hall, access) for access in (*party.seats, party.referee, party.watcher)]
    table = await hall.table((await party.table()).rematch)
    assert [list(access.links(table)) for access in carried] == [["seat-0"], ["seat-1"], ["referee"], ["watch"]]
    assert (table.status, table.options, table.chosen_seed) == (Status.LOBBY, {"purse": "4"}, None)
    assert table.seats[1].name == "Bo"
    assert party.seats[0].links(table) == {}


async def test_someone_whose_seat_at_the_rematch_has_gone_to_another_may_only_watch(hall, seat_party):
    party = await seat_party()
    await play.concede(hall, party.seats[0], 0)
    table = await lobby.leave_seat(hall, await sequels.rematch(hall, party.referee), 1)
    await lobby.take_seat(hall, table.code, "Cy")
    late = await sequels.rematch(hall, party.seats[1])
    assert list(late.links(await hall.table(table.id))) == ["watch"]


async def test_a_rematch_with_only_bots_starts_at_once(hall):
    access = await tables.play_now(hall, "dig")
    await play.concede(hall, access, 0)
    table = await hall.table((await sequels.rematch(hall, access)).table_id)
    assert (table.status, table.bots_to_move) == (Status.PLAYING, [1])


async def listed(hall, browser, **which):
    return [listing.table.id for listing in (await listings.your_tables(hall, browser, **which)).listings]


async def test_your_tables_are_those_visited_with_the_latest_first(hall, seat_party):
    older, newer, _unvisited = await seat_party(), await seat_party(), await seat_party()
    for access in (older.seats[0], older.referee, newer.seats[1]):
        await listings.record_visit(hall, "mine", access)
    await older.choose("rest", "tent")
    page = await listings.your_tables(hall, "mine")
    assert [(each.table.id, each.seats, each.your_move) for each in page.listings] == [
        (older.id, [0], False),
        (newer.id, [1], True),
    ]
    assert ENGLISH.say(page.listings[0].summary) == "day 1"
    assert await listed(hall, "another") == []
    await seats.renew_link(hall, newer.referee, 1)
    assert await listed(hall, "mine") == [older.id]


async def test_archiving_hides_a_table_from_one_browser_until_it_returns(hall, seat_party):
    party = await seat_party()
    for browser in ("mine", "yours"):
        await listings.record_visit(hall, browser, party.seats[0])
    await listings.archive(hall, "mine", party.id)
    assert await listed(hall, "mine") == []
    assert await listed(hall, "mine", archived=True) == await listed(hall, "yours") == [party.id]
    await listings.record_visit(hall, "mine", party.watcher)
    assert (await listed(hall, "mine"), await listed(hall, "mine", archived=True)) == ([party.id], [])


async def test_the_host_pages_through_every_table_with_a_key_that_lasts(hall, open_hall, seat_party, monkeypatch):
    monkeypatch.setattr(listings, "PAGE", 2)
    ids = [(await seat_party()).id for _ in range(3)]
    key = await listings.host_key(open_hall())
    await listings.require_host(hall, key)
    first, second = await listings.all_tables(hall), await listings.all_tables(hall, page=1)
    assert [each.table.id for each in first.listings + second.listings] == ids[::-1]
    assert (first.more, second.more) == (True, False)
    assert second.listings[0].access.is_referee(second.listings[0].table)
    for wrong in ("", "é", key[:-1]):
        with pytest.raises(NotAllowed):
            await listings.require_host(hall, wrong)
