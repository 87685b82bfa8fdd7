import json

import pytest

from tests.support.api import Client
from tests.support.server import open_site


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("verify")) as site:
        client = Client(site, players=1, seed=42, real_dice=True)
        for option in ("dig", "roll", "tent", "stay", "dig", "face:5", "tent", "leave"):
            client.move(0, option)
        return client.get("referee", "/export").text


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_a_reformatted_export_verifies_and_its_hand_entered_dice_are_listed(doomtrack, export, file):
    file.write_text(json.dumps(json.loads(export), indent=2, sort_keys=True))
    ended = doomtrack("verify", file)
    assert (ended.status, ended.err) == (0, "")
    assert "Hand-entered dice: 1\n  move 6: Real dice, entered by hand: 5.\nCorrections: none\n" in ended.out
    assert ended.out.endswith("Verified: all 3 numbers drawn from the seed match it.\n")


def test_an_altered_seed_fails(complaint, export, file):
    file.write_text(json.dumps(json.loads(export) | {"seed": 43}))
    assert "seed does not match" in complaint("verify", file)


def test_an_altered_roll_fails_and_is_named(complaint, export, file):
    document = json.loads(export)
    (roll,) = document["moves"][2]["entry"]["outcomes"]
    roll["faces"] = [roll["faces"][0] % 6 + 1]
    file.write_text(json.dumps(document))
    assert complaint("verify", file).startswith("At move 2, “roll:0:test” shows")


def test_a_missing_or_foreign_file_fails(complaint, file):
    assert complaint("verify", file).startswith("Cannot read")
    file.write_text("{}")
    assert complaint("verify", file) == "This is not a Doomtrack table.\n"
