"""How often the kernel asks a decision for its question and options."""

import pytest

from app.kernel import Option, Question, RuleFault, SeatDecision, Together, _
from tests.support.dig import DIG, Gain
from tests.support.table import Table

ASKED = []


class Haggle(SeatDecision, kind="test.haggle"):
    """Its last option divides by the first digger's gold."""

    doing = _("haggling")

    def question(self, game, seat):
        ASKED.append("question")
        return Question("What do you offer?")

    def options(self, game, seat):
        ASKED.append("options")
        yield Option("spend", "Spend", (Gain(seat, -1), self))
        yield Option("leave", "Leave")
        yield Option(f"share:{12 // game.world.gold[0]}", "Share")


def haggling(gold, step, players=1):
    table = Table(DIG, players)
    table.world.gold[0] = gold
    return table.stage(step).match


def test_a_new_question_and_its_options_are_worked_out_once():
    match = haggling(3, Haggle(0))
    prompt = match.prompt(0)
    ASKED.clear()
    match.answer(0, prompt.id, "spend")
    assert [option.id for option in match.prompt(0).options] == ["spend", "leave", "share:6"]
    assert ASKED == ["options", "question"]


def test_a_late_option_that_throws_fails_the_answer_that_led_to_it():
    match = haggling(1, Haggle(0))
    with pytest.raises(RuleFault, match="ZeroDivisionError"):
        match.answer(0, match.prompt(0).id, "spend")


def test_a_waiting_seats_options_follow_what_another_seat_did():
    match = haggling(3, Together({1: (Haggle(1),), 0: (Haggle(0),)}), players=2)
    assert match.prompt(1).options[-1].id == "share:4"
    match.answer(0, match.prompt(0).id, "spend")
    assert match.prompt(1).options[-1].id == "share:6"
