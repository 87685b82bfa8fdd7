import asyncio

import pytest

from app.kernel import ENGLISH, IllegalAnswer, StalePrompt
from app.kernel.errors import CannotUndo
from app.services import Access, Conflict, NotAllowed, RuleFailed, Status, UnknownToken, play

pytestmark = pytest.mark.anyio


def gold(table):
    return table.match.view(None).gold


async def test_a_refused_answer_changes_nothing(hall, seat_party):
    party = await seat_party()
    before = await party.table()
    prompt = before.prompt(0).id
    for access, prompt_id, option, refusal in [
        (Access(party.id, ("guess",)), "stale", "fly", UnknownToken),
        (party.seats[1], "stale", "fly", NotAllowed),
        (party.referee, prompt, "rest", NotAllowed),
        (party.seats[0], "stale", "fly", StalePrompt),
        (party.seats[0], prompt, "fly", IllegalAnswer),
    ]:
        with pytest.raises(refusal):
            await play.answer(hall, access, 0, prompt_id, option)
    assert await party.table() is before


async def test_answers_given_at_once_all_land_and_a_double_click_lands_once(hall, seat_party):
    party = await seat_party(players=3)
    table = await party.table()
    clicks = [play.answer(hall, party.seats[seat], seat, table.prompt(seat).id, "rest") for seat in (0, 1, 0, 2)]
    results = await asyncio.gather(*clicks, return_exceptions=True)
    assert [isinstance(result, StalePrompt) for result in results] == [False, False, True, False]
    assert gold(await party.table()) == [2, 2, 2]


async def test_undo_appends_a_version_and_keeps_another_seats_answer(hall, seat_party):
    party = await seat_party()
    first_prompt = (await party.table()).prompt(0).id
    await party.choose("rest", seat=0)
    assert play.can_undo(await party.choose("rest", seat=1), 0)
    table = await play.undo(hall, party.seats[0], 0)
    assert (table.version, gold(table)) == (3, [0, 2])
    assert table.prompt(0).id != first_prompt
    assert not play.can_undo(table, 0)


async def test_undo_stops_at_a_roll(hall, seat_party):
    party = await seat_party()
    assert not play.can_undo(await party.choose("dig"), 0)
    with pytest.raises(CannotUndo):
        await play.undo(hall, party.seats[0], 0)


async def test_a_double_click_on_undo_takes_back_one_answer(hall, seat_party):
    party = await seat_party("mine")
    await party.choose("pace", "pace")
    await play.undo(hall, party.seats[0], 0, version=2)
    with pytest.raises(CannotUndo):
        await play.undo(hall, party.seats[0], 0, version=2)
    assert gold(await party.table()) == [1, 0]


async def test_undo_reaches_back_past_a_full_snapshot_after_a_restart(open_hall, seat_party):
    party = await seat_party("mine")
    await party.choose(*["pace"] * 34)
    restarted = open_hall()
    for _ in range(4):
        table = await play.undo(restarted, party.seats[0], 0)
    assert gold(table) == [30, 0]


async def test_a_rule_that_throws_leaves_the_game_as_it_was_and_tells_no_secret(seat_party):
    party = await seat_party("mine")
    for _click in range(2):
        with pytest.raises(RuleFailed, match=r"twist\.cave-in") as failed:
            await party.choose("descend")
    table = await party.table()
    assert (table.version, gold(table)) == (0, [0, 0])
    assert [ENGLISH.say(message.event.words()) for message in table.messages] == [str(failed.value)]
    assert "secret" not in str(failed.value)
    assert (await party.choose("walk-on")).fault is None


async def test_the_referee_skips_each_step_that_throws_and_the_log_says_so(hall, open_hall, seat_party):
    party = await seat_party("mine")
    with pytest.raises(Conflict):
        await play.skip_failed_step(hall, party.referee)
    with pytest.raises(RuleFailed):
        await party.choose("descend")
    with pytest.raises(NotAllowed):
        await play.skip_failed_step(hall, party.seats[0])
    with pytest.raises(RuleFailed):
        await play.skip_failed_step(hall, party.referee)

    table = await play.skip_failed_step(open_hall(), party.referee)
    assert (table.fault, gold(table)) == (None, [3, 0])
    assert [told.event.kind for told in table.journal[-1].told].count("kernel.step-skipped") == 2


async def test_conceding_ends_the_game(hall, seat_party):
    party = await seat_party()
    prompt = (await party.table()).prompt(1).id
    with pytest.raises(NotAllowed):
        await play.concede(hall, party.watcher, 0)
    table = await play.concede(hall, party.seats[0], 0)
    assert (table.status, table.match.result.outcome, table.waiting_for) == (Status.FINISHED, "defeat", [])
    with pytest.raises(StalePrompt):
        await play.answer(hall, party.seats[1], 1, prompt, "rest")


async def test_a_hint_is_for_the_seats_own_prompt(hall, seat_party):
    party = await seat_party("mine")
    prompt, advice = await play.hint(hall, party.seats[0], 0)
    assert (prompt, advice.option) == ((await party.table()).prompt(0).id, "descend")
    with pytest.raises(NotAllowed):
        await play.hint(hall, party.seats[1], 0)
    with pytest.raises(Conflict):
        await play.hint(hall, party.seats[1], 1)
