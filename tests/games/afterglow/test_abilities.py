"""Each ability, with and without it. Scout, Skirmisher and Medic are tested with their rules."""

import pytest

from app.games.afterglow.rules.nerve import CheckNerve
from app.games.afterglow.rules.turn import EndTurn, StartTurn
from app.games.afterglow.state import Hidden
from tests.games.afterglow.field import CONTENT, Field, block, leader, north_of, roof, trooper

HERE = (18, 30)
SHOT = "shoot:b1:rifle"
CASES = {}


def ability(id, without, having):
    """Registers a scene that takes a list of abilities, and what it gives without this one and with it."""

    def register(scene):
        CASES[id] = scene, without, having
        return scene

    return register


def facing(abilities, gap=6, terrain=(), **more):
    return Field([trooper(HERE, abilities=abilities)], [trooper(north_of(HERE, gap))], terrain, **more)


def hurt(field, toughness=1):
    field.model("a1").toughness = toughness
    return field.begin()


@ability("marksman", (2, 2), (3, 2))
def shooting_before_and_after_a_move(abilities):
    return facing(abilities).line(SHOT).dice, facing(abilities).drag("a1", (18, 29)).line(SHOT).dice


@ability("dug-in", [6, 7], [6, 8])
def being_shot_in_the_open_and_in_cover(abilities):
    fields = (
        Field([trooper(HERE)], [trooper((18, 22), abilities=abilities)], terrain)
        for terrain in ([], [block(15, 22.6, 21, 23, 0.5)])
    )
    return [field.line(SHOT).target for field in fields]


@ability("jink", (6, 6), (6, 7))
def being_shot_before_and_after_a_move(abilities):
    field = Field([trooper(HERE)], [trooper((18, 22), abilities=abilities)])
    still = field.line(SHOT).target
    field.unit("b1").moved = True
    return still, field.begin().line(SHOT).target


@ability("watchful", False, True)
def reacting_at_fourteen_inches(abilities):
    return (
        Field([trooper(HERE)], [trooper(north_of(HERE, 14), ap=1, abilities=abilities)]).choose("wait").asking
        == "react"
    )


@ability("tactician", 4, 6)
def rolling_for_initiative(abilities):
    field = Field([leader(HERE, abilities=abilities)], [trooper((2, 2))]).stage(StartTurn()).choose("bid:4")
    return len(field.world.throws[0].faces)


@ability("frenzy", (2, 2), (3, 2))
def charging_and_fighting(abilities):
    return facing(abilities).line("charge:b1").dice, facing(abilities, 0).line("fight").dice


@ability("cornered-beast", (2, 2), (2, 4))
def fighting_whole_and_wounded(abilities):
    return facing(abilities, 0).line("fight").dice, hurt(facing(abilities, 0)).line("fight").dice


@ability("fearless", 2, 5)
def losing_nerve(abilities):
    return len(facing(abilities).stage(CheckNerve("a1")).world.throws[0].faces)


@ability("roof-rat", (2, 2), (4, 3))
def climbing_and_shooting_from_the_top(abilities):
    field = facing(abilities, 15, [roof(16, 27.5, 20, 29)])
    field.rolls(*[9] * field.option(field.of("climb")[0]).detail.values["dice"]).choose(*field.of("climb"))
    return len(field.world.throws[0].faces), field.line(SHOT).dice


@ability("scrounger", 2, 4)
def scavenging(abilities):
    return facing(abilities, sites=[HERE]).option("scavenge:0").about.dice


@ability("regrowth", 1, 2)
def ending_a_turn_wounded(abilities):
    return hurt(facing(abilities)).stage(EndTurn()).model("a1").toughness


@ability("shadow", [None, None], [None, Hidden.SNEAKING])
def starting_a_turn_in_the_open_and_by_a_wall(abilities):
    return [
        facing(abilities, 6, terrain).stage(StartTurn()).unit("a1").hidden for terrain in ([], [block(19, 28, 20, 32)])
    ]


def use(field):
    return field.choose(*field.pick("a1").of("ability"))


@ability("rally", [True, True], [False, True])
def friends_panicked_near_and_far(abilities):
    field = Field(
        [trooper(HERE, abilities=abilities), trooper(north_of(HERE, 10)), trooper((2, 30))], [trooper((2, 2))]
    )
    field.unit("a2").panicked = field.unit("a3").panicked = True
    return [use(field.begin()).unit(id).panicked for id in ("a2", "a3")]


@ability("dread-hymn", (False, 2), (True, 1))
def an_enemy_six_inches_off(abilities):
    field = use(facing(abilities).rolls(1, 1))
    return field.unit("b1").panicked, field.unit("a1").ap


@ability("glow-pulse", [2, 2], [1, 2])
def enemies_at_four_inches_and_further(abilities):
    field = use(Field([trooper(HERE, abilities=abilities)], [trooper(north_of(HERE, 4), north_of(HERE, 5.5))]).rolls(6))
    assert not field.of("ability")
    return [field.model(id).toughness for id in ("b1-1", "b1-2")]


@pytest.mark.parametrize("id", CASES)
def test_an_ability(id):
    scene, without, having = CASES[id]
    assert (scene([]), scene([id])) == (without, having)


def test_every_ability_is_tried_and_some_unit_has_it():
    assert CASES.keys() | {"scout", "skirmisher", "medic"} == CONTENT.ability.keys()
    owners = [*CONTENT.unit_type.values(), *(recruit for faction in CONTENT.factions for recruit in faction.band)]
    assert {id for owner in owners for id in owner.abilities} == CONTENT.ability.keys()


@pytest.mark.parametrize(
    ("total", "dice", "after"),
    [
        (2, (1, 9), (1, 0, ["rifle"], 0)),
        (4, (), (2, 0, ["rifle"], -1)),
        (5, (), (2, 0, [], 0)),
        (7, (1,), (1, 0, ["rifle"], 0)),
        (9, (), (2, 0, ["rifle"], 0)),
        (10, (), (2, 0, ["rifle", "firebomb"], 0)),
        (11, (), (4, 0, ["rifle"], 0)),
        (12, (), (2, 1, ["rifle"], 0)),
        (13, (), (2, 0, ["rifle", "shotgun"], 0)),
        (16, (), (2, 0, ["rifle"], 1)),
        (17, (), (2, 0, ["rifle", "chainsaw"], 0)),
        (19, (), (2, 0, ["rifle", "long-rifle"], 1)),
        (20, (), (2, 0, ["rifle"], 2)),
    ],
)
def test_each_row_of_the_scavenging_table(total, dice, after):
    field = hurt(Field([trooper(HERE, toughness=5)], [trooper((2, 2))], sites=[HERE]), 2)
    model = field.rolls(7, 7, total // 2, total - total // 2, *dice).choose("scavenge:0").model("a1")
    assert (model.toughness, model.armour, [arm.weapon for arm in model.arms], field.world.sides[0].points) == after
