from types import SimpleNamespace

import pytest

from app.cli import main
from app.games import definitions
from tests.support.digs import TWISTS


@pytest.fixture
def doomtrack(capsys, monkeypatch):
    """Runs a command line in this process."""
    for game in TWISTS:
        monkeypatch.setitem(definitions(), game.id, game)

    def run(line, *more):
        with pytest.raises(SystemExit) as ended:
            main([*line.split(), *map(str, more)])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
def complaint(doomtrack):
    """The one line that a command fails with."""

    def run(line, *more):
        ended = doomtrack(line, *more)
        assert ended.status != 0
        assert (ended.out, ended.err.count("\n")) == ("", 1), ended.err
        return ended.err

    return run
