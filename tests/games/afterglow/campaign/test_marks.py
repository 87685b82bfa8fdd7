"""Every injury, mutation and handicap, at work in the next battle."""

import pytest

from app.games.afterglow.campaign.battle import handicaps
from app.games.afterglow.content.terms import Fact
from app.games.afterglow.geometry.terrain import terrain_of
from app.games.afterglow.rules.activation import Activate
from app.games.afterglow.rules.turn import EndEffects
from app.games.afterglow.state import Status
from tests.games.afterglow.campaign.camp import CONTENT, INJURED, MUTATES, RULES, Camp, row_of

# What each one does to Moth, while all of its conditions hold.
CHANGES = {
    "lost-eye": {"aim": 1, "watch": -2},
    "bad-knee": {"move": -1},
    "crushed-hand": {"melee": -1},
    "torn-shoulder": {"strength": -1},
    "night-terrors": {"will": -1},
    "stiff-back": {"agility": -1},
    "burst-eardrum": {"watch": -5},
    "scorched-lungs": {"shooting": -1},
    "old-wound": {"defence": -1, "move": -2},
    "wet-cough": {"defence": -1},
    "talons": {"agility": -1},
    "bile-gland": {"strength": -1},
    "slag-hide": {"defence": 1, "move": -1},
    "hare-legs": {"move": 2, "nerve": -1},
    "third-eye": {"watch": 4, "aim": -1, "will": -1},
    "swollen-arm": {"strength": 2, "aim": 1},
    "weeping-flesh": {"defence": -1},
    "hot-blood": {"defence": -1},
    "split-jaw": {"will": -1},
    "gecko-palms": {"climbing": 3, "defence": 1, "melee": -1},
}
STATS = ["shooting", "melee", "agility", "strength", "will", "defence", "move"]
STATS += ["aim", "nerve", "climbing", "initiative", "watch"]


def marked(mark):
    dice = INJURED if RULES.mark[mark] in RULES.injuries else MUTATES
    return Camp().fight().falls("Moth").home(*dice, row_of(mark)).fight()


def changes(camp, name):
    """To a unit that has moved, is wounded, stands on a roof and is in cover from a far target."""
    game, unit, model = camp.table.game, camp.on_table(name), camp.model(name)
    spots = ((x, y) for x in range(36) for y in range(36))
    game.place(model.id, next(at for at in spots if terrain_of(game.table).height_at(at) > 0))
    unit.moved, model.toughness = True, 1
    parts = {stat: game.parts(unit.id, stat, [Fact.FAR, Fact.IN_COVER]) for stat in STATS}
    return {stat: sum(part.amount for part in each) for stat, each in parts.items() if each}


def duel(camp):
    """Moth to act, an inch from the Cantor, and nobody else on the table."""
    game = camp.table.game
    for model in game.world.models:
        game.set_status(model, Status.FLED)
    for model, at in ((camp.model("Moth").id, (18, 34)), ("b1", (20.2, 34))):
        game.set_status(model, Status.STANDING)
        game.place(model, at)
    for side in game.world.sides:
        side.zone, side.shaken = side.seat, True
    game.world.turn, camp.on_table("Moth").ap = 1, 2
    return camp.table.stage(Activate(0))


def test_every_mark_is_listed_here():
    assert CHANGES.keys() == RULES.mark.keys()


@pytest.mark.rule("AG-54")
@pytest.mark.parametrize("mark", CHANGES)
def test_an_injury_or_a_mutation_acts_in_the_next_battle(mark):
    assert changes(marked(mark), "Moth") == CHANGES[mark]


@pytest.mark.rule("AG-54")
def test_a_grown_weapon_can_be_used_and_stays_for_good():
    camp = marked("bile-gland")
    assert "shoot:b1:acid-spit" in duel(camp).offered()
    assert marked("talons").home().unit("Moth").weapons == ["pistol", "blade", "claws"]


@pytest.mark.rule("AG-54")
def test_hot_blood_burns_a_split_jaw_terrifies_and_weeping_flesh_mends():
    assert duel(marked("hot-blood")).rolls(1).choose("ability:campaign-hot-blood").world.models["b1"].toughness == 2
    table = duel(marked("split-jaw")).rolls(1, 1, 1, 1).choose("ability:campaign-split-jaw")
    assert table.world.units["b1"].panicked
    camp = marked("weeping-flesh")
    camp.model("Moth").toughness = 1
    camp.table.stage(EndEffects())
    assert camp.model("Moth").toughness == 2


@pytest.mark.rule("AG-54")
def test_the_weaker_band_has_a_handicap_that_grows_with_the_gap():
    camp = Camp("wardens", "wardens")
    assert changes(camp.fight(), "Moth") == {}
    camp.buy("dismiss:4:unit")  # 9 points
    assert changes(camp.fight(), "Moth") == {"initiative": 2, "watch": 2}
    camp.buy("dismiss:3:unit", "dismiss:7:unit")  # 42 in all
    everything = {"initiative": 2, "watch": 2, "nerve": 2, "move": 1, "defence": 1, "shooting": 1, "melee": 1}
    assert changes(camp.fight(), "Moth") == everything
    assert handicaps(CONTENT, camp.enemy, camp.band) == []
    assert camp.table.game.stat("b1", "watch") == 0


def test_the_stat_line_between_battles_counts_an_injury():
    moth = marked("bad-knee").unit("Moth")
    assert (moth.marked(CONTENT, "move"), moth.marked(CONTENT, "melee")) == (-1, 0)
