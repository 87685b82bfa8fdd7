import json
import logging
import sys

import pytest

from app.cli.logs import JsonLines, PlainLines, scrubbed

TOKEN = "q7Zk-3vTn0_xWb8LrYc2HsAe"


@pytest.mark.parametrize(
    ("line", "left"),
    [
        (f"GET https://club.example/games/k/{TOKEN} failed", "GET https://club.example/games/k/[hidden] failed"),
        (f"'/k/host/{TOKEN}'", "'/k/[hidden]'"),
        ("/join/BCDFGH and /door?code=BCDFGH&x=1", "/join/[hidden] and /door?code=[hidden]&x=1"),
        ("Authorization: Bearer sesame", "Authorization: Bearer [hidden]"),
        ("doomtrack-role-seat-0=abc; theme=dark", "doomtrack-role-seat-0=[hidden]; theme=dark"),
        ("postgresql://club:sesame@db/doomtrack", "postgresql://[hidden]@db/doomtrack"),
        (f"Key (token)=({TOKEN}) already exists", "Key (token)=([hidden]) already exists"),
        ("GET /k/{token}: 303", "GET /k/{token}: 303"),
        ("SSLCertVerificationError at table 0a1b2c3d4e5f", "SSLCertVerificationError at table 0a1b2c3d4e5f"),
    ],
)
def test_secrets_are_taken_out_and_the_rest_is_left(line, left):
    assert scrubbed(line) == left


def test_a_failure_is_one_line_of_json_with_its_fields_and_no_token():
    try:
        raise KeyError(TOKEN)
    except KeyError:
        fields = {"msg": "A rule failed.\nTwice.", "levelname": "ERROR", "name": "app.play", "exc_info": sys.exc_info()}
    record = logging.makeLogRecord(fields | {"status": 500, "links": [TOKEN]})

    line = JsonLines().format(record)

    entry = json.loads(line)
    assert (entry["level"], entry["logger"], entry["status"]) == ("ERROR", "app.play", 500)
    assert entry["time"].endswith("+00:00") and entry["traceback"].endswith("KeyError: '[hidden]'")
    assert "\n" not in line and TOKEN not in line + PlainLines().format(record)
