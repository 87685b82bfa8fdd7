"""Sets a Runebound table for a test. Heroes and enemies named `dummy-…` exist only here, and have plain numbers."""

from app.games.runebound.content.terms import Gain
from app.games.runebound.definition import DEFINITION
from app.games.runebound.routes import nearest_town
from app.games.runebound.rules.adventure import AdventurePhase
from app.games.runebound.rules.combat import StartFight
from app.games.runebound.rules.market import GoToMarket
from app.games.runebound.rules.movement import SetOut
from app.games.runebound.state import Dragon
from app.kernel import Pack
from tests.support.table import Table

PASS, FAIL = (10, 10), (1, 1)
ROAD, FOREST, SWAMP, MOUNTAINS = 1, 4, 5, 6  # faces of the terrain die that show these

TAMALIR, FORGE, VYNELVALE = "8-8", "13-3", "3-4"
GREEN, YELLOW, BLUE = "9-9", "11-4", "11-2"


def _card(id, **fields):
    return {"id": id, "name": id.removeprefix("dummy-").title(), "icon": "hood", "flavour": "", **fields}


def _pack():
    data = DEFINITION.built_in_data()
    numbers = {"life": 5, "mind": 3, "body": 4, "spirit": 2, "damage": [1, 2, 1]}
    data["heroes"] += [
        _card(f"dummy-{name}", short_name=name.title(), ability="None", numbers=numbers, stamina=3, skills={"swim": 2})
        for name in ("ann", "bo", "cy", "di", "ed", "flo")
    ]
    brute = {"family": "beast", "life": 4, "gold": 2, "targets": [12, 14, 11], "damage": [1, 2, 3]}
    data["challenges"] += [_card(f"dummy-{colour}", colour=colour, **brute) for colour in ("green", "yellow", "blue")]
    for dragon in (*data["dragons"], data["margath"]):
        dragon.update(life=6, targets=[18, 18, 18], damage=[2, 2, 2], modifiers=[], triggers=[])
    return Pack(data, DEFINITION.format)


TEST_PACK = _pack()
DUMMIES = [sheet["id"] for sheet in TEST_PACK.data["heroes"] if sheet["id"].startswith("dummy-")]


def hero(sheet=None, **facts):
    """Unless a sheet is named: life 5, stamina 3, Mind 3, Body 4, Spirit 2, damage 1/2/1, Swim +2 and no ability."""
    return {"sheet": sheet, **facts}


def play(*heroes, real=False, **options):
    """A table with these heroes, halted. `real` leaves the dragons their printed numbers."""
    heroes = heroes or (hero(),)
    pack = REAL_DRAGONS if real else TEST_PACK
    sheets = [each["sheet"] or DUMMIES[seat] for seat, each in enumerate(heroes)]
    scene = Scene(DEFINITION, len(heroes), options=options, characters=sheets, pack=pack).stage()
    for seat, facts in enumerate(heroes):
        for fact, value in facts.items():
            if fact == "cards":
                scene.give(seat, *value)
            elif fact == "levels":
                scene.hero(seat).levels = [Gain(gain) for gain in value]
            elif fact != "sheet":
                setattr(scene.hero(seat), fact, value)
    return scene


REAL_DRAGONS = Pack(
    TEST_PACK.data | {section: DEFINITION.built_in_pack.data[section] for section in ("dragons", "margath")},
    DEFINITION.format,
)


class Scene(Table):
    def hero(self, seat=0):
        return self.world.heroes[seat]

    def town(self, id):
        return self.world.towns[id]

    def _take_out(self, card):
        for pile in (self.world.market.cards, *(town.stock for town in self.world.towns.values())):
            if card in pile:
                pile.remove(card)
        return card

    def give(self, seat, *cards):
        self.hero(seat).cards += map(self._take_out, cards)
        return self

    def stock(self, town, *cards):
        self.world.market.put_under(*self.town(town).stock)
        self.town(town).stock = []
        self.town(town).stock = [*map(self._take_out, cards)]
        return self

    def top(self, deck, *cards):
        """Stack a deck: "market" or a colour."""
        pile = self.world.market if deck == "market" else self.world.decks[deck]
        if deck == "market":
            cards = [*map(self._take_out, cards)]
        pile.cards = [*cards, *(card for card in pile.cards if card not in cards)]
        return self

    def dragon(self, id, at, target=None):
        self.world.awake = True
        self.world.margath_awake |= id == "margath"
        self.world.dragons.append(Dragon(id, at, target or nearest_town(self.game, at).id))
        return self

    def where(self, dragon):
        return self.game.dragon(dragon).at

    def moving(self, seat=0):
        return self.stage(SetOut(seat))

    def shopping(self, seat=0):
        return self.stage(GoToMarket(seat))

    def adventuring(self):
        return self.stage(AdventurePhase())

    def facing(self, enemy, *party):
        """A fight where the first of the party stands: a hero who is still at home is put on a green gem."""
        party = party or tuple(self.game.seats)
        at = self.hero(party[0]).at
        is_dragon = self.match.content.enemy[enemy].colour is None
        if at == TAMALIR and not self.game.dragon(enemy):
            at = GREEN
        if is_dragon and not self.game.dragon(enemy):
            self.dragon(enemy, at)
        for seat in party:
            self.hero(seat).at = at
        for deck in self.world.decks.values():
            deck.cards = [card for card in deck.cards if card != enemy]
        return self.stage(StartFight(enemy, at, party))

    def finish_off(self, seat=0):
        """From the start of a combat round, this hero lands the killing blow."""
        self.world.fight.wounds = self.game.full_life(self.game.enemy) - 1
        return self.rolls(*PASS).choose(f"attack:{seat}", seat=seat)

    @property
    def asks(self):
        return self.prompt().kind.partition(".")[2]

    def barred(self, option, seat=None):
        """The rule that bars an option, or None."""
        found = self.option(option, seat)
        return found.rule if found.barred else None
