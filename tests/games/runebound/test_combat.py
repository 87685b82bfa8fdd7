"""The dummy enemy has 4 life, targets 12/14/11 and damage 1/2/3."""

from fractions import Fraction

import pytest

from app.games.runebound.events.adventures import CombatRolled, PlanStopped
from app.games.runebound.events.adventures import Tested as RolledTest
from app.kernel import ENGLISH
from tests.games.runebound.scenes import FAIL, FORGE, GREEN, PASS, TAMALIR, hero, play


@pytest.mark.rule("RB-14")
def test_a_round_is_one_roll_each_of_mind_body_and_spirit_against_the_enemys_values():
    table = play().facing("dummy-green").rolls(4, 5, 5, 5, 4, 5).choose("defend:0", "attack:0")
    rolls = [
        (roll.phase, roll.check.attribute, roll.total, roll.check.target, roll.passed)
        for roll in table.events(CombatRolled)
    ]
    assert rolls == [
        ("ranged", "mind", 12, 12, True),
        ("melee", "body", 14, 14, True),
        ("magic", "spirit", 11, 11, True),
    ]
    assert (table.world.fight.wounds, table.hero().wounds, table.world.fight.round) == (2, 0, 2)


@pytest.mark.rule("RB-14")
@pytest.mark.parametrize("melee", ["attack:0", "defend:0"])
def test_any_roll_that_fails_takes_the_enemys_damage_for_that_phase(melee):
    table = play().facing("dummy-green").rolls(4, 4).choose("defend:0")
    assert table.hero().wounds == 1
    table.rolls(4, 5, *PASS).choose(melee)
    assert (table.hero().wounds, table.world.fight.wounds) == (3, 0)


@pytest.mark.rule("RB-14")
def test_every_roll_shows_its_exact_odds():
    table = play(hero(cards=["yew-bow", "leather-jack"])).facing("dummy-green")
    odds = [table.option(id).odds for id in ("attack:0", "defend:0", "escape")]
    assert odds == [Fraction(85, 100), Fraction(90, 100), Fraction(72, 100)]


@pytest.mark.rule("RB-14")
def test_before_combat_effects_come_once_to_each_hero():
    table = play(hero(), hero()).rolls(*FAIL, *FAIL).facing("grave-hands")
    table.rolls(*PASS * 3).choose("defend:0", "defend:0", "defend:0", seat=0)
    assert table.world.fight.round == 2
    assert [roll.who.seat for roll in table.events(RolledTest)] == [0, 1]
    assert [each.wounds for each in table.world.heroes] == [1, 1]


@pytest.mark.rule("RB-15")
def test_damage_falls_on_whoever_rolled():
    table = play(hero(cards=["shield-bearer"]), hero()).facing("dummy-green")
    table.rolls(*FAIL).choose("defend:1", seat=1).rolls(*FAIL).choose("ally:shield-bearer", seat=0)
    assert [each.wounds for each in table.world.heroes] == [0, 1]
    assert table.world.ally_wounds == {"shield-bearer": 2}


@pytest.mark.rule("RB-15")
def test_each_hero_and_ally_attacks_once_a_round_and_then_a_hero_must_defend():
    table = play(hero(cards=["exiled-paladin"])).facing("dummy-green").rolls(*PASS).choose("ally:exiled-paladin")
    assert table.offered() == ["attack:0", "defend:0"]
    assert table.barred("ally:exiled-paladin") == "RB-15"
    table.rolls(*PASS, *PASS).choose("attack:0")
    last = table.events(CombatRolled)[-1]
    assert (last.phase, last.attacks, last.who.seat) == ("magic", False, 0)
    assert {"attack:0", "ally:exiled-paladin"} <= set(table.offered())


@pytest.mark.rule("RB-15")
def test_nobody_risks_another_hero_without_consent():
    table = play(hero(), hero()).facing("dummy-green").choose("attack:1", seat=0)
    assert table.match.waiting_for == [1]
    table.choose("refuse")
    assert not table.events(CombatRolled)
    assert table.barred("attack:1", seat=0) and "attack:1" in table.offered(1)
    table.choose("defend:1", seat=0).rolls(*FAIL).choose("agree")
    assert table.hero(1).wounds == 1


def test_a_hero_who_trusts_the_party_is_asked_again_only_for_a_roll_that_could_knock_them_out():
    table = play(hero(), hero(wounds=2)).facing("dummy-green").rolls(*PASS * 2)
    table.choose("defend:1", seat=0).choose("trust").choose("defend:1", seat=0)
    assert table.world.fight.phase == "magic"
    assert table.choose("defend:1", seat=0).asks == "consent"


@pytest.mark.rule("RB-17")
def test_a_hero_who_is_asked_to_roll_may_run_instead_but_only_as_the_round_starts():
    table = play(hero(), hero()).facing("dummy-green").choose("defend:1", seat=0)
    table.rolls(*PASS).choose("escape", seat=1)
    table.choose(table.offered(1)[0])
    assert (table.world.fight.fighting, table.asks) == ([0], "choose-roller")

    later = play(hero(), hero()).facing("dummy-green").rolls(*PASS).choose("defend:0", "defend:1", seat=0)
    assert later.offered(1) == ["agree", "trust", "refuse"]


def test_a_hero_who_is_asked_to_roll_may_use_cards_first_and_even_end_the_fight():
    table = play(hero(), hero(cards=["fire-flask", "fire-flask.2"])).facing("dummy-green").choose("defend:1", seat=0)
    assert table.choose("use:fire-flask").asks == "consent"
    assert table.choose("use:fire-flask.2").asks == "share-reward"
    assert not table.events(CombatRolled)


def test_a_plan_needs_the_consent_of_a_bystander_whom_the_enemys_card_could_knock_out():
    table = play(hero(), hero(wounds=4, fatigue=2)).facing("strangle-root")
    table.rolls(*PASS * 3).choose("attack:0", "defend:0", "defend:0", seat=0)
    plan = "repeat" if "repeat" in table.offered(0) else "plan"
    assert {action.seat for action in table.option(plan, 0).about.rolls.values()} == {0}
    table.choose(plan, seat=0)
    assert (table.asks, table.match.waiting_for) == ("consent", [1])


@pytest.mark.rule("RB-16")
def test_items_help_only_their_owner_and_allies_use_their_own_numbers():
    table = play(hero(cards=["stormbow", "elf-scout"]), hero()).facing("dummy-green")
    stakes = [table.option(id, 0).about.stakes for id in ("attack:0", "attack:1", "ally:elf-scout")]
    assert [(each.check.bonus, each.damage) for each in stakes] == [(5, 2), (3, 1), (7, 2)]


@pytest.mark.rule("RB-16")
def test_an_ally_is_discarded_when_its_wounds_reach_its_life():
    table = (
        play(hero(cards=["war-hound"])).facing("dummy-green").rolls(*PASS, *FAIL).choose("defend:0", "ally:war-hound")
    )
    assert (table.hero().cards, table.hero().wounds, table.world.market.cards[-1]) == ([], 0, "war-hound")
    assert table.world.ally_wounds == {}


@pytest.mark.rule("RB-17")
def test_a_hero_who_passes_mind_against_the_enemys_leaves_with_their_allies():
    table = play(hero(cards=["sellsword"]), hero()).facing("dummy-green").rolls(4, 5).choose("escape", seat=0)
    assert len(table.offered()) == 6
    table.choose("flee:9-8")
    assert (table.hero().at, table.hero().wounds, table.world.fight.fighting) == ("9-8", 0, [1])
    assert "ally:sellsword" not in table.offered(1)


@pytest.mark.rule("RB-17")
def test_a_failed_escape_costs_a_wound_and_waits_for_the_next_round():
    table = play().facing("dummy-green").rolls(4, 4).choose("escape")
    assert (table.hero().wounds, table.hero().at, table.barred("escape")) == (1, GREEN, "RB-17")
    assert "escape" not in table.rolls(*PASS).choose("defend:0").offered()
    assert "escape" in table.rolls(*PASS * 2).choose("attack:0").offered()


@pytest.mark.rule("RB-17")
def test_nobody_escapes_into_a_besieged_town():
    table = play(hero(at="13-2")).dragon("ulmaug", FORGE).facing("dummy-blue").rolls(*PASS).choose("escape")
    assert len(table.offered()) == 5 and f"flee:{FORGE}" not in table.offered()


def test_one_click_repeats_a_plan_until_it_risks_a_knock_out():
    table = play(hero(levels=["life"] * 3)).facing("dummy-green")
    table.rolls(*PASS, *FAIL, *PASS, *PASS, *PASS, *PASS).choose("plan")
    assert len(table.events(CombatRolled)) == 3  # 8 life less 2 is the 6 that a whole round can cost
    assert table.events(PlanStopped) and table.option("plan").about.at_risk == (0,)


def test_a_safe_plan_runs_to_the_end_of_the_fight():
    table = play(hero(levels=["life"] * 2)).facing("dummy-green").rolls(*PASS * 5).choose("plan")
    assert table.halted and table.hero().victories == 1


def test_the_players_own_last_round_can_be_repeated():
    table = play(hero(levels=["life"] * 2)).facing("dummy-green").rolls(*PASS * 10).choose("attack:0", "repeat")
    assert [roll.phase for roll in table.events(CombatRolled) if roll.attacks] == ["ranged"] * 4
    assert table.halted


def test_a_plan_counts_what_the_enemys_card_adds_to_the_risk():
    def at_risk(fatigue):
        return play(hero(wounds=1, fatigue=fatigue)).facing("brood-mother").option("plan").about.at_risk

    assert (at_risk(fatigue=1), at_risk(fatigue=2)) == ((), (0,))  # damage 1 and 2, and a fatigue for each


def test_a_forced_roll_that_could_be_the_last_leaves_time_for_a_draught():
    table = play(hero(wounds=2, cards=["healing-draught"])).facing("dummy-green").rolls(*PASS * 2).choose("attack:0")
    assert (table.world.fight.phase, table.offered()) == ("magic", ["defend:0", "use:healing-draught"])


@pytest.mark.rule("RB-20")
def test_fatigue_beyond_stamina_becomes_wounds():
    table = play(hero(fatigue=2)).rolls(*FAIL).facing("crag-harpies")
    assert (table.hero().fatigue, table.hero().wounds) == (3, 1)


@pytest.mark.rule("RB-20")
def test_fatigue_beyond_stamina_cannot_be_taken_by_choice():
    assert play(hero(fatigue=3, cards=["thunder-ring"])).facing("dummy-green").barred("use:thunder-ring") == "RB-20"
    table = play(hero(at=GREEN, fatigue=3)).top("green", "mired-wagon", "dummy-green").adventuring().choose("adventure")
    assert (table.hero().gold, table.hero().wounds, table.asks) == (3, 0, "choose-roller")


@pytest.mark.rule("RB-20")
@pytest.mark.parametrize(("wounds", "knock_outs"), [(3, 0), (4, 1)])
def test_wounds_equal_to_life_knock_a_hero_out(wounds, knock_outs):
    assert (
        play(hero(wounds=wounds)).facing("dummy-green").rolls(*FAIL).choose("defend:0").hero().knock_outs == knock_outs
    )


def knocked_out(table):
    return table.facing("dummy-green").rolls(*FAIL).choose("defend:0", seat=0)


@pytest.mark.rule("RB-22")
def test_a_knocked_out_hero_comes_to_in_the_nearest_town_fully_healed_with_their_allies():
    table = knocked_out(play(hero(wounds=4, fatigue=2, cards=["moonfang", "sellsword"]), hero()))
    assert (table.hero().at, table.hero().wounds, table.hero().fatigue) == (TAMALIR, 0, 0)
    assert table.world.fight.fighting == [1] and "ally:sellsword" not in table.offered(1)


@pytest.mark.rule("RB-22")
def test_besieged_and_razed_towns_are_passed_over_and_the_player_breaks_ties():
    table = play(hero(at="8-11", wounds=4)).dragon("skarn", TAMALIR)
    assert knocked_out(table).hero().at == "6-15"
    table = play(hero(at="11-11", wounds=4))
    table.town("nerekhall").tokens = 4
    assert knocked_out(table).offered() == [f"go:{TAMALIR}", "go:15-9"]


@pytest.mark.rule("RB-22")
def test_with_no_town_left_the_hero_comes_to_on_a_free_hex_beside_tamalir():
    table = play(hero(wounds=4)).dragon("skarn", TAMALIR).dragon("gorrow", "9-8", "tamalir")
    for town in list(table.world.towns)[1:]:
        table.town(town).tokens = 4
    assert sorted(knocked_out(table).offered()) == ["go:7-7", "go:7-8", "go:7-9", "go:8-7", "go:8-9"]


@pytest.mark.rule("RB-23")
def test_a_knocked_out_hero_loses_a_rune_before_any_item_and_half_their_gold():
    table = knocked_out(play(hero(gold=5, experience=2, wounds=4, cards=["wyrm-harpoon", "dragon-rune"])))
    assert (table.hero().cards, table.hero().gold, table.hero().experience) == (["wyrm-harpoon"], 3, 2)
    assert "dragon-rune" not in table.world.market.cards


@pytest.mark.rule("RB-23")
def test_otherwise_the_dearest_item_or_ally_goes_and_the_owner_breaks_ties():
    table = knocked_out(play(hero(wounds=4, cards=["cudgel", "battle-axe", "shield-bearer"])))
    assert table.offered() == ["lose:battle-axe", "lose:shield-bearer"]
    table.choose("lose:shield-bearer")
    assert (table.hero().cards, table.world.market.cards[-1]) == (["cudgel", "battle-axe"], "shield-bearer")


@pytest.mark.rule("RB-25")
def test_a_knock_out_moves_the_marker():
    assert knocked_out(play(hero(wounds=4))).world.marker == 1


def test_a_choice_between_dragons_gives_their_numbers_as_they_stand():
    table = play(difficulty="hard").dragon("ulmaug", TAMALIR).dragon("skarn", TAMALIR).adventuring().choose("attack")
    assert ENGLISH.say(table.option("fight:skarn").detail) == "Life 7, targets 18/18/18, damage 2/2/2."
