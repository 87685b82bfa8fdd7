import re

import pytest

from tests.support.pages import words_on


def reply(chair, *, agree):
    return chair.post(f"/requests/{chair.table.night.request.id}/answer", agree=agree)


def moments(chair, **query):
    return [int(to) for to in re.findall(r'name="to" value="(\d+)"', chair.get("/rewind", **query).text)]


@pytest.fixture
def ana(sit):
    """She has dug, and asks to have that back."""
    ana = sit(0)
    ana.answer(0, "dig")
    ana.post("/requests/rewind", to=0, reason="A slip").raise_for_status()
    return ana


def test_a_rewind_happens_once_the_others_agree(sit, ana):
    ben = sit(1)
    assert "Player 1 asks to rewind the game to just before this:" in words_on(ben.get())
    assert "Yet to agree: Player 2." in words_on(ana.get())

    reply(ben, agree=True)

    assert ana.table.match.view(None).gold == [0, 0]
    assert "Player 1 rewinds the game to move 0. Reason: A slip" in words_on(ben.get())


@pytest.mark.parametrize(("role", "said"), [(1, "says no"), ("referee", "says no"), (0, "withdraws")])
def test_one_no_ends_the_request(sit, ana, role, said):
    reply(sit(role), agree=False)
    assert (ana.table.night.request, ana.table.version) == (None, 1)
    assert said in ana.get().text


@pytest.mark.parametrize("role", ["watch", "screen"])
def test_an_onlooker_has_no_say(sit, ana, role):
    onlooker = sit(role, 1)
    tries = [
        reply(onlooker, agree=True),
        onlooker.post("/requests/rewind", to=0),
        onlooker.post("/requests/powers"),
        onlooker.post("/powers/end"),
        onlooker.get("/rewind"),
    ]
    assert [response.status_code for response in tries] == [403] * 5


@pytest.mark.parametrize("game", ["duel"])
def test_neither_a_request_nor_the_list_of_moves_tells_a_secret(sit):
    ana, ben = sit(0), sit(1)
    ana.answer(0, "search")
    ana.post("/requests/rewind", to=0)
    assert "You find" in ana.get("/rewind").text
    for page in (ben.get(), ben.get("/rewind"), sit("referee").get()):
        assert "Player 1: choosing their work" in re.sub("</?(b|bdi)\\b[^>]*>", "", page.text)
        assert "You find" not in page.text


def test_the_list_drops_abandoned_moves_but_offers_the_way_back_to_them(sit):
    ana, referee = sit(0), sit("referee")
    ana.answer(0, "dig")
    ana.answer(0, "tent")
    referee.post("/rewind", to=1)
    assert moments(referee) == [2, 0]


@pytest.mark.parametrize("game", ["mine"])
def test_a_long_game_lists_its_moves_by_the_page_and_its_rounds_at_once(sit):
    ana = sit(0)
    for option in ["pace", "nap", *["pace"] * 58]:
        ana.answer(0, option)
    assert moments(ana) == [*range(59, 9, -1), 2]
    assert moments(ana, before=11) == [*range(9, -1, -1)]


@pytest.mark.parametrize("game", ["duel"])
def test_the_host_of_a_duel_has_the_powers_only_while_the_opponent_consents(sit):
    host, ben = sit("referee", 0), sit(1)
    assert "Ask for the referee's powers" in words_on(host.get())
    host.post("/requests/powers")
    assert host.post("/pause").status_code == 403

    reply(ben, agree=True)
    assert "Apply the correction" in host.get().text
    assert host.post("/pause").status_code == 204

    ben.post("/powers/end")
    assert host.post("/pause").status_code == 403
    assert not ben.table.paused


def test_a_trusted_player_gets_the_console_but_not_the_referees_link(sit):
    ana, ben = sit(0), sit(1)
    ana.post("/requests/powers")
    reply(ben, agree=True)
    console = ana.browser.get(f"/t/{ana.id}/referee")
    assert "Apply the correction" in console.text
    assert ana.table.links["referee"] not in console.text + str(ana.browser.cookies)
    assert ben.browser.get(console.url).status_code == 403
