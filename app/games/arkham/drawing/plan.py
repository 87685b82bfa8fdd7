"""Where everything stands on the board. A location's point is the middle of its doorstep."""

from typing import NamedTuple

from app.games.arkham.content.town import JAIL, LOST, OUTSKIRTS, SKY


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, x: float, y: float) -> "Point":
        return Point(self.x + x, self.y + y)


WIDTH, HEIGHT = 1026, 530
TOWN_WIDTH = 880  # the other worlds fill the column to its right
HORIZON = 42

WORLD_LEFT, WORLD_WIDTH = 885, 137
WORLDS_TOP, WORLD_PITCH, WORLD_HEIGHT = 43, 60.8, 57
AREA_OFFSETS = {1: 21, 2: WORLD_WIDTH - 21}

STREETS = {
    "northside": Point(168, 172),
    "downtown": Point(176, 316),
    "easttown": Point(190, 418),
    "rivertown": Point(436, 404),
    "french-hill": Point(606, 390),
    "southside": Point(742, 396),
    "uptown": Point(738, 212),
    "university": Point(590, 208),
    "merchant-district": Point(416, 206),
}

LOCATIONS = {
    "train-station": Point(64, 102),
    "newspaper": Point(192, 98),
    "curiosity-shop": Point(56, 182),
    "bank": Point(54, 262),
    "asylum": Point(58, 342),
    "independence-square": Point(240, 246),
    "roadhouse": Point(60, 424),
    "diner": Point(82, 502),
    "police-station": Point(196, 504),
    "graveyard": Point(374, 498),
    "black-cave": Point(468, 506),
    "general-store": Point(524, 312),
    "witch-house": Point(566, 498),
    "lodge": Point(662, 506),
    "church": Point(750, 502),
    "historical-society": Point(830, 488),
    "boarding-house": Point(836, 380),
    "hospital": Point(836, 268),
    "woods": Point(824, 134),
    "magic-shop": Point(734, 100),
    "administration": Point(652, 128),
    "science-building": Point(558, 102),
    "library": Point(672, 306),
    "unvisited-isle": Point(320, 106),
    "unnamable": Point(448, 116),
    "docks": Point(366, 338),
}

ELSEWHERE = {JAIL: Point(260, 498), SKY: Point(132, 22), OUTSKIRTS: Point(664, 22), LOST: Point(1009, 21)}

# How far each road bows to the right of a straight line. Any other road is straight.
BENDS = {
    ("northside", "downtown"): 34,
    ("downtown", "easttown"): -22,
    ("easttown", "rivertown"): 16,
    ("rivertown", "french-hill"): 8,
    ("french-hill", "southside"): -8,
    ("southside", "uptown"): 22,
    ("uptown", "university"): 14,
    ("university", "merchant-district"): -12,
    ("merchant-district", "northside"): 26,
    ("downtown", "merchant-district"): 56,
    ("rivertown", "merchant-district"): 30,
    ("french-hill", "university"): -10,
}

RIVER = (Point(320, 100), Point(292, 200), Point(326, 320), Point(296, 440), Point(304, 540))
POOL = (Point(320, 92), 66)  # the river widens round the Isle
