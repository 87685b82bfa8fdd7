from types import SimpleNamespace

from app.games.arkham.events.travel import Moved
from app.games.arkham.rules.sliders import Upkeep
from app.kernel import ENGLISH, Name, Told
from app.web.table.timeline import stop_before

TABLE = SimpleNamespace(seats=[SimpleNamespace(label=Name(name)) for name in ("Ann", "Bo")])
JOSIAH_GOES = Told(Moved(Name("Josiah", seat=1), Name("Woods")))


def label(seat):
    entry = SimpleNamespace(version=5, seat=seat, decision=Upkeep.kind, told=[JOSIAH_GOES])
    return ENGLISH.say(stop_before(TABLE, entry).words)


def test_a_move_is_known_by_what_it_did():
    assert label(1) == "Josiah goes to Woods."


def test_a_move_that_only_let_another_go_on_says_whose_it_was():
    assert label(0) == "Ann: setting their sliders. Then: Josiah goes to Woods."
