import pytest

from app.games.afterglow.events.combat import Struck
from app.games.afterglow.state import Status
from tests.games.afterglow.field import BASE, Field, R, block, north_of, trooper

HERE = (18, 20)
AHEAD = north_of(HERE, 0)
RESERVES = [trooper((2, 2)), trooper((5, 2))]
KILL, MISS = (9, 9, 1, 1), (2, 2)


def strikers(field):
    return [struck.models[0] for struck in field.events(Struck)]


def brawl(gap, ours=(), theirs=()):
    us = [trooper(HERE, ap=1, weapons=list(ours)), trooper((2, 34), ap=0), trooper((5, 34), ap=0)]
    return Field(us, [trooper(north_of(HERE, gap), weapons=list(theirs)), *RESERVES])


@pytest.mark.rule("AG-28")
def test_a_charge_goes_two_inches_further_than_a_move():
    assert brawl(7).rolls(*MISS, *MISS).choose("charge:b1").game.scene.in_melee("a1")
    assert not brawl(7.1).of("charge")


@pytest.mark.rule("AG-28")
def test_a_charge_needs_sight_and_bends_no_more_than_it_must():
    assert Field([trooper(HERE)], [trooper((18, 16))], [block(17, 18, 19, 18.3)]).why_not("charge:b1") == "AG-6"
    attack = Field([trooper(HERE)], [trooper((18, 15))], [block(18.1, 17, 22, 18)]).option("charge:b1").about
    assert len(attack.trips[0].path) > 2
    assert 5 - BASE < attack.distance < 5.4 - BASE


@pytest.mark.rule("AG-7")
def test_bases_with_a_wall_between_are_not_next_to_each_other():
    def across(terrain):
        return Field([trooper(HERE)], [trooper(north_of(HERE, 0.04))], terrain).game.scene.in_melee("a1")

    assert across([])
    assert not across([block(16, 20 - R - 0.03, 20, 20 - R - 0.01)])


@pytest.mark.rule("AG-29")
def test_melee_waits_for_the_end_of_the_activation_and_the_defender_strikes_back_free():
    field = Field([trooper(HERE)], [trooper(AHEAD)]).choose("fight")
    assert not strikers(field)
    assert field.why_not("fight") == "AG-29"
    assert strikers(field.rolls(*MISS, *MISS).choose("wait")) == ["a1", "b1"]


@pytest.mark.rule("AG-29")
def test_a_melee_that_nobody_started_is_not_fought():
    assert not strikers(brawl(0).choose("wait"))


@pytest.mark.rule("AG-29")
def test_a_friend_who_spent_nothing_on_the_melee_may_be_struck_and_strikes_no_blow():
    field = Field([trooper(HERE, ap=1), trooper(north_of(AHEAD, 0), ap=0)], [trooper(AHEAD)]).choose("fight")
    field.rolls(*MISS * 2).choose("model:a2")
    assert [struck.models for struck in field.events(Struck)] == [("a1", "b1"), ("b1", "a2")]


def test_an_attacks_added_dice_are_named_before_and_after_the_roll():
    field = Field([trooper(HERE, ap=1, abilities=["frenzy"])], [trooper(north_of(HERE, 3))])
    assert [(bonus.source.text, bonus.amount) for bonus in field.option("charge:b1").about.lines[0].bonuses] == [
        ("Frenzy", 1)
    ]
    assert any("Frenzy +1d10" in line for line in field.rolls(2, 2, 2, *MISS).choose("charge:b1").log())


@pytest.mark.rule("AG-29", "AG-41")
def test_a_model_between_two_foes_picks_one_and_is_outnumbered():
    field = Field([trooper(HERE, ap=1)], [trooper(AHEAD), trooper((18 + BASE, 20))]).choose("fight")
    assert (field.asking, field.offered()) == ("pick-foe", ["model:b1", "model:b2"])
    field.rolls(*MISS * 3).choose("model:b2")
    assert [(struck.models, struck.throw.target) for struck in field.events(Struck)] == [
        (("a1", "b2"), 6),
        (("b1", "a1"), 5),
        (("b2", "a1"), 5),
    ]


@pytest.mark.rule("AG-45")
@pytest.mark.parametrize(
    ("option", "ours", "theirs", "order"),
    [
        ("fight", [], [], ["a1", "b1"]),
        ("charge:b1", [], [], ["a1"]),
        ("fight", ["sledge"], [], ["b1"]),
        ("fight", [], ["sledge"], ["a1"]),
        ("charge:b1", ["sledge"], [], ["a1", "b1"]),
    ],
)
def test_whoever_strikes_in_an_earlier_step_can_fell_the_other_first(option, ours, theirs, order):
    field = brawl(0 if option == "fight" else 3, ours, theirs).rolls(*KILL, *KILL).choose(option)
    assert strikers(field) == order
    assert sum(field.model(id).status == Status.UNCONSCIOUS for id in ("a1", "b1")) == len(order)


@pytest.mark.rule("AG-44")
def test_a_powered_weapon_runs_out_of_fuel():
    field = brawl(0, ["shock-maul"])
    assert field.line("fight").strength == 5
    field.rolls(1, 1, *MISS).choose("fight").unit("a1").ap = 1
    assert field.begin().line("fight").strength == 3


@pytest.mark.rule("AG-31")
def test_one_ap_finishes_off_an_adjacent_unconscious_enemy():
    assert not brawl(0.1).lay_out("b1").of("finish")
    assert brawl(0).lay_out("b1").choose("finish:b1").model("b1").status == Status.DEAD


@pytest.mark.rule("AG-32")
@pytest.mark.parametrize("status", [Status.UNCONSCIOUS, Status.DEAD])
def test_looting_takes_the_equipment_of_the_fallen_once(status):
    field = Field([trooper(HERE, weapons=[])], [trooper(AHEAD, weapons=["shotgun"]), *RESERVES]).lay_out("b1", status)
    field.choose("loot:b1")
    assert ([arm.weapon for arm in field.model("a1").arms], field.model("b1").arms) == (["shotgun"], [])
    assert not field.of("loot")


@pytest.mark.rule("AG-48")
def test_a_squad_is_in_melee_if_any_member_is():
    field = Field([trooper(HERE, (21, 22))], [trooper(AHEAD)])
    assert field.of("fight")
    assert not field.of("move")


@pytest.mark.rule("AG-28")
def test_a_charge_over_open_ground_goes_straight_in_and_starts_a_melee():
    field = brawl(4).rolls(*MISS, *MISS).choose("charge:b1")
    assert field.model("a1").at == pytest.approx((18, 16))
    assert strikers(field) == ["a1", "b1"]


@pytest.mark.rule("AG-32")
def test_only_an_adjacent_enemy_can_be_looted():
    assert not brawl(0.1).lay_out("b1").of("loot")


@pytest.mark.rule("AG-45")
@pytest.mark.parametrize(("weapon", "order"), [("blade", ["a1", "b1"]), ("sledge", ["b1", "a1"])])
def test_a_model_with_a_quick_weapon_and_a_heavy_one_picks_before_any_blow(weapon, order):
    field = brawl(0, ["blade", "sledge"]).choose("fight")
    assert (field.asking, field.of("fight")) == ("pick-weapon", ["weapon:sledge", "weapon:blade"])
    assert [field.option(id).about.lines[0].strength for id in field.of("fight")] == [5, 3]
    assert strikers(field.rolls(*MISS, *MISS).choose(f"weapon:{weapon}")) == order


@pytest.mark.rule("AG-45")
def test_nobody_is_asked_when_one_weapon_is_best_in_every_way_though_it_is_the_cheaper():
    assert brawl(3, ["sabre", "spear"]).line("charge:b1").weapon_id == "spear"
    assert strikers(brawl(0, ["blade", "spear", "sabre"]).rolls(*MISS, *MISS).choose("fight")) == ["a1", "b1"]


@pytest.mark.rule("AG-45")
def test_of_two_weapons_as_good_as_each_other_the_one_that_needs_no_fuel_is_used():
    assert brawl(3, ["shock-maul", "spear"]).line("charge:b1").weapon_id == "spear"


@pytest.mark.rule("AG-45")
def test_the_bot_picks_the_weapon_that_does_more_harm():
    assert brawl(0, ["blade", "sledge"]).choose("fight").match.advice(0).option == "weapon:sledge"
