"""Bands for tests."""

from app.addons.afterglow.bands.band import Band, BandUnit, StatLine, ready_band
from app.games.afterglow.definition import DEFINITION

CONTENT = DEFINITION.content()
WARDENS = ready_band(CONTENT, CONTENT.faction["wardens"])


def own(name, *weapons, abilities=(), **numbers):
    return BandUnit(name=name, own=StatLine(**numbers), weapons=weapons, abilities=abilities)


def band(*units, name="Kruki", limit=100):
    return Band(name=name, limit=limit, units=units)


CHIEF = own("Wróżka", "pistol", "blade", leader=True, will=4, ap=3, points=25)
RAVENS = band(CHIEF, own("Żaki", "shotgun", size=2, points=20), own("Jeż", "rifle", move=5.5, points=15))
