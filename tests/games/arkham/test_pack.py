"""The built-in pack has what the game needs, and a faulty pack is refused by name."""

from collections import Counter
from copy import deepcopy

import pytest

from app.games.arkham.definition import DEFINITION
from app.kernel import ENGLISH

CONTENT = DEFINITION.content()


def test_investigators_keep_to_their_ranges():
    assert len(CONTENT.investigators) == 16
    for sheet in CONTENT.investigators:
        assert (sheet.sanity + sheet.stamina, sum(sheet.tops.values()), len(sheet.tops)) == (10, 24, 6), sheet.id
        assert 3 <= sheet.sanity <= 7 and sheet.focus <= 3 and sheet.money <= 10 and sheet.clues <= 4, sheet.id
        assert all(3 <= top <= 6 for top in sheet.tops.values()), sheet.id


def test_ancient_ones_and_monsters_keep_to_their_ranges():
    assert len(CONTENT.ancient_ones) == 8
    assert all(10 <= each.doom <= 14 and -6 <= each.combat <= -3 for each in CONTENT.ancient_ones)
    assert (len(CONTENT.monster), len(CONTENT.monsters)) == (55, 25)
    for monster in CONTENT.monsters:
        horror, shock = monster.horror or (0, 1)
        assert -3 <= monster.awareness <= 1 and -3 <= horror <= 1 and -4 <= monster.combat[0] <= 1, monster.id
        assert max(shock, monster.combat[1]) <= 4 and monster.toughness <= 3, monster.id
    assert 25 <= sum(monster.toughness == 1 for monster in CONTENT.monster.values()) <= 32


def test_the_decks_are_their_proper_size():
    cards = Counter(card.deck for card in CONTENT.card.values())
    kinds = Counter(card.deck for card in CONTENT.possessions)
    sizes = {"common": (44, 22), "unique": (39, 26), "spell": (40, 11), "skill": (20, 10), "ally": (11, 11)}
    assert {deck: (cards[deck], kinds[deck]) for deck in sizes} == sizes
    assert sum(card.elder_sign for card in CONTENT.card.values()) == 4
    for deck, prices in (("common", range(1, 8)), ("unique", range(2, 9))):
        assert all(card.price in prices for card in CONTENT.possessions if card.deck == deck)


def test_everything_that_is_not_a_plain_monster_has_rules_text():
    for card in (*CONTENT.investigators, *CONTENT.possessions, *CONTENT.ancient_ones):
        assert card.story and all(map(ENGLISH.say, card.rules_text(CONTENT) or [""])), card.id


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("green-flame", "Magical, 1 hand: +6 in combat. To cast, pay 1 sanity and pass a Spell check (−1)."),
        (
            "parish-register",
            "As you move, once a turn, for 1 movement: check Lore (−1): on a pass, gain 2 clues and discard this.",
        ),
    ],
)
def test_rules_text_is_made_from_the_effects(card, text):
    assert " ".join(map(ENGLISH.say, CONTENT.card[card].rules_text(CONTENT))) == text


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"then": [{"gian": {"money": 1}}]}, "Did you mean “gain”"),
        (
            {"then": [{"check": {"skill": "luck", "failed": [{"go": "atlantis"}]}}]},
            "bad-card: There is no “atlantis” .place",
        ),
        ({"then": [{"boon": {"modifiers": [{"stat": "charm"}]}}]}, "bad-card: There is no “charm” .stat"),
        ({"then": [{"roll": [{"upto": 5}]}]}, "end at 6"),
        ({"then": [{"choose": [{"label": "Pay", "then": [{"pay": {"money": 1}}]}]}]}, "bad-card: .*one branch"),
        ({"at": "uptown"}, "bad-card: There is no “uptown” .location"),
    ],
)
def test_a_faulty_card_is_refused_by_name(fault, message):
    data = deepcopy(DEFINITION.built_in_pack.data)
    data["encounters"] = [{"id": "bad-card", "at": "diner", "name": "Bad", "story": "", "then": [], **fault}]
    with pytest.raises(ValueError, match=message):
        DEFINITION.read_content(data)


@pytest.mark.parametrize(
    ("section", "keep", "message"),
    [
        ("mythos", 0, "mythos card with a gate"),
        ("investigators", 7, "investigators: The list needs 8"),
        ("elsewhere", 0, "the place “sky”"),
    ],
)
def test_a_pack_that_lacks_what_play_needs_is_refused(section, keep, message):
    data = DEFINITION.built_in_pack.data
    with pytest.raises(ValueError, match=message):
        DEFINITION.read_content(data | {section: data[section][:keep]})
