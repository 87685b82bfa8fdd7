"""What the conformance suite needs to know about Pearl Divers."""

from collections import Counter

OPTIONS = [{}]


def census(game):
    return Counter([*game.world.bed.cards, *(shell for diver in game.world.divers for shell in diver.bag)])


def change_secrets(game, viewer, rng):
    bags = [diver.bag for seat, diver in enumerate(game.world.divers) if seat != viewer and not game.state.result]
    for pile in (game.world.bed.cards, *bags):
        pile[:] = [rng.choice([shell.id for shell in game.content.shells if shell.id != id]) for id in pile]
