from random import Random

import pytest

from app.games.arkham.content.terms import Stock
from app.games.arkham.events.town import MythosDrawn, TurnBegan, Woke
from app.games.arkham.perils import waking_perils
from app.games.arkham.rules.encounters import ArkhamEncounter
from app.games.arkham.rules.gates import OpenGate
from app.games.arkham.rules.limits import RaiseTerror, Spawn
from app.games.arkham.rules.movement import Move
from app.games.arkham.rules.mythos import DrawMythos
from app.kernel import ENGLISH, Match, Setup, play_out, random_bot, seed_from
from tests.games.arkham.scenes import DEFINITION, HIT, crowd, scene, someone

MONSTERS = list(DEFINITION.content().monster)
GATES = list(DEFINITION.content().gate)
SITES = [place for place in DEFINITION.content().fixed_areas["unstable"] if place != "woods"]


def herd(town=0, sky=0, outskirts=0):
    return dict(zip(MONSTERS, ["uptown"] * town + ["sky"] * sky + ["outskirts"] * outskirts, strict=False))


def open_gates(count):
    return dict(zip(SITES[:count], GATES, strict=False))


def causes(table):
    return [woke.cause for woke in table.events(Woke)]


@pytest.mark.rule("AH-40")
def test_three_arrivals_in_a_full_town_with_four_outside_raise_terror_and_leave_one():
    table = scene(*crowd(3), monsters=herd(town=5, sky=1, outskirts=4)).stage(*[Spawn("woods")] * 3)
    assert (table.world.terror, table.view.outskirts, table.view.monsters_abroad) == (1, 1, 6)


@pytest.mark.rule("AH-40")
def test_the_town_holds_three_more_than_there_are_investigators():
    table = scene(*crowd(8), monsters=herd(town=10)).stage(Spawn("woods"))
    assert (table.view.monsters_abroad, table.world.terror) == (11, 0)
    assert (table.stage(Spawn("woods")).view.monsters_abroad, table.world.terror) == (11, 1)


@pytest.mark.rule("AH-41")
@pytest.mark.parametrize(
    ("terror", "shop", "street"),
    [(3, "general-store", "rivertown"), (6, "curiosity-shop", "northside"), (9, "magic-shop", "uptown")],
)
def test_terror_drives_off_allies_and_shuts_the_shops(terror, shop, street):
    table = scene(someone(shop), monsters={"ghoul": shop}, terror=terror - 2)
    assert table.stage(RaiseTerror()).you.at == shop
    assert (table.stage(RaiseTerror()).you.at, table.world.monsters) == (street, {"ghoul": street})
    assert len(table.game.stock(Stock.ALLY)) == 9
    assert table.stage(Move(0)).option(f"go:{shop}").barred


@pytest.mark.rule("AH-41")
def test_an_open_gate_overrides_a_closure_until_it_is_closed():
    table = scene(someone("general-store", explored=True), gates={"general-store": "leng", "woods": "rlyeh"}, terror=2)
    assert table.stage(RaiseTerror(), ArkhamEncounter(0)).you.at == "general-store"
    assert table.rolls(HIT).choose("close:lore").you.at == "rivertown"


@pytest.mark.rule("AH-41")
def test_terror_ten_adds_doom_empties_the_outskirts_and_ends_the_limit():
    table = scene(monsters=herd(town=4, outskirts=3), terror=9).stage(RaiseTerror(), Spawn("woods"))
    assert (table.world.doom, table.view.outskirts, table.view.monsters_abroad) == (1, 0, 5)
    assert (table.stage(RaiseTerror(), RaiseTerror()).world.doom, table.world.terror) == (3, 10)


@pytest.mark.rule("AH-42")
def test_a_full_doom_track_wakes_it_before_the_gate_is_placed():
    assert causes(scene(doom=12).stage(OpenGate("woods"))) == []
    table = scene(doom=13).stage(OpenGate("woods"))
    assert (causes(table), table.world.gates) == (["doom"], {})


@pytest.mark.rule("AH-42")
@pytest.mark.parametrize(("players", "limit"), [(1, 8), (2, 8), (3, 7), (4, 7), (5, 6), (6, 6), (7, 5), (8, 5)])
def test_too_many_open_gates_wake_it(players, limit):
    assert causes(scene(*crowd(players), gates=open_gates(limit - 2)).stage(OpenGate("woods"))) == []
    assert causes(scene(*crowd(players), gates=open_gates(limit - 1)).stage(OpenGate("woods"))) == ["gates"]


@pytest.mark.rule("AH-42")
def test_running_out_of_gates_or_monsters_wakes_it():
    assert causes(scene(someone(gate_trophies=GATES)).stage(OpenGate("woods"))) == ["no-gate"]
    assert causes(scene(pool=[]).stage(OpenGate("woods"))) == ["no-monster"]


@pytest.mark.rule("AH-42")
def test_twice_the_limit_at_terror_ten_wakes_it():
    table = scene(monsters=herd(town=6), terror=10)
    assert causes(table.stage(Spawn("woods"))) == []
    assert causes(table.stage(Spawn("woods"))) == ["overrun"]


@pytest.mark.parametrize(
    ("world", "warning"),
    [
        ({"doom": 13}, "One more gate fills the doom track."),
        ({"doom": 12}, "The worst mythos cards could fill the doom track."),
        ({"gates": open_gates(7)}, "One more open gate wakes it."),
        ({"pool": []}, "The pool has too few monsters for a surge."),
        ({"terror": 10, "monsters": herd(town=7)}, "A surge could overrun the town."),
    ],
)
def test_the_table_is_warned_when_the_next_card_could_wake_it(world, warning):
    assert scene().view.perils == []
    assert warning in map(ENGLISH.say, scene(**world).view.perils)


@pytest.mark.parametrize("games", [12, pytest.param(200, marks=pytest.mark.long)])
def test_no_mythos_card_wakes_it_unannounced(games, monkeypatch):
    warned, draw = [], DrawMythos.run
    monkeypatch.setattr(DrawMythos, "run", lambda step, game: (warned.append(waking_perils(game)), draw(step, game)))
    wakings = 0
    for seed in range(games):
        match, _entry = Match.start(DEFINITION, Setup(seed % 8 + 1), seed_from(seed))
        told = []
        for entry in play_out(match, random_bot(Random(seed))):
            told += [each.event for each in entry.told if isinstance(each.event, TurnBegan | MythosDrawn | Woke)]
            if match.state.world.awake:
                break
        if isinstance(told[-1], Woke) and isinstance(told[-2], MythosDrawn):
            assert warned[-1], f"seed {seed}"
            wakings += 1
    assert wakings > games / 2
