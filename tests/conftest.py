import gc

import pytest


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run whole games and bulk runs")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        long = [item for item in items if item.get_closest_marker("long")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if item not in long]


def pytest_collection_finish():
    """Every module and test is loaded by now, and the collector would walk them all again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.postgres"]
