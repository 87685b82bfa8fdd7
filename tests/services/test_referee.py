import pytest

from app.kernel import ENGLISH, StalePrompt, seed_from
from app.kernel.chance import seed_hash
from app.kernel.errors import BadCorrection, CannotUndo
from app.kernel.real_dice import Keypad
from app.services import Access, BadInput, Conflict, NotAllowed, dice, lobby, log, play, referee, seats, tables

pytestmark = pytest.mark.anyio

SET_GOLD = "dig.correct.set-gold"


async def lines(hall, table):
    entries = await log.between(hall, table, None, 0, table.version)
    return [("~" if entry.undone else "") + ENGLISH.say(told.event.words()) for entry in entries for told in entry.told]


def gold(table):
    return table.match.view(None).gold


async def test_a_correction_is_in_everyones_log_and_can_be_undone_after_a_restart(hall, open_hall, seat_party):
    party = await seat_party()
    table = await referee.correct(hall, party.referee, SET_GOLD, {"seat": "1", "gold": "9"}, "Miscounted")
    ((version, _corrected),) = referee.recent_corrections(table)
    assert gold(table) == [0, 9]

    restarted = open_hall()
    table = await referee.undo_correction(restarted, party.referee, version)
    assert (gold(table), referee.recent_corrections(table)) == ([0, 0], [])
    assert await lines(restarted, table) == [
        "~The referee corrects the game. Digger 1 has 9 gold. Reason: Miscounted",
        "The referee undoes this correction: Digger 1 has 9 gold.",
    ]


@pytest.mark.parametrize(
    ("kind", "reason", "refusal"),
    [(SET_GOLD, " ", BadInput), (SET_GOLD, "x" * 201, BadInput), ("dig.go-home", "Why not", BadCorrection)],
)
async def test_a_correction_needs_a_reason_and_must_be_one_of_the_games(hall, seat_party, kind, reason, refusal):
    party = await seat_party()
    with pytest.raises(refusal):
        await referee.correct(hall, party.referee, kind, {"seat": 0, "gold": 1}, reason)
    assert (await party.table()).version == 0


async def test_only_the_referee_has_the_powers(hall, seat_party):
    party = await seat_party()
    table = await party.choose("rest")
    for access in (party.seats[0], party.watcher):
        for act in (
            referee.correct(hall, access, SET_GOLD, {"seat": 0, "gold": 9}, "Greed"),
            referee.undo_correction(hall, access, 1),
            referee.look(hall, access, "finds", "Greed"),
            referee.rewind(hall, access, 0),
            referee.answer_for(hall, access, 1, table.prompt(1).id),
            seats.lend(hall, access, 1, 0),
            seats.run_alone(hall, access),
            dice.set_for_table(hall, access, real=True),
            dice.set_for_seat(hall, access, 1, real=True),
        ):
            with pytest.raises(NotAllowed):
                await act
    assert (await party.table()).revision == table.revision


async def test_a_rewind_strikes_out_the_abandoned_line_but_not_a_look_on_it(hall, seat_party):
    party = await seat_party()
    await party.choose("rest")
    seen = await referee.look(hall, party.referee, "finds", "Curious")
    table = await referee.rewind(hall, party.referee, 0, "Start over")
    assert sorted(seen.lines) == ["a lamp", "a map", "a rope"]
    assert await lines(hall, table) == [
        "~Digger 0 now has 2 gold.",
        "The referee looks at a secret: what is left to find. Reason: Curious",
        "The referee rewinds the game to move 0. Reason: Start over",
    ]


async def test_a_rewind_from_far_ahead_takes_its_milestones_out_of_the_story(hall, seat_party):
    party = await seat_party("mine")
    await party.choose("strike", "pace", "strike", *["pace"] * 65)
    table = await referee.rewind(hall, party.referee, 2)
    assert len(await log.milestones(hall, table, None)) == 1
    assert [entry.undone for entry in await log.between(hall, table, None, 1, 4)] == [False, False, True, True]


@pytest.mark.parametrize("to", [-1, 1, 10**30])
async def test_a_rewind_goes_only_to_an_earlier_move(hall, seat_party, to):
    party = await seat_party()
    await party.choose("rest")
    with pytest.raises(CannotUndo, match="earlier move"):
        await referee.rewind(hall, party.referee, to)


async def test_the_seed_is_shown_once_the_game_is_over_and_then_nothing_rewinds_it(hall, seat_party):
    party = await seat_party(seed=7)
    assert dice.seed(await party.choose("rest")) == dice.Seed(seed_hash(seed_from(7)), True, None, None)
    assert dice.seed(await tables.abandon(hall, party.referee)).value == seed_from(7)
    with pytest.raises(CannotUndo, match="seed is known"):
        await referee.rewind(hall, party.referee, 0)


async def test_the_referee_answers_a_private_question_only_by_the_bots_choice(hall, seat_party):
    party = await seat_party()
    table = await party.table()
    asked = table.prompt(1).id
    assert referee.open_prompt(table, 1) is None
    with pytest.raises(NotAllowed, match="may hold a secret"):
        await referee.answer_for(hall, party.referee, 1, asked, "rest")
    table = await referee.answer_for(hall, party.referee, 1, asked)
    assert (await lines(hall, table))[0] == "The referee answers for Player 2."
    with pytest.raises(StalePrompt):
        await referee.answer_for(hall, party.referee, 1, asked)


async def test_the_referee_enters_a_seats_real_dice(hall, seat_party):
    party = await seat_party()
    await dice.set_for_seat(hall, party.seats[0], 0, real=True)
    prompt = referee.open_prompt(await party.choose("dig"), 0)
    assert gold(await referee.answer_for(hall, party.referee, 0, prompt.id, "face:4")) == [4, 0]


async def test_a_tables_real_dice_leave_out_bots_and_seats_that_decline(hall, open_hall, seat_party):
    party = await seat_party(players=3)
    await dice.set_for_table(hall, party.referee, real=True)
    await dice.set_for_seat(hall, party.seats[1], 1, real=False)
    await seats.hand_to_bot(hall, party.referee, 2)
    assert (await open_hall().table(party.id)).real_dice.seats == (0,)
    assert isinstance((await party.choose("dig")).prompt(0).about, Keypad)
    assert (await party.choose("dig", seat=1)).prompt(1).kind == "dig.sleep"


async def test_in_a_duel_a_player_cannot_take_up_real_dice_alone(hall, seat_party):
    party = await seat_party("duel")
    with pytest.raises(NotAllowed):
        await dice.set_for_seat(hall, party.seats[0], 0, real=True)
    assert (await dice.set_for_seat(hall, party.referee, 0, real=True)).throws_real_dice(0)
    assert not (await dice.set_for_seat(hall, party.seats[0], 0, real=False)).throws_real_dice(0)


async def test_in_a_duel_either_player_can_put_the_tables_real_dice_away(hall, seat_party):
    party = await seat_party("duel", real_dice=True)
    assert (await dice.set_for_table(hall, party.seats[1], real=False)).real_dice.seats == ()
    with pytest.raises(NotAllowed):
        await dice.set_for_table(hall, party.seats[1], real=True)


async def test_a_borrower_plays_a_seat_but_cannot_make_it_theirs(hall, seat_party):
    party = await seat_party()
    owner, borrower = party.seats
    table = await seats.lend(hall, owner, 0, 1)
    table = await play.answer(hall, borrower, 0, table.prompt(0).id, "rest")
    assert (borrower.plays(table), borrower.seats(table), gold(table)) == ([0, 1], [1], [2, 0])
    for act in (
        seats.renew_link(hall, borrower, 0),
        play.concede(hall, borrower, 0),
        seats.lend(hall, borrower, 0, None),
    ):
        with pytest.raises(NotAllowed):
            await act
    table = await seats.take_back(hall, owner, 0)
    with pytest.raises(NotAllowed):
        await play.answer(hall, borrower, 0, table.prompt(0).id, "tent")
    assert [message.event.kind for message in table.messages] == ["table.lent", "table.loan-ended"]


async def test_a_referee_runs_the_whole_table_alone_until_someone_sits_down(hall):
    host = await tables.create_lobby(hall, "dig", 2)
    await lobby.start(hall, host)
    table = await seats.run_alone(hall, host)
    assert (host.plays(table), table.bots_to_move) == ([0, 1], [])
    assert gold(await play.answer(hall, host, 1, table.prompt(1).id, "rest")) == [0, 2]

    await lobby.take_seat(hall, table.code, "Bo", 1)
    table = await seats.take_back(hall, host, 0)
    assert (host.plays(table), table.bots_to_move) == ([], [0])
    with pytest.raises(Conflict):
        await seats.take_back(hall, Access.to(table, "referee"), 0)
