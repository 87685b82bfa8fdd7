"""Every rule that a player can read has a test that names it, and every rule that a test or a text names exists."""

import ast
import re
from pathlib import Path

import pytest

from app.kernel import Event, Step
from tests.support.probes import GAMES

TESTS = Path(__file__).parents[1] / "games"


def marked_rules(game):
    """Read from the source, so that the answer does not depend on which tests were selected."""
    calls = (
        node
        for path in (TESTS / game).rglob("test_*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rule"
    )
    return {argument.value for call in calls for argument in call.args if isinstance(argument, ast.Constant)}


@pytest.mark.parametrize("game", GAMES)
def test_the_tests_and_the_book_name_the_same_rules(game):
    assert marked_rules(game) == {rule.id for rule in GAMES[game].rule_book.rules()}


@pytest.mark.parametrize("game", GAMES)
def test_the_book_cites_only_its_own_rules(game):
    book = GAMES[game].rule_book
    ids = {rule.id for rule in book.rules()}
    cited = {id for rule in book.rules() for id in re.findall(r"\b[A-Z]+-\d+\b", rule.text.source)}
    assert cited | {lesson.rule for lesson in (*book.how_to_play, *book.hints.values()) if lesson.rule} <= ids


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_waits_for_something_that_can_happen(game):
    assert GAMES[game].rule_book.hints.keys() <= Step.kinds.keys() | Event.kinds.keys()
