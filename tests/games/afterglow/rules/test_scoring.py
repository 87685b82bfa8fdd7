import pytest

from app.games.afterglow.rules.nerve import Flee
from app.games.afterglow.rules.turn import EndTurn
from tests.games.afterglow.field import DEFINITION, Field, R, pack, trooper

WELL = {"markers": [{"id": "A", "at": [18, 18]}], "goals": [{"count": "holds", "each_turn_from": 1}]}
CRATE = {"markers": [{"id": "1", "kind": "loot", "at": [18, 19]}], "goals": [{"count": "carries"}]}


def points(field):
    return [side.points for side in field.world.sides]


@pytest.mark.rule("AG-9")
@pytest.mark.parametrize(
    ("theirs", "scored"),
    [([(18, 15 - R - 0.01)], [1, 0]), ([(18, 15 - R)], [0, 0]), ([(18, 16), (16, 16)], [0, 1])],
)
def test_an_objective_goes_to_more_models_within_three_inches(theirs, scored):
    assert points(Field([trooper((18, 20))], [trooper(*theirs)], **WELL).stage(EndTurn())) == scored


@pytest.mark.rule("AG-9")
@pytest.mark.parametrize(("at", "outcome", "winners"), [((18, 20), "victory", (0,)), ((18, 30), "draw", ())])
def test_after_the_last_turn_more_points_win_and_equal_is_a_draw(at, outcome, winners):
    field = Field([trooper(at)], [trooper((2, 2))], **WELL)
    field.world.turn = 5
    result = field.stage(EndTurn()).match.result
    assert (result.outcome, result.winners) == (outcome, winners)


@pytest.mark.rule("AG-9")
def test_wiping_a_band_out_scores_the_turn_and_ends_the_battle():
    field = Field([trooper((18, 20))], [trooper((18, 10))], **WELL).rolls(9, 9, 1, 1).choose("shoot:b1:rifle")
    assert (field.match.result.winners, points(field)) == ((0,), [1, 0])


@pytest.mark.rule("AG-9")
@pytest.mark.parametrize("how", ["falls", "flees"])
def test_loot_is_picked_up_for_one_ap_and_dropped_by_a_carrier_who_falls_or_flees(how):
    ours = [trooper((18, 20)), trooper((2, 34), ap=0), trooper((5, 34), ap=0)]
    field = Field(ours, [trooper((22, 6), ap=1)], **CRATE).choose("pick-up:1").drag("a1", (22, 20))
    assert field.match.view(None).markers[0].at == (22, 20)
    if how == "falls":
        field.rolls(9, 9, 1, 1).choose("shoot:a1:rifle")
    else:
        field.stage(Flee("a1"))
    assert (field.world.markers["1"].carrier, field.world.markers["1"].at) == (None, (22, 20))


@pytest.mark.rule("AG-9")
def test_no_battle_passes_ten_turns():
    with pytest.raises(ValueError, match="1 to 10 turns"):
        DEFINITION.content(pack(turns=11))
