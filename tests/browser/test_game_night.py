"""An evening with every game: a TV, a referee on a laptop, and two players on their phones."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from app.games import definitions
from app.kernel import CorrectionGroup, refereeing, standard_bot
from app.kernel.errors import BadCorrection
from app.kernel.real_dice import Keypad
from app.services import Access, play, tables
from app.web.front.links import Link
from tests.support.browser import choose, dismiss_stories, until_live, until_version
from tests.support.server import wait_until

TV = {"viewport": {"width": 1280, "height": 720}}
BOARD = """() => [
  document.querySelector("#tracks").textContent,
  ...[...document.querySelectorAll("#pieces .piece")].map((piece) => piece.id + piece.getAttribute("transform")),
]"""

FIRST, *OTHERS = definitions()


class Room:
    def __init__(self, server, table_id, tv, referee, phones):
        self.server, self.id = server, table_id
        self.tv, self.referee, self.phones = tv, referee, phones
        self.pages = [tv, referee, *phones]

    @property
    def table(self):
        return self.server.table(self.id)

    @property
    def prompt(self):
        table = self.table
        return table.prompt(table.waiting_for[0])

    def agreed_board(self):
        """Once every screen has caught up, they must all show the same tracks and pieces."""
        revision = str(self.table.revision)
        for page in self.pages:
            expect(page.locator("#state")).to_have_attribute("data-revision", revision)
        on_tv, *others = (page.evaluate(BOARD) for page in self.pages)
        assert others == [on_tv] * 3
        return on_tv

    def all_read(self, words):
        for page in self.pages:
            expect(page.locator("#log")).to_contain_text(words)
        return self.agreed_board()

    def phone_of(self, seat):
        phone = self.phones[seat]
        until_version(phone, self.table.version)
        dismiss_stories(phone)
        return phone

    def play_on_until(self, reached):
        while not reached(prompt := self.prompt):
            table = self.table
            holder = Access.to(table, table.seats[prompt.seat].role)
            self.server.call(play.answer, holder, prompt.seat, prompt.id, standard_bot(table.match, prompt))
        return prompt


def gather(server, game, screens, laptop, phone):
    access = server.call(tables.create_lobby, game, 2, seed=7)
    table = server.table(access.table_id)
    tv = screens.open(f"{server.url}/k/{table.links['screen']}", **TV)
    referee = laptop(f"{server.url}/k/{table.links['referee']}")

    invitation = Link(f"{server.url}/join/{table.code}")
    expect(tv.get_by_label("The invitation as a QR code").locator("path").last).to_have_attribute(
        "d", re.findall(r' d="([^"]+)"', invitation.qr_code)[-1]
    )
    phones = []
    for name in ("Ana", "Ben"):
        phones.append(page := phone(invitation.address))
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Sit down").tap()
        expect(referee.locator("#lobby")).to_contain_text(name)
    referee.get_by_role("button", name="Start the game").click()

    room = Room(server, table.id, tv, referee, phones)
    for page in room.pages:
        page.locator("#state").wait_for(state="attached")
        until_live(page)
    return room


def a_visible_correction(match):
    """The first value that can be set now, and that changes one of the game's tracks or sheets."""
    for form in (form for form in match.forms() if form.group is CorrectionGroup.VALUES):
        tries = ([field.items[0].id] if field.type == "pick" else [2, 1] for field in form.fields)
        for chosen in product(*tries):
            values = {field.id: str(value) for field, value in zip(form.fields, chosen, strict=True)}
            try:
                corrected, _entry = refereeing.correct(match, form.kind, values, "", "")
            except BadCorrection:
                continue
            if corrected.view(None) != match.view(None):
                return form, values
    raise AssertionError("This game offers no value to correct.")


def enter_real_dice(room):
    room.referee.locator("#tool-tabs").get_by_text("Table").click()
    room.referee.get_by_role("switch", name="The table throws real dice").click()
    wait_until(lambda: room.table.night.real_dice)
    prompt = room.play_on_until(lambda prompt: isinstance(prompt.about, Keypad))
    before = room.agreed_board()

    phone = room.phone_of(prompt.seat)
    keys = phone.locator(".keys button")
    keys.first.tap()
    phone.get_by_label("Take the last die back").tap()
    for _die in range(prompt.about.count):
        keys.nth(2).tap()
    face = int(keys.nth(2).get_attribute("data-face"))
    phone.locator("[data-enter]").tap()

    room.all_read("Real dice, entered by hand")
    outcome = next(outcome for outcome in room.table.journal[-1].outcomes if outcome.by_hand)
    assert outcome.faces == (face,) * prompt.about.count
    return before


def correct(room):
    form, values = a_visible_correction(room.table.match)
    room.referee.locator("#tool-tabs").get_by_text("Correct").click()
    correction = room.referee.locator("#correction")
    correction.get_by_label("What to correct").select_option(form.kind)
    expect(correction.locator("option[selected]").first).to_have_attribute("value", form.kind)
    for field in form.fields:
        control = correction.locator(f'[name="field.{field.id}"]')
        (control.select_option if field.type == "pick" else control.fill)(values[field.id])
    correction.get_by_label("Reason").fill("We <b>miscounted</b>")
    correction.get_by_role("button", name="Apply the correction").click()

    room.all_read("Reason: We <b>miscounted</b>")
    assert {name: str(value) for name, value in room.table.journal[-1].free_input.items()} == values


def rewind_by_consent(room, to):
    ana, ben = room.phone_of(0), room.phone_of(1)
    ana.get_by_label("Menu").tap()
    ana.get_by_role("button", name="Ask to rewind").tap()
    ana.locator(f'#errand [name="to"][value="{to}"]').check()
    ana.get_by_role("button", name="Ask the table").tap()
    expect(room.referee.locator("#alerts")).to_contain_text("Yet to agree: Ben.")
    ben.get_by_role("button", name="Agree").tap()
    return room.all_read(f"Ana rewinds the game to move {to}.")


def rewind_as_referee(room, to):
    room.referee.locator(f"#stop-{to} button").click()
    room.referee.locator("#errand").get_by_role("button", name="Rewind").click()
    return room.all_read(f"The referee rewinds the game to move {to}.")


def hand_to_a_bot_and_take_back(room):
    seat, version = room.prompt.seat, room.table.version
    room.referee.locator(f"#roster-{seat}").get_by_role("button", name="Hand to a bot").click()
    wait_until(lambda: (table := room.table).version > version and not table.bots_to_move)
    room.agreed_board()

    room.phone_of(seat).get_by_role("button", name="Take the seat back").tap()
    expect(room.referee.locator(f"#roster-{seat}").get_by_role("button", name="Hand to a bot")).to_be_visible()
    assert room.table.seats[seat].bot is None
    room.agreed_board()


@pytest.mark.parametrize("game", [FIRST, *(pytest.param(game, marks=pytest.mark.long) for game in OTHERS)])
def test_a_game_night(server, screens, laptop, phone, game):
    room = gather(server, game, screens, laptop, phone)
    room.agreed_board()

    for _move in range(2):
        prompt = room.prompt
        choose(room.phone_of(prompt.seat), standard_bot(room.table.match, prompt))
        room.agreed_board()

    board_before_the_roll = enter_real_dice(room)
    rolled = room.table.version
    correct(room)
    corrected_board, corrected = room.agreed_board(), room.table.version

    assert rewind_by_consent(room, to=rolled - 1) == board_before_the_roll
    expect(room.phone_of(room.prompt.seat).locator(".keys")).to_be_visible()
    assert rewind_as_referee(room, to=corrected) == corrected_board  # the abandoned line was kept

    hand_to_a_bot_and_take_back(room)
