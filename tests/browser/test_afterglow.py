"""Afterglow's battles as people fight them: by pointer on two laptops, and by touch against the bot."""

from collections import deque

import pytest
from playwright.sync_api import expect

from app.kernel import load, play_out, save, standard_bot
from app.kernel.saves import copied
from tests.games.afterglow import pointer
from tests.support.browser import (
    assert_fits,
    choose,
    dismiss_stories,
    until_live,
    until_version,
)
from tests.support.server import stage, wait_until

BATTLE = {"seed": 3, "options": {"scenario": "last-clean-well"}}
LAST_ANSWERS = 4


def next_prompt(match):
    return match.prompt(match.waiting_for[0])


def rehearse(match, until, short_by):
    """The match as the standard bot plays it on, this many answers short of `until` or of its end."""
    rehearsal, saves = copied(match), deque([save(match)], maxlen=short_by + 1)
    for _entry in play_out(rehearsal, standard_bot):
        saves.append(save(rehearsal))
        if rehearsal.result or until(rehearsal):
            break
    return load(match.definition, saves[0], match.pack)


def midway_reactions(match):
    return [option for option in next_prompt(match).group("reaction") if option.about.when == "during"]


class Battle:
    def __init__(self, server):
        self.server = server
        self.table = server.create("afterglow", 2, **BATTLE)
        self.pages = {}

    @property
    def match(self):
        return self.server.table(self.table["id"]).match

    def sit(self, seat, screen):
        page = self.pages[seat] = screen(self.table["seats"][seat]["url"])
        until_live(page)
        return page

    def awaited(self):
        """The match, once it is over or waits for a person."""
        match = self.match
        return match if match.result or set(match.waiting_for) <= set(self.pages) else None

    def answer(self, option=None):
        """Whoever is awaited gives this answer by hand, or else the standard bot's."""
        match = wait_until(self.awaited)
        prompt = next_prompt(match)
        option = option or next(each for each in prompt.legal if each.id == standard_bot(match, prompt))
        page = self.pages[prompt.seat]
        until_version(page, match.version)
        page.keyboard.press("Escape")  # skips the beats
        dismiss_stories(page)
        assert_fits(page)
        pointer.play(page, match.view(prompt.seat), prompt, option)

    def play(self, until=lambda match: False):
        while not (match := wait_until(self.awaited)).result and not until(match):
            self.answer()

    def skip(self, until=lambda match: False, short_by=LAST_ANSWERS):
        self.server.call(stage, self.table["id"], rehearse(self.match, until, short_by))

    def assert_ended(self):
        points = [str(side.points) for side in self.match.view(None).sides]
        for page in self.pages.values():
            expect(page.locator("#ending .figures .total")).to_have_text(points)
            assert_fits(page)


@pytest.fixture
def duel(server, laptop):
    battle = Battle(server)
    for seat in (0, 1):
        battle.sit(seat, laptop)
    return battle


@pytest.fixture
def solo(server, laptop, phone):
    battle = Battle(server)
    leaver = laptop(battle.table["seats"][1]["url"])
    leaver.locator("#open-menu").click()
    leaver.get_by_role("button", name="Hand to a bot").click()
    battle.sit(0, phone)
    wait_until(battle.awaited)
    leaver.close()
    return battle


def react_in_the_middle_of_a_move(duel):
    reaction = midway_reactions(duel.match)[0]
    mover = duel.pages[1 - next_prompt(duel.match).seat]
    expect(mover.locator("#trails .way").first).to_be_attached()
    duel.answer(reaction)
    duel.play(until=lambda match: next_prompt(match).kind != "afterglow.dash")


def test_two_players_fight_a_battle_with_a_reaction_in_the_middle_of_a_move(duel):
    duel.play(until=lambda match: next_prompt(match).kind == "afterglow.deploy")
    duel.skip(until=midway_reactions, short_by=1)
    duel.answer()
    react_in_the_middle_of_a_move(duel)
    for page in duel.pages.values():
        expect(page.locator("#log")).to_contain_text("reacts to")

    duel.skip()
    duel.play()
    duel.assert_ended()


def test_a_player_on_a_phone_fights_the_bot(solo):
    solo.play(until=lambda match: next_prompt(match).kind == "afterglow.deploy")
    until_version(solo.pages[0], solo.match.version)
    choose(solo.pages[0], "auto")
    solo.answer()
    wait_until(solo.awaited)

    solo.skip()
    solo.play()
    solo.assert_ended()


@pytest.mark.long
def test_two_players_fight_a_whole_battle_by_pointer(duel):
    duel.play(until=midway_reactions)
    react_in_the_middle_of_a_move(duel)
    duel.play()
    duel.assert_ended()


@pytest.mark.long
def test_a_player_on_a_phone_fights_a_whole_battle_against_the_bot(solo):
    solo.play()
    solo.assert_ended()
