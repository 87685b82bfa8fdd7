import csv
import io
from datetime import timedelta

from openskill.models import PlackettLuce

from app.services import Access, seats
from app.services.accounts import leaving
from app.services.table import now
from tests.support.club import another_device
from tests.support.club_life import answer, beats, concede, started
from tests.support.pages import Lobby, words_on


def rows_in(response):
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def ladder_of(browser):
    return rows_in(browser.get("/club/ladders/duel/ladder.csv"))


def test_the_ladder_is_openskill_over_the_games_in_their_order(ana, ben, cy):
    model = PlackettLuce()
    skill = {each.member.name: model.rating() for each in (ana, ben, cy)}
    for winner, loser in [(ana, ben), (ana, cy), (cy, ben), (ben, ana)]:
        beats(winner, loser)
        names = winner.member.name, loser.member.name
        [skill[names[0]]], [skill[names[1]]] = model.rate([[skill[name]] for name in names])
    expected = sorted(((round(1000 + 20 * rating.ordinal()), name) for name, rating in skill.items()), reverse=True)
    assert [(int(row["points"]), row["member"]) for row in ladder_of(ben)] == expected
    points, leader = expected[0]
    assert f"1 {leader} {points}?" in words_on(ben.get("/club/ladders/duel"))
    assert "Won 2, drew 0, lost 1" in words_on(ben.get(f"/club/members/{ana.member.id}"))
    assert "Ben · · · · · · · 1–0–2 3" in words_on(ben.get("/club/members"))


def test_games_with_a_guest_a_bot_or_oneself_move_no_ladder(site, ana):
    beats(ana, site.another_browser())
    concede(started(ana), 0)
    both_sides = Lobby.made_by(ana, "Ana", 2, "duel")
    both_sides.do("sit", seat=1)
    both_sides.do("start")
    concede(both_sides, 1)
    reasons = [row["unrated"] for row in rows_in(ana.get("/club/games.csv")) if row["seat"] == "1"]
    assert reasons == ["same-member", "bot", "guest"]
    assert "Unrated: a guest played" in ana.get("/club/games").text
    assert ladder_of(ana) == []


def test_a_member_cannot_abandon_a_duel_to_keep_it_off_the_ladder_unless_the_opponent_has_gone(ana, ben, monkeypatch):
    def abandons(table):
        ana.post(f"/t/{table.id}/abandon")
        return table.table.over

    duel = started(ana, ben)
    assert "opponent's consent" in words_on(ana.post(f"/t/{duel.id}/abandon"))
    assert "Abandon the table" not in ana.get(f"/t/{duel.id}/seat-0").text
    assert abandons(started(ana, ana.another_browser()))
    stalled, deserted = started(ana, ben), started(ana, ben)
    answer(stalled, 1, "rest", "tent")
    answer(deserted, 0, "rest", "tent")
    assert not abandons(deserted)
    monkeypatch.setattr("app.services.tables.now", lambda: now() + timedelta(days=8))
    assert (abandons(stalled), abandons(deserted)) == (False, True)


def test_handing_a_game_to_a_bot_earns_no_win(ana, ben):
    table = started(ana, ben)
    ana.call(seats.hand_to_bot, Access.to(table.table, "seat-0"), 0)
    concede(table, 1)
    assert "Unrated: a bot played" in ben.get("/club/games").text
    assert ladder_of(ana) == []


def test_a_party_wins_or_loses_together_and_has_no_ladder(ana, ben):
    table = started(ana, ben, game="dig")
    for seat in (0, 1):
        answer(table, seat, "rest", "tent")
    answer(table, 0, "leave")
    assert "Dig Ana · Ben Defeat" in words_on(ana.get("/club/games?game=dig"))
    assert "No finished games" in ana.get("/club/games?game=duel").text
    assert [(row["member"], row["lost"]) for row in rows_in(ana.get("/club/members.csv"))] == [
        ("Ana", "1"),
        ("Ben", "1"),
    ]
    assert ana.get("/club/ladders/dig").status_code == 404


def test_any_member_replays_a_finished_game_unless_it_is_private(ana, ben, cy):
    public, private, running = beats(ana, ben), beats(ana, ben, title="Secret", private="true"), started(ana, ben)
    assert cy.get(f"/club/games/{public.id}").url.path == f"/t/{public.id}/watch/replay"
    assert "No tables yet" in cy.get("/").text
    assert [cy.get(f"/club/games/{table.id}").status_code for table in (private, running)] == [404, 404]
    for path in ("/club", "/club/games", "/club/games.csv", f"/club/members/{ben.member.id}"):
        assert ("Secret" in cy.get(path).text, "Secret" in ben.get(path).text) == (False, True)
    assert another_device(ben).get(f"/club/games/{private.id}").status_code == 200


def test_a_name_is_no_formula_in_a_spreadsheet(ana, ben, cy):
    beats(ana, ben, title="=1+1")
    beats(ana, cy)
    won, lost = rows_in(ana.get(f"/club/games.csv?member={ben.member.id}"))
    assert (won["table_name"], won["player"], won["outcome"], lost["outcome"]) == ("'=1+1", "Ana", "won", "lost")
    assert int(won["change"]) > 0 > int(lost["change"])


def test_a_deleted_member_leaves_the_ladder_and_their_games_stay(ana, ben):
    beats(ana, ben)
    ana.call(leaving.delete_account, ana.member, ben.member)
    assert [row["member"] for row in ladder_of(ana)] == ["Ana"]
    games = words_on(ana.get("/club/games"))
    assert "Won by Ana" in games and "Ben" not in games
