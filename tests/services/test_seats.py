from datetime import timedelta

import pytest

from app.kernel import ENGLISH
from app.services import NotAllowed, NotFound, TooMany, UnknownToken, seats, tables

pytestmark = pytest.mark.anyio


def last_notice(table):
    return ENGLISH.say(table.messages[-1].event.words())


async def test_a_seat_goes_to_a_bot_and_comes_back(hall, seat_party):
    party = await seat_party()
    with pytest.raises(NotAllowed):
        await seats.hand_to_bot(hall, party.seats[0], 1)
    table = await seats.hand_to_bot(hall, party.referee, 1)
    assert (table.bots_to_move, table.version, last_notice(table)) == ([1], 0, "A bot now plays for Player 2.")
    assert (await seats.take_back(hall, party.seats[1], 1)).bots_to_move == []


async def test_a_new_link_voids_the_old(hall, seat_party):
    party = await seat_party()
    with pytest.raises(NotAllowed):
        await seats.renew_link(hall, party.seats[1], 0)
    renewed = await seats.renew_link(hall, party.seats[0], 0)
    with pytest.raises(UnknownToken):
        await party.choose("rest")
    with pytest.raises(NotFound):
        await tables.open_link(hall, party.seats[0].tokens[0])
    party.seats[0] = await tables.open_link(hall, renewed.tokens[0])
    assert (await party.choose("rest")).version == 1


async def test_a_player_who_lost_their_link_is_let_in_by_someone_seated(hall, seat_party):
    party = await seat_party()
    knock, rival = await seats.knock(hall, party.code, 0), await seats.knock(hall, party.code, 0)
    assert seats.admission(await party.table(), knock.secret) is None
    with pytest.raises(NotAllowed):
        await seats.answer_knock(hall, party.watcher, knock.id, let_in=True)

    table = await seats.answer_knock(hall, party.seats[1], knock.id, let_in=True)
    assert seats.admission(table, knock.secret).seats(table) == [0]
    assert party.seats[0].seats(table) == []
    assert last_notice(table) == "Player 2 lets Player 1 back in on a new device."
    assert seats.admission(table, rival.secret) is None
    with pytest.raises(NotAllowed):
        seats.admission(table, knock.id)
    with pytest.raises(NotFound):
        await seats.answer_knock(hall, party.referee, knock.id, let_in=True)


async def test_a_knock_that_is_turned_away_changes_no_link(hall, seat_party):
    party = await seat_party()
    knock = await seats.knock(hall, party.code, 0)
    table = await seats.answer_knock(hall, party.seats[0], knock.id, let_in=False)
    with pytest.raises(NotAllowed):
        seats.admission(table, knock.secret)
    assert party.seats[0].seats(table) == [0]


async def test_knocks_are_limited_and_lapse(hall, seat_party, monkeypatch):
    party = await seat_party()
    knocks = [await seats.knock(hall, party.code, 0) for _ in range(seats.MOST_KNOCKS)]
    with pytest.raises(TooMany):
        await seats.knock(hall, party.code, 0)
    monkeypatch.setattr("app.services.table.now", lambda: knocks[-1].asked_at + timedelta(minutes=16))
    with pytest.raises(NotAllowed):
        seats.admission(await party.table(), knocks[-1].secret)
    await seats.knock(hall, party.code, 0)
    assert len((await party.table()).knocks) == 1
