"""Here every dragon has 6 life, targets of 18 and damage of 2. Skarn is number 1, and Ulmaug number 3."""

import pytest

from app.games.runebound.events.doom import DragonDiceRolled, DragonFlew
from app.games.runebound.hexes import distance
from app.games.runebound.routes import nearest_town
from app.games.runebound.rules.dragons import DragonPhase
from app.games.runebound.rules.margath import MargathPhase
from app.games.runebound.rules.rounds import Round
from tests.games.runebound.scenes import FORGE, GREEN, PASS, ROAD, TAMALIR, VYNELVALE, hero, play

AWAY = hero(at="9-8")


def dragon_phase(table, *faces):
    return table.rolls(*faces).stage(DragonPhase())


@pytest.mark.rule("RB-29")
def test_one_die_a_hero_moves_the_dragons_of_those_numbers_from_low_to_high():
    table = dragon_phase(play(*[hero()] * 4).dragon("skarn", "0-6").dragon("ulmaug", "16-1"), 3, 7, 1, 3)
    assert [roll.faces for roll in table.events(DragonDiceRolled)] == [(1, 3, 3, 7)]
    assert [flight.dragon.ref for flight in table.events(DragonFlew)] == ["card:skarn", "card:ulmaug", "card:ulmaug"]
    assert distance(table.where("skarn"), VYNELVALE) == distance("0-6", VYNELVALE) - 1
    assert distance(table.where("ulmaug"), FORGE) == distance("16-1", FORGE) - 2


@pytest.mark.rule("RB-30")
def test_the_nearest_town_is_a_standing_one_with_ties_by_track_order_and_tamalir_last():
    table = play()
    assert distance("11-6", TAMALIR) == distance("11-6", FORGE) and nearest_town(table.game, "11-6").id == "forge"
    assert distance("14-6", "15-9") == distance("14-6", FORGE) and nearest_town(table.game, "14-6").id == "dawnsmoor"
    table.town("dawnsmoor").tokens = 4
    assert nearest_town(table.game, "15-8").id == "forge"


@pytest.mark.rule("RB-30")
def test_a_route_goes_round_standing_towns_and_is_shown():
    table = play().dragon("margath", "2-4", "tamalir").dragon("ulmaug", "14-2", "tamalir")
    view = table.match.view(None)
    assert VYNELVALE not in view.margath.route and FORGE not in view.dragons[2].route
    assert view.dragons[2].route[-1] == TAMALIR
    assert dragon_phase(table, 3).where("ulmaug") == view.dragons[2].route[0]


@pytest.mark.rule("RB-31")
def test_a_dead_dragons_number_moves_only_margath_and_does_nothing_once_he_is_in_tamalir():
    def with_skarn_dead():
        table = play(hero(at=GREEN)).dragon("ulmaug", "16-1")
        table.world.slain.append("skarn")
        return table

    assert dragon_phase(with_skarn_dead(), 1).where("ulmaug") == "16-1"
    assert dragon_phase(with_skarn_dead().dragon("margath", "10-8", "tamalir"), 1).where("margath") == "9-8"
    assert dragon_phase(with_skarn_dead().dragon("margath", TAMALIR), 1).town("tamalir").tokens == 0


@pytest.mark.rule("RB-32")
def test_outside_a_town_a_dragon_is_a_heros_adventure_by_choice():
    table = play(AWAY).dragon("skarn", "10-8", "tamalir")
    dragon_phase(table, 1)
    assert table.where("skarn") == "9-8" and table.halted
    assert table.adventuring().offered() == ["attack", "pass"]


@pytest.mark.rule("RB-32")
def test_a_dragon_heals_after_a_fight_which_was_the_rounds_adventure():
    table = play(hero(at=GREEN)).dragon("skarn", GREEN).adventuring()
    assert table.offered() == ["attack", "adventure", "pass"]
    table.choose("attack").rolls(*PASS * 4).choose("attack:0", "escape", "flee:9-8")
    assert table.halted and table.world.undefeated == []
    table.hero().at = GREEN
    assert table.adventuring().choose("attack").game.enemy_life_left == 6


@pytest.mark.rule("RB-32")
def test_an_empty_lair_gives_no_adventure():
    assert play(hero(at="0-6"), hero(at="4-11")).adventuring().halted


@pytest.mark.rule("RB-33")
def test_an_arrival_closes_the_market_and_adds_no_token():
    table = dragon_phase(play().stock("forge", "sling").dragon("ulmaug", "14-3"), 3)
    forge = next(town for town in table.match.view(0).towns if town.id == "forge")
    assert (forge.besieged, forge.stock, forge.face_down, forge.tokens) == (True, (), 1, 0)
    table.hero().at = FORGE
    assert table.shopping().halted and table.town("forge").stock == ["sling"]


@pytest.mark.rule("RB-34")
def test_each_hero_there_stands_or_flees_with_a_wound_and_at_most_three_stand():
    table = dragon_phase(play(*[hero(at=FORGE)] * 5).dragon("ulmaug", "14-3"), 3, 7, 7, 7, 7)
    table.choose("stand", "flee:13-4", "stand", "stand")
    assert table.barred("stand") == "RB-34"
    table.choose("flee:12-3")
    assert [(each.at, each.wounds) for each in table.world.heroes[1::3]] == [("13-4", 1), ("12-3", 1)]
    assert (table.world.fight.enemy, table.world.fight.party) == ("ulmaug", [0, 2, 3])


@pytest.mark.rule("RB-34")
def test_a_hero_who_has_had_the_rounds_adventure_still_fights():
    table = dragon_phase(play(hero(at=FORGE, adventured=True)).dragon("ulmaug", "14-3"), 3)
    assert table.choose("stand").world.fight.party == [0]


@pytest.mark.rule("RB-35")
def test_a_move_ends_in_a_besieged_town_and_the_fight_is_compulsory():
    table = play(AWAY).dragon("skarn", TAMALIR).moving().rolls(ROAD, ROAD, 5, 5, 5).choose("roll")
    reach = table.prompt().about
    paths = [reach.path(table.match.content, hex) for hex in reach.hexes(table.match.content)]
    assert not any(leg.to == TAMALIR for path in paths for leg in path[:-1])
    table.choose(f"go:{TAMALIR}").adventuring()
    assert (table.offered(), table.barred("pass")) == (["attack"], "RB-35")


@pytest.mark.rule("RB-35", "RB-43")
def test_no_fourth_hero_enters_and_the_three_inside_fight_one_dragon_of_their_choice():
    table = play(hero(), hero(), hero(), AWAY).dragon("skarn", TAMALIR).dragon("ulmaug", TAMALIR)
    assert table.moving(3).barred(f"step:{TAMALIR}") == "RB-35"
    assert table.rolls(*[ROAD] * 5).choose("roll").barred(f"go:{TAMALIR}") == "RB-35"
    table.adventuring().choose("attack", seat=1)
    assert table.offered(0) == ["fight:skarn", "fight:ulmaug"]
    assert sorted(table.choose("fight:ulmaug").world.fight.party) == [0, 1, 2]
    table.finish_off().choose("accept")
    assert table.halted and table.game.besieged(TAMALIR)
    table.stage(Round()).choose("step:7-8", seat=0).choose("stay", seat=1).choose("stay", seat=2).choose("stay", seat=3)
    assert (table.match.waiting_for, table.barred("pass", 1)) == ([1, 2], "RB-35")


@pytest.mark.rule("RB-36")
def test_a_besiegers_number_burns_its_town():
    table = dragon_phase(play(hero(), hero()).dragon("ulmaug", FORGE), 3, 3)
    assert (table.town("forge").tokens, table.where("ulmaug")) == (2, FORGE)


@pytest.mark.rule("RB-37")
def test_the_fourth_token_razes_a_town_and_turns_its_dragons_toward_tamalir():
    table = play().dragon("ulmaug", FORGE).dragon("skarn", "16-1", "forge")
    table.town("forge").tokens = 2
    assert dragon_phase(table, 3).game.besieged(FORGE)
    assert dragon_phase(table, 3).where("ulmaug") == FORGE
    assert [dragon.target for dragon in table.world.dragons] == ["tamalir", "tamalir"]
    assert distance(dragon_phase(table, 3).where("ulmaug"), TAMALIR) == distance(FORGE, TAMALIR) - 1
    table.hero().at = FORGE
    assert table.shopping().halted and table.town("forge").tokens == 4


@pytest.mark.rule("RB-38")
def test_a_slain_dragon_gives_4_experience_and_a_rune_to_divide_freely():
    table = play(hero(), hero(), hero()).facing("skarn").finish_off(2)
    table.choose("experience:1:0", "rune:2:1", "accept")
    assert [(each.experience, each.cards) for each in table.world.heroes] == [(2, []), (0, ["dragon-rune"]), (2, [])]
    assert (table.world.slain, table.world.dragons) == (["skarn"], [])


@pytest.mark.rule("RB-38")
def test_a_rune_gives_1_against_dragons_and_cannot_be_sold():
    def bonus(enemy):
        return play(hero(cards=["dragon-rune"])).facing(enemy).option("attack:0").about.stakes.check.bonus

    assert (bonus("skarn"), bonus("margath"), bonus("dummy-green")) == (4, 4, 3)
    assert play(hero(cards=["dragon-rune"])).shopping().barred("sell:dragon-rune") == "RB-38"


@pytest.mark.rule("RB-39")
def test_when_the_last_dragon_in_a_town_dies_its_cards_return_and_its_tokens_stay():
    table = play(hero(at=FORGE)).stock("forge", "sling", "courser").dragon("ulmaug", FORGE).dragon("skarn", FORGE)
    table.town("forge").tokens = 2

    def forge():
        return next((town.stock, town.tokens) for town in table.match.view(0).towns if town.id == "forge")

    table.facing("ulmaug").finish_off()
    assert forge() == ((), 2)
    table.facing("skarn").finish_off()
    assert forge() == (("sling", "courser"), 2)


@pytest.mark.rule("RB-40")
def test_margath_wakes_on_the_top_left_hex_in_phase_6_of_the_round_of_the_first_razing():
    table = play().dragon("ulmaug", FORGE)
    table.town("forge").tokens = 3
    assert table.stage(MargathPhase()).game.dragon("margath") is None
    assert dragon_phase(table, 3).game.dragon("margath") is None
    assert table.stage(MargathPhase()).where("margath") == "0-0"


@pytest.mark.rule("RB-41")
def test_margath_moves_a_hex_each_round_and_then_burns_tamalir_each_round():
    table = play(hero(at=GREEN)).dragon("margath", "10-8", "tamalir")
    table.town("forge").tokens = 4
    seen = [(table.stage(MargathPhase()).where("margath"), table.town("tamalir").tokens) for _round in range(3)]
    assert seen == [("9-8", 0), (TAMALIR, 1), (TAMALIR, 2)]
    assert not table.game.has_market(TAMALIR)


@pytest.mark.rule("RB-42")
@pytest.mark.parametrize(("slain", "life"), [([], 12), (["skarn", "gorrow"], 10)])
def test_margath_has_a_life_for_each_living_red_dragon(slain, life):
    table = play()
    table.world.slain = slain
    assert table.facing("margath").game.enemy_life_left == life


@pytest.mark.rule("RB-43")
def test_the_heroes_lose_when_tamalir_is_razed():
    table = play(AWAY, AWAY).dragon("skarn", TAMALIR).dragon("ulmaug", "8-9", "tamalir")
    table.town("tamalir").tokens = 2
    assert dragon_phase(table, 1, 3).match.result is None
    assert table.where("ulmaug") == TAMALIR
    result = dragon_phase(table, 3, 9).match.result
    assert (result.outcome, result.winners) == ("defeat", ())


@pytest.mark.rule("RB-44")
def test_slaying_margath_wins_for_everyone():
    result = play(hero(), hero()).facing("margath", 0).finish_off().match.result
    assert (result.outcome, result.winners) == ("victory", (0, 1))


@pytest.mark.rule("RB-44")
@pytest.mark.parametrize("margath_awake", [False, True])
def test_the_sixth_dragon_wins_only_while_margath_sleeps(margath_awake):
    table = play()
    table.world.slain = [dragon.id for dragon in table.match.content.dragons[1:]]
    if margath_awake:
        table.dragon("margath", "0-0", "tamalir")
    assert (table.facing("skarn").finish_off().match.result is None) == margath_awake


@pytest.mark.rule("RB-44")
@pytest.mark.parametrize(("length", "held", "won"), [("short", 2, True), ("short", 1, False), ("full", 2, False)])
def test_three_runes_held_at_once_win_a_short_game(length, held, won):
    table = play(hero(), hero(cards=["dragon-rune", "dragon-rune.2"][:held]), length=length)
    table.world.slain = ["gorrow", "ithrel"]
    assert (table.facing("skarn", 0).finish_off().match.result is not None) == won


@pytest.mark.rule("RB-44")
@pytest.mark.parametrize(("difficulty", "extra"), [("easy", -1), ("normal", 0), ("hard", 1)])
def test_difficulty_changes_the_life_of_dragons_and_margath_only(difficulty, extra):
    lives = [
        play(difficulty=difficulty).facing(enemy).game.enemy_life_left for enemy in ("skarn", "margath", "dummy-blue")
    ]
    assert lives == [6 + extra, 12 + extra, 4]


@pytest.mark.rule("RB-11", "RB-34")
@pytest.mark.parametrize("way_out", [(), ("stand", "fight:skarn", "escape")])
def test_a_hero_driven_from_a_siege_onto_a_gem_has_no_adventure_there(way_out):
    table = play(hero(at=FORGE)).dragon("skarn", FORGE).dragon("ulmaug", "14-3")
    table.world.resets_due = 1
    assert table.adventuring().rolls(*PASS).choose(*way_out, "flee:13-2").halted
