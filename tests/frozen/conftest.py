import pytest

from app.cli import main
from tests.support.freezing import releases


@pytest.fixture(params=releases(), ids=str)
def release(request):
    return request.param


@pytest.fixture
def doomtrack(capsys):
    """What a command prints. It must succeed."""

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, words)))
        out, err = capsys.readouterr()
        assert not ended.value.code, out + err
        return out

    return run
