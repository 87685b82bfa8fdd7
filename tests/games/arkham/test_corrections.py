import pytest

from app.games.arkham.content.terms import Status, Stock
from app.games.arkham.definition import DEFINITION
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.mythos import DrawMythos
from app.games.arkham.rules.turn import Turn
from app.kernel import ENGLISH
from app.kernel.errors import BadCorrection
from tests.games.arkham.scenes import HIT, scene, someone

CONTENT = DEFINITION.content()
WORLD = CONTENT.worlds[0].id
ITEM = next(card.id for card in CONTENT.possessions if card.deck == Stock.COMMON)


def playing(table, *steps):
    """These steps and then a turn, with no halt beneath them that a correction would have to wait for."""
    table.stage(*steps, Turn())
    del table.match.state.main.steps[0]
    return table


def moving(*people, **world):
    return playing(scene(*people, **world), Move(0))


def fighting():
    return moving(someone(clues=2), monsters={"cultist": "rivertown"}).choose("stay", "fight:cultist")


def test_a_moved_investigator_walks_on_from_the_new_place():
    table = moving().correct("move-investigator", seat=0, at="library")
    assert (
        table.log()[-1] == f"The referee corrects the game. Ann moves to {CONTENT.name('library').text}. Reason: A slip"
    )
    assert (table.asked(), table.option("stay").place) == ("roam", "library")


def test_an_investigator_moved_to_another_world_crosses_it_by_its_rules():
    table = moving().correct("move-investigator", seat=0, at=WORLD)
    assert (table.you.at, table.you.area) == (WORLD, 2)


def test_someone_who_was_visiting_a_place_looks_around_again_once_moved():
    table = playing(scene(someone("hospital", stamina=1), gates={"woods": WORLD}), ArkhamEncounter(0))
    assert table.asked() == "visit"
    assert table.correct("move-investigator", seat=0, at="woods").you.at == WORLD


def test_a_new_gate_pulls_whoever_is_there_through_and_brings_no_doom_or_monster():
    table = moving(someone(), someone("woods")).correct("add-gate", at="woods")
    assert table.investigator(1).at == table.game.world_behind("woods").id
    assert (table.world.doom, table.world.monsters) == (0, {})


def test_the_map_waits_for_a_fight_but_money_and_cards_do_not():
    table = fighting()
    assert table.form_help("remove-monster") == "It cannot be made during a check, a fight or a card."
    with pytest.raises(BadCorrection, match="Wait until this check, fight or card is over"):
        table.correct("remove-monster", monster="cultist")
    table.correct("set-value", seat=0, value="money", to=7).correct("give-card", seat=0, card=ITEM)
    assert (table.you.money, table.you.cards, table.you.fighting) == (7, [ITEM], "cultist")


def test_a_full_doom_track_wakes_the_ancient_one_even_in_a_fight_and_can_be_undone():
    table = fighting().correct("set-doom", to=5)
    assert (table.world.doom, table.world.awake) == (5, False)
    assert table.correct("set-doom", to=14).world.awake
    assert (table.undo_correction().world.awake, table.you.fighting) == (False, "cultist")


def test_a_full_doom_track_ends_an_upkeep_that_everyone_was_playing():
    table = playing(scene(someone(), someone())).correct("set-doom", to=14)
    assert (table.world.battle_round, table.match.waiting_for) == (1, [0, 1])
    assert not any(form.kind.endswith("add-gate") for form in table.match.forms())


def test_terror_that_rises_drives_off_allies_and_terror_that_falls_brings_none_back():
    table = moving().correct("set-terror", to=3)
    assert (table.world.terror, len(table.world.gone), len(table.game.shut_locations())) == (3, 3, 1)
    table.correct("set-terror", to=1)
    assert (table.world.terror, len(table.world.gone), table.game.shut_locations()) == (1, 3, [])


def test_sanity_is_set_within_its_maximum_and_at_nothing_the_investigator_collapses():
    table = moving().correct("set-value", seat=0, value="sanity", to=2)
    assert table.vitals() == (2, 5)
    with pytest.raises(BadCorrection, match="maximum of Ann is 5"):
        table.correct("set-value", seat=0, value="sanity", to=6)
    assert table.correct("set-value", seat=0, value="sanity", to=0).you.at == "asylum"


def test_a_card_taken_goes_under_its_deck():
    table = moving(someone(cards=[ITEM])).correct("take-card", card=ITEM)
    assert (table.you.cards, table.game.stock(Stock.COMMON)[-1]) == ([], ITEM)


def test_statuses_are_given_and_taken_as_in_play():
    table = moving(someone(statuses=["cursed"])).correct("give-status", seat=0, status="blessed")
    assert table.you.statuses == []
    assert table.correct("give-status", seat=0, status="member").you.statuses == [Status.MEMBER]
    assert table.correct("take-status", seat=0, status="member").you.statuses == []


def test_a_monster_is_added_moved_and_returned_to_the_pool():
    table = moving().correct("add-monster", breed="hierophant", at="woods")
    assert table.world.monsters == {"hierophant": "woods"}
    with pytest.raises(BadCorrection, match="No Hierophant is left"):
        table.correct("add-monster", breed="hierophant", at="woods")
    assert table.correct("move-monster", monster="hierophant", at="diner").world.monsters == {"hierophant": "diner"}
    assert "hierophant" in table.correct("remove-monster", monster="hierophant").world.pool


def test_a_monster_added_past_the_limit_goes_to_the_outskirts():
    table = moving()
    for _ in range(table.view.monster_limit + 1):
        table.correct("add-monster", breed="cultist", at="woods")
    assert table.view.outskirts == 1


def test_clues_are_laid_and_cleared():
    table = moving().correct("set-clues", at="woods", to=3)
    assert table.world.clues == {"woods": 3}
    assert table.correct("set-clues", at="woods", to=0).world.clues == {}


def test_gates_and_seals_are_removed_and_a_sixth_seal_is_left_for_the_players():
    *five, sixth, seventh = CONTENT.fixed_areas["unstable"][:7]
    table = moving(gates={seventh: WORLD}, seals=five)
    with pytest.raises(BadCorrection, match="would end the game"):
        table.correct("add-seal", at=sixth)
    table.correct("remove-gate-or-seal", at=five[0]).correct("add-seal", at=sixth)
    table.correct("remove-gate-or-seal", at=seventh)
    assert (table.world.seals[-1], table.world.gates, table.world.gate_stack.cards[-1]) == (sixth, {}, WORLD)


def test_a_stacked_mythos_card_is_drawn_next():
    table = playing(scene(), Move(0), DrawMythos()).correct("stack-mythos", card="tailwind")
    assert table.look("deck:mythos")[0] == "tailwind"
    assert table.choose("stay").world.environment == "tailwind"


def test_a_stacked_encounter_is_met_next_and_real_dice_settle_it():
    table = playing(scene(someone("diner")), Move(0), ArkhamEncounter(0))
    table.correct("stack-encounters", card="loose-change").real_dice(0).choose("stay")
    assert ENGLISH.say(table.prompt().help) == "Luck check against loose-change. Each 5 or more is a success."
    assert table.enter(HIT, 1).you.money == 2


def test_a_stacked_item_tops_its_deck():
    assert moving().correct("stack-possessions", card=ITEM).look("deck:common")[0] == CONTENT.name(ITEM).text


def test_the_tracks_follow_the_town():
    table = moving(someone(clues=4), gates={"woods": WORLD}, doom=3, terror=2)
    values = {track.id: track.value for track in DEFINITION.tracks(CONTENT, table.view)}
    assert values == {"doom": 3, "gates": 1, "seals": 0, "terror": 2, "monsters": 0, "clues:0": 4}
