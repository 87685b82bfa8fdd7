from datetime import timedelta

import pytest

from app.services import Access, NotAllowed, NotFound, Status, TooMany, clocks, dice, screens, sequels

pytestmark = pytest.mark.anyio


async def test_typing_a_tvs_code_gives_it_the_screens_link_and_no_other(hall, open_hall, seat_party):
    party, tv = await seat_party(), await screens.start_pairing(hall)
    assert (await screens.pairing(hall, tv.secret)).access is None
    with pytest.raises(NotAllowed):
        await screens.pair(hall, party.watcher, tv.code)
    await screens.pair(hall, party.seats[1], f" {tv.code[:2]}-{tv.code[2:]} ".lower())
    table = await party.table()
    assert list((await screens.pairing(open_hall(), tv.secret)).access.links(table)) == ["screen"]
    assert table.night.has_screen
    with pytest.raises(NotFound):
        await screens.pair(hall, (await seat_party()).referee, tv.code)


async def test_a_code_lapses(hall, seat_party, monkeypatch):
    party, tv = await seat_party(), await screens.start_pairing(hall)
    monkeypatch.setattr(screens, "PAIRING_LASTS", timedelta(0))
    assert await screens.pairing(hall, tv.secret) is None
    with pytest.raises(NotFound):
        await screens.pair(hall, party.referee, tv.code)


async def test_wrong_codes_are_refused_and_soon_slowed(hall, seat_party):
    party = await seat_party()
    for code in ["", "ж", *["AAAA"] * 8]:
        with pytest.raises(NotFound, match="No screen shows that code"):
            await screens.pair(hall, party.referee, code)
    with pytest.raises(TooMany):
        await screens.pair(hall, party.referee, "AAAA")


async def test_anyone_seated_hides_the_invitation_and_the_referee_shows_it(hall, seat_party):
    party = await seat_party()
    assert (await screens.hide_invitation(hall, party.seats[0], hidden=True)).night.invitation_hidden
    with pytest.raises(NotAllowed):
        await screens.hide_invitation(hall, party.seats[0], hidden=False)
    assert not (await screens.hide_invitation(hall, party.referee, hidden=False)).night.invitation_hidden


async def test_the_next_game_carries_the_screen_the_phones_and_the_rooms_ways(hall, seat_party):
    party = await seat_party()
    screen = Access.to(await dice.set_for_table(hall, party.referee, real=True), "screen")
    await screens.hide_invitation(hall, party.referee, hidden=True)
    await clocks.pause(hall, party.referee)
    with pytest.raises(NotAllowed):
        await sequels.next_game(hall, party.seats[0], "runebound")

    following = await hall.table((await sequels.next_game(hall, party.referee, "runebound")).table_id)
    carried = [list((await sequels.follow(hall, access)).links(following)) for access in (*party.seats, screen)]
    assert carried == [["seat-0"], ["seat-1"], ["screen"]]
    assert ((await party.table()).status, following.status) == (Status.ABANDONED, Status.LOBBY)
    assert (following.night.real_dice, following.night.invitation_hidden, following.paused) == (True, True, False)


async def test_those_for_whom_the_next_game_has_no_seat_watch(hall, seat_party):
    party = await seat_party("runebound", players=4)
    following = await hall.table((await sequels.next_game(hall, party.referee, "dig")).table_id)
    assert list((await sequels.follow(hall, party.seats[3])).links(following)) == ["watch"]
