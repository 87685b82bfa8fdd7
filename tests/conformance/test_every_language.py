"""Nothing on a game's pages stays in English. Russian shows it, since any Latin word there is a miss."""

import pytest

from tests.support import pseudo
from tests.support.pages import Lobby
from tests.support.probes import GAMES, start
from tests.support.touring import Pages, first_sightings, found

RUSSIAN = {"Accept-Language": "ru"}


def before_the_game(site, game):
    host = site.another_browser(headers=RUSSIAN)
    lobby = Lobby.made_by(host, "Мира", 2, game)
    return [host.get(path).text for path in (f"/new/{game}", f"/rules/{game}", lobby.path)]


def during_the_game(site, game, seed, most_looks):
    pages, match, read = Pages(site, game, 2, RUSSIAN), start(game, 2, seed), set()
    for look, (entry, seat) in enumerate(first_sightings(match, seed)):
        if look == most_looks:
            break
        pages.show(match, entry.told)
        yield (html := pages.get(seat))
        yield pages.get(seat, "/advice", seat=seat)
        for ref in sorted(set(found("data-inspect", html)) - read)[:most_looks]:
            read.add(ref)
            yield pages.get(seat, "/inspect", ref=ref)
    pages.show(match)
    yield from (pages.get(0), pages.get(0, "/menu"), pages.get("referee"))


def assert_no_english(pages):
    english = sorted({word for html in pages for word in pseudo.untranslated(html)})
    assert not english, " ".join(english)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_opens_in_russian(site, game):
    assert_no_english([*before_the_game(site, game), *during_the_game(site, game, 0, most_looks=8)])


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_in_russian(site, game, seed):
    assert_no_english(during_the_game(site, game, seed, most_looks=None))
