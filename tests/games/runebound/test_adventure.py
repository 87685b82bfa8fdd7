from fractions import Fraction

import pytest

from app.games.runebound.events.adventures import Tested as RolledTest
from app.games.runebound.state import Undefeated
from tests.games.runebound.scenes import BLUE, FAIL, GREEN, PASS, YELLOW, hero, play


@pytest.mark.rule("RB-11")
def test_cards_are_drawn_until_a_challenge_comes_and_winning_clears_the_gem():
    table = play(hero(at=GREEN)).top("green", "mired-wagon", "harvest-fair", "dummy-green")
    table.adventuring().choose("adventure", "branch:0")
    assert (table.hero().gold, table.world.event, table.world.fight.enemy) == (5, "harvest-fair", "dummy-green")
    table.finish_off()
    assert GREEN not in table.world.counters
    assert table.world.decks["green"].cards[-2:] == ["mired-wagon", "dummy-green"]
    assert table.halted


@pytest.mark.rule("RB-11")
def test_a_gem_draws_from_its_own_colour_and_only_with_a_counter():
    table = play(hero(at=YELLOW)).top("yellow", "dummy-yellow")
    assert table.adventuring().choose("adventure").world.fight.enemy == "dummy-yellow"
    table = play(hero(at=YELLOW))
    table.world.counters.remove(YELLOW)
    assert table.adventuring().halted


@pytest.mark.rule("RB-11")
def test_an_adventure_may_be_passed_up():
    table = play(hero(at=GREEN)).adventuring().choose("pass")
    assert table.halted and GREEN in table.world.counters


@pytest.mark.rule("RB-11")
def test_escaping_onto_another_gem_gives_no_second_adventure():
    table = play(hero(at="3-6")).top("green", "dummy-green").adventuring().choose("adventure")
    table.hero().at = "4-6"
    table.rolls(*PASS).choose("escape", "flee:4-7")
    assert "4-7" in table.world.counters and table.halted


@pytest.mark.rule("RB-11")
def test_an_adventure_ends_when_an_encounter_knocks_the_hero_out():
    table = play(hero(at=GREEN, wounds=4)).top("green", "magpie-oak", "dummy-green").adventuring()
    table.choose("adventure").rolls(*FAIL).choose("branch:0")
    assert table.halted and table.world.adventure is None
    assert (table.world.decks["green"].cards[0], table.world.decks["green"].cards[-1]) == ("dummy-green", "magpie-oak")


@pytest.mark.rule("RB-12")
def test_an_event_touches_everyone_and_restocks_only_the_marked_gems():
    table = play(hero(at=GREEN), hero()).top("green", "call-to-arms", "dummy-green")
    table.world.counters = [GREEN]
    table.adventuring().choose("adventure")
    land = table.game.land
    assert [each.gold for each in table.world.heroes] == [4, 4]
    assert sorted(table.world.counters) == sorted(land.restocked)
    assert [sum(hex in land.restocked for hex in hexes) for hexes in land.gems.values()] == [10, 7, 5]


@pytest.mark.rule("RB-12", "RB-25")
@pytest.mark.parametrize(
    ("active", "then_active", "discarded"),
    [
        ("long-rains", "ashfall", "long-rains"),
        ("royal-bounty", "ashfall", "royal-bounty"),
        ("red-comet", "red-comet", "ashfall"),
    ],
)
def test_an_event_replaces_one_of_no_higher_rank_and_always_restocks_and_moves_the_marker(
    active, then_active, discarded
):
    table = play(hero(at=YELLOW)).top("yellow", "ashfall", "dummy-yellow")
    table.world.event = active
    table.world.counters.remove(GREEN)
    table.adventuring().choose("adventure")
    assert table.world.event == then_active
    assert table.hero().fatigue == (then_active == "ashfall")
    assert table.world.decks[table.match.content.event[discarded].colour].cards[-1] == discarded
    assert GREEN in table.world.counters and table.world.marker == 1


@pytest.mark.rule("RB-13")
@pytest.mark.parametrize(("faces", "passes"), [((3, 4), True), ((3, 3), False)])
def test_a_test_is_2d10_plus_attribute_plus_skill_and_passes_on_the_target(faces, passes):
    table = play(hero(at=GREEN)).top("green", "mill-race", "dummy-green").adventuring().choose("adventure")
    assert table.option("branch:0").odds == Fraction(85, 100)  # Body 4 + Swim 2 against 13
    table.rolls(*faces).choose("branch:0")
    assert [roll.passed for roll in table.events(RolledTest)] == [passes]
    assert (table.hero().gold, table.hero().fatigue) == ((6, 0) if passes else (3, 2))


@pytest.mark.rule("RB-16")
def test_willing_heroes_on_the_hex_go_together_and_at_most_three():
    table = play(*[hero(at=GREEN)] * 5, hero(at="11-9")).top("green", "dummy-green").adventuring()
    table.choose("adventure", seat=0).choose("decline", seat=1).choose("join", seat=2).choose("join", seat=3)
    assert table.world.fight.party == [0, 2, 3]


@pytest.mark.rule("RB-18")
def test_an_enemy_left_alone_heals_and_meets_the_next_adventure_there():
    table = play(hero(at=GREEN), hero(at=GREEN)).top("green", "dummy-green").adventuring()
    table.choose("adventure", seat=0).choose("decline")
    table.rolls(*PASS).choose("attack:0").rolls(*PASS).choose("escape", "flee:9-8")
    assert table.world.undefeated == [Undefeated("dummy-green", GREEN)]
    deck = list(table.world.decks["green"].cards)
    table.choose("adventure", seat=1)
    assert (table.world.fight.enemy, table.world.fight.wounds) == ("dummy-green", 0)
    assert table.world.decks["green"].cards == deck
    assert table.finish_off(1).world.undefeated == []


@pytest.mark.rule("RB-18")
def test_a_seventh_undefeated_enemy_pushes_the_oldest_off():
    table = play()
    waiting = [card.id for card in table.match.content.challenges if card.colour == "green"][:6]
    table.world.undefeated = [Undefeated(*pair) for pair in zip(waiting, table.world.counters, strict=False)]
    table.facing("dummy-green").rolls(*PASS).choose("escape", "flee:9-8")
    assert [each.enemy for each in table.world.undefeated] == [*waiting[1:], "dummy-green"]
    assert table.world.decks["green"].cards[-1] == waiting[0]


@pytest.mark.rule("RB-19")
@pytest.mark.parametrize(("colour", "experience"), [("green", 1), ("yellow", 2), ("blue", 3)])
def test_a_challenge_gives_its_gold_and_experience_by_colour(colour, experience):
    table = play(hero(gold=0)).facing(f"dummy-{colour}").finish_off()
    assert (table.hero().experience, table.hero().gold) == (experience, 2)


@pytest.mark.rule("RB-19")
def test_a_party_shares_one_reward_with_the_remainder_to_whoever_struck_last():
    table = play(hero(gold=0), hero(gold=0)).facing("dummy-green").finish_off(1).choose("accept")
    assert [(each.experience, each.gold) for each in table.world.heroes] == [(0, 1), (1, 1)]


@pytest.mark.rule("RB-19")
def test_the_party_may_divide_it_otherwise():
    table = play(hero(gold=0), hero(gold=0)).facing("dummy-green").finish_off(1)
    table.choose("experience:1:0", "gold:0:1")
    assert "gold:0:1" not in table.offered()
    assert [(each.experience, each.gold) for each in table.choose("accept").world.heroes] == [(1, 0), (0, 2)]


@pytest.mark.rule("RB-21")
@pytest.mark.parametrize(
    ("gain", "after"),
    [
        ("mind", (5, 4, 2, 3, 5)),
        ("body", (3, 6, 2, 3, 5)),
        ("spirit", (3, 4, 4, 3, 5)),
        ("stamina", (3, 4, 2, 5, 5)),
        ("life", (3, 4, 2, 3, 6)),
    ],
)
def test_a_level_costs_3_experience_and_removes_all_fatigue(gain, after):
    table = play(hero(experience=5, fatigue=3, wounds=1)).moving().choose(f"level:{gain}")
    seen = table.match.view(0).heroes[0]
    assert (*seen.attributes.values(), seen.stamina, seen.life) == after
    assert (seen.experience, seen.fatigue, seen.wounds) == (2, 0, 1)
    assert not table.prompt().group("level")


@pytest.mark.rule("RB-21")
@pytest.mark.parametrize(
    ("bonuses", "open_gems"), [(0, [GREEN, YELLOW, BLUE]), (1, [YELLOW, BLUE]), (2, [BLUE]), (3, [])]
)
def test_each_life_bonus_bars_a_colour(bonuses, open_gems):
    assert [
        gem for gem in (GREEN, YELLOW, BLUE) if not play(hero(at=gem, levels=["life"] * bonuses)).adventuring().halted
    ] == open_gems


@pytest.mark.rule("RB-21")
def test_the_bar_holds_for_another_heros_adventure_too():
    table = play(hero(at=GREEN), hero(at=GREEN, levels=["life"])).top("green", "dummy-green").adventuring()
    assert table.choose("adventure").world.fight.party == [0]


@pytest.mark.rule("RB-21")
@pytest.mark.parametrize("waved_ahead", [False, True])
def test_a_life_bonus_taken_on_the_gem_bars_it_at_once(waved_ahead):
    table = play(hero(at=GREEN, experience=3), hero(at="11-9")).adventuring()
    if waved_ahead:
        table.choose("yield:0", seat=1)
    assert table.choose("level:life", seat=0).match.waiting_for == [1]


@pytest.mark.rule("RB-21")
def test_there_are_no_levels_in_combat():
    assert not play(hero(experience=3)).facing("dummy-green").prompt().group("level")
