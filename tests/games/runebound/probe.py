"""What the conformance suite needs to know of Runebound."""

from collections import Counter

OPTIONS = [{}, {"difficulty": "easy", "length": "short"}, {"difficulty": "hard"}]


def census(game):
    world, content = game.world, game.content
    held = [card for hero in world.heroes for card in hero.cards if content.ware[card] is not content.rune]
    in_stock = [card for town in world.towns.values() for card in town.stock]
    in_decks = [card for deck in (world.market, *world.decks.values()) for card in deck.cards]
    waiting = [each.enemy for each in world.undefeated]
    fought = world.fight.enemy if world.fight and game.enemy.colour and world.fight.enemy not in waiting else None
    in_play = [card for card in (world.event, world.adventure and world.adventure.card, fought) if card]
    flying = [dragon.id for dragon in world.dragons if dragon.id != content.margath.id]
    dragons = flying + world.slain if world.awake else [dragon.id for dragon in content.dragons]
    return Counter(held + in_stock + in_decks + waiting + in_play + dragons)


def change_secrets(game, viewer, rng):
    world = game.world
    for deck in (world.market, *world.decks.values()):
        rng.shuffle(deck.cards)
    for town in game.land.towns:
        stock = world.towns[town.id].stock
        if game.besieged(town.at) and stock and world.market.cards:
            stock[0], world.market.cards[0] = world.market.cards[0], stock[0]
