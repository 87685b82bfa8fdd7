"""RB-2, RB-3: laying the table."""

from app.games.runebound.content.land import Colour
from app.games.runebound.content.pack import Content
from app.games.runebound.events.doom import DragonsStir
from app.games.runebound.events.travel import HeroEntered
from app.games.runebound.game import Runebound
from app.games.runebound.rules.rounds import Round
from app.games.runebound.rules.stock import turn_up
from app.games.runebound.state import Hero, TownState, World
from app.kernel import Deck, Setup

STARTING_GOLD = 3


def new_world(content: Content, setup: Setup) -> World:
    return World(
        heroes=[],
        towns={town.id: TownState() for town in content.land.towns},
        counters=list(content.land.gem_at),
        decks={colour: Deck(colour, content.adventure_deck(colour)) for colour in Colour},
        market=Deck("market", content.market_deck()),
        difficulty=setup.options["difficulty"],
        short_game=setup.options["length"] == "short",
    )


def set_up(game: Runebound, setup: Setup) -> None:
    world, capital = game.world, game.land.capital
    for deck in (*world.decks.values(), world.market):
        game.shuffle(deck)

    unpicked = Deck("heroes", [sheet.id for sheet in game.content.heroes if sheet.id not in setup.characters])
    game.shuffle(unpicked)
    for seat, picked in enumerate(setup.characters):
        world.heroes.append(Hero(seat, picked or unpicked.cards.pop(0), capital.at, STARTING_GOLD))
        game.tell(HeroEntered(game.name(seat), capital.label, STARTING_GOLD), "RB-3")

    for town in game.land.towns:
        if town is not capital:
            turn_up(game, town, rule="RB-3")
    game.tell(DragonsStir(capital.label), "RB-44")
    game.then(Round())
