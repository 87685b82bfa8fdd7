import pytest

from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.events.battle import ActivationBegan, BidsShown, HeldBack, InitiativeRolled
from app.games.afterglow.rules.turn import EndTurn, StartTurn
from app.games.afterglow.state import Hidden, Status
from app.kernel import ENGLISH, plain
from tests.games.afterglow.field import Field, block, leader, north_of, trooper
from tests.support.table import Table

HERE = (18, 30)


def bands(**more):
    return Field([leader(HERE), trooper((20, 30)), trooper((34, 30))], [leader((2, 2), will=3)], **more)


@pytest.mark.rule("AG-14", "AG-16")
def test_a_turn_starts_with_fresh_ap_and_tokens_but_none_for_the_fallen_or_panicked():
    field = bands(orders=9).lay_out("a2")
    field.unit("a1").ap, field.unit("a3").panicked = 7, True
    field.stage(StartTurn())
    assert [unit.ap for unit in field.world.units.values()] == [2, 0, 0, 2]
    assert [side.orders for side in field.world.sides] == [4, 3]


@pytest.mark.rule("AG-15")
def test_a_bid_is_secret_until_both_are_in():
    def seen_after(bid):
        field = bands().stage(StartTurn()).choose(bid, seat=0)
        return plain([field.match.view(1), field.match.view(None), field.prompt(1), field.log()], ENGLISH)

    assert seen_after("bid:0") == seen_after("bid:4")


@pytest.mark.rule("AG-15")
def test_successes_plus_bid_win_and_a_tie_rerolls_with_the_same_bids():
    field = bands().stage(StartTurn()).choose("bid:1", seat=0)
    field.rolls(7, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1).choose("bid:2", seat=1)
    assert [rolled.totals for rolled in field.events(InitiativeRolled)] == [(2, 2), (1, 2)]
    assert ([side.orders for side in field.world.sides], len(field.events(BidsShown))) == ([3, 1], 1)
    assert field.choose("second", seat=1).world.activation.seat == 0
    assert [held.band.seat for held in field.events(HeldBack)] == [1]


@pytest.mark.rule("AG-16")
def test_activations_are_three_actions_and_the_side_with_ap_goes_on():
    field = Field([trooper(HERE, ap=5), trooper((20, 30))], [trooper((2, 2), ap=1)])
    field.act("a1", "wait").act("a2", "wait").act("a1", "wait").act("b1", "wait")
    field.act("a2", "wait").choose("wait", "wait", "wait")
    assert [began.band.seat for began in field.events(ActivationBegan)] == [0, 1, 0, 0]
    assert field.halted


@pytest.mark.rule("AG-17")
def test_stopping_early_costs_an_order_token():
    field = bands(orders=1).act("a2", "wait").choose("end")
    assert (field.world.sides[0].orders, field.world.activation.taken) == (0, [])
    assert field.why_not("end") == "AG-17"


@pytest.mark.rule("AG-18")
def test_a_panicked_unit_tests_will_before_the_turn_is_scored():
    def turn_ends(*faces):
        field = bands(markers=[{"id": "A", "at": [34, 28]}], goals=[{"count": "holds", "each_turn_from": 1}])
        field.unit("a3").panicked = True
        field.rolls(*faces).stage(EndTurn())
        return field.unit("a3").panicked, field.world.sides[0].points

    assert turn_ends(7, 1) == (False, 1)
    assert turn_ends(6, 6) == (True, 0)


@pytest.mark.rule("AG-34")
def test_overwatch_ends_with_the_turn():
    assert not bands().act("a2", "overwatch").stage(EndTurn()).unit("a2").overwatch


@pytest.mark.rule("AG-35")
def test_each_success_of_an_order_moves_a_token_to_a_friend_within_ten_inches():
    field = bands(orders=3).rolls(7, 8, 1, 1).act("a1", "order")
    assert field.offered() == ["unit:a2", "keep"]
    field.choose("unit:a2", "unit:a2")
    assert (field.unit("a1").ap, field.unit("a2").ap, field.world.sides[0].orders) == (1, 4, 1)
    assert field.asking == "choose-unit"


@pytest.mark.rule("AG-35")
def test_an_order_gives_no_more_tokens_than_the_leader_has():
    field = bands(orders=1).rolls(7, 8, 9, 9).act("a1", "order").choose("unit:a2")
    assert (field.asking, field.world.sides[0].orders) == ("choose-unit", 0)


@pytest.mark.rule("AG-36")
def test_a_quick_order_is_free_and_comes_only_first():
    field = bands(orders=3).rolls(7, 1, 1, 1).choose("quick-order", "unit:a2")
    assert (field.unit("a1").ap, field.unit("a2").ap, field.world.activation.taken) == (2, 3, [])
    assert "quick-order" not in field.offered()
    assert "quick-order" not in bands(orders=3).act("a2", "wait").offered()
    assert "quick-order" not in bands(orders=3).choose("end").offered()


@pytest.mark.rule("AG-37")
@pytest.mark.parametrize(("faces", "after"), [((7, 1), (Status.STANDING, 1)), ((6, 6), (Status.UNCONSCIOUS, 0))])
def test_a_medic_in_contact_puts_a_friend_back_on_their_feet(faces, after):
    def by_a_casualty(*abilities):
        return Field([trooper(HERE, abilities=abilities), trooper(north_of(HERE, 0))], [trooper((2, 2))]).lay_out("a2")

    assert not by_a_casualty().of("heal")
    patient = by_a_casualty("medic").rolls(*faces).choose("heal:a2").model("a2")
    assert (patient.status, patient.toughness) == after


@pytest.mark.rule("AG-20", "AG-33")
@pytest.mark.parametrize(
    ("faces", "points", "spent"), [((6, 6), 0, False), ((7, 1, 10, 10), 2, True), ((7, 1, 1, 2), -1, True)]
)
def test_scavenging_takes_all_the_ap_and_a_site_gives_once(faces, points, spent):
    field = Field([trooper(HERE), trooper((20, 30))], [trooper((2, 2))], sites=[(19, 30)])
    field.rolls(*faces).act("a1", "scavenge:0")
    assert (field.unit("a1").ap, field.world.sides[0].points) == (0, points)
    assert (not field.pick("a2").of("scavenge")) == spent


@pytest.mark.rule("AG-14", "AG-48")
def test_a_model_gets_its_own_ap_and_a_squad_two_whatever_its_size():
    table = Table(DEFINITION, 2, characters=["wardens", "wardens"])
    while table.prompt().kind != "afterglow.bid":
        table.choose(table.offered()[0])
    aps = {unit.name: (len(unit.models), unit.ap) for unit in table.game.units_of(0)}
    assert (aps["Marshal Oda"], aps["Brandt"], aps["Lamp Crew"]) == ((1, 3), (1, 2), (3, 2))


@pytest.mark.rule("AG-14", "AG-18")
def test_abilities_take_effect_as_a_turn_ends_and_as_the_next_starts():
    field = Field([trooper(HERE, abilities=["regrowth", "shadow"])], [trooper((2, 2))], [block(19, 28, 20, 32)])
    field.model("a1").toughness = 1
    field.stage(EndTurn())
    assert (field.model("a1").toughness, field.unit("a1").hidden) == (2, Hidden.SNEAKING)


@pytest.mark.rule("AG-35")
@pytest.mark.parametrize(("gap", "heard"), [(10, True), (10.1, False)])
def test_an_order_carries_ten_inches(gap, heard):
    field = Field([leader(HERE), trooper(north_of(HERE, gap))], [trooper((2, 2))], orders=1)
    assert bool(field.pick("a1").of("order")) == heard


@pytest.mark.rule("AG-37")
def test_using_an_ability_costs_its_ap():
    field = Field([trooper(HERE, abilities=["dread-hymn"])], [trooper(north_of(HERE, 3))])
    assert field.rolls(7, 7).choose("ability:dread-hymn").unit("a1").ap == 1


@pytest.mark.rule("AG-33")
def test_scavenging_is_an_agility_test_made_at_a_site():
    def near(site):
        return Field([trooper(HERE, agility=4)], [trooper((2, 2))], sites=[site])

    assert near((19, 30)).option("scavenge:0").about.dice == 4
    assert not near((19.5, 30)).of("scavenge")
