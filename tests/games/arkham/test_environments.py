"""What each environment changes while it lasts."""

import pytest

from app.games.arkham import bonuses
from app.games.arkham.arms import arms_of
from app.games.arkham.content.terms import Vital
from app.games.arkham.routes import evade_trial
from app.games.arkham.rules.acts import Happens
from app.games.arkham.rules.checks import dice_per_clue
from app.games.arkham.rules.closing import OfferSeal
from app.games.arkham.rules.encounters import Visit
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.mythos import DrawMythos, LeaveClue
from tests.games.arkham.meanings import CONTENT
from tests.games.arkham.scenes import scene, someone

SKILLS = ["speed", "sneak", "fight", "will", "lore", "luck"]


def measures(lasting):
    """Everything that an environment might bend, for someone armed and standing in a street."""

    def fresh(at="rivertown", **details):
        you = someone(at, money=20, clues=5, cards=["service-revolver", "green-flame"])
        return scene(you, lasting=lasting, **details)

    def gains(*steps):
        table = fresh()
        before = table.you.money, table.you.clues, *table.vitals()
        table.stage(*steps)
        after = table.you.money, table.you.clues, *table.vitals()
        return tuple(now - then for now, then in zip(after, before, strict=True))

    table, game = fresh(), fresh().game
    arms = {arm.card: arm for arm in arms_of(game, 0, "cultist")}
    spell = arms.get("green-flame")
    store = fresh("general-store").stage(Visit(0)).choose("service:0")
    ware = store.prompt().group("cards")[0].about
    prowl = fresh(monsters={"ghoul": "uptown"}).next_mythos("windfall").stage(DrawMythos())
    return {
        **{skill: table.dice(skill) for skill in SKILLS},
        "evade over sneak": table.dice("evade") - table.dice("sneak"),
        "horror over will": table.dice("horror") - table.dice("will"),
        "closing over lore": table.dice("lore", closing=True) - table.dice("lore"),
        "movement": bonuses.movement(game, 0),
        "focus": bonuses.focus(game, 0),
        "most stamina": bonuses.maximum(game, 0, Vital.STAMINA),
        "revolver": arms["service-revolver"].bonus,
        "spell": spell and (spell.bonus, spell.sanity),
        "dice for a clue": dice_per_clue(game, evade_trial(game, 0, "cultist")),
        "seal": bonuses.seal_cost(game, 0),
        "can seal": not fresh().stage(OfferSeal(0, "woods")).halted,
        "can be blessed": bool(fresh().suffers({"become": "blessed"}).you.statuses),
        "toughness of a hybrid": bonuses.toughness(game, 0, "hybrid"),
        "toughness of a ghoul": bonuses.toughness(game, 0, "ghoul"),
        "markup": ware.price - CONTENT.card[ware.card].price,
        "wares": len(store.you.browsing),
        "shut": game.shut_locations(),
        "surge": bonuses.surge_size(game),
        "monsters from a gate": len(fresh().stage(OpenGate("woods")).world.monsters),
        "clues left": fresh().stage(LeaveClue("woods")).world.clues,
        "a ghoul goes to": prowl.world.monsters["ghoul"],
        "in upkeep": gains(Happens(0, "upkeep")),
        "for a ghoul": gains(Happens(0, "monster-defeated", "ghoul")),
        "for a cultist": gains(Happens(0, "monster-defeated", "cultist")),
        "for a gate": gains(Happens(0, "gate-closed", "woods")),
        "on leaving the world": gains(Happens(0, "entered-world")),
        "on coming back": gains(Happens(0, "returned")),
    }


# Gains are money, clues, sanity and stamina.
CHANGES = {
    "river-fog": {"sneak": 4, "movement": 2},
    "black-frost": {"in upkeep": (0, 0, 0, -1)},
    "gibbous-moon": {"lore": 4, "will": 2},
    "heat-wave": {"fight": 4, "lore": 2},
    "endless-rain": {"revolver": 2, "evade over sneak": 1},
    "northern-lights": {"spell": (7, 0)},
    "dead-air": {"spell": None},
    "stars-draw-near": {"can seal": False},
    "old-wards-wake": {"seal": 3},
    "spring-tide": {"toughness of a hybrid": 2},
    "all-souls": {"toughness of a ghoul": 2, "for a ghoul": (0, 2, 0, 0)},
    "walpurgis-week": {"monsters from a gate": 2},
    "carnival-is-in-town": {"evade over sneak": 1},
    "teamsters-strike": {"markup": 2},
    "everything-must-go": {"markup": -1, "wares": 4},
    "sleepless-week": {"focus": 1, "horror over will": -1},
    "revival-meeting": {"horror over will": 1},
    "grey-fever": {"most stamina": 4, "shut": ["diner", "boarding-house"]},
    "great-stillness": {"sneak": 2, "a ghoul goes to": "uptown"},
    "veil-wears-thin": {"closing over lore": 1, "surge": 3},
    "federal-men-in-town": {
        "shut": ["lodge"],
        "for a ghoul": (1, 0, 0, 0),
        "for a cultist": (1, 0, 0, 0),
        "for a gate": (3, 0, 0, 0),
    },
    "conspiracy-of-silence": {"clues left": {}},
    "eclipse-that-stays": {"can be blessed": False, "dice for a clue": 2},
    "wind-from-between": {"on leaving the world": (0, 0, -1, 0), "on coming back": (0, 2, 0, 0)},
}


@pytest.fixture(scope="module")
def usual():
    return measures(None)


@pytest.mark.parametrize("id", [card.id for card in CONTENT.mythos if card.sort == "environment"])
def test_an_environment_changes_this_and_nothing_else(usual, id):
    assert {name: value for name, value in measures(id).items() if value != usual[name]} == CHANGES[id]


@pytest.mark.parametrize(("id", "skill"), [("river-fog", "sneak"), ("carnival-is-in-town", "evade")])
def test_the_towns_weather_and_crowds_do_not_reach_other_worlds(id, skill):
    assert scene(someone("leng"), lasting=id).dice(skill) == 3


def test_the_frost_spares_those_indoors():
    assert scene(someone("diner"), lasting="black-frost").stage(Happens(0, "upkeep")).vitals() == (5, 5)
