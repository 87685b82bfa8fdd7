"""Spending between battles. The Wardens' units are 1 Marshal Oda, 2 Brandt, 3 Lamp Crew, 4 Tallow and so on."""

from copy import deepcopy

import pytest

from app.games.afterglow.campaign.bot import spend
from app.games.afterglow.campaign.offers import Market
from app.kernel import IllegalAnswer
from tests.games.afterglow.campaign.camp import CONTENT, DIES, RULES, Camp


def flush(faction="wardens", xp=20, scrap=50):
    camp = Camp(faction)
    camp.band.scrap = scrap
    for unit in camp.band.units:
        unit.xp = xp
    return camp


@pytest.mark.rule("AG-54")
def test_experience_buys_stats_and_abilities_for_the_next_battle():
    camp = flush().buy("advance:2:shooting", "advance:2:shooting", "learn:2:fearless")
    assert camp.unit("Brandt").xp == 20 - 4 - 6 - 3
    unit = camp.fight().on_table("Brandt")
    assert camp.table.game.profile(unit.id).shooting == 4
    assert camp.table.game.stat(unit.id, "nerve") == 3


@pytest.mark.rule("AG-54")
def test_every_advance_is_on_the_table_in_the_next_battle():
    camp = flush(xp=99).buy(*(f"advance:2:{advance.stat}" for advance in RULES.advances)).fight()
    trained, raw = camp.table.game.profile(camp.on_table("Brandt").id), CONTENT.unit_type["rifleman"]
    assert {getattr(trained, each.stat) - getattr(raw, each.stat) for each in RULES.advances} == {1}
    assert camp.model("Brandt").toughness == 3


@pytest.mark.rule("AG-54")
def test_scrap_buys_a_recruit_a_gun_and_armour():
    camp = flush().buy("recruit:rifleman", name="Pike").buy("arm:8:shotgun", "refit:8:armour").fight()
    assert camp.band.scrap == 50 - 10 - 4 - 6
    assert [arm.weapon for arm in camp.model("Pike").arms] == ["rifle", "blade", "shotgun"]
    assert camp.model("Pike").armour == 3


@pytest.mark.rule("AG-54")
def test_a_weapon_changes_hands_for_nothing_and_sells_for_half():
    camp = flush(scrap=0).buy("stash:2:rifle", "arm:4:rifle")
    assert (camp.unit("Tallow").weapons, camp.band.stash) == (["pistol", "rifle"], [])
    assert camp.buy("dismiss:4:unit", "sell:rifle").band.scrap == 3
    assert "Tallow" not in camp.names


@pytest.mark.rule("AG-54")
def test_a_squad_buys_for_each_model_and_can_replace_its_dead():
    camp = flush().fight().falls("Lamp Crew 1").home(*DIES)
    assert (camp.offer("arm:3:shotgun").scrap, camp.offer("refit:3:model").scrap) == (8, 6)
    assert camp.buy("refit:3:model").unit("Lamp Crew").size == 3
    with pytest.raises(IllegalAnswer):
        camp.buy("refit:3:model")


@pytest.mark.rule("AG-54")
def test_what_cannot_be_bought_says_why_and_changes_nothing():
    camp = flush(xp=3, scrap=4).buy("arm:2:spear")
    before = deepcopy(camp.band)
    reasons = {
        "advance:2:shooting": "Needs 1 more XP.",
        "advance:3:ap": "A squad always has 2 AP.",
        "learn:2:tactician": "Only a leader rolls for initiative.",
        "learn:2:regrowth": "Only a band whose own kinds of unit have it can teach it.",
        "arm:2:pistol": "A model carries at most 3 weapons. Put one in the stash first.",
        "recruit:rifleman": "Needs 8 more scrap.",
        "dismiss:1:unit": "A band cannot dismiss its leader.",
    }
    for offer, reason in reasons.items():
        assert camp.why_not(offer) == reason
        with pytest.raises(IllegalAnswer):
            camp.buy(offer)
    assert camp.band == before


@pytest.mark.rule("AG-54")
def test_stats_armour_abilities_and_the_roster_have_limits():
    camp = flush(xp=99, scrap=99).buy("advance:1:ap", "refit:1:armour", "learn:1:jink", "learn:1:frenzy")
    camp.buy("learn:1:fearless", *["recruit:surgeon"] * 3)
    assert camp.why_not("advance:1:ap") == "No advance goes above 4."
    assert camp.why_not("refit:1:armour") == "No armour is better than 3."
    assert camp.why_not("learn:1:watchful") == "A unit can learn at most 3 abilities."
    assert camp.why_not("recruit:surgeon") == "A band has at most 10 units."


def test_claws_and_leaders_are_not_for_sale():
    offers = [offer.id for offer in Market(CONTENT, flush("glowborn").band).offers()]
    assert [id for id in offers if id.endswith(("claws", "acid-spit", "elder"))] == []


@pytest.mark.parametrize("faction", CONTENT.faction)
def test_a_ready_band_is_worth_its_points_and_a_bot_spends_to_make_it_stronger(faction):
    camp = flush(faction, xp=6, scrap=20)
    points = sum(map(CONTENT.points, CONTENT.faction[faction].band))
    assert camp.band.worth(CONTENT) == points
    spend(CONTENT, camp.band)
    assert camp.band.worth(CONTENT) > points + 20
    assert camp.band.scrap >= 0 and min(unit.xp for unit in camp.band.units) >= 0
