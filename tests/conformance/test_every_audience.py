"""Two games that differ only in a secret send the same bytes to whoever may not know it, ids and times aside."""

import re
from random import Random

import pytest

from app.kernel import Match, Setup, play_out, seed_from, standard_bot
from tests.support.probes import GAMES, probe, with_other_secrets
from tests.support.server import stage

STOPS = (1, 3, 6, 20, 60)  # close together at first, when hands are dealt and bids are made
QR_CODE = re.compile(r'<svg [^>]*class="segno".*?</svg>')
TIME = re.compile(r'data-(since|until)="[\d.]+"')


class Audience:
    """One browser at a table whose game is set from outside."""

    def __init__(self, site, game, players, role):
        created = site.post("/api/v1/tables", json={"game": game, "players": players, "seed": 1}).json()
        self.site, self.id, self.role = site, created["id"], role
        self.browser = site.another_browser()
        self.url = self.browser.get((created["seats"][1] if role == "opponent" else created[role])["url"]).url.path

    def show(self, match, told):
        """Makes this match the table's next version, and returns all that the browser can be sent about it."""
        table = self.site.table(self.id)
        with self.browser.websocket_connect(f"{self.url}/live") as socket:
            socket.send_json({"version": table.version})
            socket.receive_text()
            version = self.site.call(stage, self.id, match, told).version
            while (pushed := socket.receive_text()) == "{}":
                pass
        routes = ["", f"/changes?version={version - 1}", "/log", "/away?seen=0", f"/replay?at={version}"]
        routes += [f"/replay/{version - 1}", f"/replay/{version}/inspect?ref=seat:0", "/inspect?ref=seat:0"]
        routes += ["?plain=true"] if self.role == "screen" else []
        sent = {route: self.browser.get(self.url + route).raise_for_status().text for route in routes}
        return {route: self.without_ids(text, table) for route, text in (sent | {"pushed": pushed}).items()}

    def without_ids(self, text, table):
        return TIME.sub("", QR_CODE.sub("", text)).replace(table.id, "ID").replace(table.code, "CODE")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("role", ["screen", "watch", "opponent"])
def test_a_secret_changes_nothing_that_is_sent_live_or_in_a_replay(site, game, role):
    definition, rng = GAMES[game], Random(5)
    players, viewer = max(definition.usual_players, 2), 1 if role == "opponent" else None
    match, first = Match.start(definition, Setup(players, probe(game).OPTIONS[-1]), seed_from(5))
    here, there = (Audience(site, game, players, role) for _table in range(2))

    told = list(first.told)
    for entry in play_out(match, standard_bot, STOPS[-1] + 1):
        told += entry.told
        if entry.version in STOPS:
            other = with_other_secrets(match, viewer, rng)
            assert there.show(other, [each for each in told if each.reaches(viewer)]) == here.show(match, told)
            told = []
        if entry.version == STOPS[-1]:
            break
    assert site.table(here.id).version == sum(stop <= match.version for stop in STOPS) > 0
