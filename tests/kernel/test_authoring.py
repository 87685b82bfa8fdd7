"""The slips of a game's author are named at once."""

import pytest

from app.games import _definition_in
from app.games.arkham.definition import DEFINITION
from app.kernel import Correction, Definition, SeatDecision, save
from tests.support.dig import DIG, Day, Dig
from tests.support.table import Table


def test_a_decision_must_say_what_its_seat_is_doing():
    with pytest.raises(TypeError, match="Ponder must set doing"):

        class Ponder(SeatDecision, kind="test.ponder"):
            pass


def test_a_correction_must_have_a_group_and_a_label():
    with pytest.raises(TypeError, match="Meddle must set group, label"):

        class Meddle(Correction, kind="test.meddle"):
            pass


def test_a_definition_names_all_that_it_lacks():
    rules = {name: getattr(Dig, name) for name in Definition.__abstractmethods__}
    with pytest.raises(TypeError, match=r"Bare must set title, tagline, .*, rule_book, world_type"):
        type("Bare", (Definition,), {"id": "bare", **rules})()


def test_a_step_without_a_kind_is_not_saved_as_its_parent():
    class LongDay(Day):
        pass

    match = Table(DIG).match
    match.state.main.steps.append(LongDay())
    with pytest.raises(ValueError, match="LongDay needs a kind of its own"):
        save(match)


def test_a_games_id_is_the_name_of_its_folder(monkeypatch):
    monkeypatch.setattr(DEFINITION, "id", "innsmouth")
    with pytest.raises(TypeError, match="must have the id 'arkham', not 'innsmouth'"):
        _definition_in("arkham")
