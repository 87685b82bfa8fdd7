"""A campaign set by hand: bands go to a real battle, the test says how it ends, and the dice say the rest."""

from dataclasses import dataclass, field

from app.games.afterglow.campaign import battle
from app.games.afterglow.campaign.aftermath import come_home
from app.games.afterglow.campaign.band import Band
from app.games.afterglow.campaign.offers import Market, buy
from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.state import Arm, Score, Status
from app.kernel import ENGLISH, Name, adapter
from tests.support.table import Table

CONTENT = DEFINITION.content()
RULES = CONTENT.campaign
RECOVERS, DIES, INJURED, MUTATES = (10, 10), (1, 1), (3, 4), (4, 5)  # for the unconscious, with a medic or without


@dataclass
class LoadedDice:
    faces: list = field(default_factory=list)

    def roll(self, purpose, *sides):
        assert len(self.faces) >= len(sides), f"no dice are left for {purpose}"
        return tuple(self.faces.pop(0) for _die in sides)


def row_of(mark):
    table = RULES.injuries if mark in [each.id for each in RULES.injuries] else RULES.mutations
    return 1 + [each.id for each in table].index(mark)


def ready_band(faction):
    return Band.founded(CONTENT, CONTENT.faction[faction])


def table_for(*bands, scenario="last-clean-well"):
    pack = DEFINITION.with_additions(DEFINITION.built_in_pack, battle.additions(CONTENT, bands))
    characters = [battle.faction_id(seat) for seat in (0, 1)]
    return Table(DEFINITION, 2, options={"scenario": scenario}, characters=characters, pack=pack)


class Camp:
    """Our band is in the first seat."""

    def __init__(self, ours="wardens", theirs="choir"):
        self.band, self.enemy = ready_band(ours), ready_band(theirs)

    def fight(self, vp=(0, 0)):
        self.table = table_for(self.band, self.enemy)
        for model in self.table.world.models.values():
            model.status = Status.STANDING
        for side, points in zip(self.table.world.sides, vp, strict=True):
            side.scores.append(Score(1, Name("the well"), points))
        return self

    def model(self, name):
        return next(model for model in self.table.game.models_of(0) if model.name == name)

    def on_table(self, name):
        return next(unit for unit in self.table.game.units_of(0) if unit.name == name)

    def falls(self, *names, status=Status.UNCONSCIOUS):
        for name in names:
            self.model(name).status = status
        return self

    def finds(self, name, *weapons):
        self.model(name).arms += [Arm(weapon) for weapon in weapons]
        return self

    def home(self, *faces, conceder=None):
        """The band is stored and read again, as it is between battles."""
        dice = LoadedDice(list(faces))
        come_home(CONTENT, self.band, battle.report(self.table.game, 0, conceder), dice, "1:0")
        assert dice.faces == []
        self.band = adapter(Band).validate_json(adapter(Band).dump_json(self.band))
        return self

    def unit(self, name):
        return next(unit for unit in self.band.units if unit.name == name)

    def buy(self, *offers, name=""):
        for offer in offers:
            buy(CONTENT, self.band, offer, name)
        return self

    def offer(self, id):
        return next(offer for offer in Market(CONTENT, self.band).offers() if offer.id == id)

    def why_not(self, id):
        return ENGLISH.say(self.offer(id).barred)

    @property
    def names(self):
        return [unit.name for unit in self.band.units]

    @property
    def history(self):
        return [ENGLISH.say(line.event.words()) for line in self.band.history]
