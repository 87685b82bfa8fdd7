import json

import pytest

from tests.support.packs import FOLDERS, from_the_manual


def written(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.mark.parametrize(
    "game", ["runebound", *(pytest.param(game, marks=pytest.mark.long) for game in ("arkham", "afterglow"))]
)
def test_the_manuals_pack_is_sound_and_bots_finish_a_game_with_it(doomtrack, tmp_path, game):
    ended = doomtrack("pack check --games 1", written(tmp_path, from_the_manual(game)))
    assert (ended.status, ended.err) == (0, "")
    assert ": finished after" in ended.out and ended.out.endswith("No faults.\n")


def test_faults_go_to_standard_error_one_a_line(doomtrack, tmp_path):
    ended = doomtrack(
        "pack check", written(tmp_path, {"a.yaml": b"weapons:\n- {id: a, name: A}\n- {id: b, points: 1}"})
    )
    assert (ended.status, ended.out) == (1, "")
    assert ended.err.splitlines() == [
        "a.yaml, line 2, in “a”: “points” is missing. Add it.",
        "a.yaml, line 3, in “b”: “name” is missing. Add it.",
        "The pack has 2 faults.",
    ]


def test_a_started_pack_is_sound_and_overwrites_nothing(doomtrack, complaint, tmp_path):
    assert doomtrack("pack start runebound", tmp_path / "mine").status == 0
    assert "heroes (12)" in doomtrack("pack check --games 0", tmp_path / "mine").out
    assert "Cannot make" in complaint("pack start runebound", tmp_path / "mine")


def test_a_missing_path_and_an_unknown_game_are_named(complaint, tmp_path):
    assert "No such file" in complaint("pack check", tmp_path / "gone")
    assert all(game in complaint("pack schema chess") for game in FOLDERS)


def test_the_schema_is_printed(doomtrack):
    assert "market" in json.loads(doomtrack("pack schema runebound").out)["properties"]
