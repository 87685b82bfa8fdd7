import pytest

from app.games.arkham.events.town import Attacked
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.limits import MoveDoom
from app.games.arkham.rules.turn import Turn
from app.games.arkham.rules.upkeep import UpkeepPhase
from app.kernel import Together
from tests.games.arkham.scenes import DEFINITION, HIT, MISS, crowd, scene, someone

WAKE = MoveDoom(14)
FIVE_SEALS = ["lodge", "graveyard", "roadhouse", "black-cave", "unnamable"]


def ready(table):
    """Everyone leaves their sliders alone."""
    return table.choose(*["keep"] * len(table.match.waiting_for))


@pytest.mark.rule("AH-43")
def test_waking_stops_the_turn_and_gathers_everyone_but_the_lost():
    people = someone("lost", down=True), someone("jail", down=True), someone("leng", delayed=True), someone()
    table = scene(*people, lasting="whispers").suffers("devour", seat=3)
    table.world.environment = table.world.mythos_deck.cards.pop(table.world.mythos_deck.cards.index("mud"))
    table.stage(WAKE, Turn())
    assert (table.asked(), table.you.devoured) == ("successor", False)
    table.choose("sheet:plain-7", "keep")
    assert (table.match.waiting_for, table.you.devoured, table.world.turn) == ([1, 2, 3], True, 0)
    assert (table.world.doom, table.world.environment, table.world.rumour) == (14, None, None)
    assert not any(you.down or you.delayed for you in table.world.investigators)
    assert all(map(table.game.in_town, (1, 2, 3)))


@pytest.mark.rule("AH-43")
def test_it_can_wake_in_the_middle_of_an_upkeep():
    table = scene(*crowd(2)).stage(Together({0: (WAKE,), 1: ()}), UpkeepPhase(), Turn())
    assert (table.world.battle_round, table.match.waiting_for) == (1, [0, 1])


@pytest.mark.rule("AH-43")
def test_nine_successes_among_four_remove_two_doom_and_carry_one():
    table = ready(scene(*crowd(4)).rolls(*[HIT] * 9, *[MISS] * 3).stage(WAKE))
    assert (table.world.doom, table.world.carried, len(table.events(Attacked))) == (12, 1, 1)
    assert [table.vitals(seat) for seat in range(4)] == [(5, 4)] * 4
    ready(table.rolls(*[HIT] * 3, *[MISS] * 9))
    assert (table.world.doom, table.world.carried) == (11, 0)


@pytest.mark.rule("AH-43")
def test_everyone_may_trade_before_each_round_and_spend_clues_in_it():
    table = scene(someone(cards=["crowbar"]), someone("woods", clues=2)).stage(WAKE)
    table.choose("trade:1", "give:crowbar", "propose", "agree")
    ready(table.rolls(*[MISS] * 7, HIT, HIT, HIT)).choose("clues")
    assert (table.investigator(1).cards, table.world.doom, table.world.carried) == (["crowbar"], 13, 1)


@pytest.mark.rule("AH-43")
def test_the_fallen_are_devoured_and_not_replaced_and_the_last_loses_the_game():
    table = ready(scene(someone(stamina=1), someone(stamina=2)).stage(WAKE))
    assert (table.you.devoured, table.match.waiting_for, table.asked()) == (True, [1], "upkeep")
    assert ready(table).match.result.outcome == "defeat"


@pytest.mark.rule("AH-44")
@pytest.mark.parametrize(
    ("gates", "trophies", "wins"),
    [({}, ["rlyeh", "kadath"], True), ({}, ["rlyeh"], False), ({"lodge": "yuggoth"}, ["rlyeh", "kadath"], False)],
)
def test_closing_the_last_gate_wins_with_a_trophy_for_each_investigator(gates, trophies, wins):
    table = scene(
        someone("woods", explored=True), someone(gate_trophies=trophies), someone(), gates={"woods": "leng", **gates}
    )
    result = table.stage(ArkhamEncounter(0)).rolls(HIT).choose("close:lore").match.result
    assert (result and (result.reason.way, result.winners)) == (("closed", (0, 1, 2)) if wins else None)


@pytest.mark.rule("AH-44")
@pytest.mark.parametrize("answers", [("close:lore", "seal"), ("elder-sign",)])
def test_the_sixth_seal_wins(answers):
    for seals, way in ((FIVE_SEALS[1:], None), (FIVE_SEALS, "sealed")):
        you = someone("woods", explored=True, clues=5, cards=["elder-sign"])
        table = scene(you, gates={"woods": "leng", "witch-house": "rlyeh"}, seals=list(seals))
        result = table.stage(ArkhamEncounter(0)).rolls(HIT).choose(*answers).match.result
        assert (result and result.reason.way) == way


@pytest.mark.rule("AH-44")
def test_an_empty_doom_track_wins_only_in_the_final_battle():
    assert scene(doom=1).stage(MoveDoom(-1)).halted
    table = scene().stage(WAKE)
    table.world.doom = 3
    assert ready(table.rolls(HIT, HIT, HIT)).match.result.reason.way == "slain"


@pytest.mark.rule("AH-45")
def test_the_worked_score_is_twenty_one():
    content = DEFINITION.content()
    hero = someone(gate_trophies=list(content.gate)[:8], monster_trophies=list(content.monster)[:17], statuses=["loan"])
    signs = ["elder-sign", "elder-sign.2", "elder-sign.3", "newsboy"]
    table = scene(hero, *crowd(5), terror=6, bad_loans=1, gone=signs).suffers("devour", seat=5)
    assert [points for _term, points in table.view.score_terms] == [14, -6, -2, -3, 8, 5, 5]
    assert table.stage(WAKE).view.score == 21
