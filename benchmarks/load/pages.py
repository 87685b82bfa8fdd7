"""The table page in Chromium: what it weighs, and how soon a click shows."""

import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from time import monotonic
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from app.games import definitions
from app.services.table import seat_role
from app.web.rendering.languages import languages
from benchmarks.load.comparison import LIKE_FOR_LIKE
from benchmarks.load.ours import Laid, doomtrack
from benchmarks.load.processes import HOST
from benchmarks.load.recordings import STRETCHES_OF_A_GAME, Move, record
from tests.support.browser import LAPTOP, PHONE

SCREENS: dict[str, dict[str, Any]] = {"laptop": LAPTOP, "phone": PHONE}
SLOWDOWN = 4
CLICKS = 40
SECONDS_OF_CLICKS = 22  # on each screen, after which fewer clicks must do
FEWEST_CLICKS = 5
LULL_MS = 200
PRESS_MS = 60  # between the press and the release
STOPWATCH = Path(__file__).with_name("stopwatch.js")
READY = "body[data-connection='live']:not([data-settling], [data-answering])"


@dataclass(frozen=True, slots=True)
class Load:
    kilobytes: float
    requests: int


@dataclass(frozen=True, slots=True)
class Clicks:
    count: int
    p50_ms: float
    p95_ms: float
    elements: int


@dataclass(frozen=True, slots=True)
class Figures:
    clicks: dict[str, Clicks]  # by screen
    loads: dict[str, tuple[Load, Load]]  # the first and a later one, by language


def measure(games: Sequence[str]) -> Iterator[tuple[str, Figures]]:
    """Each game is played with as many seats as it has, from the fifth of it that has the largest page."""
    recorded = [
        stretch for game in games for stretch in record(game, STRETCHES_OF_A_GAME, 0, max(definitions()[game].players))
    ]
    installed = os.environ.get("DOOMTRACK_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with doomtrack(LIKE_FOR_LIKE, recorded * len(SCREENS)) as (server, laid), sync_playwright() as playwright:
        site = Site(playwright.chromium.launch(executable_path=installed), f"http://{HOST}:{server.port}")
        for game in games:
            busiest = max((table for table in laid if table.stretch.game == game), key=site.tags_on).stretch
            tables = [table for table in laid if table.stretch is busiest]
            clicks = {screen: site.clicks(table, screen) for screen, table in zip(SCREENS, tables, strict=True)}
            # After the clicks, so that the page has a log.
            yield game, Figures(clicks, {language: site.loads(tables[0], language) for language in languages()})


class Site:
    def __init__(self, chromium: Browser, url: str) -> None:
        self._chromium = chromium
        self._url = url

    def tags_on(self, table: Laid) -> int:
        with self._chromium.new_context() as context:
            return context.request.get(self._sit(context, table)).text().count("<")

    def loads(self, table: Laid, language: str) -> tuple[Load, Load]:
        with self._chromium.new_context(**SCREENS["laptop"], locale=language) as context:
            address = self._sit(context, table)
            return _load(context, address), _load(context, address)

    def clicks(self, table: Laid, screen: str) -> Clicks:
        with self._chromium.new_context(**SCREENS[screen]) as context:
            context.add_init_script(path=STOPWATCH)
            page = context.new_page()
            _open(page, self._sit(context, table))
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            times: list[float] = []
            deadline = monotonic() + SECONDS_OF_CLICKS
            for move in table.stretch.moves:
                if (taken := play(page, move, touch=screen == "phone")) is not None:
                    times.append(taken)
                if len(times) == CLICKS or (monotonic() > deadline and len(times) >= FEWEST_CLICKS):
                    break
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            return Clicks(len(times), median(times), p95, page.locator("*").count())

    def _sit(self, context: BrowserContext, table: Laid) -> str:
        """Takes every seat, so that each move is this browser's to click. Returns the page's address."""
        for seat in range(max(definitions()[table.stretch.game].players)):
            context.request.get(f"{self._url}/k/{table.links[seat_role(seat)]}", max_redirects=0)
        return f"{self._url}/t/{table.id}/{seat_role(0)}"


def _open(page: Page, address: str) -> None:
    """The scripts may ask for more after a first lull: the fonts of what they show, say."""
    page.goto(address, wait_until="networkidle")
    page.wait_for_selector(READY)
    page.evaluate("document.fonts.ready.then(() => {})")
    page.wait_for_timeout(LULL_MS)


def _load(context: BrowserContext, address: str) -> Load:
    """What crosses the wire, headers included, until the page is live and asks for no more."""
    sizes: list[float] = []
    with context.new_page() as page:
        devtools = context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", lambda finished: sizes.append(finished["encodedDataLength"]))
        devtools.send("Network.enable")
        _open(page, address)
    return Load(sum(sizes) / 1000, sum(size > 0 for size in sizes))


def play(page: Page, move: Move, touch: bool) -> float | None:
    """The ms from the click to its paint. A move that has no button in sight is made without a time."""
    if not page.evaluate("seat => document.querySelector(`.question[data-seat='${seat}']`) !== null", move.seat):
        page.locator(f'[data-act-for="{move.seat}"]').dispatch_event("click")
        page.wait_for_selector(f'.question[data-seat="{move.seat}"]')
    page.wait_for_function("ready => document.querySelector(ready) !== null", arg=READY)
    button = f'#prompt [data-option="{move.option}"]:not(.previewed *)'
    point = page.evaluate("button => (timeNextMove(), pointOn(button))", button)
    if point is None:
        page.evaluate(
            "option => document.dispatchEvent(new CustomEvent('table:answer', {detail: {option}}))", move.option
        )
    elif touch:
        page.touchscreen.tap(*point)
    else:
        page.mouse.click(*point, delay=PRESS_MS)
    taken: float | None = page.evaluate("timed")
    if taken is None:
        raise SystemExit(f"The page did not show this move: {move}")
    return taken if point else None
