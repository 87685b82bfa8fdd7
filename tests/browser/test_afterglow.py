"""Afterglow's battles as people fight them: by pointer on two laptops, and by touch against the bot."""

import pytest
from playwright.sync_api import expect

from app.kernel import load, play_out, save, standard_bot
from tests.games.afterglow import pointer
from tests.support.browser import choose, dismiss_stories, fast_forward, until_live, until_version
from tests.support.server import stage, wait_until

BATTLE = {"seed": 3, "options": {"scenario": "last-clean-well"}}
LAST_ANSWERS = 5


def copy_of(match):
    return load(match.definition, save(match), match.pack)


def next_prompt(match):
    return match.prompt(match.waiting_for[0])


def rehearse(match, until=lambda match: False):
    """The version at which the standard bot's battle gets there, or ends. The dice are fixed, so it will again."""
    rehearsal = copy_of(match)
    return next(entry.version for entry in play_out(rehearsal, standard_bot) if rehearsal.result or until(rehearsal))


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

    def skip_to(self, version):
        fast_forward(self.server, self.table["id"], until=lambda match: match.version == version)

    def assert_ended(self):
        points = [str(side.points) for side in self.match.view(None).sides]
        for page in self.pages.values():
            expect(page.locator("#ending .figures .total")).to_have_text(points)
            assert_fits(page)


def assert_fits(page):
    size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert size == [*page.viewport_size.values()]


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
    duel.skip_to(rehearse(duel.match, until=midway_reactions) - 1)
    duel.answer()
    react_in_the_middle_of_a_move(duel)
    for page in duel.pages.values():
        expect(page.locator("#log")).to_contain_text("reacts to")

    duel.skip_to(rehearse(duel.match) - LAST_ANSWERS)
    duel.play()
    duel.assert_ended()


def test_a_player_on_a_phone_fights_the_bot(solo):
    solo.play(until=lambda match: next_prompt(match).kind == "afterglow.deploy")
    until_version(solo.pages[0], solo.match.version)
    choose(solo.pages[0], "auto")
    solo.play(until=lambda match: match.view(0).activation and match.view(0).activation.taken)

    late, end = copy_of(solo.match), rehearse(solo.match)
    next(entry for entry in play_out(late, standard_bot) if entry.version >= end - 2 * LAST_ANSWERS)
    solo.server.call(stage, solo.table["id"], late)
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
