from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from app.services.accounts import leaving, roles
from app.services.accounts.members import Role
from app.services.table import now
from tests.support.club_life import next_week
from tests.support.pages import field_on, words_on

FORM = {"starts": f"{next_week()}T19:30", "zone": "Asia/Tokyo", "hours": 2, "seats": 2, "playing": "true"}


def planned(browser, game="dig", **fields):
    return browser.post(f"/club/plans/new/{game}", data=FORM | fields).raise_for_status().url.path


def events_in(response):
    assert response.headers["content-type"].startswith("text/calendar")
    return Calendar.from_ical(response.content).events


def test_a_plan_becomes_a_table_with_its_players_seated(site, ana, ben, cy):
    plan = planned(ben, "crew", name="Club night")
    ana.post(f"{plan}/sign-up", data={"coming": "true"})
    assert "Reserves C Cy" in words_on(cy.post(f"{plan}/sign-up", data={"coming": "true"}))
    ana.post(f"{plan}/sign-up", data={"coming": "false"})
    assert "You are playing" in words_on(cy.get("/club/plans"))

    lobby = ben.post(f"{plan}/table", data={"option.purse": "4"})
    table = site.table(lobby.url.path.split("/")[2])
    assert [seat.member for seat in table.seats] == [ben.member.id, cy.member.id]
    assert (table.name, table.options["purse"]) == ("Club night", "4")
    assert "Go to the table" in cy.get(plan).text
    assert cy.get(f"/t/{table.id}/door?code={table.code}").url.path == lobby.url.path
    assert "open already" in words_on(ben.post(f"{plan}/table"))


def test_the_calendar_file_follows_a_change_and_a_cancellation(ana, ben):
    notes = "Upstairs; bring dice,\r\nEND:VEVENT"
    plan = planned(ana, name="Вечер", notes=notes)
    (first,) = events_in(ben.get(f"{plan}/calendar.ics"))
    assert first.start == datetime.fromisoformat(FORM["starts"]).replace(tzinfo=ZoneInfo("Asia/Tokyo"))
    assert (first.end - first.start, first["summary"]) == (timedelta(hours=2), "Вечер · Dig")
    assert first["description"] == f"Upstairs; bring dice, END:VEVENT\nhttp://testserver{plan}"

    assert field_on(ana.get(f"{plan}/change"), "starts") == f"{next_week()}T10:30"
    ana.post(f"{plan}/change", data=FORM | {"zone": "UTC"})
    ana.post(f"{plan}/cancel")
    (last,) = events_in(ben.get("/club/plans/calendar.ics"))
    assert (last["uid"], last["sequence"], last["status"]) == (first["uid"], 2, "CANCELLED")
    assert last.start.astimezone(UTC).hour == 19
    assert "has been cancelled" in words_on(ben.post(f"{plan}/sign-up", data={"coming": "true"}))


def test_a_bad_plan_is_refused_with_its_cause_and_keeps_what_was_typed(ana):
    march = datetime(now().year + 1, 3, 31)
    skipped = march - timedelta(days=(march.weekday() + 1) % 7)
    for fields, cause in [
        ({"starts": "2001-01-01T10:00"}, "has passed"),
        ({"starts": "0001-01-01T00:00"}, "has passed"),
        ({"starts": "9999-12-31T23:59"}, "too far ahead"),
        ({"starts": "Friday"}, "Enter the date"),
        ({"starts": f"{skipped:%Y-%m-%d}T02:30", "zone": "Europe/Warsaw"}, "clocks go forward"),
        ({"zone": "../Nowhere"}, "time zone from the list"),
        ({"hours": 10**20}, "1 to 12 hours"),
        ({"seats": 10**20}, "players"),
        ({"notes": "x" * 501}, "at most 500"),
    ]:
        refused = ana.post("/club/plans/new/dig", data=FORM | {"name": "Club night"} | fields)
        assert (refused.status_code, field_on(refused, "name")) == (422, "Club night")
        assert cause in words_on(refused)
    assert "No games are planned" in ana.get("/club/plans").text


@pytest.mark.parametrize("act", ["change", "cancel", "table"])
def test_only_the_organiser_or_a_referee_runs_a_plan(ana, ben, cy, act):
    plan = planned(ben)
    assert cy.post(f"{plan}/{act}", data=FORM).status_code == 403
    assert ana.post(f"{plan}/{act}", data=FORM).status_code == 200


def test_planning_is_for_those_who_may_create_tables(ana, ben):
    ana.call(roles.choose_table_makers, ana.member, Role.REFEREE)
    assert ben.post("/club/plans/new/dig", data=FORM).status_code == 403
    assert "You are playing" not in ben.get("/club/plans").text
    assert "I cannot come" in ben.post(f"{planned(ana)}/sign-up", data={"coming": "true"}).text


def test_a_deleted_member_takes_their_plans_and_sign_ups_along(ana, ben):
    theirs, others = planned(ben), planned(ana)
    ben.post(f"{others}/sign-up", data={"coming": "true"})
    ana.call(leaving.delete_account, ana.member, ben.member)
    assert ana.get(theirs).status_code == 404
    assert "1 free seat" in ana.get(others).text
