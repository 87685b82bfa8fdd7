import pytest

from tests.support.pages import Lobby, field_on, ticked_on, words_on


def test_the_form_explains_each_choice_and_starts_on_the_defaults(site):
    form = site.get("/new/expedition")
    assert "Weather DIG-1 Fair Dry every day. Foul Mud. What the sky does." in words_on(form)
    assert ticked_on(form) == {"players": "2", "option.weather": "fair"}


def test_the_table_gets_the_answers_and_the_form_remembers_them(site):
    lobby = Lobby.made_by(site, name="Zoë; 李", players=3, **{"option.weather": "foul"})
    assert lobby.table.options == {"weather": "foul"}
    assert [seat.name for seat in lobby.table.seats] == ["Zoë; 李", None, None]
    assert "Weather: Foul" in words_on(site.get(lobby.path))
    form = site.get("/new/expedition")
    assert ticked_on(form) == {"players": "3", "option.weather": "foul"}
    assert field_on(form, "name") == "Zoë; 李"


def test_a_remembered_answer_that_is_no_longer_offered_gives_way(site):
    form = site.get("/new/expedition", headers={"Cookie": "doomtrack-answers=players=9&option.weather=snow"})
    assert ticked_on(form) == {"players": "2", "option.weather": "fair"}


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"name": " "}, "Enter a name."),
        ({"name": "x" * 31}, "at most 30 characters"),
        ({"players": 9}, "takes 1 to 3 players"),
        ({"option.luck": "good"}, "There is no option “luck”"),
    ],
)
def test_a_mistake_is_named_and_the_other_answers_are_kept(site, mistake, cause):
    answers = {"name": "Мира", "players": 3, "option.weather": "foul"} | mistake
    form = site.post("/new/expedition", data=answers)
    assert form.status_code == 422
    assert cause in words_on(form)
    assert ticked_on(form)["option.weather"] == "foul"
    assert field_on(form, "name") == answers["name"]
    assert "No tables yet" in words_on(site.get("/"))


def test_a_referee_makes_a_table_for_real_dice_without_a_name_or_a_seat(site):
    lobby = Lobby.made_by(site, name="", seatless=True, real_dice=True)
    assert all(seat.open for seat in lobby.table.seats)
    assert "Real dice" in lobby.guest().get(lobby.path).text
    assert lobby.do("start").url.path == f"/t/{lobby.id}/referee"
