from collections import Counter

import pytest

from app.games.runebound.content.land import Terrain
from app.games.runebound.content.terms import Slot
from app.games.runebound.definition import DEFINITION
from app.games.runebound.events.doom import DragonDiceRolled, MargathWoke, MarkerMoved
from app.games.runebound.events.travel import RoundBegan
from app.games.runebound.hexes import distance
from app.games.runebound.rules.rounds import Round
from tests.games.runebound.scenes import FAIL, GREEN, TAMALIR, hero, play
from tests.support.table import Table

CONTENT = DEFINITION.content()
LAND = CONTENT.land


@pytest.mark.rule("RB-1")
def test_seven_towns_stand_round_tamalir_joined_by_roads():
    capital, *outer = LAND.towns
    assert capital.name == "Tamalir"
    assert sorted(town.name for town in outer) == [
        *("Dawnsmoor", "Forge", "Frostgate", "Greyhaven", "Nerekhall", "Riverwatch", "Vynelvale")
    ]
    assert all(6 <= distance(capital.at, town.at) <= 8 for town in outer)
    assert 10 <= distance("0-0", capital.at) <= 12
    assert set(LAND.terrain.values()) == set(Terrain)
    off_road = tuple(hex for hex, terrain in LAND.terrain.items() if terrain not in (Terrain.ROAD, Terrain.TOWN))
    assert all(town.at in LAND.steps_to(capital.at, avoiding=off_road) for town in outer)


@pytest.mark.rule("RB-2")
def test_every_gem_has_a_counter_and_every_lair_its_own_town():
    assert Counter(LAND.gem_at[hex] for hex in play().world.counters) == {"green": 20, "yellow": 14, "blue": 9}
    threatened = []
    for lair in LAND.lairs:
        nearest, second = sorted(LAND.towns, key=lambda town: distance(lair, town.at))[:2]
        assert 3 <= distance(lair, nearest.at) <= 5
        assert distance(lair, nearest.at) < distance(lair, second.at)
        threatened.append(nearest.id)
    assert len(set(threatened) - {"tamalir"}) == 6
    assert not {*LAND.lairs, LAND.thicket.at} & LAND.gem_at.keys()


@pytest.mark.rule("RB-3")
def test_heroes_start_in_tamalir_with_3_gold_and_the_other_towns_with_a_card():
    world = Table(DEFINITION, 3, characters=[None, "monk"]).world
    assert [(each.at, each.gold) for each in world.heroes] == [(TAMALIR, 3)] * 3
    assert world.heroes[1].sheet == "monk"
    assert len({each.sheet for each in world.heroes}) == 3
    assert [len(town.stock) for town in world.towns.values()] == [0, 1, 1, 1, 1, 1, 1, 1]


@pytest.mark.rule("RB-4")
def test_heroes_move_and_shop_at_once_and_adventure_when_all_have():
    table = play(hero(at=GREEN), hero()).stage(Round())
    assert table.match.waiting_for == [0, 1]
    table.choose("stay", seat=1)
    assert [table.prompt(seat).kind for seat in (0, 1)] == ["runebound.set-out", "runebound.shop"]
    table.choose("stay", seat=0)
    assert table.match.waiting_for == [1]
    table.choose("done")
    assert (table.match.waiting_for, table.asks, table.world.marker) == ([0], "who-goes-next", 0)


@pytest.mark.rule("RB-4")
def test_the_track_the_dragons_and_margath_follow_the_heroes_in_that_order():
    table = play(hero(at="9-8")).dragon("skarn", "0-6")
    table.town("forge").tokens = 4
    table.stage(Round()).rolls(10).choose("stay")
    kinds = (RoundBegan, MarkerMoved, DragonDiceRolled, MargathWoke)
    assert [type(event) for event in table.events(kinds)] == [*kinds, RoundBegan]


@pytest.mark.rule("RB-4")
def test_the_players_choose_who_adventures_first():
    table = play(hero(at=GREEN), hero(at="11-9")).top("green", "dummy-green").adventuring()
    assert table.match.waiting_for == [0, 1]
    table.choose("yield:1", seat=0).choose("adventure", seat=1).rolls(*FAIL).choose("defend:1")
    assert (table.world.fight.party, table.hero(1).wounds) == ([1], 1)


@pytest.mark.rule("RB-4", "RB-9")
def test_a_used_card_is_readied_when_a_round_starts():
    table = play(hero(wounds=3, cards=["herb-satchel"])).moving().choose("use:herb-satchel")
    assert table.barred("use:herb-satchel") == "RB-9"
    assert "use:herb-satchel" in table.stage(Round()).offered()


def test_the_box_holds_what_the_book_asks_for():
    assert (len(CONTENT.heroes), len(CONTENT.dragons), len(CONTENT.market_deck())) == (12, 6, 84)
    assert len(CONTENT.market) >= 50
    for colour, size in {"green": 30, "yellow": 24, "blue": 18}.items():
        challenges = sum(card.colour == colour for card in CONTENT.challenges)
        assert len(CONTENT.adventure_deck(colour)) == size
        assert 0.2 <= 1 - challenges / size <= 0.3
    for sheet in CONTENT.heroes:
        numbers = sheet.numbers
        assert 4 <= numbers.life <= 6 and 2 <= sheet.stamina <= 4 and set(numbers.damage) <= {1, 2}
        assert all(0 <= each <= 5 for each in (numbers.mind, numbers.body, numbers.spirit))
        assert sheet.rules_text(CONTENT)
    assert all((card.slot == Slot.ALLY) == (card.numbers is not None) for card in CONTENT.market)
