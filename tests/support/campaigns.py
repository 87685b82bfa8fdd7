"""A campaign for tests, played through its pages' forms."""

from dataclasses import dataclass

from app.addons.afterglow.campaigns import course
from app.addons.afterglow.campaigns.campaign import PATH
from app.games.afterglow.rules.scoring import BattleEnded
from app.games.afterglow.state import Score, Status
from tests.support.pages import field_on
from tests.support.server import Site, stage

FORM = {"title": "Ash Road", "rounds": 3, "rules": "basic", "name": "Ola", "band": "wardens"}


async def end_battle(hall, table_id, vp, wiped_out=None):
    """The battle ends with these points by seat, and every model of the seat `wiped_out` killed."""
    match = (await hall.table(table_id)).copy_of_match()
    game = match.game
    for seat, points in enumerate(vp):
        game.side(seat).scores.append(Score(1, game.scenario.label, points))
    for model in game.models_of(wiped_out) if wiped_out is not None else ():
        model.status = Status.DEAD
    winner = vp.index(max(vp))
    game.end(BattleEnded(game.band(winner), max(vp), min(vp)), [winner])
    match.settle()
    await stage(hall, table_id, match)


@dataclass
class Campaigning:
    organiser: Site
    path: str

    @classmethod
    def founded_by(cls, site, **fields):
        response = site.post(f"{PATH}/new", data=FORM | fields)
        assert response.status_code == 200, response.text
        return cls(site, response.url.path)

    @property
    def id(self):
        return self.path.rpartition("/")[2]

    @property
    def now(self):
        return self.organiser.call(course.current, self.id)

    def link(self, field, by=None):
        return field_on((by or self.organiser).get(self.path), field)

    def guest(self, name="Lev", band="choir", browser=None):
        browser = browser or self.organiser.another_browser()
        response = browser.post(self.link("invitation"), data={"name": name, "band": band})
        assert response.status_code == 200, response.text
        return browser

    def do(self, route, by=None, **fields):
        return (by or self.organiser).post(f"{self.path}/{route}", data=fields)

    def begin(self, *guests):
        """The next round."""
        round = self.now.run.round + 1
        for browser in (self.organiser, *guests):
            assert self.do("ready", browser, round=round).status_code == 200

    def table(self, player=0):
        return self.organiser.table(self.now.run.battle_of(player).table)

    def seat(self, player=0):
        return self.now.run.battle_of(player).players.index(player)

    def win(self, player=0, wiping_out=False):
        """By 6 VP to 1. Nobody has looked at the campaign since."""
        seat = self.seat(player)
        vp = (1, 6) if seat else (6, 1)
        self.organiser.call(end_battle, self.table(player).id, vp, 1 - seat if wiping_out else None)

    def deal(self, offer, player=0, by=None, **fields):
        fields = {"dealings": self.now.players[player].dealings} | fields
        return self.do(f"bands/{player}", by, offer=offer, **fields)
