"""What is remembered for one pack must not reach a table that plays another with the same ids."""

from app.games.arkham import bonuses
from app.games.arkham.definition import DEFINITION
from app.kernel import ENGLISH, Pack
from tests.support.table import Table


def test_a_sheet_has_the_numbers_and_powers_that_its_own_pack_gives_it():
    data = DEFINITION.current_data(DEFINITION.built_in_pack)
    sheet = next(sheet for sheet in data["investigators"] if sheet["id"] == "antiquary")
    sheet["tops"] |= {"speed": 9, "sneak": 9}
    sheet["modifiers"] = [{"stat": "focus", "by": 2}]
    packs = (None, Pack(data, DEFINITION.format))
    usual, changed = (Table(DEFINITION, characters=["antiquary"], pack=pack) for pack in packs)
    assert bonuses.focus(changed.game, 0) == bonuses.focus(usual.game, 0) + 2
    assert ENGLISH.say(changed.option("set:3-1-1").label) == "Speed 9, Sneak 6"
    assert ENGLISH.say(usual.option("set:3-1-1").label) != "Speed 9, Sneak 6"
