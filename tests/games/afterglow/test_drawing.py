"""What the page is shown before an answer is what the answer does."""

import json
from math import dist
from random import Random

import pytest

from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.drawing import Drawing
from app.games.afterglow.drawing.scenery import Scenery
from tests.games.afterglow.field import CONTENT, Field, block, trooper
from tests.support.table import Table

WALLS = [block(15, 19, 19, 19.4), block(21, 20, 21.4, 25), block(14, 24, 17, 24.4, height=0.7, look="sill")]


def sketch(table, option, prompt=None, **steering):
    asked = table.prompt()
    wish = json.dumps({"prompt": prompt or asked.id, "option": option, "input": steering})
    found = Drawing(table.match.content).plan(table.match.view(asked.seat), asked, wish)
    return found and found[1]


def assert_carried_out(table, option, plan):
    table.choose(option, free_input=plan.steering.model_dump(mode="json", exclude_defaults=True))
    for ghost in plan.ghosts:
        model = table.world.models[ghost.id]
        assert (*model.at, model.facing) == pytest.approx((*ghost.at, ghost.facing), abs=0.1)


@pytest.mark.parametrize("places", [[(18, 22)], [(16, 22), (18, 22), (19.5, 23)]], ids=["model", "squad"])
@pytest.mark.parametrize("seed", range(8))
def test_a_move_ends_where_its_preview_did(places, seed):
    chance = Random(seed)
    via, to = ((chance.uniform(12, 24), chance.uniform(16, 28)) for _point in range(2))
    field = Field([trooper(*places)], [trooper((18, 6))], WALLS).pick("a1")
    option = field.of("move")[0]
    plan = sketch(field, option, to=to, via=[via][: seed % 2], facing=chance.choice([None, 10, 200]))
    assert_carried_out(field, option, plan)


def test_a_sneak_into_the_open_is_shown_to_be_exposed():
    field = Field([trooper((18, 22))], [trooper((18, 6))], WALLS[:1]).pick("a1")
    option = field.of("sneak")[0]
    assert [sketch(field, option, to=to).exposed for to in ((18, 20.5), (18, 24))] == [False, True]


def test_nothing_is_shown_for_a_prompt_that_has_gone():
    field = Field([trooper((18, 22))], [trooper((18, 6))]).pick("a1")
    assert sketch(field, field.of("move")[0], prompt="gone", to=(18, 20)) is None


@pytest.mark.parametrize("scenario", ["last-clean-well", "king-of-the-slag", "scattered-rations"])
@pytest.mark.parametrize("seed", range(5))
def test_a_unit_pointed_anywhere_slides_to_a_spot_that_the_rules_accept(scenario, seed):
    table, chance = Table(DEFINITION, 2, seed=seed, options={"scenario": scenario}), Random(seed)
    while table.prompt().kind != "afterglow.deploy":
        table.choose(table.offered()[0])
    option = max(table.prompt().group("place"), key=lambda each: len(table.game.unit(each.about.unit).models))
    plan = sketch(table, option.id, to=(chance.uniform(0, 36), chance.uniform(0, 36)))
    assert [ghost.id for ghost in plan.ghosts] == table.game.unit(option.about.unit).models
    assert_carried_out(table, option.id, plan)


def test_a_listed_placement_shows_where_every_member_of_a_squad_will_stand():
    table = Table(DEFINITION, 2, options={"scenario": "last-clean-well"})
    while table.prompt().kind != "afterglow.deploy":
        table.choose(table.offered()[0])
    prompt = table.prompt()
    option = next(each for each in prompt.group("spots") if len(table.game.unit(each.about.unit).models) > 1)
    shown = Drawing(table.match.content).formation(table.match.view(prompt.seat), prompt, option.about)
    assert list(shown) == table.choose(option.id).game.members(option.about.unit)


def test_a_piece_is_painted_the_colour_of_its_name_and_a_ladder_leads_off_its_roof():
    scenery = Scenery.of(CONTENT.table["crossroads"])
    red_car = next(prop for prop in scenery.solids if prop.at == pytest.approx((25.88, 15.33), abs=0.01))
    assert red_car.paint == "#b04a32"
    assert dict(scenery.ladders)[26.35, 10.6] == 171


def test_the_ground_that_a_scenario_counts_is_outlined():
    def lines(count):
        match = Field([trooper((18, 30))], [trooper((18, 6))], goals=[{"count": count}]).match
        return Drawing(match.content).scenario_lines(match.view(None))

    assert lines({"near-centre": 4}).startswith("M14 18a4 4 0 0 0 8 0a4 4 0 0 0 -8 0")
    assert lines("quarters") == "M0 18H36M18 0V36"
    assert lines("standing-units") == ""


def test_a_secret_missions_ring_is_drawn_for_its_band_alone():
    field = Field([trooper((18, 30))], [trooper((18, 6))])
    field.world.sides[0].missions = ["town-square"]
    drawn = [Drawing(field.match.content).mission_lines(field.match.view(seat)) for seat in (0, 1, None)]
    assert [lines[:12] for lines in drawn] == ["M13 18a5 5 0", "", ""]


def test_a_ranges_label_keeps_clear_of_a_site_to_scavenge():
    def label_at(sites):
        match = Field([trooper((18, 22))], [trooper((18, 6))], sites=sites).match
        return Drawing(match.content).outlook(match.view(0), "a1").ring(8).label_at

    favourite = label_at([])
    assert dist(label_at([favourite]), favourite) > 3
