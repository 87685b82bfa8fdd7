from datetime import timedelta

from app.web.replay import away
from tests.support.pages import words_on


def test_it_lists_what_this_seat_missed(sit):
    ana, ben = sit(0), sit(1)
    ana.answer(0, "wait")
    ben.answer(1, "peek")
    ben.answer(1, "go:8-4")
    missed = ana.get("/away", seen=1)
    assert words_on(missed) == "Since you were away Round 2 Walker 1 steps to 8-4. Q-1 Got it Replay it"
    assert f'{ana.url}/replay?at=1"' in missed.text
    assert ana.get("/away", seen=3).status_code == 204


def test_a_new_browser_is_told_from_its_last_answer_but_only_after_a_lull(sit, monkeypatch):
    sit(0).answer(0, "wait")
    sit(1).answer(1, "go:8-4")
    assert sit(0).get("/away").status_code == 204
    monkeypatch.setattr(away, "LULL", timedelta(0))
    missed = sit(0).get("/away").text
    assert "steps to 8-4" in missed
    assert "waits" not in missed


def test_after_a_long_absence_it_keeps_to_the_main_events(sit, monkeypatch):
    monkeypatch.setattr(away, "MOST_LINES", 2)
    both = sit(0, 1)
    both.answer(0, "wait")
    both.answer(1, "shout")
    missed = words_on(both.get("/away", seen=0))
    assert "The log has 1 more line. The walls echo. Q-1 Round 2" in missed
