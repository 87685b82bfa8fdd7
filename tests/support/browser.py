"""Playing at a table in a browser, and moving its game on from outside."""

import os
import re
import shutil

from playwright.sync_api import expect

from app.kernel import standard_bot
from app.kernel.saves import copied
from tests.support.server import stage, wait_until

PATIENCE = 60_000  # milliseconds; on a busy machine, three boards drawn in software can take 20 s to load
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the quickest first
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}

expect.set_options(timeout=PATIENCE)


def launch_chromium(playwright, arguments=()):
    """The system's Chromium if there is one, and else Playwright's own."""
    installed = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    program = os.environ.get("DOOMTRACK_CHROMIUM") or installed
    return playwright.chromium.launch(executable_path=program, args=list(arguments))


class Screens:
    """The pages of one test, and the errors that they logged."""

    def __init__(self, chromium, patience=PATIENCE):
        self.errors = []
        self._chromium = chromium
        self._patience = patience
        self._contexts = []
        self._expected = []

    def open(self, url=None, **options):
        context = self._chromium.new_context(**options)
        context.set_default_timeout(self._patience)
        context.on("console", self._note)
        context.on("weberror", lambda thrown: self.errors.append(str(thrown.error)))
        self._contexts.append(context)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def expect_errors(self, *patterns):
        """For a test that provokes them: Chromium logs every refused request and lost connection."""
        self._expected += patterns

    def unexpected(self, errors):
        return [error for error in errors if not any(re.search(pattern, error) for pattern in self._expected)]

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")


def is_phone(page):
    return page.viewport_size["width"] < 900


def press(within, label, exact=True):
    within.get_by_role("button", name=label, exact=exact).click()


def assert_fits(page):
    """The page needs no scrolling, and a board that shows, shows whole."""
    size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert size == [*page.viewport_size.values()]
    if board := page.locator("#board").bounding_box():
        assert board["y"] + board["height"] <= page.viewport_size["height"]


def assert_fits_across(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def in_the_clear(page, place):
    """Whether a lit place can be hit, with nothing but the map lying over it."""
    return page.locator(f'#lit [data-place="{place}"]').evaluate("""place => {
        const {x, y, width, height} = place.getBoundingClientRect();
        return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#map"));
    }""")


def version_on(page):
    return int(page.locator("#state").get_attribute("data-version"))


def until_version(page, version):
    """Wait until the page shows this version or a later one, and takes clicks again."""
    wait_until(lambda: version_on(page) >= version)
    page.locator("body:not([data-settling])").wait_for()


def until_live(page):
    expect(page.locator("body")).to_have_attribute("data-connection", "live")


def choose(page, option):
    """Click an option's button, unfolding it if it is tucked away, and wait for the move to show."""
    before = version_on(page)
    button = page.locator(f'#prompt [data-option="{option}"]:not(.previewed *, .advice *)').first
    for folded in page.locator(f'#prompt details:not([open]):has([data-option="{option}"]) > summary').all()[:1]:
        folded.click()
    button.click()
    until_version(page, before + 1)


def pick(page, place, touch=False):
    """Pick a lit place on the board: by a click, or by one tap to see it and another to confirm."""
    before = version_on(page)
    until_version(page, before)
    box = page.locator(f'#lit [data-place="{place}"]').first.bounding_box()
    middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    if touch:
        page.touchscreen.tap(*middle)
        page.locator("#prompt .previewed [data-option]").first.tap()
    else:
        page.mouse.click(*middle)
    until_version(page, before + 1)


def dismiss_stories(page):
    while page.locator("#stories .story").count():
        page.locator("#stories .story [data-dismiss]").first.click()


def start_from(server, match, told=()):
    """A table, as `server.create` describes it, whose game is this match: one that the harness has staged, say."""
    table = server.create(match.definition.id, match.state.players)
    server.call(stage, table["id"], match, told)
    return table


def fast_forward(server, table_id, until=lambda match: False, bot=standard_bot):
    """A bot answers for every seat until `until(match)` or the end of the game. Returns the match."""
    match = server.table(table_id).match
    match = copied(match)
    while not match.result and not until(match):
        prompt = match.prompt(match.waiting_for[0])
        entry = match.answer(prompt.seat, prompt.id, bot(match, prompt))
        server.call(_record, table_id, copied(match), entry)
    return match


async def _record(hall, table_id, match, entry):
    def edit(table):
        assert table.version == entry.version - 1, "Someone else moved meanwhile. Use a table with no bots."
        return table.with_move(match, entry)

    await hall.change(table_id, edit)
