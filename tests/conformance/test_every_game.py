"""What must hold for every game, as the kernel runs it."""

from random import Random

import pytest

from app.kernel import (
    ENGLISH,
    IllegalAnswer,
    StalePrompt,
    load,
    plain,
    play_out,
    random_bot,
    save,
    standard_bot,
)
from app.kernel.saves import load_entry, save_entry
from tests.support.probes import GAMES, probe, start, with_other_secrets

TABLES = [(game, players) for game, definition in GAMES.items() for players in definition.players]


def seen_by(match, seat):
    watched = match.waiting_for if match.definition.open_prompts else [seat] if seat is not None else []
    advice = match.advice(seat) if seat is not None else None
    return plain([match.view(seat), match.waits(), [match.prompt(each) for each in watched], advice], ENGLISH)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_random_play_ends_and_always_has_somebody_to_act(game, players):
    match = start(game, players, seed=players)
    census = probe(game).census(match.game)
    rules = {rule.id for rule in match.definition.rule_book.rules()} | {""}
    spent = set()
    bot = random_bot(Random(players))

    def careful_bot(match, prompt):
        assert prompt.id not in spent
        spent.add(prompt.id)
        return bot(match, prompt)

    for entry in play_out(match, careful_bot):
        assert probe(game).census(match.game) == census
        assert bool(match.waiting_for) != bool(match.result)
        assert all(ENGLISH.say(told.event.words()) and told.rule in rules for told in entry.told)
        for seat in match.waiting_for:
            prompt = match.prompt(seat)
            assert prompt.legal
            assert len({option.id for option in prompt.options}) == len(prompt.options)
            assert {prompt.rule, *(option.rule for option in prompt.options)} <= rules
    assert match.result


@pytest.mark.parametrize("game", GAMES)
def test_saving_and_loading_changes_nothing(game):
    definition = GAMES[game]
    match = start(game, definition.usual_players, seed=11)
    resumed = load(definition, save(match))
    for entry in play_out(match, random_bot(Random(11))):
        again = resumed.answer(entry.seat, resumed.prompt(entry.seat).id, entry.option)
        resumed = load(definition, save(resumed))
        assert resumed.state == match.state
        assert load_entry(definition, save_entry(definition, again)) == entry
    assert resumed.result


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_option_works_and_nothing_else_does(game):
    definition, rng = GAMES[game], Random(12)
    match = start(game, definition.usual_players, seed=12)
    for entry in play_out(match, random_bot(rng)):
        if entry.version % 13 or match.result:
            continue
        saved = save(match)
        prompt = match.prompt(rng.choice(match.waiting_for))
        for refused in ["no-such-option", *(option.id for option in prompt.options if option.barred is not None)]:
            with pytest.raises(IllegalAnswer):
                match.answer(prompt.seat, prompt.id, refused)
        with pytest.raises(StalePrompt):
            match.answer(prompt.seat, "no-such-prompt", prompt.legal[0].id)
        seen_by(match, prompt.seat)
        assert save(match) == saved
        for option in rng.sample(prompt.legal, min(len(prompt.legal), 8)):
            assert load(definition, saved).answer(prompt.seat, prompt.id, option.id).version == match.version + 1


@pytest.mark.parametrize("game", GAMES)
def test_a_secret_changes_nothing_that_another_viewer_sees(game):
    definition, rng = GAMES[game], Random(13)
    match = start(game, definition.usual_players, seed=13)
    for entry in play_out(match, random_bot(rng)):
        if entry.version % 17:
            continue
        for viewer in (None, rng.choice(match.game.seats)):
            other = with_other_secrets(match, viewer, rng)
            assert seen_by(other, viewer) == seen_by(match, viewer)


@pytest.mark.parametrize("game", GAMES)
def test_the_standard_bot_plays_a_game_to_its_end(game):
    match = start(game, GAMES[game].players[0], seed=14)
    assert len(list(play_out(match, standard_bot))) == match.version
    assert match.result
