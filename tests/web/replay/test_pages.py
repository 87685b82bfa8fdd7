import re

import pytest

from tests.support.pages import words_on


@pytest.fixture
def played(sit):
    """Round 1: a step and a peek. Round 2, from version 2: another step."""
    both = sit(0, 1)
    for seat, option in [(0, "go:3-3"), (1, "peek"), (0, "go:2-2")]:
        both.answer(seat, option)
    return both


def walker_in(frame):
    return re.search(r'id="walker-0"[^>]*data-inspect="square:([^"]+)"', frame.text)[1]


def test_each_frame_shows_the_game_as_it_stood(played):
    frames = [played.get(f"/replay/{version}") for version in range(4)]
    assert [walker_in(frame) for frame in frames] == ["4-4", "3-3", "3-3", "2-2"]
    assert "Move 1 of 3" in words_on(frames[1])
    assert "steps to 3-3" in frames[1].text
    assert "steps to 2-2" not in frames[1].text
    assert played.table.version == 3


def test_a_secret_is_replayed_only_to_the_seat_that_saw_it(played, sit):
    assert "Secret of walker 1." in sit(1).get("/replay/2").text
    for other in (0, "watch", "screen", "referee"):
        assert "Secret" not in sit(other).get("/replay/2", seat=1).text
        assert "Secret" not in sit(other).get("/replay", at=2, seat=1).text


def test_a_replay_offers_no_answer(played):
    page = played.get("/replay").text
    assert "You were asked: " in page
    assert not re.search("data-option|data-acting|hx-post", page)


def test_rounds_can_be_jumped_to(played):
    rounds = re.search(r'<select id="round".*?</select>', played.get("/replay").text, re.DOTALL)[0]
    assert re.findall(r'value="(\d+)">([^<]+)', rounds) == [("0", "Round 1"), ("2", "Round 2")]


def test_a_move_that_was_taken_back_is_kept_and_marked(played):
    played.post("/undo", seat=0, version=3)
    assert walker_in(played.get("/replay/3")) == "2-2"
    assert "later taken back" in played.get("/replay/3").text
    assert "later taken back" not in played.get("/replay/4").text


@pytest.mark.parametrize("version", [-1, 4, 10**30])
def test_a_move_that_was_never_made_is_refused(played, version):
    response = played.get(f"/replay/{version}")
    assert (response.status_code, response.text) == (404, "This game has no such move.")


def test_a_stranger_sees_no_replay(site, played):
    assert site.another_browser().get(f"{played.url}/replay/1").status_code == 403


def test_the_scenery_is_found_from_the_replays_address(played):
    assert played.get("/scenery.svg").headers["content-type"] == "image/svg+xml"
