"""Every game, and what its `tests/games/<id>/probe.py` tells the conformance suite. See docs/add-a-game.md."""

from importlib import import_module

from app.games import definitions
from app.kernel import Match, Setup, seed_from
from app.kernel.saves import copied

GAMES = definitions()


def probe(game):
    return import_module(f"tests.games.{game}.probe")


def options_for(game, seed):
    options = probe(game).OPTIONS
    return options[seed % len(options)]


def start(game, players, seed):
    return Match.start(GAMES[game], Setup(players, options_for(game, seed)), seed_from(seed))[0]


def with_other_secrets(match, viewer, rng):
    """A copy that differs in all that this seat (None: an onlooker) may not know, the dice to come included."""
    other = copied(match)
    other.state.seed = seed_from(99)
    probe(match.definition.id).change_secrets(other.game, viewer, rng)
    assert other.state.world != match.state.world or match.result, "The probe's change_secrets changed nothing."
    return other
