"""The short form of `scripts/faults`, and that its audit can fail."""

import asyncio
import sys

import pytest

from tests.support.faults.ledger import Answer, Doubt, Ledger
from tests.support.faults.run import fault_run


@pytest.mark.skipif(sys.platform != "linux", reason="It limits a running process's files.")
def test_no_move_is_lost_or_doubled_by_a_kill_an_outage_or_a_failed_write(tmp_path, database_url, request):
    postgres = database_url and request.getfixturevalue("postgres")
    tally = asyncio.run(fault_run(tmp_path, postgres, kills=1, tables=3))
    assert (tally["kill a server"], tally["fail writes"], tally["restart postgresql"]) == (1, 1, 1 if postgres else 0)
    assert tally["moves acknowledged"] and tally["requests refused with 503"]


@pytest.mark.parametrize(
    ("kept", "finding"),
    [
        (["dig", "rest"], None),
        (["dig", "rest", "search"], None),
        (["dig"], "move 2 was acknowledged, and is lost"),
        (["dig", "search"], "move 2 was acknowledged, and is lost"),
        (["dig", "rest", "rest"], "move 3 is doubled"),
        (["dig", "rest", "search", "search"], "move 4 is doubled"),
    ],
)
def test_the_audit_finds_a_lost_or_doubled_move_and_allows_one_in_doubt(kept, finding):
    ledger = Ledger({}, seen=2, acknowledged={1: Answer(0, "dig"), 2: Answer(0, "rest")})
    ledger.doubts.append(Doubt(Answer(0, "search"), range(3, 5)))
    answers = [{"version": at, "act": "answer", "seat": 0, "option": option} for at, option in enumerate(kept, 1)]
    found = "; ".join(ledger.discrepancies([{"version": 0, "act": "start"}, *answers]))
    assert finding in found if finding else not found
