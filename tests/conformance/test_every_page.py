"""What must hold for every game's table page."""

import logging
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from app.kernel import play_out
from app.services.log import LogEntry
from app.web.rendering import renderer
from app.web.rendering.assets import icon_names
from app.web.table.chronicle import telling
from app.web.table.scene import Scene
from tests.support.probes import GAMES, start, with_other_secrets
from tests.support.touring import MOST_ANSWERS, Pages, first_sightings, found, wandering_bot


@pytest.fixture(autouse=True)
def no_template_fails(caplog):
    """A game's part that fails is logged, and a plain one is drawn in its place."""
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


def check_page(html):
    ids = Counter(found("id", html))
    assert {"prompt", "board", "tracks", "dice", "log"} <= ids.keys()
    assert [id for id, count in ids.items() if count > 1] == []
    assert found("style", html) == []
    assert set(re.findall(r"game-icons/([^.]*)\.svg", html)) <= set(icon_names())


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
    table = pages.show(match)

    def seen(viewer, shown):
        """The same table, to the very version, with this match in it."""
        site.hall._remember(replace(table, match=shown))
        page = pages.get(viewer)
        return page, [pages.get(viewer, "/inspect", ref=f"seat:{seat}") for seat in range(players)]

    for _entry, seat in first_sightings(match, seed=22):
        table = pages.show(match)
        viewer = rng.choice([None, seat, (seat + 1) % players])
        other = with_other_secrets(table.match, viewer, rng)
        assert seen(viewer, other) == seen(viewer, table.match)
