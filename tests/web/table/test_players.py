import pytest

from app.services import Seat
from app.web.rendering import renderer
from app.web.table.scene import Scene
from tests.games.runebound.scenes import hero, play


@pytest.mark.parametrize(("bots", "deciding"), [((None, "standard"), [0]), (("standard", "standard"), [0, 1])])
def test_a_bot_that_leaves_a_partys_decision_to_a_person_is_not_shown_as_deciding(bots, deciding):
    match = play(hero(), hero()).facing("dummy-green").match
    seats = [Seat(number, bot=bot) for number, bot in enumerate(bots)]
    players = Scene(match, tuple(seats), renderer()).players
    assert [player.seat for player in players if player.doing] == deciding
