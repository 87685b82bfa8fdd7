import gc
from collections import defaultdict
from zlib import crc32

import pytest


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run whole games and bulk runs")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        leave_browser_variants_for_long(items)
        long = [item for item in items if item.get_closest_marker("long")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if item not in long]


def leave_browser_variants_for_long(items):
    """A browser test takes seconds, so only one of its screens or games is run, which its name picks."""
    variants = defaultdict(list)
    for item in items:
        always_or_never = item.get_closest_marker("every_variant") or item.get_closest_marker("long")
        if item.path.parent.name == "browser" and not always_or_never:
            variants[item.path, item.originalname].append(item)
    for (_path, name), same_test in variants.items():
        same_test.pop(crc32(name.encode()) % len(same_test))
        for item in same_test:
            item.add_marker("long")


def pytest_collection_finish():
    """Every module and test is loaded by now, and the collector would walk them all again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


collect_ignore = ["example"]  # it runs in a copy of the project; see test_add_a_game.py
pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.postgres"]
