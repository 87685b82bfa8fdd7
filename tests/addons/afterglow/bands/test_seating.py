from dataclasses import replace
from functools import partial

import pytest

from app.addons.afterglow.bands.band import BandUnit
from app.addons.afterglow.bands.seating import seated
from app.kernel import BadSetup
from app.services import Access, Conflict, NotAllowed, Status, lobby, sequels, tables
from tests.support.bands import CHIEF, RAVENS, WARDENS, band
from tests.support.pages import Lobby, words_on
from tests.support.server import open_site

pytestmark = pytest.mark.rule("AG-8")


@pytest.fixture
def site(tmp_path):
    with open_site(tmp_path) as opened:
        yield opened


@pytest.fixture
def room(site):
    return Lobby.made_by(site, "Ola", 2, "afterglow")


def bring(room, band, seat=0, by="seat-0", **options):
    access = Access.to(room.table, by)
    return room.maker.call(lobby.bring_character, access, seat, partial(seated, seat=seat, band=band, **options))


def start(room):
    return room.maker.call(lobby.start, Access.to(room.table, "seat-0"))


def test_a_brought_band_takes_the_field_after_a_restart_and_in_the_rematch(room):
    bring(room, RAVENS)
    room.maker.hall._cache.clear()
    table = start(room)
    access = Access.to(table, "seat-0")
    room.maker.call(tables.abandon, access)
    rematch = room.maker.table(room.maker.call(sequels.rematch, access).table_id)
    for each in (table, rematch):
        units = [unit for unit in each.match.view(None).units.values() if unit.seat == 0]
        assert [(u.name.text, len(u.models), u.stats["move"]) for u in units] == [
            ("Wróżka", 1, 5),
            ("Żaki", 2, 5),
            ("Jeż", 1, 5.5),
        ]


def test_own_stat_lines_wait_for_the_opponent(room):
    guest = room.guest("Lev")
    character = bring(room, RAVENS).seats[0].character
    assert "Ola brings Kruki. This band has its own stat lines." in words_on(guest.get(room.path))
    with pytest.raises(Conflict, match="once Lev accepts Kruki"):
        start(room)
    assert room.do("accept", character=character).status_code == 409
    room.do("accept", by=guest, character=character)
    assert start(room).status is Status.PLAYING


def test_an_altered_band_or_a_new_opponent_needs_a_new_answer(room):
    guest = room.guest("Lev")
    first = bring(room, RAVENS).seats[0].character
    room.do("accept", by=guest, character=first)
    second = bring(room, band(CHIEF)).seats[0].character
    assert first not in room.table.content.faction
    assert room.do("accept", by=guest, character=first).status_code == 409
    room.do("accept", by=guest, character=second)
    room.do("leave", by=guest, seat=1)
    room.guest("Iga")
    with pytest.raises(Conflict, match="once Iga accepts"):
        start(room)


def test_a_refused_band_leaves_its_seat_and_is_never_dealt(room):
    guest = room.guest("Lev")
    room.do("accept", by=guest, character=bring(room, RAVENS).seats[0].character, refuse=True)
    assert room.table.seats[0].character is None
    for seed in range(8):
        table = tables.begun(replace(room.table, chosen_seed=seed))
        assert not any(table.content.faction[side.faction].brought for side in table.match.view(None).sides)


def test_only_own_stat_lines_and_extra_points_need_accepting(room):
    guest = room.guest("Lev")
    bigger = replace(WARDENS, limit=120, units=(*WARDENS.units, BandUnit(name="Hob", type="rifleman")))
    bring(room, bigger)
    assert "Its points come to 110, and this table’s limit is 100." in words_on(guest.get(room.path))
    bring(room, WARDENS)
    bring(room, RAVENS, 1, "seat-1", agreed=True)
    assert start(room).status is Status.PLAYING


def test_an_illegal_band_or_another_persons_seat_is_refused(room):
    room.guest("Lev")
    with pytest.raises(BadSetup, match="The band has no leader"):
        bring(room, band())
    with pytest.raises(NotAllowed):
        bring(room, RAVENS, 0, "seat-1")
