"""Coming home from a battle."""

import pytest

from app.games.afterglow.campaign.bot import spend
from app.games.afterglow.state import Status
from tests.games.afterglow.campaign.camp import CONTENT, DIES, INJURED, MUTATES, RECOVERS, Camp, row_of

CREW = ("Lamp Crew 1", "Lamp Crew 2", "Lamp Crew 3")


@pytest.mark.rule("AG-54")
def test_surviving_felling_scoring_and_leading_a_win_earn_experience():
    camp = Camp().fight(vp=(4, 1)).falls("Wick").falls("Moth", status=Status.FLED)
    camp.on_table("Brandt").felled = 2
    camp.home(*RECOVERS)
    assert [camp.unit(name).xp for name in ("Marshal Oda", "Brandt", "Tallow", "Wick", "Moth")] == [4, 5, 3, 2, 2]
    assert "Brandt earns 5 XP: 1 for surviving, 2 for felling and 2 for scoring." in camp.history
    assert camp.band.scrap == 8 + 3 + 4


@pytest.mark.rule("AG-54")
def test_scoring_pays_only_so_far_and_points_below_zero_cost_nothing():
    rich, poor = Camp().fight(vp=(14, 15)).home(), Camp().fight(vp=(-1, 0)).home()
    assert (rich.unit("Wick").xp, rich.band.scrap) == (1 + 2, 8 + 6)
    assert (poor.unit("Wick").xp, poor.band.scrap) == (1, 8)


@pytest.mark.rule("AG-54")
def test_a_band_that_concedes_while_ahead_has_lost_and_earns_only_for_its_points():
    camp = Camp().fight(vp=(2, 0)).home(conceder=0)
    assert camp.history[0] == "The Last Clean Well: conceded against Slag Choir, at 2 VP to 0."
    assert (camp.unit("Marshal Oda").xp, camp.band.scrap) == (1, 2)
    assert Camp().fight(vp=(0, 2)).home(conceder=1).band.scrap == 8 + 3


@pytest.mark.rule("AG-54")
@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ((1, 3), "Brandt dies."),
        ((1, 4, 2), "Brandt has a lasting injury: Bad knee."),
        ((4, 4, 2), "Brandt has a lasting injury: Bad knee."),
        ((4, 5, 3), "Brandt mutates: Slag hide."),
        ((5, 5, 3), "Brandt mutates: Slag hide."),
        ((5, 6), "Brandt recovers."),
    ],
)
def test_the_fallen_roll_for_their_fate(dice, told):
    camp = Camp().fight().falls("Brandt").falls("Tallow", status=Status.FLED).home(*dice)
    assert told in camp.history
    assert ("Brandt" in camp.names) == (told != "Brandt dies.")


@pytest.mark.rule("AG-54")
def test_the_killed_roll_worse_and_a_standing_medic_helps():
    def killed():
        return Camp().fight().falls("Brandt", status=Status.DEAD)

    assert "Brandt dies." in killed().falls("Tallow", status=Status.FLED).home(3, 4).history
    assert killed().home(3, 4, row_of("bad-knee")).unit("Brandt").marks == ["bad-knee"]


@pytest.mark.rule("AG-54")
def test_an_injury_that_would_change_nothing_gives_way_to_the_next():
    camp = Camp("choir").fight().falls("Kiln Brute").home(*INJURED, row_of("lost-eye"))
    assert camp.unit("Kiln Brute").marks == ["bad-knee"]  # it never shoots
    camp.fight().falls("Kiln Brute").home(*INJURED, row_of("bad-knee"))
    assert camp.unit("Kiln Brute").marks == ["bad-knee", "crushed-hand"]
    boiler = Camp().fight().falls("Boiler").home(*INJURED, row_of("stiff-back")).unit("Boiler")
    assert boiler.marks == ["burst-eardrum"]  # it has one die of Agility left


@pytest.mark.rule("AG-54")
def test_a_squad_loses_its_dead_and_is_marked_only_if_all_of_it_fell():
    camp = Camp().fight().falls(*CREW[:2]).home(*DIES, *INJURED)
    assert (camp.unit("Lamp Crew").size, camp.unit("Lamp Crew").marks) == (2, [])
    camp.fight().falls(*CREW[:2]).home(*INJURED, row_of("bad-knee"), *MUTATES)
    assert camp.unit("Lamp Crew").marks == ["bad-knee"]
    assert len(camp.fight().on_table("Lamp Crew").models) == 2


@pytest.mark.rule("AG-54")
def test_the_most_experienced_model_succeeds_a_dead_leader():
    camp = Camp().fight().falls("Marshal Oda")
    camp.on_table("Lamp Crew").felled, camp.on_table("Wick").felled = 3, 1
    camp.home(*DIES)
    assert "Wick takes over as leader." in camp.history
    assert [unit.name for unit in camp.band.dead] == ["Marshal Oda"]
    game = camp.fight().table.game
    assert game.leader(0).name == "Wick"
    assert game.stat(game.leader(0).id, "will") == 3


@pytest.mark.rule("AG-54")
def test_a_band_that_dies_to_the_last_is_rebuilt_round_a_volunteer():
    camp = Camp().fight(vp=(0, 5))
    models = [model.name for model in camp.table.game.models_of(0)]
    camp.falls(*models, status=Status.DEAD).home(*DIES * len(models))
    assert camp.names == ["Rivet"]
    assert camp.band.worth(CONTENT) + camp.band.scrap == 60
    spend(CONTENT, camp.band)
    assert camp.band.worth(CONTENT) > 50
    assert camp.fight().table.game.leader(0).name == "Rivet"


@pytest.mark.rule("AG-54")
def test_what_was_found_is_carried_into_the_next_battle_and_what_was_looted_is_gone():
    camp = Camp().fight().finds("Brandt", "chainsaw", "shotgun", "rifle").falls("Wick")
    camp.model("Wick").arms, camp.model("Moth").armour = [], 2
    camp.home(*RECOVERS).fight()
    assert [arm.weapon for arm in camp.model("Brandt").arms] == ["rifle", "blade", "chainsaw"]
    assert sorted(camp.band.stash) == ["rifle", "shotgun"]
    assert (camp.model("Wick").arms, camp.model("Moth").armour) == ([], 2)


@pytest.mark.rule("AG-54")
def test_a_squad_keeps_a_weapon_only_if_it_has_one_for_each_model():
    camp = Camp().fight().finds(CREW[0], "shotgun")
    del camp.model(CREW[1]).arms[0]
    camp.home()
    assert camp.unit("Lamp Crew").weapons == ["blade"]
    assert sorted(camp.band.stash) == ["pipe-gun", "pipe-gun", "shotgun"]
    assert camp.offer("arm:3:pipe-gun").scrap == 2


@pytest.mark.rule("AG-54")
@pytest.mark.parametrize(("vp", "stash"), [((1, 0), ["pipe-gun"]), ((0, 0), ["pipe-gun"]), ((0, 1), [])])
def test_the_weapons_of_the_dead_are_lost_with_the_battle_and_their_claws_always(vp, stash):
    camp = Camp("glowborn").fight(vp).falls("Twin Brood 1").home(*DIES)
    assert camp.band.stash == stash
    assert camp.unit("Twin Brood").weapons == ["pipe-gun", "claws"]
