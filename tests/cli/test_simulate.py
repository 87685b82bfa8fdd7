import json
import subprocess

import pytest

from tests.support.process import COMMAND, ROOT


def counts(output):
    figures = json.loads(output)
    assert figures.pop("seconds") > 0
    return figures


def test_it_counts_games_wins_and_moves(doomtrack):
    ended = doomtrack("simulate crew --players 1 --games 4 --seed 1 --bot standard --option purse=4 --json")
    # A digger digs and picks a bed on each of three days, stays twice, and ends with at least 4 + 3 gold.
    expected = {"games": 4, "finished": 4, "errors": 0, "wins": 4, "moves": 32, "median_answers": 8}
    assert (ended.status, counts(ended.out), ended.err) == (0, expected, "")
    assert "Wins            4 (100%)" in doomtrack("simulate crew --games 4 --option purse=4").out


@pytest.mark.long
def test_the_seed_alone_decides_the_result_however_many_processes_play(doomtrack):
    line = "simulate dig --players 2 --games 40 --bot random --json --seed"
    alone = counts(doomtrack(line, 5).out)
    assert 0 < alone["wins"] < 40
    assert counts(doomtrack(line, 500).out) != alone
    assert counts(subprocess.check_output([*COMMAND, *line.split(), "5", "--jobs=2"], cwd=ROOT)) == alone


def test_a_game_that_throws_is_counted_and_fails_the_command_with_its_seed(doomtrack):
    ended = doomtrack("simulate mine --games 2 --seed 7 --json")
    assert (ended.status, counts(ended.out)["errors"], counts(ended.out)["finished"]) == (1, 2, 0)
    assert "seed 7" in ended.err
    assert "twist.cave-in" in ended.err


def test_a_game_that_does_not_end_is_an_error(doomtrack, monkeypatch):
    monkeypatch.setattr("app.services.simulation.standard_bot", lambda match, prompt: "pace")
    ended = doomtrack("simulate mine --games 1 --json")
    assert (ended.status, counts(ended.out)["errors"], counts(ended.out)["moves"]) == (1, 1, 20_000)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate chess", "no game “chess”"),
        ("simulate dig --players 9", "1 to 3 players"),
        ("simulate dig --games 0", "--games"),
        ("simulate dig --seed soon", "--seed"),
        ("simulate dig --bot clever", "--bot"),
        ("simulate crew --option purse", "NAME=VALUE"),
        ("simulate crew --option purse=9", "must be 0 or 4"),
        ("simulate", "Missing argument"),
        ("dance", "dance"),
    ],
)
def test_a_wrong_command_gets_one_line(complaint, line, cause):
    assert cause in complaint(line)
