import asyncio

import pytest

from app.kernel import ENGLISH, BadSetup
from app.services import Access, BadInput, Conflict, NotAllowed, NotFound, Status, lobby, play, tables

pytestmark = pytest.mark.anyio


@pytest.fixture
async def maker(hall):
    return await tables.create_lobby(hall, "crew", 3, name="Ann", options={"purse": "4"})


@pytest.fixture
async def code(hall, maker):
    return (await hall.table(maker.table_id)).code


def names(table):
    return [ENGLISH.say(seat.label) for seat in table.seats]


async def test_friends_join_by_code_pick_characters_and_start_with_a_bot(hall, maker, code):
    friend = await lobby.take_seat(hall, f" {code[:3]}-{code[3:]} ".lower(), "Bo", character="vole")
    await lobby.pick_character(hall, maker, 0, "mole")
    table = await lobby.start(hall, friend)
    assert (table.status, names(table)) == (Status.PLAYING, ["Ann", "Bo", "Bot 3"])
    assert [table.match.view(seat).hand for seat in range(3)] == [["mole"], ["vole"], []]
    assert table.match.view(None).gold == [4, 4, 4]
    assert (maker.is_referee(table), friend.is_referee(table), friend.seats(table)) == (True, False, [1])
    assert await lobby.start(hall, maker) is table


async def test_one_person_holds_several_seats(hall, maker, code):
    second = await lobby.take_seat(hall, code, "Ann", seat=2)
    both = Access(maker.table_id, maker.tokens + second.tokens)
    table = await lobby.start(hall, both)
    for seat in both.seats(table):
        table = await play.answer(hall, both, seat, table.prompt(seat).id, "rest")
    assert table.match.view(None).gold == [6, 4, 6]


async def test_two_people_cannot_take_one_seat(hall, maker, code):
    sitting = [lobby.take_seat(hall, code, name, seat=1) for name in ("Bo", "Cy")]
    results = await asyncio.gather(*sitting, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["Access", "Conflict"]


async def test_a_character_must_exist_and_be_free(hall, maker, code):
    await lobby.pick_character(hall, maker, 0, "mole")
    for character in ("mole", "dragon"):
        with pytest.raises(BadSetup):
            await lobby.take_seat(hall, code, "Bo", character=character)
    assert (await hall.table(maker.table_id)).seats[1].open


async def test_a_player_arranges_their_own_seat_and_bots_but_only_the_referee_anothers(hall, maker, code):
    friend = await lobby.take_seat(hall, code, "Bo")
    await lobby.seat_bot(hall, friend, 2)
    assert (await lobby.pick_character(hall, friend, 2, "badger")).seats[2].character == "badger"
    for arrange in (lobby.leave_seat, lobby.seat_bot):
        with pytest.raises(NotAllowed):
            await arrange(hall, friend, 0)
    table = await lobby.leave_seat(hall, maker, 1)
    assert table.seats[1].open
    with pytest.raises(NotFound):
        await tables.open_link(hall, friend.tokens[0])
    with pytest.raises(NotAllowed):
        await lobby.start(hall, Access.to(table, "watch"))


async def test_seats_come_and_go_within_the_games_range_but_not_from_under_a_person(hall, maker, code):
    await lobby.take_seat(hall, code, "Bo")
    assert len((await lobby.resize(hall, maker, 2)).seats) == 2
    with pytest.raises(Conflict):
        await lobby.resize(hall, maker, 1)
    with pytest.raises(BadSetup):
        await lobby.resize(hall, maker, 10**12)
    assert [seat.open for seat in (await lobby.resize(hall, maker, 3)).seats] == [False, False, True]


async def test_a_latecomer_takes_over_a_bot_but_never_a_person(hall, maker, code):
    await lobby.start(hall, maker)
    for name in ("Bo", "Cy"):
        await lobby.take_seat(hall, code, name)
    table = await hall.table(maker.table_id)
    assert (names(table), table.bots_to_move) == (["Ann", "Bo", "Cy"], [])
    with pytest.raises(Conflict, match="Every seat"):
        await lobby.take_seat(hall, code, "Di")
    with pytest.raises(Conflict, match="already started"):
        await lobby.leave_seat(hall, maker, 1)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Łucja \n Ёлкина ", "Łucja Ёлкина"),
        ("<b>{x}</b>", "<b>{x}</b>"),
        ("a\0\u202eb\ud800", "ab"),
        ("👩\u200d🚀 مريم", "👩\u200d🚀 مريم"),
    ],
)
async def test_a_name_is_one_line_of_text_in_any_script(hall, open_hall, maker, code, typed, kept):
    await lobby.take_seat(hall, code, typed)
    assert names(await open_hall().table(maker.table_id))[1] == kept


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "x" * 31])
async def test_an_empty_or_long_name_is_refused(hall, code, name):
    with pytest.raises(BadInput):
        await lobby.take_seat(hall, code, name)


async def test_a_wrong_code_or_seat_is_not_found(hall, code):
    for typed, seat in [("AAAAAA", None), ("", None), (code, 3), (code, -1)]:
        with pytest.raises(NotFound):
            await lobby.take_seat(hall, typed, "Bo", seat)
