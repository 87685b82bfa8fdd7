import pytest

from tests.support.server import open_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data")) as opened:
        yield opened
