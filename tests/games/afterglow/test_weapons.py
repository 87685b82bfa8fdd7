"""Each weapon against a trooper with Defence 6, in the hands of one with Shooting 2, Melee 2 and Strength 3."""

import pytest

from app.games.afterglow.events.combat import Struck
from app.kernel import ENGLISH
from tests.games.afterglow.field import CONTENT, Field, north_of, trooper

HERE = (18, 35)
# Range and strength; then dice and TN up close, at full range, and up close after moving; and what a roll of 1s does.
GUNS = {
    "pistol": (12, 3, (2, 6), (2, 7), (2, 6), "jams"),
    "revolver": (12, 4, (2, 6), (2, 7), (2, 6), "5 left"),
    "rifle": (24, 4, (2, 6), (2, 7), (2, 6), "jams"),
    "pipe-gun": (16, 3, (2, 6), (2, 7), (2, 6), "jams"),
    "shotgun": (10, 5, (2, 6), (2, 7), (2, 6), "jams"),
    "crossbow": (18, 3, (2, 6), (2, 7), (2, 6), "nothing"),
    "long-rifle": (30, 5, (2, 6), (2, 7), (2, 7), "jams"),
    "scrap-sprayer": (14, 3, (4, 6), (2, 7), (4, 6), "jams"),
    "machine-gun": (24, 4, (4, 6), (4, 7), (4, 7), "jams"),
    "slag-thrower": (9, 5, (3, 5), (3, 6), (3, 5), "jams"),
    "harpoon-gun": (16, 7, (2, 6), (2, 8), (2, 6), "jams"),
    "firebomb": (8, 5, (4, 6), (4, 7), (4, 6), "0 left"),
    "acid-spit": (10, 4, (2, 5), (2, 7), (2, 5), "nothing"),
}
# Dice and strength in a fight, and on a charge; whether it strikes last; whether 1s empty its tank.
BLADES = {
    "blade": ((2, 3), (2, 3), False, False),
    "sabre": ((2, 4), (2, 4), False, False),
    "sledge": ((2, 5), (2, 5), True, False),
    "spear": ((2, 3), (2, 5), False, False),
    "claws": ((3, 3), (3, 3), False, False),
    "shock-maul": ((2, 5), (2, 5), False, True),
    "chainsaw": ((3, 5), (3, 5), True, True),
}


def armed(weapon, gap, moved=False):
    field = Field([trooper(HERE, weapons=[weapon], ap=1)], [trooper(north_of(HERE, gap), weapons=[])])
    field.unit("a1").moved = moved
    return field.begin()


def test_every_weapon_is_tried_here():
    assert GUNS.keys() | BLADES.keys() == CONTENT.weapon.keys()
    assert len(CONTENT.weapons) == 20


@pytest.mark.parametrize("gun", GUNS)
def test_a_gun(gun):
    reach, strength, close, far, moved, fumble = GUNS[gun]
    shot = f"shoot:b1:{gun}"
    lines = [armed(gun, 2).line(shot), armed(gun, reach).line(shot), armed(gun, 2, moved=True).line(shot)]
    assert [(line.dice, line.target) for line in lines] == [close, far, moved]
    assert lines[0].save == min(4 + strength, 10)
    assert shot not in armed(gun, reach + 0.1).offered()
    (arm,) = armed(gun, 2).rolls(*[1] * close[0]).choose(shot).model("a1").arms
    assert ("jams" if arm.jammed else "nothing" if arm.shots is None else f"{arm.shots} left") == fumble


@pytest.mark.parametrize("blade", BLADES)
def test_a_melee_weapon(blade):
    fight, charge, last, runs_dry = BLADES[blade]
    lines = armed(blade, 0).line("fight"), armed(blade, 3).line("charge:b1")
    assert [(line.dice, line.strength) for line in lines] == [fight, charge]
    field = armed(blade, 0).rolls(*[1] * 5).choose("fight")
    assert (field.events(Struck)[-1].models[0] == "a1", field.model("a1").arms[0].dry) == (last, runs_dry)


def test_a_weapons_text_is_made_from_what_it_does():
    assert [ENGLISH.say(line) for line in CONTENT.weapon["machine-gun"].describe(CONTENT)] == [
        "Range 24″, strength 4.",
        "+2 Shooting.",
        "+1 TN on its shots if it has moved this turn.",
    ]
