import re

import pytest

from tests.support.pages import words_on


def rules_on(page):
    return re.findall(r'class="rule-entry" id="([^"]+)"', page.text)


def test_every_games_book_holds_all_its_rules(site):
    for game in site.hall.games.values():
        assert rules_on(site.get(f"/rules/{game.id}")) == [rule.id for rule in game.rule_book.rules()]


def test_the_book_opens_with_how_to_play_and_marks_house_rulings(site):
    said = words_on(site.get("/rules/expedition"))
    assert "How to play The aim DIG-10 Bring gold home." in said
    assert "Count the gold. House ruling Finds count for nothing." in said


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("GOLD", ["DIG-10"]),
        ("search rest", ["DIG-1"]),
        ("dig-1", ["DIG-1"]),
        ("house", ["DIG-10"]),
        ("gold rest", []),
        ("(.*", []),
    ],
)
def test_a_search_finds_rules_by_all_its_words_or_by_number(site, query, found):
    assert rules_on(site.get("/rules/expedition", params={"q": query})) == found


def test_what_was_found_is_highlighted(site):
    assert "Count the <mark>gold</mark>." in site.get("/rules/expedition?q=Gold").text


def test_a_query_stays_text(site):
    assert "<i>" not in site.get("/rules/expedition", params={"q": '"><i>'}).text


def test_one_rule_is_a_fragment_that_links_the_rules_it_cites(site):
    fragment = site.get("/rules/expedition/DIG-1")
    assert rules_on(fragment) == ["DIG-1"]
    assert "<html" not in fragment.text
    assert 'href="/rules/expedition#DIG-10" data-rule="DIG-10"' in fragment.text
    assert site.get("/rules/expedition/DIG-2").status_code == 404
