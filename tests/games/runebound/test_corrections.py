import pytest

from app.games.runebound.events.adventures import Defeated
from app.games.runebound.events.heroes import KnockedOut
from app.games.runebound.rules.dragons import DragonPhase
from app.games.runebound.rules.rounds import Round
from app.kernel import ENGLISH
from app.kernel.errors import BadCorrection
from tests.games.runebound.scenes import FORGE, GREEN, PASS, TAMALIR, TEST_PACK, VYNELVALE, hero, play

WEAPONS = [card["id"] for card in TEST_PACK.data["market"] if card["slot"] == "weapon" and card.get("copies", 1) == 1]


def test_a_moved_hero_sets_out_from_the_new_hex_and_the_others_play_on():
    table = play(hero(), hero()).stage(Round()).correct("move-hero", seat=0, to=FORGE)
    assert table.log()[-1] == "The referee corrects the game. Ann moves to Forge. Reason: A slip"
    assert table.match.waiting_for == [0, 1]
    assert "step:14-3" in table.offered(0)
    assert table.undo_correction().hero().at == TAMALIR


def test_a_hero_cannot_be_moved_out_of_a_fight_but_an_onlooker_can_be_moved():
    table = play(hero(), hero()).facing("dummy-green", 0)
    assert table.form_help("move-hero") == "A hero in an adventure or a fight cannot be moved."
    with pytest.raises(BadCorrection, match="Wait until this adventure or fight is over"):
        table.correct("move-hero", seat=0, to=FORGE)
    assert table.correct("move-hero", seat=1, to=FORGE).hero(1).at == FORGE


@pytest.mark.parametrize("value", ["gold", "experience", "wounds", "fatigue"])
def test_a_heros_value_is_set(value):
    assert getattr(play().correct("set-hero-value", seat=0, value=value, to=2).hero(), value) == 2


@pytest.mark.parametrize(("value", "to", "why"), [("wounds", 6, "life of Ann is only 5"), ("fatigue", 4, "only 3")])
def test_a_value_beyond_the_heros_sheet_is_refused(value, to, why):
    with pytest.raises(BadCorrection, match=why):
        play().correct("set-hero-value", seat=0, value=value, to=to)


def test_wounds_that_reach_a_heros_life_knock_them_out_of_the_fight():
    table = play(hero(gold=4)).facing("dummy-green").correct("set-hero-value", seat=0, value="wounds", to=5)
    assert table.events(KnockedOut)
    assert (table.world.fight, table.hero().at, table.hero().gold, table.hero().wounds) == (None, TAMALIR, 2, 0)


def test_wounds_that_reach_the_enemys_life_win_the_fight_and_its_reward():
    table = play().facing("dummy-green").correct("set-enemy-wounds", enemy="dummy-green", to=4)
    assert table.events(Defeated)
    assert (table.world.fight, table.hero().experience) == (None, 1)


def test_no_correction_wins_or_loses_the_game():
    with pytest.raises(BadCorrection, match="would end the game"):
        play().correct("set-destruction", town="tamalir", to=4)


def test_a_marker_set_past_the_last_cell_wakes_the_dragons():
    table = play().correct("set-marker", cell=5)
    assert (table.world.marker, table.world.awake) == (5, False)
    table.correct("set-marker", cell=8)
    assert (table.world.marker, len(table.world.dragons)) == (0, 6)


def test_a_reset_made_during_a_fight_waits_for_it():
    table = play(hero(at=GREEN)).top("green", "dummy-green").adventuring().choose("adventure")
    assert not table.correct("set-marker", cell=8).world.awake
    assert table.finish_off().world.awake


def test_a_dragon_put_in_a_town_attacks_the_heroes_there_before_movement_goes_on():
    table = play(hero(at=FORGE), hero()).dragon("ulmaug", "16-16").stage(Round())
    table.correct("move-dragon", dragon="ulmaug", to=FORGE)
    assert (table.match.waiting_for, table.asks, table.game.dragon("ulmaug").target) == ([0], "stand-or-flee", "forge")
    assert (table.choose("flee:14-3").match.waiting_for, table.asks) == ([0, 1], "set-out")


def test_a_dragon_finds_its_way_from_any_hex():
    table = play().dragon("ulmaug", "16-16")
    for hex in table.game.land.terrain:
        table.game.dragon("ulmaug").at = hex
        (dragon,) = (each for each in table.match.view(None).dragons if each.awake)
        assert (hex, *dragon.route)[-1] == table.game.land.town[dragon.target].at


def test_margath_besieges_no_town_but_the_capital():
    with pytest.raises(BadCorrection, match="besieges only Tamalir"):
        play().dragon("margath", "5-5", "tamalir").correct("move-dragon", dragon="margath", to=FORGE)


def test_a_fourth_token_razes_the_town_and_turns_its_dragon_toward_the_capital():
    table = play().dragon("skarn", VYNELVALE).correct("set-destruction", town="vynelvale", to=2)
    assert table.town("vynelvale").tokens == 2
    table.correct("set-destruction", town="vynelvale", to=4)
    assert (table.town("vynelvale").stock, table.game.dragon("skarn").target) == ([], "tamalir")


def test_a_third_weapon_given_makes_the_hero_leave_one_behind():
    table = play(hero(cards=WEAPONS[:2])).correct("give-card", seat=0, card=WEAPONS[2])
    assert table.asks == "make-room"
    assert table.choose(f"lose:{WEAPONS[0]}").hero().cards == WEAPONS[1:3]


def test_a_card_given_from_a_besieged_market_does_not_show_where_it_lay():
    table = play().stock("vynelvale", WEAPONS[0]).dragon("skarn", VYNELVALE)
    table.correct("give-card", seat=0, card=WEAPONS[0])
    assert (table.hero().cards, len(table.town("vynelvale").stock)) == ([WEAPONS[0]], 1)


def test_a_card_taken_goes_under_the_market_deck():
    table = play(hero(cards=WEAPONS[:1])).correct("take-card", card=WEAPONS[0])
    assert (table.hero().cards, table.world.market.cards[-1]) == ([], WEAPONS[0])


def test_a_gem_without_its_counter_gives_no_adventure_until_it_has_one_again():
    table = play(hero(at=GREEN)).correct("remove-counter", at=GREEN)
    assert table.adventuring().halted
    assert "adventure" in table.correct("add-counter", at=GREEN).adventuring().offered()


def test_a_stacked_adventure_is_drawn_next_and_the_log_does_not_name_it():
    table = play(hero(at=GREEN)).adventuring().correct("stack-adventures", card="dummy-green")
    assert table.log() == ["The referee corrects the game. A card goes on top of the green deck. Reason: A slip"]
    assert table.look("deck:green")[0] == "Green"
    assert table.choose("adventure").world.fight.enemy == "dummy-green"


def test_a_stacked_market_card_turns_up_next():
    table = play().correct("stack-market", card=WEAPONS[0]).shopping()
    assert table.town("tamalir").stock == [WEAPONS[0]]


def test_a_besieged_towns_market_is_a_secret_to_look_at():
    table = play().stock("vynelvale", WEAPONS[0]).dragon("skarn", VYNELVALE)
    assert table.look("stock:vynelvale") == [table.match.content.name(WEAPONS[0]).text]


def test_real_terrain_dice_are_entered_by_their_pictures():
    table = play().real_dice(0).moving().choose("roll")
    assert ENGLISH.say(table.option("face:4").label) == "river or forest"
    assert table.enter(1, 4, 4, 5, 6).hero().dice == (1, 4, 4, 5, 6)


def test_a_real_combat_roll_says_what_it_needs():
    table = play().real_dice(0).facing("dummy-green").choose("attack:0")
    assert ENGLISH.say(table.prompt().help) == "Ann attacks, and needs 9."
    assert table.enter(*PASS).world.fight.wounds == 1


def test_anyone_may_enter_the_dragon_dice():
    table = play(hero(), hero()).dragon("skarn", VYNELVALE).real_dice(table=(0, 1)).stage(DragonPhase())
    number = [dragon.id for dragon in table.match.content.dragons].index("skarn") + 1
    assert table.enter(number, 10, seat=1).town("vynelvale").tokens == 1


def test_the_tracks_follow_the_siege():
    table = play(hero(experience=2, levels=["mind"])).correct("set-marker", cell=3)
    tracks = table.match.definition.tracks(table.match.content, table.match.view(None))
    values = {"marker": 3, "capital": 0, "razed": 0, "slain": 0, "experience:0": 5}
    assert {track.id: track.value for track in tracks} == values
