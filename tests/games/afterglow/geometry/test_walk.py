from itertools import pairwise
from math import acos, dist, pi, sqrt
from random import Random

import pytest
import shapely

from app.games.afterglow.geometry import outlines
from app.games.afterglow.geometry.plane import Body
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.terrain import terrain_of
from tests.games.afterglow.field import CONTENT
from tests.games.afterglow.geometry.shapes import R, body, box, scene, wall

TABLES = pytest.mark.parametrize("table", CONTENT.tables, ids=lambda table: table.id)


def walks(table, count):
    """A model at a random legal spot, with a few enemies about it, and a point that it is dragged to."""
    rng, empty = Random(table.id), Scene(terrain_of(table), ())
    model = Body((0, 0), 0, 30 / 50.8, 1.5)
    while count:
        x, y = rng.uniform(0, 36), rng.uniform(0, 36)
        goal, *spots = ((x + rng.uniform(-5, 5), y + rng.uniform(-5, 5)) for _spot in range(4))
        enemies = [empty.put(model._replace(id=f"b{n}", unit="b", seat=1), at) for n, at in enumerate(spots)]
        walk = Scene(empty.terrain, enemies).walk(empty.put(model, (x, y)), 5)
        if walk.is_free((x, y)):
            count -= 1
            yield walk, goal


def test_a_move_of_exactly_the_allowance_is_legal_and_a_hair_more_is_not():
    walk = scene().walk(body(5, 5), 5)
    assert walk.to((8, 9)) == ((5, 5), (8, 9))
    assert walk.to((8, 9.01)) is None


def test_a_path_round_a_wall_is_within_a_twentieth_of_an_inch_of_the_true_shortest():
    walk = scene(box(10, 10, 10.001, 30)).walk(body(8, 12), 20)
    corner = dist((8, 12), (10, 10))
    shortest = 2 * (sqrt(corner**2 - R**2) + R * (3 * pi / 4 - acos(R / corner)))
    assert shortest <= walk.ground.path_cost(walk.to((12.001, 12))) <= shortest + 0.05


@pytest.mark.parametrize(("width", "fits"), [(2 * R, True), (2 * R - 0.01, False)])
@pytest.mark.parametrize("start", [(10 + R, 8), (8, 8)])
def test_a_gap_exactly_one_base_wide_can_be_passed(width, fits, start):
    table = scene(box(0, 10, 10, 11), box(10 + width, 10, 36, 11))
    assert (table.walk(body(*start), 10).to((10 + R, 13)) is not None) == fits


def test_a_base_may_touch_the_tables_edge_and_not_cross_it():
    walk = scene().walk(body(3, 3), 5)
    assert walk.to((R, 3))
    assert walk.to((R - 0.01, 3)) is None


def test_a_path_leads_out_of_a_concave_wall():
    cup = wall((10, 5), (20, 5), (20, 15), (10, 15), (10, 14), (19, 14), (19, 6), (10, 6))
    path = scene(cup).walk(body(17, 9), 40).to((22, 9))
    assert min(x for x, _y in path) == pytest.approx(10 - R)


def test_a_wall_of_no_length_is_a_post_to_go_round():
    assert len(scene(wall((10, 10), (10, 10), (10, 10))).walk(body(8, 10), 9).to((12, 10))) > 2


def test_a_drag_at_a_place_that_no_path_reaches_stops_at_the_wall():
    assert scene(box(0, 10, 36, 11)).walk(body(5, 7), 5).through([(5, 20)])[-1] == pytest.approx((5, 9.5), abs=0.05)


def test_a_path_goes_round_rough_ground_when_that_is_cheaper():
    walk = scene(box(6, 9.5, 12, 10.5, height=0, look="sludge")).walk(body(5, 10), 20)
    assert walk.ground.path_cost(walk.to((13, 10))) < 8.5


@TABLES
def test_any_drag_keeps_to_the_allowance_and_clears_every_wall_and_enemy(table):
    for walk, goal in walks(table, 60):
        path, ground = walk.through([goal]), walk.ground
        assert ground.path_cost(path) <= 5.002
        assert walk.is_free(path[-1])
        for leg in (leg for leg in pairwise(path) if leg not in ground.links):
            line, feet = shapely.LineString(leg), max(map(ground.terrain.height_at, leg))
            walls = [solid.shape for solid in ground.tall if solid.height > feet]
            assert min(shapely.distance(line, walls), default=9) >= walk.body.radius - 0.002
            assert all(line.distance(shapely.Point(enemy.at)) >= 2 * enemy.radius - 0.002 for enemy in walk.others)


@TABLES
def test_the_reach_outline_agrees_with_the_paths(table):
    rng, agreed, tried = Random(1), 0, 0
    for walk, _goal in walks(table, 8):
        rings = [shapely.Polygon(ring) for ring in outlines.reach(walk).rings]
        for _point in range(40):
            at = walk.body.at[0] + rng.uniform(-5, 5), walk.body.at[1] + rng.uniform(-5, 5)
            if walk.is_free(at) and all(ring.exterior.distance(shapely.Point(at)) > 0.3 for ring in rings):
                tried += 1
                agreed += sum(ring.contains(shapely.Point(at)) for ring in rings) % 2 == (walk.to(at) is not None)
    assert agreed >= 0.97 * tried > 50
