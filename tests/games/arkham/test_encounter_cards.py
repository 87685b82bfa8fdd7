"""The encounters in town, each played down every branch."""

import json
from collections import Counter

import pytest

from app.games.arkham.rules.encounters import DrawEncounter
from tests.games.arkham.meanings import CONTENT
from tests.games.arkham.rehearsal import DATA, QUIET, rehearse


@pytest.mark.parametrize("card", DATA["encounters"], ids=lambda card: card["id"])
def test_every_branch_of_an_encounter_does_what_it_says(card):
    member = ["member"] if card.get("inner") else []
    settings = [{"at": card["at"], "statuses": member}, {"at": card["at"], "statuses": [*member, "cursed", "loan"]}]

    def draw_it(table):
        table.world.encounters[CONTENT.tale[card["id"]].deck].cards[:] = [card["id"], QUIET]
        return [DrawEncounter(0)]

    rehearse(card["then"], settings, draw_it)


def test_each_location_and_the_inner_lodge_have_seven_encounters():
    decks = Counter(encounter.deck for encounter in CONTENT.encounters)
    assert decks == dict.fromkeys([*CONTENT.location, "lodge:inner"], 7)


def test_most_checks_are_at_minus_one_and_about_a_quarter_at_minus_two():
    modifiers = Counter(check.get("modifier", 0) for check in checks_in(DATA["encounters"]))
    assert modifiers[-1] / modifiers.total() > 0.5
    assert 0.2 <= modifiers[-2] / modifiers.total() <= 0.3


def test_gates_open_at_every_unstable_location_and_nowhere_else():
    opening = {card["at"] for card in DATA["encounters"] if "open-gate" in json.dumps(card["then"])}
    assert opening == {location.id for location in CONTENT.locations if location.unstable}


def test_every_place_has_encounters_that_offer_a_choice():
    choices = Counter(card["at"] for card in DATA["encounters"] if '"choose"' in json.dumps(card["then"]))
    assert min(choices[location] for location in CONTENT.location) >= 3


def test_no_two_tales_share_a_story():
    stories = Counter(tale.story for tale in CONTENT.tale.values())
    assert [story for story, times in stories.items() if times > 1] == []


def checks_in(written):
    if isinstance(written, dict):
        yield from [written["check"]] if "check" in written else []
        written = list(written.values())
    for part in written if isinstance(written, list) else []:
        yield from checks_in(part)
