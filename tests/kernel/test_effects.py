from fractions import Fraction

import pytest
from pydantic import ValidationError

from app.kernel import (
    ENGLISH,
    Condition,
    Effect,
    Effects,
    InPlay,
    Name,
    Powers,
    RuleFault,
    Scope,
    _,
    adapter,
    added_up,
    applying,
    describe,
    modifier_parts,
    triggered,
)
from tests.support.dig import DIG
from tests.support.table import Table

LAMP = Scope(0, Name("Lamp"))


class Earn(Effect, kind="test.earn"):
    gold: int

    def apply(self, game, scope):
        game.world.gold[scope.seat] += self.gold

    def odds(self, game, scope):
        return Fraction(1, self.gold)

    def describe(self, terms):
        return _("earn {n}", n=self.gold)


class Again(Effect, kind="test.again"):
    def apply(self, game, scope):
        game.then(*applying((self,), scope))


class Rich(Condition, kind="test.rich"):
    gold: int = 2

    def holds(self, game, scope):
        return game.world.gold[scope.seat] >= self.gold

    def describe(self, terms):
        return _("you have {n}", n=self.gold)


def read(data, shape=Effects):
    return adapter(shape).validate_python(data, context={"game": "test"})


def played(*card):
    return Table(DIG).stage(*applying(read(card), LAMP))


def test_effects_happen_in_order_and_a_condition_sees_the_earlier_ones():
    bonus = {"if": {"when": "rich", "then": [{"earn": 10}], "otherwise": [{"earn": 100}]}}
    assert played({"earn": 2}, bonus).world.gold == [12]
    assert played(bonus, {"earn": 2}).world.gold == [102]
    assert (
        ENGLISH.say(describe(read([{"earn": 2}, bonus]), None))
        == "earn 2 and if you have 2, earn 10; otherwise earn 100"
    )


@pytest.mark.parametrize(("joint", "gold"), [("all", 2), ("any", 3)])
def test_conditions_combine(joint, gold):
    card = {"if": {"when": {joint: [{"rich": 1}, {"rich": 5}]}, "then": [{"earn": 1}]}}
    assert played({"earn": 2}, card).world.gold == [gold]


def test_a_choice_shows_each_branch_with_its_odds_and_bars_those_out_of_reach():
    branches = [{"label": "Sell", "then": [{"earn": 4}]}, {"label": "Invest", "needs": "rich"}, {"label": "Keep"}]
    table = played({"choose": branches})
    assert table.offered() == ["branch:0", "branch:2"]
    assert (ENGLISH.say(table.option("branch:0").detail), table.option("branch:0").odds) == ("Earn 4.", Fraction(1, 4))
    assert ENGLISH.say(table.option("branch:1").barred) == "Only if you have 2."
    assert table.choose("branch:0").world.gold == [4]


def test_a_card_that_sets_itself_off_for_ever_is_stopped_by_name():
    with pytest.raises(RuleFault, match="Lamp keeps setting itself off"):
        played("again")


def test_a_misspelt_word_gets_a_suggestion():
    with pytest.raises(ValidationError, match=r"There is no word “eran”\. Did you mean “earn”"):
        read([{"eran": 1}])


def test_powers_are_worked_out_on_asking():
    card = {
        "modifiers": [{"stat": "dig"}, {"stat": "dig", "by": 2, "when": "rich"}, {"stat": "rest"}],
        "triggers": [{"at": "dawn", "then": [{"earn": 2}]}, {"at": "dusk", "then": [{"earn": 50}]}],
    }
    table, sources = Table(DIG), [(Name("Lamp"), read(card, Powers))]
    assert [part.amount for part in modifier_parts(table.game, sources, ("dig",), LAMP)] == [1]
    table.stage(*triggered(table.game, sources, "dawn", LAMP))
    assert table.world.gold == [2]
    assert [part.amount for part in modifier_parts(table.game, sources, ("dig",), LAMP)] == [1, 2]


def test_powers_in_play_are_remembered_but_their_conditions_are_asked_each_time():
    lamp = read({"modifiers": [{"stat": "dig"}, {"stat": "dig", "by": 2, "when": "rich"}]}, Powers)
    tent = read({"modifiers": [{"stat": "rest"}]}, Powers)
    table, powers = Table(DIG), InPlay([(Name("Lamp"), lamp), (Name("Tent"), tent)])
    assert powers.modifying(("dig",)) == ((Name("Lamp"), lamp),)
    assert added_up(modifier_parts(table.game, powers.modifying(("dig",)), ("dig",), LAMP)) == 1
    table.world.gold[0] = 2
    assert added_up(modifier_parts(table.game, powers.modifying(("dig",)), ("dig",), LAMP)) == 3


def test_two_cards_with_the_same_powers_are_still_two_cards():
    assert len({read({}, Powers), read({}, Powers)}) == 2
