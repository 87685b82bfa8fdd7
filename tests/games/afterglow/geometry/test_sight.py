from random import Random

import pytest
import shapely

from app.games.afterglow.geometry import outlines
from app.games.afterglow.geometry.plane import Body, gap, in_front
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.terrain import terrain_of
from tests.games.afterglow.field import CONTENT
from tests.games.afterglow.geometry.shapes import R, body, box, motion, scene, wall

TABLES = pytest.mark.parametrize("table", CONTENT.tables, ids=lambda table: table.id)


def pairs(table, count):
    """Models at random legal spots, roofs included, and near enough for some to see each other."""
    rng, empty = Random(table.id), Scene(terrain_of(table), ())
    model = Body((0, 0), 0, 30 / 50.8, 1.5)
    while count:
        x, y = rng.uniform(0, 36), rng.uniform(0, 36)
        spots = (x, y), (x + rng.uniform(-12, 12), y + rng.uniform(-12, 12))
        a, b = (empty.put(model, at) for at in spots)
        if all(map(empty.ground(model).can_stand, spots)) and gap(a, b) > 0:
            count -= 1
            yield empty, a, b


@TABLES
def test_a_line_from_eye_to_eye_is_clear_both_ways_or_neither_and_if_clear_each_sees_the_other(table):
    results = set()
    for empty, a, b in pairs(table, 120):
        clear = empty.terrain.clear_line((*a.at, a.top), (*b.at, b.top))
        assert clear == empty.terrain.clear_line((*b.at, b.top), (*a.at, a.top))
        assert not clear or (empty.sight(a, b).seen and empty.sight(b, a).seen)
        results.add(clear)
    assert results == {True, False}


@TABLES
def test_sight_and_cover_do_not_change_when_the_table_is_rotated_mirrored_or_shifted(table):
    rng = Random(table.id)
    for mirrored in (False, True):
        move = motion(rng.uniform(0, 360), mirrored, (rng.uniform(-50, 50), rng.uniform(-50, 50)))
        moved = scene(
            *(wall(*map(move, piece.corners), height=piece.height, look=piece.look) for piece in table.terrain)
        )
        for empty, a, b in pairs(table, 80):
            before, later = empty.sight(a, b), moved.sight(a._replace(at=move(a.at)), b._replace(at=move(b.at)))
            assert (later.seen, later.hidden) == (before.seen, pytest.approx(before.hidden, abs=1e-6))


@TABLES
def test_any_point_of_the_target_that_a_plain_line_reaches_makes_it_seen(table):
    for empty, a, b in pairs(table, 40):
        rim = shapely.get_coordinates(shapely.Point(b.at).buffer(b.radius - 0.01, quad_segs=3))
        if not empty.sight(a, b).seen:
            assert not any(empty.terrain.clear_line((*a.at, a.top), (x, y, b.top - 0.05)) for x, y in rim)


def test_an_eye_exactly_on_a_walls_edge_grazes_it():
    table = scene(box(10, 5, 11, 15))
    assert not table.sight(body(10, 10), body(20, 10, "b")).seen
    assert not table.terrain.clear_line((10, 10, 1.5), (5, 10, 1.5))


def test_a_ray_along_a_wall_is_blocked_but_the_half_of_the_target_beside_it_is_seen():
    table = scene(box(8, 10, 12, 15))
    assert not table.terrain.clear_line((5, 10, 1.5), (15, 10, 1.5))
    sight = table.sight(body(5, 10), body(15, 10, "b"))
    assert (sight.seen, sight.hidden) == (True, pytest.approx(0.5))


@pytest.mark.rule("AG-6")
def test_the_joint_of_two_walls_lets_nothing_through_and_the_thinnest_slit_does():
    assert not scene(box(9, 5, 10, 10), box(10, 10, 11, 15)).sight(body(5, 10), body(15, 10, "b")).seen
    assert scene(box(9, 5, 10, 10.03), box(9, 10.04, 10, 15)).sight(body(5, 10), body(15, 10, "b")).seen


@pytest.mark.rule("AG-6")
def test_a_wall_exactly_as_high_as_both_eyes_blocks():
    assert not scene(box(9, 5, 10, 15, height=1.5)).sight(body(5, 10), body(15, 10, "b")).seen
    assert scene(box(9, 5, 10, 15, height=1.49)).sight(body(5, 10), body(15, 10, "b")).seen


@pytest.mark.rule("AG-6")
def test_from_a_roof_one_sees_over_a_wall_but_not_the_foot_of_ones_own():
    table = scene(box(0, 5, 6, 15, look="roof"), box(9, 5, 9.4, 15, height=2))
    assert table.sight(body(5, 10, z=3), body(15, 10, "b")).seen
    assert not table.sight(body(1, 10, z=3), body(6.6, 10, "b")).seen


def test_touching_bases_see_each_other_and_are_next_to_each_other():
    a, b = body(5, 10), body(5 + 2 * R, 10, "b")
    assert (gap(a, b), scene().sight(a, b).seen, scene().next_to(a, b)) == (0, True, True)


@pytest.mark.parametrize(("behind", "counts"), [(R - 0.01, True), (R, True), (R + 0.01, False)])
def test_a_base_cut_by_the_edge_of_the_arc_is_in_front(behind, counts):
    assert in_front(body(5, 10), body(5 - behind, 20)) == counts


def test_a_concave_wall_hides_only_what_its_arms_hide():
    table = scene(wall((10, 5), (20, 5), (20, 15), (10, 15), (10, 14), (19, 14), (19, 6), (10, 6)))
    assert table.sight(body(5, 10), body(17, 10, "b")).hidden == 0
    assert not table.sight(body(15, 2), body(17, 10, "b")).seen


def test_a_wall_of_no_length_hides_nothing_and_one_of_no_thickness_hides_all():
    assert scene(wall((10, 10), (10, 10), (10, 10))).sight(body(5, 10), body(15, 10, "b")).hidden == 0
    assert not scene(wall((10, 5), (10, 15), (10, 5))).sight(body(5, 10), body(15, 10, "b")).seen


def test_the_sight_outline_holds_what_is_in_front_and_not_behind_a_wall():
    outline = shapely.Polygon(outlines.sight(scene(box(10, 8, 11, 12), box(10, 14, 11, 20, height=0.7)), body(5, 10)))
    points = {(8, 10): True, (15, 10): False, (15, 22): True, (3, 10): False}
    assert {at: outline.contains(shapely.Point(at)) for at in points} == points


def test_from_a_roof_the_dead_ground_is_where_the_rules_give_no_sight():
    table = scene(box(2, 8, 6, 12, height=3), box(12, 2, 13, 18, height=3.5))
    lookout = body(4, 10)._replace(z=3)
    dead = outlines.dead_ground(table, lookout)
    for x, hidden in {7: True, 10: False, 15: True, 28: True, 34: False}.items():
        assert dead.contains(shapely.Point(x, 10)) == hidden, x
        assert table.sight(lookout, body(x, 10, "b")).seen != hidden, x
    assert outlines.dead_ground(table, body(10, 10)).is_empty
