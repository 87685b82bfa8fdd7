"""Every release's saves open whole, on the content that they were played with, and play on."""

import json
from functools import cache
from random import Random

import pytest

from app.games import definitions
from app.kernel import ENGLISH, Pack, UnreadableSave, load, plain, play_out, random_bot, save, standard_bot
from tests.support.freezing import releases

SAVES = [pytest.param(release, file, id=file.stem) for release in releases() for file in release.saves()]
GAMES = ("runebound", "arkham", "afterglow")


@pytest.fixture(autouse=True)
def without_todays_content(monkeypatch):
    for game in definitions().values():
        monkeypatch.setattr(type(game), "built_in_pack", property(lambda _game: pytest.fail("Not the pinned content.")))


@cache
def content(release, game):
    return Pack(**release.read(f"content/{game}.json"))


def opened(release, file, saved=None):
    """The match, once it is seen to hold all that the file does and to ask what it asked."""
    game, saved = definitions()[file.parent.name], saved or file.read_bytes()
    match = load(game, saved, content(release, game.id))
    stored = json.loads(saved)
    for upgrade in game.upgrades_from(stored["format"]):
        stored["state"] = upgrade.state(stored["state"])
    assert list(lost(stored["state"], json.loads(save(match))["state"])) == []
    assert file.stem.removeprefix(f"{release}-") in [match.prompt(seat).kind for seat in match.waiting_for]
    return match


def lost(was, now, path="state"):
    """A later release may add fields."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was:
            yield from lost(was[key], now[key], f"{path}.{key}") if key in now else [f"{path}.{key}"]
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for number, pair in enumerate(zip(was, now, strict=True)):
            yield from lost(*pair, f"{path}[{number}]")
    elif was != now:
        yield path


def test_each_release_has_several_saves_of_each_title():
    assert releases() and all(len(release.saves(game)) >= 5 for release in releases() for game in GAMES)


@pytest.mark.parametrize(("release", "file"), SAVES)
def test_a_save_opens_whole_and_plays_on(release, file):
    match = opened(release, file)
    version = match.version
    for seat in match.waiting_for:
        assert plain(match.view(seat), ENGLISH) and ENGLISH.say(match.prompt(seat).title)
    played = [*play_out(match, standard_bot, 1), *play_out(match, random_bot(Random(0)), 4)]
    assert all(ENGLISH.say(told.event.words()) for entry in played for told in entry.told)
    assert match.version == version + 5 or match.result


@pytest.mark.long
@pytest.mark.parametrize(("release", "file"), SAVES)
def test_a_save_plays_to_the_end(release, file):
    match = opened(release, file)
    assert list(play_out(match, standard_bot)) and match.result


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("renamed", [b'"kind":"', b'"world":{"', b'"counts'])
def test_a_save_with_a_name_that_today_is_unknown_does_not_pass(game, renamed):
    file = (release := releases()[0]).saves(game)[0]
    with pytest.raises((UnreadableSave, AssertionError)):
        opened(release, file, file.read_bytes().replace(renamed, renamed + b"old_"))
