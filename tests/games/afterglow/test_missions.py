"""Each mission is played to the point where it is met, and is not met before."""

import pytest

from app.games.afterglow.rules.nerve import CheckNerve
from app.games.afterglow.rules.scoring import EndBattle
from app.games.afterglow.state import Status
from tests.games.afterglow.field import CONTENT, Field, block, leader, north_of, roof, trooper

HERE = (18, 30)
CROWD = [trooper((x, 1)) for x in (2, 4, 6, 8, 10)]
FELL = (9, 9, 1, 1)


def against(*theirs, ours=None, **more):
    return Field(ours or [trooper(HERE, ap=9)], [*theirs, *CROWD], **more)


def shooting(role, count=1):
    field = against(*(trooper((14 + 4 * n, 22), role=role) for n in range(count)))
    for n in range(1, count):
        field.rolls(*FELL).choose(f"shoot:b{n}:rifle")
    return field, lambda: field.rolls(*FELL).choose(f"shoot:b{count}:rifle")


def bodyguard():
    field = against(ours=[leader(HERE, abilities=["regrowth"])])
    field.model("a1").toughness = 1
    return field, lambda: setattr(field.model("a1"), "toughness", 2)


def wet_work():
    field = against(trooper((18, 26)), trooper((18, 22)))
    field.choose("charge:b1", "wait").rolls(*FELL).choose("wait")
    return field, lambda: field.choose("charge:b2", "wait").rolls(*FELL).choose("wait")


def over_a_body(option):
    field = against(trooper(north_of(HERE, 0))).lay_out("b1")
    return field, lambda: field.choose(option)


def rag_and_bone():
    field = (
        against(ours=[trooper(HERE), trooper((30, 30))], sites=[HERE, (30, 30)])
        .rolls(7, 7, 4, 4)
        .act("a1", "scavenge:0")
    )
    return field, lambda: field.rolls(7, 7, 4, 4).act("a2", "scavenge:1")


def healing(bystanders):
    ours = [
        trooper(HERE, abilities=["medic"]),
        trooper(north_of(HERE, 0)),
        *(trooper((2 * n + 2, 34)) for n in range(bystanders)),
    ]
    field = against(ours=ours).lay_out("a2")
    return field, lambda: field.rolls(7, 7).act("a1", "heal:a2")


def bad_dreams():
    field = against().rolls(1, 1).stage(CheckNerve("b1"))
    return field, lambda: field.rolls(1, 1).stage(CheckNerve("b2"))


def chain_of_command():
    field = against(ours=[leader(HERE, will=6), trooper((20, 30))], orders=6)
    field.rolls(*[7] * 6).choose("quick-order", *["unit:a2"] * 5)
    return field, lambda: field.choose("unit:a2")


def hair_trigger():
    field = against(trooper((18, 22), ap=9), ours=[trooper(HERE, ap=0)])

    def react():
        field.unit("a1").overwatch = True
        field.begin().choose("wait").rolls(2, 2).choose("shoot:a1:1")

    react()
    react()
    return field, react


def stepping(start, end, others=(), **more):
    field = against(ours=[trooper(start, ap=3), *(trooper(at, ap=0) for at in others)], **more)
    return field, lambda: field.drag("a1", end)


def sleeper():
    field = against(ours=[trooper((30, 17))], terrain=[block(31, 14, 32, 20)])
    return field, lambda: field.choose("hide")


SCENES = {
    "headhunter": lambda: shooting("leader"),
    "giant-killer": lambda: shooting("heavy"),
    "no-doctors": lambda: shooting("medic"),
    "bodyguard": bodyguard,
    "gunsmoke": lambda: shooting("trooper", 3),
    "wet-work": wet_work,
    "no-witnesses": lambda: over_a_body("finish:b1"),
    "dead-mens-boots": lambda: over_a_body("loot:b1"),
    "rag-and-bone": rag_and_bone,
    "nobody-left-behind": lambda: healing(0),
    "bad-dreams": bad_dreams,
    "chain-of-command": chain_of_command,
    "hair-trigger": hair_trigger,
    "trespass": lambda: stepping((30, 5.8), (30, 5), [(25, 3)]),
    "lookout": lambda: stepping((18, 29.6), (18, 27), terrain=[roof(14, 22, 22, 29)], ladders=[(18, 29)]),
    "sleeper": sleeper,
    "town-square": lambda: stepping((18, 24), (18, 23), [(16, 18), (20, 18)]),
    "everyone-home": lambda: healing(3),
}


def test_every_mission_is_played_here():
    assert SCENES.keys() == CONTENT.mission.keys()
    assert len(SCENES) == 18


@pytest.mark.parametrize("id", SCENES)
@pytest.mark.parametrize("finished", [False, True])
def test_a_mission_scores_only_once_it_is_done(id, finished):
    field, last_step = SCENES[id]()
    if finished:
        last_step()
    assert field.model("a1").status == Status.STANDING
    field.world.sides[0].missions = [id]
    assert field.stage(EndBattle()).world.sides[0].points == finished
