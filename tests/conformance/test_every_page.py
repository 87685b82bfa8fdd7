"""What must hold for every game's table page. test_every_game.py says what a game's probe provides."""

import logging
import re
from collections import Counter
from dataclasses import replace
from html import unescape
from importlib import import_module
from random import Random

import pytest

from app.games import definitions
from app.kernel import Match, Setup, load, play_out, random_bot, save, seed_from, standard_bot
from app.services.log import LogEntry
from app.web.rendering import renderer
from app.web.table.chronicle import telling
from app.web.table.scene import Scene
from tests.support.server import open_site, stage

GAMES = definitions()
MOST_ANSWERS = 1500
LOOKS_AT_EACH_KIND = 2


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data")) as opened:
        yield opened


@pytest.fixture(autouse=True)
def no_template_fails(caplog):
    """A game's part that fails is logged, and a plain one is drawn in its place."""
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


class Pages:
    """A table whose game can be set to any match, and a browser for each seat and for an onlooker."""

    def __init__(self, site, game, players):
        self.site = site
        created = site.post("/api/v1/tables", json={"game": game, "players": players}).json()
        self.id = created["id"]
        self._browsers = {}
        for seat, link in [*enumerate(created["seats"]), (None, created["watch"])]:
            browser = site.another_browser()
            self._browsers[seat] = browser, str(browser.get(link["url"]).url)

    def show(self, match, told=()):
        return self.site.call(stage, self.id, match, told)

    def get(self, seat, route="", **query):
        browser, url = self._browsers[seat]
        response = browser.get(url + route, params=query)
        assert response.status_code == 200, (route, query, response.text[:200])
        return response.text


def start(game, players, seed):
    options = import_module(f"tests.games.{game}.probe").OPTIONS
    return Match.start(GAMES[game], Setup(players, options[seed % len(options)]), seed_from(seed))[0]


def wandering_bot(rng):
    """Random play alone seldom gets far, and good play never meets the prompts that follow a blunder."""
    return lambda match, prompt: rng.choice([standard_bot, random_bot(rng)])(match, prompt)


def first_sightings(match, seed):
    """Plays on, and yields an entry and the seat to look from whenever a kind of prompt is still new."""
    seen = Counter()
    for entry in play_out(match, wandering_bot(Random(seed)), MOST_ANSWERS):
        for seat in match.waiting_for:
            kind = match.prompt(seat).kind
            seen[kind] += 1
            if seen[kind] <= LOOKS_AT_EACH_KIND:
                yield entry, seat


def found(attribute, html):
    return [unescape(value) for value in re.findall(rf'\s{attribute}="([^"]*)"', html)]


def check_page(html):
    ids = Counter(found("id", html))
    assert {"prompt", "board", "tracks", "dice", "log"} <= ids.keys()
    assert [id for id, count in ids.items() if count > 1] == []
    assert found("style", html) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "size", ["usual", *(pytest.param(size, marks=pytest.mark.long) for size in ("fewest", "most"))]
)
def test_every_kind_of_prompt_is_drawn_with_all_its_options(site, game, size):
    definition = GAMES[game]
    players = {"fewest": definition.players[0], "usual": definition.usual_players, "most": definition.players[-1]}[size]
    match, pages = start(game, players, seed=len(size)), Pages(site, game, players)
    rules = {rule.id for rule in definition.rule_book.rules()}
    read = set()

    for entry, seat in first_sightings(match, seed=len(size)):
        pages.show(match, entry.told)
        page = pages.get(seat)
        check_page(page)
        prompt = match.prompt(seat)
        assert {option.id for option in prompt.legal} <= set(found("data-option", page)), prompt.kind
        assert set(found("data-rule", page)) <= rules
        assert "data-acting" not in pages.get(None)
        for ref in sorted(set(found("data-inspect", page)) - read)[::5]:
            assert pages.get(seat, "/inspect", ref=ref)
            read.add(ref)

    if not match.result:
        match.concede(0)
    pages.show(match)
    for seat in (0, None):
        check_page(pages.get(seat))


@pytest.mark.parametrize("game", GAMES)
def test_every_event_is_drawn(site, game):
    players = GAMES[game].usual_players
    match = start(game, players, seed=21)
    table = Pages(site, game, players).show(match)
    scene = Scene(table.match, table.seats, renderer())
    for entry in play_out(match, wandering_bot(Random(21)), MOST_ANSWERS):
        drawn = telling(scene, LogEntry(entry.version, entry.seat, entry.told, undone=False, undoes=None))
        assert bool(drawn.lines) == bool(entry.told)
        assert drawn.beats.count('class="beat"') == sum(told.event.weight == "beat" for told in entry.told)


@pytest.mark.parametrize("game", GAMES)
def test_a_secret_changes_nothing_on_another_viewers_page(site, game):
    definition, rng = GAMES[game], Random(22)
    players = max(definition.usual_players, 2)
    match, pages = start(game, players, seed=22), Pages(site, game, players)
    change_secrets = import_module(f"tests.games.{game}.probe").change_secrets
    table = pages.show(match)

    def seen(viewer, shown):
        """The same table, to the very version, with this match in it."""
        site.hall._remember(replace(table, match=shown))
        page = pages.get(viewer)
        return page, [pages.get(viewer, "/inspect", ref=f"seat:{seat}") for seat in range(players)]

    for _entry, seat in first_sightings(match, seed=22):
        table = pages.show(match)
        viewer = rng.choice([None, seat, (seat + 1) % players])
        other = load(definition, save(table.match))
        other.state.seed = seed_from(99)
        change_secrets(other.game, viewer, rng)
        assert other.state.world != table.match.state.world
        assert seen(viewer, other) == seen(viewer, table.match)
