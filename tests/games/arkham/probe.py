"""What the conformance suite needs to know about Arkham."""

from collections import Counter

OPTIONS = [{"rules": "variant"}, {"rules": "published"}, {"rules": "variant", "investigators": "deal"}]


def decks(world):
    return [*world.stocks.values(), *world.encounters.values(), world.gate_cards, world.mythos_deck, world.gate_stack]


def census(game):
    world = game.world
    pieces = Counter(piece for deck in decks(world) for piece in deck.cards)
    pieces.update([*world.pool, *world.monsters, *world.lone_monsters, *world.gates.values(), *world.gone])
    pieces.update(card for card in (world.environment, world.rumour) if card)
    for you in world.investigators:
        pieces.update([*you.cards, *you.browsing, *you.monster_trophies, *you.gate_trophies])
    return pieces


def change_secrets(game, viewer, rng):
    for deck in decks(game.world):
        rng.shuffle(deck.cards)
