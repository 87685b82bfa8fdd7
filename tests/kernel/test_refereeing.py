import pytest

from app.kernel import IllegalAnswer, Name, Quote, Sentence, _, joined, ngettext, phrases, save
from app.kernel.errors import BadCorrection, CannotUndo, Unplayable
from app.kernel.journal import standing
from tests.support.dig import DIG, Dig, GoHome, SetGold, Sleep, Work
from tests.support.digs import CaveIn
from tests.support.table import Table


class Bedtime(SetGold, kind="test.correct.bedtime"):
    def run(self, game):
        game.then(Sleep(self.seat))


class Undermine(SetGold, kind="test.correct.undermine"):
    def run(self, game):
        game.then(Work(self.seat), CaveIn(1))


class SendHome(SetGold, kind="test.correct.send-home"):
    def run(self, game):
        game.then(GoHome())


class Meddled(Dig):
    corrections = (SetGold, Bedtime, Undermine, SendHome)


def test_a_correction_is_logged_with_its_reason_and_takes_values_as_typed():
    table = Table(DIG, 2).correct("set-gold", seat="1", gold="7")
    assert table.world.gold == [0, 7]
    assert table.log() == ["The referee corrects the game. Digger 1 has 7 gold. Reason: A slip"]


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"seat": 2, "gold": 1}, "listed for “Digger”"),
        ({"gold": 1}, "listed for “Digger”"),
        ({"seat": 0, "gold": 21}, "from 0 to 20"),
        ({"seat": 0, "gold": "nan"}, "from 0 to 20"),
        ({"seat": 0, "gold": [1]}, "from 0 to 20"),
        ({"seat": 0, "gold": 1.5}, "whole number"),
    ],
)
def test_a_wrong_value_is_refused_by_its_fields_name(values, why):
    with pytest.raises(BadCorrection, match=why):
        Table(DIG, 2).correct("set-gold", **values)


def test_what_a_correction_triggers_interrupts_a_simultaneous_phase():
    table = Table(Meddled(), 2).choose("rest", seat=1).correct("bedtime", seat=1, gold=0)
    assert table.match.waiting_for == [1]
    table.choose("inn")
    assert [table.prompt(seat).kind for seat in (0, 1)] == ["dig.work", "dig.sleep"]


@pytest.mark.parametrize(("correction", "refusal"), [("undermine", Unplayable), ("send-home", BadCorrection)])
def test_a_correction_after_which_play_cannot_go_on_changes_nothing(correction, refusal):
    table = Table(Meddled())
    before = save(table.match)
    with pytest.raises(refusal):
        table.correct(correction, seat=0, gold=0)
    assert save(table.match) == before


def test_undoing_a_correction_keeps_the_moves_that_did_not_depend_on_it():
    table = Table(DIG, 2).correct("set-gold", seat=1, gold=7).choose("dig", seat=0)
    dug = table.world.gold[0]
    assert table.undo_correction(1).world.gold == [dug, 0]
    assert table.log()[-1] == "The referee undoes this correction: Digger 1 has 7 gold."
    with pytest.raises(CannotUndo, match="undone already"):
        table.undo_correction(1)


def test_corrections_can_be_undone_in_any_order():
    table = Table(DIG, 2).correct("set-gold", seat=0, gold=3).correct("set-gold", seat=1, gold=7)
    assert table.undo_correction(1).world.gold == [0, 7]
    assert table.undo_correction(2).world.gold == [0, 0]


def test_a_correction_that_play_has_built_on_needs_a_rewind():
    table = Table(DIG).correct("set-gold", seat=0, gold=7).choose("rest")
    with pytest.raises(CannotUndo, match="Rewind to before it"):
        table.undo_correction(1)
    assert table.rewind(0).world.gold == [0]


@pytest.mark.parametrize(
    "act",
    [
        lambda table: table.correct("set-gold", seat=1, gold=1),
        lambda table: table.correct("set-gold", seat=1, gold=1).undo_correction(),
        lambda table: table.look("finds"),
        lambda table: table.choose("tent", seat=0).rewind(1),
    ],
)
def test_a_players_undo_stops_at_any_act_of_the_referee(act):
    table = Table(DIG, 2).choose("rest", seat=0)
    act(table)
    with pytest.raises(CannotUndo):
        table.undo(0)


def test_a_look_is_logged_without_what_it_saw_and_disturbs_no_question():
    table = Table(DIG)
    asked = table.prompt().id
    assert table.match.secrets()[0].lines == ()
    assert table.look("finds") == table.world.finds.cards
    assert table.log() == ["The referee looks at a secret: what is left to find. Reason: A doubt"]
    assert table.prompt().id == asked
    with pytest.raises(IllegalAnswer):
        table.look("the future")


def test_after_a_rewind_the_same_act_gets_the_same_dice_under_a_new_prompt():
    table = Table(DIG, 2)
    asked = table.prompt(0).id
    dug = table.choose("dig", seat=0).world.gold[0]
    table.rewind(0)
    assert (table.match.version, table.world.gold) == (2, [0, 0])
    assert table.prompt(0).id != asked
    assert table.choose("dig", seat=1).choose("dig", seat=0).world.gold[0] == dug


def test_an_abandoned_line_is_kept_and_can_be_taken_up_again():
    table = Table(DIG).choose("rest", "inn").rewind(0).choose("search")
    assert [entry.version for entry in standing(table.journal)] == [0, 4]
    assert table.rewind(2).world.gold == [1]
    assert [entry.version for entry in standing(table.journal)] == [0, 1, 2]


def test_a_rewind_to_before_an_undo_brings_the_answer_back():
    table = Table(DIG).choose("rest").undo().rewind(1)
    assert (table.world.gold, [entry.version for entry in standing(table.journal)]) == ([2], [0, 1])


def test_a_finished_game_cannot_be_rewound():
    with pytest.raises(CannotUndo, match="seed is known"):
        Table(DIG).choose("rest", "tent", "leave").rewind(1)


def test_any_words_survive_the_journal():
    names = joined([Name("Ann", "hero:0", 0), Quote("Ann"), "Ann", 3], "or")
    words = Sentence(_("{who} and {count}", who=names, count=ngettext("{n} die", "{n} dice", 2)))
    assert phrases.from_json(phrases.to_json(words)) == words


@pytest.mark.parametrize("text", ["{who.upper}", "{who:>999}", "{who!r}", "{nobody}", "{}", "{who"])
def test_stored_words_hold_only_plain_placeholders(text):
    with pytest.raises(ValueError, match=r"placeholder|expected"):
        phrases.from_json({"text": text, "plural": None, "values": {"who": "Ann"}})
