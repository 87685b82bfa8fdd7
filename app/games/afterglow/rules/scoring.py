"""AG-9, AG-13: victory points, missions, and the end of the battle."""

from app.games.afterglow.content.scenarios import MarkerKind
from app.games.afterglow.events.battle import BattleEnded, Claimed, MissionJudged, Scored, WipedOut
from app.games.afterglow.game import Afterglow
from app.games.afterglow.state import Phase, Score
from app.kernel import Name, Step


def award(game: Afterglow, seat: int, points: int, source: Name, rule: str) -> None:
    if points:
        side = game.side(seat)
        side.scores.append(Score(game.world.turn, source, points))
        game.tell(Scored(game.band(seat), points, source, side.points), rule)


class ScoreTurn(Step[Afterglow], kind="afterglow.score-turn"):
    """AG-9: the goals that count each turn. Then the battle ends, if this was its last."""

    last: bool

    def run(self, game: Afterglow) -> None:
        world, scenario = game.world, game.scenario
        world.phase, world.activation = Phase.END, None
        for seat in game.seats:
            if not game.standing_units(seat):
                game.tell(WipedOut(game.band(seat)), "AG-9")
        if scenario.claims_last:
            self._stake_claims(game)
        due = [goal for goal in scenario.goals if goal.each_turn_from and goal.each_turn_from <= world.turn]
        for seat in game.seats:
            award(game, seat, sum(goal.points * goal.count.count(game, seat) for goal in due), scenario.label, "AG-9")
        decided = scenario.sudden_death and any(side.points >= scenario.sudden_death for side in world.sides)
        if self.last or decided:
            game.then(EndBattle())

    def _stake_claims(self, game: Afterglow) -> None:
        for marker in game.world.markers.values():
            seat = game.holder(marker)
            if marker.kind == MarkerKind.OBJECTIVE and seat is not None and seat != marker.holder:
                marker.holder = seat
                game.tell(Claimed(game.band(seat), game.marker_name(marker.id)), "AG-9")


class EndBattle(Step[Afterglow], kind="afterglow.end-battle"):
    """AG-9: the last goals and the missions are scored, and more victory points win."""

    def run(self, game: Afterglow) -> None:
        due = [goal for goal in game.scenario.goals if goal.each_turn_from is None]
        game.world.missions_scored = True
        for seat in game.seats:
            points = sum(goal.points * goal.count.count(game, seat) for goal in due)
            award(game, seat, points, game.scenario.label, "AG-9")
            self._judge_missions(game, seat)
        low, high = sorted(game.world.sides, key=lambda side: side.points)
        if low.points == high.points:
            game.end(BattleEnded(None, high.points, low.points), (), "AG-9", draw=True)
        else:
            game.end(BattleEnded(game.band(high.seat), high.points, low.points), [high.seat], "AG-9")

    def _judge_missions(self, game: Afterglow, seat: int) -> None:
        """AG-13: a revealed mission is worth more."""
        side, numbers = game.side(seat), game.numbers
        for mission in (game.content.mission[id] for id in side.missions):
            met = mission.count.count(game, seat) >= mission.at_least
            game.tell(MissionJudged(game.band(seat), mission.label, met), "AG-13")
            if met:
                points = numbers.revealed_mission_points if mission.id in side.revealed else numbers.mission_points
                award(game, seat, points, mission.label, "AG-13")
