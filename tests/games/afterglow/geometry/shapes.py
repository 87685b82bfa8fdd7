"""Small tables for geometry tests."""

from math import cos, radians, sin

from app.games.afterglow.content.tables import Piece, Table
from app.games.afterglow.geometry.plane import Body
from app.games.afterglow.geometry.scene import Scene
from app.games.afterglow.geometry.terrain import Terrain

R = 0.5


def wall(*corners, height=3, look="wall"):
    return Piece(name="the wall", look=look, height=height, outline=corners)


def box(x1, y1, x2, y2, **more):
    return wall((x1, y1), (x2, y1), (x2, y2), (x1, y2), **more)


def scene(*pieces, bodies=()):
    return Scene(Terrain(Table(id="yard", name="Yard", text="", terrain=pieces)), bodies)


def body(x, y, id="a", z=0, seat=0):
    return Body((x, y), z, R, 1.5, id=id, unit=id, seat=seat)


def motion(turn, mirrored, shift):
    """A rotation, perhaps a mirror, and a shift, as a function of a point."""

    def move(point):
        x, y = -point[0] if mirrored else point[0], point[1]
        c, s = cos(radians(turn)), sin(radians(turn))
        return x * c - y * s + shift[0], x * s + y * c + shift[1]

    return move
