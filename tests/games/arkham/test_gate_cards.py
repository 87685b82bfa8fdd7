"""The encounters in other worlds, each played down every branch and from both areas."""

from collections import Counter

import pytest

from app.games.arkham.rules.encounters import OtherWorldEncounter
from tests.games.arkham.meanings import CONTENT
from tests.games.arkham.rehearsal import DATA, rehearse

ENTRIES = [
    pytest.param(card, entry, id=f"{card['id']}:{entry.get('world', 'other')}")
    for card in DATA["gate_cards"]
    for entry in card["entries"]
]


@pytest.mark.parametrize(("card", "entry"), ENTRIES)
def test_every_branch_of_an_entry_does_what_it_says(card, entry):
    named = [each.get("world") for each in card["entries"]]
    others = [world.id for world in CONTENT.worlds if card["colour"] in world.colours and world.id not in named]
    world = entry.get("world", others[0])

    def draw_it(table):
        table.on_top(table.world.gate_cards, card["id"])
        return [OtherWorldEncounter(0)]

    rehearse(entry["then"], [{"at": world, "area": 1}, {"at": world, "area": 2, "statuses": ["cursed"]}], draw_it)


def test_there_are_twelve_cards_of_each_colour_with_two_worlds_and_a_general_entry():
    assert Counter(card.colour for card in CONTENT.gate_cards) == {"red": 12, "green": 12, "blue": 12, "yellow": 12}
    assert {len(card.tales) for card in CONTENT.gate_cards} == {3}


def test_every_world_has_twelve_entries_of_its_own():
    worlds = Counter(entry.world for card in CONTENT.gate_cards for entry in card.entries if entry.world)
    assert worlds == dict.fromkeys(CONTENT.world, 12)
