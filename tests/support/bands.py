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

# The Ravens, as a Polish spreadsheet has them.
POLISH_SHEET = """Kruki;;;;;;;;;;;;;;
;;;;;;;;;;;;;;
Nazwa;Liczba;Dowódca;US;UW;ZW;SI;WT;SW;PA;OB;Pancerz;Ruch;Broń;Punkty
Wróżka;1;TAK;2;2;2;3;2;4;3;6;0;5;pistol, blade;25
 Żaki ;2;;2;2;2;3;2;2;2;6;-;5;SHOTGUN;20
;;;;;;;;;;;;;;
Jeż;1;nie;2;2;2;3;2;2;2;6;;"5,5""\";rifle;15
Razem;4;;;;;;;;;;;;;60
"""
