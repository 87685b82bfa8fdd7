"""AH-3: setting up."""

from app.games.arkham.content.pack import Content
from app.games.arkham.content.terms import Stock
from app.games.arkham.events.town import Stirring
from app.games.arkham.game import Arkham
from app.games.arkham.rules.arrivals import deal, enter
from app.games.arkham.rules.mythos import DrawMythos
from app.games.arkham.rules.sliders import Upkeep
from app.games.arkham.rules.turn import Turn
from app.games.arkham.state import Investigator, RuleSet, World
from app.kernel import Deck, Quote, Setup, Together

DEAL = "deal"


def new_world(content: Content, setup: Setup) -> World:
    encounters: dict[str, Deck] = {}
    for encounter in content.encounters:
        encounters.setdefault(encounter.deck, Deck(encounter.deck)).put_under(encounter.id)
    return World(
        rule_set=RuleSet(setup.options["rules"]),
        ancient_one=setup.options["ancient-one"],
        investigators=[Investigator(seat, "") for seat in range(setup.players)],
        stocks={stock: Deck(stock, [id for id, card in content.card.items() if card.deck == stock]) for stock in Stock},
        encounters=encounters,
        gate_cards=Deck("gate-cards", list(content.gate_card)),
        mythos_deck=Deck("mythos", list(content.mythos_card)),
        gate_stack=Deck("gates", list(content.gate)),
        pool=list(content.monster),
        clues=dict.fromkeys(content.fixed_areas["unstable"], 1),
    )


def set_up(game: Arkham, setup: Setup) -> None:
    world = game.world
    for deck in (
        *world.stocks.values(),
        *world.encounters.values(),
        world.gate_cards,
        world.mythos_deck,
        world.gate_stack,
    ):
        game.shuffle(deck)
    if world.ancient_one == DEAL:
        world.ancient_one = game.pick(list(game.content.ancient_one), "ancient-one")
    game.tell(Stirring(game.ancient_one.label, Quote(game.ancient_one.story)), "AH-3")
    for you, sheet in zip(world.investigators, _sheets(game, setup), strict=True):
        you.sheet = sheet
    for you in world.investigators:
        enter(game, you.seat, you.sheet, "AH-3")
    for seat in game.seats:
        deal(game, seat, "AH-3")
    game.then(Together({seat: (Upkeep(seat, anywhere=True),) for seat in game.seats}), DrawMythos(opening=True), Turn())


def _sheets(game: Arkham, setup: Setup) -> list[str]:
    picked = [None] * game.players if setup.options["investigators"] == DEAL else setup.characters
    spare = Deck("investigators", [sheet for sheet in game.content.sheet if sheet not in picked])
    game.shuffle(spare)
    return [sheet or spare.cards.pop(0) for sheet in picked]
