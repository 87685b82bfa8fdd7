from math import dist

import pytest

from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.rules.turn import CallForBids
from app.games.afterglow.state import Hidden, Status
from app.kernel import ENGLISH, plain
from app.kernel.errors import BadCorrection
from tests.games.afterglow.field import BASE, CONTENT, Field, block, leader, trooper

FIRST, SECOND, THIRD = list(CONTENT.mission)[:3]


def field(**more):
    return Field([leader((10, 30)), trooper((14, 30))], [trooper((10, 20)), trooper((30, 4))], orders=1, **more)


def with_missions(ours, theirs):
    table = field()
    table.world.sides[0].missions, table.world.sides[1].missions = ours, theirs
    table.world.missions.cards = [card for card in CONTENT.mission if card not in ours + theirs]
    return table


def test_a_model_is_moved_and_turned_for_no_ap():
    table = field().correct("move-model", model="a2", x=17, y=26).correct("turn-model", model="a2", facing=45)
    assert (table.model("a2").at, table.model("a2").facing, table.unit("a2").ap) == ((17, 26), 45, 2)
    assert "The referee corrects the game. a2 is moved 5″. Reason: A slip" in table.log()


def test_a_model_put_on_another_slides_off_it_and_one_put_inside_a_wall_is_refused():
    table = field(terrain=[block(20, 10, 32, 22)]).correct("move-model", model="a2", x=10.6, y=30)
    assert BASE - 0.01 <= dist(table.model("a2").at, (10, 30)) < 2 * BASE
    with pytest.raises(BadCorrection, match="no room"):
        table.correct("move-model", model="a2", x=26, y=16)


def test_a_token_is_moved_out_of_its_carriers_hands():
    table = field(markers=[{"id": "A", "kind": "loot", "at": [5, 5]}])
    table.world.markers["A"].carrier = "a2"
    marker = table.correct("move-marker", marker="A", x=18, y=18.5).world.markers["A"]
    assert (marker.at, marker.carrier) == ((18, 18.5), None)


def test_nothing_moves_while_an_action_waits_for_its_dice():
    table = field().real_dice(0).act("a2", "shoot:b1:rifle")
    assert table.form_help("move-model").endswith("free spot. It cannot be made in the middle of an action.")
    with pytest.raises(BadCorrection, match="Wait until a player is choosing an action"):
        table.correct("move-model", model="b1", x=2, y=2)


def test_a_leader_knocked_out_while_chosen_takes_the_orders_and_the_player_picks_again():
    table = field().pick("a1").rolls(*[9] * 12).correct("set-toughness", model="a1", to=0)
    assert (table.model("a1").status, table.world.sides[0].orders) == (Status.UNCONSCIOUS, 0)
    assert table.prompt().about.unit == "a2"


def test_the_dead_stand_again_where_there_is_room():
    table = field().lay_out("a2", Status.DEAD).correct("move-model", model="a1", x=14.5, y=30)
    table.correct("set-toughness", model="a2", to=1)
    assert table.model("a2").status == Status.STANDING
    assert dist(table.model("a1").at, table.model("a2").at) >= BASE - 0.01


def test_no_correction_wipes_out_a_band():
    with pytest.raises(BadCorrection, match="would end the game"):
        field().lay_out("b2").correct("set-toughness", model="b1", to=-1)


def test_ap_orders_and_victory_points_are_set():
    table = field().correct("set-action-points", unit="b1", to=3).correct("set-orders", seat=1, to=2)
    table.correct("set-victory-points", seat=1, to=5).correct("set-victory-points", seat=1, to=4)
    assert (table.unit("b1").ap, table.world.sides[1].orders, table.world.sides[1].points) == (3, 2, 4)


@pytest.mark.parametrize(
    ("marker", "fact", "on"),
    [("panic", "panicked", True), ("overwatch", "overwatch", True), ("hidden", "hidden", Hidden.HIDING)],
)
def test_a_marker_is_added_and_removed(marker, fact, on):
    table = field().correct("add-marker", unit="b1", marker=marker)
    assert getattr(table.unit("b1"), fact) == on
    assert not getattr(table.correct("remove-marker", unit="b1", marker=marker).unit("b1"), fact)


def test_a_weapon_is_taken_given_and_mended():
    table = field().correct("take-weapon", arm="a2:0")
    assert table.pick("a2").of("shoot") == []
    table.correct("give-weapon", model="a2", weapon="rifle").model("a2").arms[0].jammed = True
    assert [arm.works for arm in table.correct("give-weapon", model="a2", weapon="rifle").model("a2").arms] == [True]


def test_a_mission_is_swapped_for_a_stacked_one_that_only_its_band_is_told():
    table = with_missions([FIRST], [SECOND]).correct("stack-missions", mission=THIRD)
    table.correct("replace-mission", mission="1:0")
    name = CONTENT.mission[THIRD].name
    assert (table.world.sides[1].missions, table.world.missions.cards[-1]) == ([THIRD], SECOND)
    told = [told for entry in table.journal for told in entry.told if name in ENGLISH.say(told.event.words())]
    assert [each.audience for each in told] == [(1,)]
    assert table.look("missions:1")[0].startswith(name)


def test_stacking_a_mission_does_not_show_whether_the_enemy_holds_it():
    held, not_held = (
        with_missions([FIRST], [card]).correct("stack-missions", mission=SECOND) for card in (SECOND, THIRD)
    )
    assert held.log() == not_held.log()
    assert plain(held.match.view(0), ENGLISH) == plain(not_held.match.view(0), ENGLISH)


def test_a_bid_can_be_looked_at_and_its_tokens_cannot_be_taken_from_under_it():
    table = field()
    table.world.sides[1].orders = 2
    table.stage(CallForBids()).choose("bid:2", seat=1)
    assert table.look("bid:1") == ["2 order tokens"]
    with pytest.raises(BadCorrection):
        table.correct("set-orders", seat=1, to=0)


def test_real_tens_ask_for_their_extra_dice():
    table = field().real_dice(0).act("a2", "shoot:b1:rifle")
    table.enter(10, *[2] * (table.prompt().about.left - 1))
    assert (table.prompt().about.left, ENGLISH.say(table.prompt().help)[:20]) == (1, "Extra dice from tens")
    assert table.enter(10).enter(3).throws("shooting")[0].extra == (10, 3)


def test_the_tracks_follow_the_battle():
    view = field().lay_out("b2").match.view(None)
    values = {track.id: track.value for track in DEFINITION.tracks(CONTENT, view)}
    assert values == {"points:0": 0, "points:1": 0, "standing:0": 2, "standing:1": 1, "orders:0": 1, "orders:1": 0}
