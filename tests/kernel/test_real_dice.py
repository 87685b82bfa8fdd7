import pytest

from app.kernel import D6, IllegalAnswer, Roll
from app.kernel.bots import bots_to_move
from app.kernel.errors import CannotUndo
from tests.support.dig import DIG, Dug
from tests.support.table import Table


def faces(table):
    return table.journal[-1].outcomes[-1].faces


def three_dice(seat=0):
    return Roll(3 * D6, Dug(0), seat)


def test_only_a_seat_with_real_dice_is_asked_for_them():
    table = Table(DIG, 2).real_dice(0).choose("dig", seat=0).choose("dig", seat=1)
    assert table.offered(0) == ["roll", *(f"face:{face}" for face in range(1, 7))]
    assert table.prompt(1).kind == "dig.sleep"
    assert table.choose("face:5").world.gold[0] == 5


def test_entered_dice_are_marked_in_the_journal_and_the_log():
    table = Table(DIG).real_dice(0).stage(three_dice()).enter(6, 1, 2)
    assert (faces(table), table.journal[-1].outcomes[0].by_hand) == ((6, 1, 2), 3)
    assert table.log()[0] == "Real dice, entered by hand: 6, 1, 2."


def test_entered_dice_use_up_their_count_and_the_seed_gives_the_rest():
    seeded = Table(DIG).stage(three_dice())
    table = Table(DIG).real_dice(0).stage(three_dice()).choose("face:6", "roll")
    assert (faces(table), table.journal[-1].outcomes[0].by_hand) == ((6, *faces(seeded)[1:]), 1)
    assert faces(table.real_dice().stage(three_dice())) == faces(seeded.stage(three_dice()))


def test_a_mistyped_die_can_be_taken_back_until_the_last_one_lands():
    table = Table(DIG).real_dice(0).stage(three_dice()).choose("face:6").undo().choose("face:1").enter(2, 3)
    assert faces(table) == (1, 2, 3)
    with pytest.raises(CannotUndo):
        table.undo()


@pytest.mark.parametrize("entered", [[1, 2], [1, 2, 3, 4], [0, 1, 2], [1, 2, 7], [1, 2, True], [1, 2, "3"], "123"])
def test_dice_that_could_not_have_been_thrown_are_refused(entered):
    with pytest.raises(IllegalAnswer):
        Table(DIG).real_dice(0).stage(three_dice()).choose("roll", free_input={"faces": entered})


def test_the_tables_roll_waits_for_a_person_and_a_bot_lets_the_seed_roll():
    table = Table(DIG, 2).real_dice(table=(0, 1)).stage(three_dice(None))
    assert (table.match.waiting_for, bots_to_move(table.match, [1])) == ([0, 1], [])
    assert table.match.advice(1).option == "roll"


def test_no_dice_ask_nothing():
    assert Table(DIG).real_dice(0).stage(Roll(0 * D6, Ignored(), 0)).halted


class Ignored(Dug, kind="test.ignored-dice"):
    seat: int = 0

    def rolled(self, game, faces):
        assert faces == ()
