import pytest

from app.games.runebound.events.doom import DragonDiceRolled, MarkerMoved
from app.games.runebound.hexes import distance
from app.games.runebound.rules.dragons import DragonPhase
from app.games.runebound.rules.rounds import Round
from app.games.runebound.rules.track import InevitabilityPhase
from tests.games.runebound.scenes import FAIL, FORGE, GREEN, TAMALIR, VYNELVALE, hero, play


def on_the_last_cell(table):
    table.world.marker = 7
    return table


@pytest.mark.rule("RB-24", "RB-26")
def test_the_marker_runs_from_tamalir_to_frostgate_and_the_eighth_move_resets_it():
    table = play().stage(*[InevitabilityPhase()] * 7)
    assert (table.events(MarkerMoved)[-1].town.text, table.world.marker, table.world.awake) == ("Frostgate", 7, False)
    table.stage(InevitabilityPhase())
    assert (table.world.marker, table.world.awake) == (0, True)


@pytest.mark.rule("RB-26")
def test_a_reset_during_an_adventure_acts_when_that_ends_and_before_the_next():
    table = on_the_last_cell(play(hero(at=GREEN), hero(at="11-9"))).top("green", "harvest-fair", "dummy-green")
    table.adventuring().choose("adventure", seat=0)
    assert (table.world.marker, table.world.awake) == (0, False)
    table.finish_off()
    assert (table.world.awake, table.match.waiting_for) == (True, [1])


@pytest.mark.rule("RB-26")
def test_a_reset_during_a_dragons_move_acts_before_the_next_die():
    table = on_the_last_cell(play(hero(at=FORGE, wounds=4), hero())).dragon("ulmaug", "14-3").dragon("gorrow", "16-16")
    table.rolls(3, 3).stage(DragonPhase()).choose("stand").rolls(*FAIL).choose("defend:0", "go:8-1")
    assert [told.rule for entry in table.journal for told in entry.told][-3:] == ["RB-28", "RB-28", "RB-36"]
    assert table.town("forge").tokens == 2


@pytest.mark.rule("RB-27")
def test_the_dragons_wake_on_their_lairs_and_the_dragon_phase_begins_that_round():
    assert not play().stage(InevitabilityPhase(), DragonPhase()).events(DragonDiceRolled)
    table = on_the_last_cell(play()).rolls(10).stage(InevitabilityPhase(), DragonPhase())
    assert [dragon.at for dragon in table.world.dragons] == list(table.game.land.lairs)
    assert table.game.land.thicket.at not in table.game.land.lairs
    assert len(table.events(DragonDiceRolled)) == 1


@pytest.mark.rule("RB-28")
def test_a_later_reset_moves_every_flying_dragon_and_margath_and_then_burns_each_besieged_town():
    table = on_the_last_cell(play()).dragon("skarn", VYNELVALE).dragon("ulmaug", "14-3").dragon("gorrow", "16-16")
    table.dragon("margath", "5-5", "tamalir").stage(InevitabilityPhase())
    assert (table.where("skarn"), table.where("ulmaug")) == (VYNELVALE, FORGE)
    assert distance(table.where("gorrow"), "12-14") == distance("16-16", "12-14") - 1
    assert distance(table.where("margath"), TAMALIR) == distance("5-5", TAMALIR) - 1
    assert {id: town.tokens for id, town in table.world.towns.items() if town.tokens} == {"vynelvale": 1, "forge": 1}


@pytest.mark.rule("RB-28")
def test_a_reset_gives_a_town_one_token_however_many_dragons_are_in_it():
    table = on_the_last_cell(play(hero(at=GREEN))).dragon("skarn", TAMALIR).dragon("margath", TAMALIR)
    assert table.stage(InevitabilityPhase()).town("tamalir").tokens == 1


@pytest.mark.rule("RB-24")
def test_the_marker_waits_until_every_hero_has_acted():
    table = play(hero(at=GREEN)).stage(Round()).choose("stay")
    assert (table.asks, table.world.marker) == ("who-goes-next", 0)
    assert table.choose("pass").world.marker == 1


@pytest.mark.rule("RB-4")
def test_phase_5_waits_for_the_dragons_to_wake_and_phase_6_for_a_town_to_fall():
    table = play(hero(at="9-8")).stage(Round()).choose("stay")
    assert (table.world.round, table.events(DragonDiceRolled)) == (3, [])
    table.dragon("skarn", "0-6").rolls(10).choose("stay")
    assert (table.world.round, len(table.events(DragonDiceRolled)), table.world.margath_awake) == (4, 1, False)


@pytest.mark.rule("RB-29")
@pytest.mark.parametrize("number", range(1, 7))
def test_each_number_from_1_to_6_moves_its_dragon_toward_the_town_nearest_its_lair(number):
    table = on_the_last_cell(play()).rolls(number).stage(InevitabilityPhase(), DragonPhase())
    dragon, lair = table.world.dragons[number - 1], table.game.land.lairs[number - 1]
    town = min(table.game.land.towns, key=lambda town: distance(lair, town.at))
    assert (dragon.target, distance(dragon.at, town.at)) == (town.id, distance(lair, town.at) - 1)
