import pytest

from app.services import Status


def test_an_answer_is_applied_and_needs_no_reply(sit):
    ana = sit(0)
    assert ana.answer(0, "go:3-3").status_code == 204
    assert ana.table.match.view(None).at[0] == "3-3"


def test_a_repeated_answer_changes_nothing_and_shows_the_current_prompt(sit):
    ana, ben = sit(0), sit(1)
    spent = ana.table.prompt(0).id
    ana.answer(0, "wait")
    ben.answer(1, "wait")

    again = ana.answer(0, "wait", prompt=spent)

    assert (again.status_code, ana.table.version) == (409, 2)
    assert "That question is no longer open." in again.text
    assert f'data-prompt="{ana.table.prompt(0).id}"' in again.text


@pytest.mark.parametrize(
    ("form", "status", "reason"),
    [
        ({"option": "go:5-4"}, 422, 'A rock is in the way. <a class="rule"'),
        ({"option": "fly"}, 422, "not one of the options"),
        ({"option": "shout", "input": "{"}, 422, "not JSON"),
        ({"option": "shout", "input": "[" * 5000}, 422, "not JSON"),
        ({"option": "wait", "seat": "x"}, 422, "malformed"),
        ({"option": "wait", "seat": 1}, 403, "not your seat"),
    ],
)
def test_a_bad_answer_is_told_why_and_changes_nothing(sit, form, status, reason):
    ana = sit(0)
    response = ana.post("/answer", **{"seat": 0, "prompt": ana.table.prompt(0).id} | form)
    assert (response.status_code, ana.table.version) == (status, 0)
    assert reason in response.text


@pytest.mark.parametrize("route", ["/answer", "/undo", "/skip", "/chat", "/seats/0/bot", "/concede", "/abandon"])
def test_the_watch_page_can_do_nothing_even_in_a_players_browser(sit, route):
    watcher = sit("watch", 0, "referee")
    form = {"seat": 0, "prompt": watcher.table.prompt(0).id, "option": "wait", "version": 1, "text": "hello"}
    assert watcher.post(route, **form).status_code == 403
    assert watcher.table.revision == 0


@pytest.mark.parametrize("players", [1])
def test_a_double_click_on_undo_takes_back_one_answer(sit):
    ana = sit(0)
    ana.answer(0, "go:3-3")
    ana.answer(0, "go:2-2")
    assert [ana.post("/undo", seat=0, version=2).status_code for _click in range(2)] == [204, 409]
    assert ana.table.match.view(None).at == ["3-3"]


def test_a_failed_rule_is_told_to_all_and_the_referee_may_skip_it(sit):
    ana, referee = sit(0), sit("referee")
    assert "A rule failed (quarry.trip)" in ana.answer(0, "trip").text
    assert "Whoever made this table can skip that step." in sit(1).get().text
    assert "Skip that step and go on" in referee.get().text

    assert referee.post("/skip").status_code == 204
    assert "The referee skipped a step" in ana.get().text
    assert 'id="fault"' not in ana.get().text


def test_conceding_ends_the_game_with_its_story(sit):
    ana = sit(0)
    ana.answer(0, "shout")
    ana.post("/concede", seat=0)
    page = ana.get().text
    ending = page[page.index('id="ending"') : page.index('id="moments"')]
    assert 'class="defeat"' in ending
    assert "The walls echo." in ending
    assert "concedes the game." in page
    assert 'id="ending" class="victory"' in sit(1).get().text


def test_an_abandoned_table_offers_no_moves(sit):
    ana = sit(0, "referee")
    ana.post("/abandon")
    assert ana.table.status is Status.ABANDONED
    assert "This table was abandoned" in ana.get().text
    assert "data-option" not in ana.get().text
    assert "Your move" not in ana.get().text


def test_an_archived_table_leaves_the_home_page(sit):
    ana = sit(0)
    assert ana.id in ana.browser.get("/").text
    assert ana.post("/archive").headers["hx-redirect"] == "/"
    assert ana.id not in ana.browser.get("/").text


def test_both_players_follow_one_rematch(sit):
    ana, ben = sit(0), sit(1)
    ana.answer(0, "leave")
    first = ana.post("/rematch").headers["hx-redirect"]
    assert "Join the next game" in ben.get().text
    assert ben.post("/rematch").headers["hx-redirect"] == first.replace("seat-0", "seat-1")
