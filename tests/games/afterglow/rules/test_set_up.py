from copy import deepcopy

import pytest

from app.games.afterglow.content.bands import Recruit, UnitType
from app.games.afterglow.content.terms import Role
from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.events.battle import Deployed, RolledForZones
from app.games.afterglow.geometry.plane import breaks_in_chain, gap
from app.games.afterglow.rules.deployment import Place
from app.games.afterglow.rules.measures import in_zone
from app.games.afterglow.rules.scoring import EndBattle
from app.games.afterglow.rules.set_up import muster
from app.games.afterglow.state import Status
from app.kernel import ENGLISH, BadContent, IllegalAnswer, plain
from tests.games.afterglow.field import CONTENT, Field, block, pack, trooper
from tests.support.table import Table


def new_table(terrain=()):
    return Table(DEFINITION, 2, characters=["wardens", "wardens"], pack=pack(table={"terrain": list(terrain)}))


def deploying(terrain=()):
    """Seat 1 has won the roll, and picked the north."""
    table = new_table(terrain)
    table.choose(table.offered(0)[0], seat=0).rolls(4, 4, 3, 9).choose(table.offered(1)[0], seat=1)
    return table.choose("zone:0", seat=1)


def revealing():
    return deploying().choose("auto", "auto", "decline", "decline")


@pytest.mark.rule("AG-8")
@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda band: band.pop(0), "Leaders in the band: 0"),
        (lambda band: band.__setitem__(slice(1, None), [band[0]]), "Leaders in the band: 2"),
        (lambda band: band[1].update(weapons=["pistol"]), "costs 101"),
    ],
)
def test_a_band_has_one_leader_and_keeps_to_its_points(change, complaint):
    data = deepcopy(DEFINITION.built_in_pack.data)
    change(data["factions"][0]["band"])
    with pytest.raises(ValueError, match=complaint):
        DEFINITION.read_content(data)


@pytest.mark.rule("AG-9")
def test_a_scenario_is_picked_or_drawn():
    assert Table(DEFINITION, 2, options={"scenario": "turf-war"}).world.scenario == "turf-war"
    assert len({Table(DEFINITION, 2, seed=seed).world.scenario for seed in range(6)}) > 2


@pytest.mark.rule("AG-10")
def test_three_missions_are_dealt_and_two_are_kept_in_secret():
    table = new_table()
    assert len(table.offered(0)) == 3
    kept = table.choose(table.offered(0)[0], seat=0).world.sides[0].missions
    assert len(kept) == 2
    for viewer in (0, 1, None):
        log = [told.event for entry in table.journal for told in entry.told if told.reaches(viewer)]
        seen = str(plain([table.match.view(viewer), log], ENGLISH))
        assert [id in seen or CONTENT.mission[id].name in seen for id in kept] == [viewer == 0] * 2


@pytest.mark.rule("AG-11")
def test_the_winner_of_the_roll_picks_a_zone_and_players_place_in_turn():
    table = deploying()
    assert [rolled.faces for rolled in table.events(RolledForZones)] == [(4, 4), (3, 9)]
    table.choose("place:b3", free_input={"to": [10, 3], "facing": 45})
    assert (table.game.body("b3-1").at, table.game.body("b3-1").facing) == ((10, 3), 45)
    assert breaks_in_chain(table.game.members("b3"), 3) == 0
    assert len(table.game.members("b3")) == 3
    assert table.match.waiting_for == [0]
    with pytest.raises(IllegalAnswer, match="in your zone"):
        table.choose("place:a1", free_input={"to": [18, 20]})
    with pytest.raises(IllegalAnswer, match="give a point"):
        table.choose("place:a1", free_input={"to": [18, 33], "via": [[9, 33]]})


@pytest.mark.rule("AG-11", "AG-12")
def test_one_click_deploys_a_band_in_its_turns_with_the_scouts_last():
    table = deploying().choose("auto", "auto")
    assert [deployed.unit.seat for deployed in table.events(Deployed)] == [1, 0] * 7
    assert [deployed.unit.text for deployed in table.events(Deployed)[-2:]] == ["Wick", "Wick"]
    assert all(in_zone(table.game, body, body.seat) for body in table.game.scene.bodies.values() if body.id[1] != "5")


@pytest.mark.rule("AG-12")
def test_a_scout_goes_anywhere_fifteen_inches_from_the_enemy():
    table = deploying()
    while not table.prompt().about.scouts:
        table.choose(table.prompt().group("place")[0].id)
    with pytest.raises(IllegalAnswer, match="15″"):
        table.choose("place:b5", free_input={"to": [18, 17]})
    scout = table.choose("place:b5", free_input={"to": [18, 14.5]}).game.body("b5")
    assert scout.at[1] > 13
    assert min(gap(scout, enemy) for enemy in table.game.scene.enemies(1)) >= 15


@pytest.mark.rule("AG-12")
def test_a_skirmisher_takes_two_free_movement_actions():
    table = deploying().choose("auto", "auto")
    x, y = table.game.body("b6").at
    assert {option.group for option in table.prompt().legal} == {"", "move"}
    table.choose("move:forward", "move:forward")
    assert table.game.body("b6").at == pytest.approx((x, y + 10), abs=0.2)
    assert (table.prompt().seat, table.prompt().about.unit) == (0, "a6")


def test_with_no_room_in_the_zone_a_model_takes_the_nearest_spot_and_with_none_at_all_it_sits_out():
    crowded = deploying([block(0, 0, 36, 7)]).choose("auto", "auto")
    assert all(7 < body.at[1] < 11 for body in crowded.game.scene.enemies(0) if body.id != "b5")
    solid = deploying([block(0, 0, 36, 36)]).choose("auto", "auto")
    assert {model.status for model in solid.world.models.values()} == {Status.FLED}
    assert solid.match.result.outcome == "draw"


@pytest.mark.rule("AG-13")
def test_missions_are_revealed_card_by_card_and_at_the_same_time():
    table = revealing()
    first, _second = table.world.sides[0].missions
    assert not table.choose(f"reveal:{first}", seat=0).match.view(1).sides[0].missions
    assert [held.id for held in table.choose("reveal:none", seat=1).match.view(1).sides[0].missions] == [first]


@pytest.mark.rule("AG-13")
@pytest.mark.parametrize(("revealed", "points"), [([], 1), (["headhunter"], 2)])
def test_a_revealed_mission_is_worth_two_points_instead_of_one(revealed, points):
    field = Field([trooper((18, 30))], [trooper((2, 2), role="leader"), trooper((5, 2))]).lay_out("b1")
    field.world.sides[0].missions, field.world.sides[0].revealed = ["headhunter", "lookout"], revealed
    assert field.stage(EndBattle()).world.sides[0].points == points


@pytest.mark.rule("AG-11")
def test_a_squad_forms_up_on_its_leads_side_of_a_wall():
    field = Field([trooper((5, 5), (7, 5), (9, 5))], [trooper((30, 5))], [block(10, 32, 26, 32.3)])
    for model in field.unit("a1").models:
        field.game.set_status(model, Status.RESERVE)
    field.stage(Place("a1", at=(18, 31.3)))
    assert all(field.model(model).at[1] < 32 for model in field.unit("a1").models)


@pytest.mark.rule("AG-8")
def test_a_recruit_comes_with_the_gear_and_abilities_bought_for_it():
    field = Field([trooper((18, 30), abilities=["scout"])], [trooper((2, 2))])
    muster(field.game, 0, [Recruit(name="Ola", type="a1", weapons=("sabre",), abilities=("jink",))])
    assert [arm.weapon for arm in field.model("a1").arms] == ["rifle", "sabre"]
    assert field.unit("a1").abilities == ["scout", "jink"]


@pytest.mark.rule("AG-48")
def test_a_squad_cannot_be_given_other_than_two_ap():
    with pytest.raises(BadContent, match="A squad has 2 AP"):
        UnitType(id="mob", name="Mob", role=Role.SQUAD, points=30, size=3, ap=3)


def test_a_default_spot_is_out_of_rough_ground_which_a_player_may_still_pick():
    pool = block(15, 28, 21, 33, height=0, look="sludge", name="the pool")
    field = Field([trooper((2, 34))], [trooper((2, 2))], [pool])

    def a_step_north(placing):
        x, y = field.stage(placing).model("a1").at
        return field.game.scene.ground(field.game.body("a1")).cost((x, y), (x, y - 0.1))

    assert a_step_north(Place("a1")) == pytest.approx(0.1)
    assert a_step_north(Place("a1", at=(18, 32))) == pytest.approx(0.2)
