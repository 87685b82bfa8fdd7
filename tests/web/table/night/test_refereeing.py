import re

import pytest

from tests.support.pages import field_on, words_on

SET_GOLD = {"kind": "dig.correct.set-gold", "field.seat": "1", "field.gold": "9", "reason": "A slip"}

# What needs the referee's powers. A seat's own holder may ask for some of it, so these are aimed at the other seat.
ACTS = {
    "/pause": {},
    "/clock": {"seconds": 60},
    "/dice": {"real": True},
    "/seats/1/dice": {"real": True},
    "/seats/1/bot": {},
    "/seats/1/lend": {},
    "/seats/1/link": {},
    "/answer-for": {"seat": 1},
    "/run-alone": {},
    "/corrections": SET_GOLD,
    "/looks": {"secret": "finds", "reason": "A doubt"},
    "/rewind": {"to": 0},
    "/export": {},
}
SEQUELS = ["/give-back", "/seats/1/time", "/corrections/1/undo"]


def attempt(chair, route):
    return chair.post(route, prompt=chair.table.prompt(1).id, **ACTS.get(route, {}))


def gold(chair):
    return chair.table.match.view(None).gold


@pytest.fixture
def ana(sit):
    """She has made the game's first move."""
    sit(0).answer(0, "rest").raise_for_status()
    return sit(0)


@pytest.mark.parametrize("route", ACTS)
@pytest.mark.parametrize("game", ["dig", "duel"])
def test_the_referee_may(sit, ana, route):
    before = ana.table.revision
    assert attempt(sit("referee"), route).is_success
    assert ana.table.revision > before


@pytest.mark.parametrize(
    ("game", "roles"),
    [("dig", [0]), ("dig", ["watch", "referee"]), ("dig", ["screen", "referee"]), ("duel", ["referee", 0])],
    ids=["a player", "a watcher", "the screen", "the host of a duel"],
)
def test_nobody_else_may(sit, ana, roles):
    chair, before = sit(*roles), ana.table.revision
    statuses = {route: attempt(chair, route).status_code for route in [*ACTS, *SEQUELS]}
    statuses |= {route: chair.get(route).status_code for route in ["/correction", "/seats/1"]}
    assert statuses == dict.fromkeys(statuses, 403)
    assert ana.table.revision == before


def test_only_the_referee_finds_and_opens_the_console(sit, ana):
    console = f"/t/{ana.id}/referee"
    assert console in sit(0, "referee").get("/menu").text
    assert console not in ana.get("/menu").text
    assert ana.browser.get(console).status_code == 403


def test_a_pause_shows_to_everyone_and_stops_answers(sit, ana):
    referee = sit("referee")
    referee.post("/pause")
    assert "The game is paused" in sit("watch").get().text
    assert ana.answer(0, "tent").status_code == 409
    assert [chair.post("/resume").status_code for chair in (ana, sit("watch", "referee"))] == [403, 403]

    referee.post("/resume")
    assert "The game is paused" not in ana.get().text
    assert ana.answer(0, "tent").status_code == 204


def test_a_player_sees_their_own_deadline_until_the_clock_is_removed(sit, ana):
    referee, ben = sit("referee"), sit(1)

    def deadlines():
        return [float(each) for each in re.findall(r'data-until="([^"]+)"', ben.get().text)]

    referee.post("/clock", seconds=60)
    (first,) = deadlines()
    referee.post("/seats/1/time")
    assert deadlines() == [pytest.approx(first + 60)]
    referee.post("/clock", seconds=0)
    assert deadlines() == []


def test_a_correction_is_logged_as_text_and_can_be_undone(sit, ana):
    referee = sit("referee")
    referee.post("/corrections", **SET_GOLD | {"reason": "<i>A slip</i>"})
    assert gold(ana) == [2, 9]
    assert "Reason: &lt;i&gt;A slip&lt;/i&gt;" in ana.get().text

    (undo,) = re.findall(r"/corrections/\d+/undo", referee.get().text)
    referee.post(undo)
    assert gold(ana) == [2, 0]
    assert undo not in referee.get().text


@pytest.mark.parametrize(
    ("slip", "refusal"),
    [
        ({"field.gold": "21"}, "“Gold” must be a number from 0 to 20."),
        ({"field.gold": "1.5"}, "“Gold” must be a whole number."),
        ({"field.seat": ""}, "Choose one of the things listed for “Digger”."),
        ({"kind": "dig.fly"}, "That correction cannot be made now."),
        ({"reason": " "}, "Give a reason. Everyone will see it in the log."),
    ],
)
def test_a_bad_correction_is_told_why(sit, slip, refusal):
    referee = sit("referee")
    response = referee.post("/corrections", **SET_GOLD | slip)
    assert (response.status_code, response.text, referee.table.version) == (422, refusal, 0)


def test_the_correction_form_keeps_what_was_filled_in(sit):
    form = sit("referee").get("/correction", **SET_GOLD).text
    assert re.search(r'<option value="1"\s+selected', form)
    assert 'name="field.gold" value="9"' in form


def test_a_secret_reaches_only_the_referee_and_only_in_answer_to_a_look(sit, ana):
    referee = sit("referee")
    assert "a lamp" in referee.post("/looks", secret="finds", reason="A doubt").text
    for page in (referee.get(), ana.get()):
        assert "a lamp" not in page.text
        assert "The referee looks at a secret: what is left to find. Reason: A doubt" in words_on(page)


def test_a_question_that_may_hold_a_secret_is_shown_only_once_the_seat_is_borrowed(sit):
    referee = sit("referee")
    referee.post("/corrections", **SET_GOLD)
    sit(1).answer(1, "search")
    page = referee.browser.get(referee.url, params={"seat": 1}).text
    assert "Where will you sleep?" not in page
    assert "You find" not in page

    referee.post("/seats/1/lend")
    assert "You find" in referee.get().text
    assert "The referee can play for Player 2 too." in words_on(sit(1).get())
    assert referee.answer(1, "tent").status_code == 204


def test_the_referee_enters_a_seats_real_dice_without_seeing_its_secrets(sit):
    referee, ben = sit("referee"), sit(1)
    for seat, option in [(0, "rest"), (0, "tent"), (1, "search"), (1, "stay")]:
        sit(seat).answer(seat, option).raise_for_status()
    referee.post("/seats/1/dice", real=True)
    ben.answer(1, "dig")

    page = referee.browser.get(referee.url, params={"seat": 1}).text
    assert re.findall(r'data-face="(\d+)"', page) == ["1", "2", "3", "4", "5", "6"]
    assert "Roll for me" in page
    assert "You find" not in page

    referee.post("/answer-for", seat=1, prompt=ben.table.prompt(1).id, option="face:5", input='{"faces": [5]}')
    assert gold(ben)[1] == 5
    assert "The referee answers for Player 2. Real dice, entered by hand: 5." in words_on(ben.get())
    assert "entered by hand" not in words_on(referee.get("/rewind"))  # the list names what the dice did


def test_the_referee_runs_the_table_alone_and_gives_it_back(sit):
    referee = sit("referee")
    referee.post("/run-alone")
    assert [referee.answer(seat, "rest").status_code for seat in (0, 1)] == [204, 204]
    referee.post("/give-back")
    assert referee.answer(0, "tent").status_code == 403


def test_a_new_link_voids_the_old_one(site, sit):
    ben = sit(1)
    link = field_on(sit("referee").post("/seats/1/link"), "new-link")
    assert ben.get().status_code == 403
    assert site.another_browser().get(link).url.path == ben.url


def test_a_host_who_renews_their_own_link_keeps_their_seat(sit):
    host = sit("referee", 0)
    host.post("/seats/0/link")
    assert host.answer(0, "rest").status_code == 204


@pytest.mark.parametrize(("game", "status"), [("dig", 204), ("duel", 403)])
def test_a_player_takes_up_real_dice_unless_it_is_a_duel(sit, status):
    ana = sit(0)
    assert ("throws real dice" in ana.get("/menu").text) == (status == 204)
    assert ana.post("/seats/0/dice", real=True).status_code == status


@pytest.mark.parametrize("game", ["duel"])
def test_either_side_of_a_duel_can_send_the_table_back_to_the_servers_dice(sit):
    ben = sit(1)
    sit("referee").post("/dice", real=True)
    assert "for both sides" in ben.get("/menu").text
    ben.post("/dice", real=False)
    assert not ben.table.throws_real_dice(0)
