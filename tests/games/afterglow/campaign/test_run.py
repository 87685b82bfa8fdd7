"""Rounds, pairings, dice and the standings."""

from copy import deepcopy
from itertools import combinations

import pytest

from app.games.afterglow.campaign import battle, bot
from app.games.afterglow.campaign.run import Run
from app.games.afterglow.state import Score, Status
from app.kernel import Name, play_out, seed_from, standard_bot
from tests.games.afterglow.campaign.camp import CONTENT, ready_band, table_for


def run_of(players, rounds=3, seed=1):
    factions = list(CONTENT.faction)
    return Run(seed_from(seed), rounds, {n: ready_band(factions[n % 4]) for n in range(players)})


def reports(run, fought, vp, status=Status.STANDING):
    game = table_for(*(run.bands[player] for player in fought.players)).game
    for model in game.world.models.values():
        model.status = status
    for side, player in zip(game.world.sides, fought.players, strict=True):
        side.scores.append(Score(1, Name("the well"), vp[player]))
    return [battle.report(game, seat) for seat in (0, 1)]


@pytest.mark.rule("AG-54")
@pytest.mark.parametrize("players", range(2, 9))
def test_everyone_meets_everyone_before_anyone_meets_again(players):
    run, rounds = run_of(players), range(1, players + players % 2)
    met = [tuple(sorted(pair)) for round in rounds for pair in run.pairings(round)]
    assert sorted(met) == list(combinations(range(players), 2))
    byes = [player for round in rounds for player in run.bands if run.enemy_of(player, round) is None]
    assert sorted(byes) == (list(range(players)) if players % 2 else [])


@pytest.mark.rule("AG-54")
def test_three_bands_each_have_a_bye_and_the_standings_name_a_winner():
    run = run_of(3)
    for _round in range(3):
        assert not run.over
        (fought,) = run.begin_round(CONTENT)
        run.settle(CONTENT, fought, reports(run, fought, vp={0: 2, 1: 2, 2: 5}))
    assert run.over
    assert len({fought.scenario for fought in run.battles}) == 3
    table = [(row.player, row.place, row.points, row.byes) for row in run.standings(CONTENT)]
    assert table == [(2, 1, 7, 1), (0, 2, 2, 1), (1, 2, 2, 1)]
    assert run.bands[0].scrap == 8 + 2 * (8 + 2)


@pytest.mark.rule("AG-54")
def test_the_difference_in_victory_points_breaks_a_tie():
    run = run_of(2, rounds=2)
    for vp in ({0: 3, 1: 2}, {0: 0, 1: 4}):
        (fought,) = run.begin_round(CONTENT)
        run.settle(CONTENT, fought, reports(run, fought, vp))
    assert [(row.player, row.place, row.points) for row in run.standings(CONTENT)] == [(1, 1, 3), (0, 2, 3)]


@pytest.mark.rule("AG-54")
def test_the_fallen_cannot_roll_again():
    def settled(seed, times):
        run = run_of(2, seed=seed)
        (fought,) = run.begin_round(CONTENT)
        ending = reports(run, fought, {0: 1, 1: 0}, Status.DEAD)
        for _time in range(times):
            run.settle(CONTENT, fought, deepcopy(ending))
        return run.bands

    assert settled(1, times=1) == settled(1, times=2) != settled(2, times=1)


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_bots_fight_a_whole_campaign(seed):
    run = run_of(4, rounds=5, seed=seed)
    while not run.over:
        for fought in run.begin_round(CONTENT):
            match = table_for(*(run.bands[player] for player in fought.players), scenario=fought.scenario).match
            for _entry in play_out(match, standard_bot):
                pass
            run.settle(CONTENT, fought, [battle.report(match.game, seat) for seat in (0, 1)])
            assert fought.outcomes.count("won") == len(match.result.winners)
        for band in run.bands.values():
            bot.spend(CONTENT, band)
        print(run.round, [(band.worth(CONTENT), len(band.dead)) for band in run.bands.values()])
    assert sum(row.won + row.drawn + row.lost for row in run.standings(CONTENT)) == 20
