import pytest

from app.services import (
    Access,
    Conflict,
    NotAllowed,
    NotFound,
    RuleFailed,
    clocks,
    consent,
    lobby,
    play,
    referee,
    seats,
    tables,
    transfers,
)

pytestmark = pytest.mark.anyio


async def duel(hall):
    host = await tables.create_lobby(hall, "duel", 2, name="Ann")
    guest = await lobby.take_seat(hall, (await hall.table(host.table_id)).code, "Bo")
    return host, guest, await lobby.start(hall, host)


async def test_a_rewind_happens_once_everyone_has_agreed(hall, open_hall, seat_party):
    party = await seat_party(players=3)
    await party.choose("dig")
    request = (await consent.ask_to_rewind(hall, party.seats[0], 0, "A slip")).night.request
    table = await consent.answer(hall, party.seats[1], request.id, agree=True)
    assert (table.version, consent.undecided(table)) == (1, [2])
    table = await consent.answer(open_hall(), party.seats[2], request.id, agree=True)
    assert (table.journal[-1].rewinds_to, table.night.request) == (0, None)


@pytest.mark.parametrize(("by", "kind"), [(1, "table.declined"), (0, "table.request-withdrawn")])
async def test_one_refusal_ends_a_request(hall, seat_party, by, kind):
    party = await seat_party()
    await party.choose("dig")
    request = (await consent.ask_to_rewind(hall, party.seats[0], 0)).night.request
    with pytest.raises(Conflict, match="another request"):
        await consent.ask_for_powers(hall, party.seats[1])
    with pytest.raises(NotAllowed):
        await consent.answer(hall, party.watcher, request.id, agree=False)
    table = await consent.answer(hall, party.seats[by], request.id, agree=False)
    assert (table.version, table.messages[-1].event.kind) == (1, kind)
    with pytest.raises(NotFound):
        await consent.answer(hall, party.seats[1], request.id, agree=True)


@pytest.mark.parametrize(("game", "waits_for"), [("dig", []), ("duel", [1])])
async def test_a_friend_who_left_a_bot_in_charge_is_not_waited_for_but_an_opponent_is(
    hall, seat_party, game, waits_for
):
    party = await seat_party(game)
    await party.choose("dig")
    await seats.hand_to_bot(hall, party.seats[1], 1)
    table = await consent.ask_to_rewind(hall, party.seats[0], 0)
    assert (consent.undecided(table), table.version) == (waits_for, 1 if waits_for else 2)


@pytest.mark.parametrize(
    "replace_them",
    [
        lambda hall, access: seats.hand_to_bot(hall, access, 1),
        lambda hall, access: seats.lend(hall, access, 1, 0),
        seats.run_alone,
    ],
    ids=["bot", "loan", "alone"],
)
async def test_a_request_goes_through_when_the_last_friend_awaited_is_replaced(hall, seat_party, replace_them):
    party = await seat_party()
    await party.choose("dig")
    await consent.ask_to_rewind(hall, party.seats[0], 0)
    table = await replace_them(hall, party.referee)
    assert (table.journal[-1].rewinds_to, table.night.request) == (0, None)


async def test_a_host_who_plays_a_duel_has_no_powers_even_by_the_referees_link_alone(hall):
    host, _guest, table = await duel(hall)
    for access in (host, Access.to(table, "referee")):
        for act in (
            referee.look(hall, access, "finds", "Greed"),
            transfers.export(hall, access),
            seats.hand_to_bot(hall, access, 1),
            seats.renew_link(hall, access, 1),
            seats.lend(hall, access, 1, None),
            clocks.pause(hall, access),
        ):
            with pytest.raises(NotAllowed, match="opponent's consent"):
                await act


async def test_a_referee_who_takes_a_seat_in_a_duel_loses_the_powers_too(hall, seat_party):
    table = await (await seat_party("duel")).table()
    assert Access.to(table, "referee").has_powers(table)
    assert not Access.to(table, "referee", "seat-1").has_powers(table)


@pytest.mark.parametrize("game", ["dig", "duel"])
async def test_a_host_who_plays_only_with_bots_has_the_powers(hall, game):
    host = await tables.play_now(hall, game)
    assert host.has_powers(await hall.table(host.table_id))


async def test_an_opponent_gives_the_powers_and_can_take_them_back(hall):
    host, guest, _table = await duel(hall)
    request = (await consent.ask_for_powers(hall, host)).night.request
    assert not host.has_powers(await consent.answer(hall, host, request.id, agree=True))
    table = await consent.answer(hall, guest, request.id, agree=True)
    assert (host.has_powers(table), guest.has_powers(table)) == (True, False)

    await clocks.pause(hall, host)
    table = await consent.end_powers(hall, guest)
    assert (host.has_powers(table), table.paused) == (False, False)


async def test_ending_a_duellists_powers_returns_the_seat_that_they_borrowed_and_logs_the_stopped_clock(hall):
    host, guest, _table = await duel(hall)
    request = (await consent.ask_for_powers(hall, host)).night.request
    await consent.answer(hall, guest, request.id, agree=True)
    await clocks.set_clock(hall, host, 60)
    assert host.plays(await seats.run_alone(hall, host)) == [0, 1]

    table = await consent.end_powers(hall, guest)
    assert (host.plays(table), table.night.clock) == ([0], None)
    said = [message.event.kind for message in table.messages[-3:]]
    assert said == ["table.powers-ended", "table.loan-ended", "table.clock-removed"]


async def test_a_trusted_player_can_skip_a_step_that_throws(hall, seat_party):
    party = await seat_party("mine")
    request = (await consent.ask_for_powers(hall, party.seats[1])).night.request
    await consent.answer(hall, party.seats[0], request.id, agree=True)
    with pytest.raises(RuleFailed):
        await party.choose("descend")
    with pytest.raises(RuleFailed):  # the mine has two such steps
        await play.skip_failed_step(hall, party.seats[1])
    assert (await play.skip_failed_step(hall, party.seats[1])).version == 1


async def test_a_table_whose_referee_has_gone_can_trust_a_player_whom_the_log_then_names(hall, seat_party):
    party = await seat_party()
    request = (await consent.ask_for_powers(hall, party.seats[1])).night.request
    await consent.answer(hall, party.seats[0], request.id, agree=True)
    assert (await clocks.pause(hall, party.seats[1])).messages[-1].event.who.seat == 1
