"""What the conformance suite needs to know about Afterglow."""

from collections import Counter

from app.games.afterglow.state import Standing

OPTIONS = [{"rules": "basic"}, {"rules": "advanced"}]


def census(game):
    world = game.world
    missions = [*world.missions.cards, *(card for side in world.sides for card in side.missions)]
    return Counter([*missions, *(f"model {id}" for id in world.models), *(f"marker {id}" for id in world.markers)])


def change_secrets(game, viewer, rng):
    deck = game.world.missions.cards
    deck.append(deck.pop(0))
    for side in game.world.sides:
        if side.seat == viewer:
            continue
        side.standing = rng.choice(list(Standing))
        if side.bid is not None:
            side.bid = rng.randint(0, side.orders)
        if not game.world.missions_scored:
            for index, card in enumerate(side.missions):
                if card not in side.revealed:
                    side.missions[index] = deck.pop(0)
                    deck.append(card)
            side.revealing = [card for card in side.missions if card not in side.revealed and rng.random() < 0.5]
