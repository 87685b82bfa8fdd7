import pytest

from app.kernel.errors import CannotUndo
from tests.support.dig import DIG
from tests.support.table import Table


def test_undo_goes_back_answer_by_answer_while_versions_rise():
    table = Table(DIG).choose("rest", "inn").undo()
    assert (table.world.gold, table.match.version) == ([2], 3)
    table.undo()
    assert (table.world.gold, table.match.version) == ([0], 4)
    with pytest.raises(CannotUndo):
        table.undo()


@pytest.mark.parametrize("work", ["dig", "search"])
def test_a_roll_or_a_draw_cannot_be_taken_back(work):
    with pytest.raises(CannotUndo, match="rolled or a card"):
        Table(DIG, 2).choose(work).undo()


def test_undo_keeps_another_seats_later_roll_and_open_prompt():
    table = Table(DIG, 2).choose("rest", seat=0).choose("dig", seat=1)
    dug, open_prompt = table.world.gold[1], table.prompt(1).id
    table.undo(0)
    assert (table.world.gold, table.prompt(1).id) == ([0, dug], open_prompt)


def test_one_undo_does_not_bring_back_what_another_took_back():
    table = Table(DIG, 2).choose("rest", seat=0).choose("rest", seat=1).undo(0).undo(1)
    assert table.world.gold == [0, 0]


def test_a_spent_prompt_id_does_not_return():
    table = Table(DIG)
    spent = table.prompt().id
    assert table.choose("rest").undo().prompt().id != spent


def test_an_answer_stands_once_another_player_has_acted_on_it():
    table = Table(DIG, 2).choose("rest", "tent", seat=0).choose("rest", "tent", "stay", seat=1)
    with pytest.raises(CannotUndo, match="Another player"):
        table.undo(0)
