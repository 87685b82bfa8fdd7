"""What is remembered for one pack must not reach a table that plays another with the same ids."""

from app.games.runebound import bonuses
from app.games.runebound.definition import DEFINITION
from app.kernel import Pack
from tests.support.table import Table


def stamina_from_the_torc(pack):
    game = Table(DEFINITION, pack=pack).game
    without = bonuses.stamina(game, 0)
    game.hero(0).cards.append("ox-torc")
    return bonuses.stamina(game, 0) - without


def test_a_card_has_the_powers_that_its_own_pack_gives_it():
    data = DEFINITION.current_data(DEFINITION.built_in_pack)
    next(card for card in data["market"] if card["id"] == "ox-torc")["modifiers"] = [{"stat": "stamina", "by": 3}]
    assert [stamina_from_the_torc(pack) for pack in (None, Pack(data, DEFINITION.format), None)] == [2, 3, 2]
