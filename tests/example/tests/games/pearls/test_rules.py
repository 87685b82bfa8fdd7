from fractions import Fraction

import pytest

from app.games.pearls.definition import DEFINITION
from tests.support.table import Table


@pytest.fixture
def table():
    return Table(DEFINITION, players=2)


@pytest.mark.rule("PD-1")
def test_a_diver_sinks_on_a_good_roll_and_loses_the_turn_on_a_bad_one(table):
    assert table.option("deeper").odds == Fraction(5, 6)
    table.rolls(2, 1).choose("deeper", "deeper")
    assert table.log()[1:] == [
        "Frog rolls 2, and swims down: The kelp.",
        "Frog rolls 1, runs out of breath, and comes up with nothing.",
    ]
    assert table.match.waiting_for == [1]


@pytest.mark.rule("PD-2")
def test_only_the_diver_learns_what_the_shells_hold(table):
    table.world.bed.cards[:2] = ["black", "small"]
    table.rolls(6).choose("deeper", "gather")
    mine, theirs = (table.match.view(seat).divers[0] for seat in (0, 1))
    assert (mine.shells, mine.pearls) == (2, 6)
    assert (theirs.shells, theirs.pearls) == (2, None)


@pytest.mark.rule("PD-1", "PD-3")
def test_the_last_shell_ends_the_game_and_the_most_pearls_win(table):
    table.world.bed.cards = ["great", "black"]
    table.choose("gather")
    assert table.offered() == ["gather"]
    table.choose("gather")
    assert table.match.result.winners == (1,)
