from collections import Counter
from random import Random
from statistics import median

import pytest

from app.games.runebound import bot
from app.games.runebound.bot.forecasts import forecast
from app.games.runebound.bot.kits import as_is
from app.games.runebound.definition import DEFINITION
from app.kernel import ENGLISH, Decision, Match, Setup, Step, play_out, random_bot, seed_from, standard_bot
from tests.games.runebound.scenes import BLUE, FORGE, GREEN, hero, play

VETERAN = ["mind", "body", "body", "body", "spirit"] * 3


def advice(table, seat=0):
    return table.match.advice(seat).option


def test_the_bot_has_an_answer_for_every_kind_of_decision():
    decisions = {
        kind for kind, step in Step.kinds.items() if issubclass(step, Decision) and kind.startswith("runebound.")
    }
    assert decisions | {"kernel.choose-branch"} == bot.ADVISERS.keys()


def test_it_takes_a_green_adventure_and_leaves_a_blue_one_with_its_reason():
    assert advice(play(hero(at=GREEN)).adventuring()) == "adventure"
    careful = play(hero(at=BLUE)).adventuring().match.advice(0)
    assert careful.option == "pass" and ENGLISH.say(careful.why).startswith("You would win only about")


def test_it_levels_first_and_heals_before_it_shops():
    table = play(hero(experience=3, wounds=3, gold=4)).stock("tamalir", "broadsword").shopping()
    assert advice(table).startswith("level:")
    assert advice(table.choose(advice(table))) == "heal:3"


def test_it_sells_a_poor_weapon_to_make_room_for_a_good_one():
    table = play(hero(gold=8, cards=["sling", "hazel-wand"])).stock("tamalir", "moonfang")
    table.world.market.cards.clear()
    table.shopping()
    assert advice(table).startswith("sell:")
    assert advice(table.choose(advice(table))) == "buy:moonfang"


@pytest.mark.parametrize(
    ("deal", "answer"), [(["give:broadsword", "gold:less"], "accept"), (["take:moonfang"], "refuse")]
)
def test_it_accepts_a_fair_trade_only(deal, answer):
    table = play(hero(cards=["broadsword"]), hero(cards=["moonfang"])).moving().choose("trade:1", *deal, "propose")
    assert advice(table, 1) == answer


@pytest.mark.parametrize("seed", range(10))
def test_it_leaves_a_market_where_selling_and_buying_back_costs_nothing(seed):
    rng = Random(seed)
    weapons = ["broadsword", "broadsword.2", "yew-bow", "runed-staff", "boar-spear", "sling", "cudgel", "hazel-wand"]
    levels = rng.choices(["mind", "body", "spirit"], k=rng.randint(0, 3))
    table = play(hero("trader", gold=2, levels=levels, cards=["hawkeye-bow", "oath-banner"]), hero(cards=["moonfang"]))
    table.stock("tamalir", *rng.sample(weapons, 4)).shopping()
    for _answer in range(12):
        if not table.halted:
            table.choose(advice(table))
    assert table.halted


def test_it_runs_from_a_fight_that_it_would_lose():
    assert advice(play(hero(wounds=2, levels=["mind"])).facing("frost-giant")) == "escape"


def test_it_enters_a_siege_only_when_it_can_win():
    assert advice(play(hero(at="13-4")).dragon("ulmaug", FORGE).moving()) != f"step:{FORGE}"
    assert advice(play(hero(at="13-4", levels=VETERAN)).dragon("ulmaug", FORGE).moving()) == f"step:{FORGE}"


@pytest.mark.parametrize(("move", "waits"), [("step:12-4", True), ("step:11-6", False), ("stay", False)])
def test_it_waits_outside_a_siege_only_for_a_companion_who_is_coming(move, waits):
    table = play(hero(at="13-4", levels=VETERAN[:11]), hero(at="11-5", levels=VETERAN[:11])).dragon("ulmaug", FORGE)
    table.world.counters.clear()
    plan = table.moving(1).choose(move).moving(0).match.advice(0)
    assert ENGLISH.say(plan.why).startswith("It waits outside the walls") == waits


def test_it_refuses_a_deadly_roll_that_a_companion_could_take():
    table = play(hero(), hero(wounds=4)).facing("dummy-green").choose("defend:1", seat=0)
    assert advice(table, 1) == "refuse"


def test_when_a_companion_leads_the_fight_it_still_uses_its_ability_and_runs_if_it_must():
    table = play(hero(), hero("pyromancer")).facing("cave-troll").choose("defend:1", seat=0)
    assert advice(table, 1) == "use:pyromancer"
    table = play(hero(wounds=4), hero(wounds=4, levels=["mind"])).facing("frost-giant").choose("defend:1", seat=0)
    assert advice(table, 1) == "escape"


def test_the_healer_tends_a_wounded_companion():
    assert advice(play(hero("healer"), hero(wounds=2)).moving()) == "use:healer"
    assert advice(play(hero("healer"), hero(wounds=2, at=FORGE)).moving()) != "use:healer"


def test_its_forecast_of_a_fight_agrees_with_playing_it():
    table, rng, wins = play(), Random(1), 0
    view, content = table.facing("dummy-green").match.view(0), table.match.content
    expected = forecast(content, (as_is(view, view.heroes[0]),), content.enemy["dummy-green"], 4).win
    for _fight in range(150):
        table.hero().wounds = table.hero().victories = 0
        table.world.counters.append(GREEN)
        table.game.loaded_dice[:] = [rng.randint(1, 10) for _die in range(200)]
        table.facing("dummy-green")
        while table.world.fight:
            table.choose("defend:0" if table.world.fight.phase != "melee" else "attack:0")
        wins += table.hero().victories
    assert wins / 150 == pytest.approx(expected, abs=0.08)


def played(players, games, make_bot):
    for seed in range(games):
        match, _start = Match.start(DEFINITION, Setup(players or seed % 6 + 1), seed_from(seed))
        for _entry in play_out(match, make_bot(seed)):
            pass
        yield match


@pytest.mark.long
def test_a_thousand_random_games_finish_and_are_lost():
    outcomes = Counter(match.result.outcome for match in played(None, 1000, lambda seed: random_bot(Random(seed))))
    print(f"\nrandom: {dict(outcomes)}")
    assert outcomes.total() == 1000 and outcomes["victory"] < 50


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 4])
def test_standard_bots_win_about_half_of_their_games_in_an_evenings_answers(players):
    games = [(match.result.outcome, match.version) for match in played(players, 200, lambda seed: standard_bot)]
    wins, answers = sum(outcome == "victory" for outcome, _answers in games), median(each[1] for each in games)
    print(f"\n{players} heroes: {wins} of 200 won, in a median of {answers} answers")
    assert 70 <= wins <= 130
    assert answers <= 700
