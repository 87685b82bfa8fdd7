"""A run of battles: who meets whom in each round, and the standings. A player is a number, from 0."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.games.afterglow.campaign.aftermath import come_home, sit_out
from app.games.afterglow.campaign.band import Band
from app.games.afterglow.campaign.battle import Report
from app.games.afterglow.campaign.dice import Fortune
from app.games.afterglow.campaign.history import Outcome
from app.games.afterglow.content.pack import Content


@dataclass(slots=True)
class Battle:
    round: int
    players: tuple[int, int]  # by seat
    scenario: str
    table: str = ""  # where it is fought
    outcomes: tuple[Outcome, ...] = ()  # by seat, once it is settled
    vp: tuple[int, ...] = ()


@dataclass(slots=True)
class Standing:
    player: int
    place: int = 1
    points: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    scored: int = 0
    given: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.scored - self.given, self.scored


@dataclass(slots=True)
class Run:
    seed: str = field(repr=False)
    rounds: int
    bands: dict[int, Band] = field(default_factory=dict)  # by player
    round: int = 0  # the latest to have begun
    battles: list[Battle] = field(default_factory=list)
    byes: dict[int, int] = field(default_factory=dict)  # the player who sat out, by round

    @property
    def fortune(self) -> Fortune:
        return Fortune(self.seed)

    @property
    def unsettled(self) -> list[Battle]:
        return [battle for battle in self.battles if not battle.outcomes]

    @property
    def over(self) -> bool:
        return self.round >= self.rounds and not self.unsettled

    def battle_of(self, player: int) -> Battle | None:
        """The one that the player is fighting now."""
        return next((battle for battle in self.unsettled if player in battle.players), None)

    def scenario(self, content: Content, round: int) -> str:
        """The same for every battle of a round. None comes twice until all have come."""
        ids = self.fortune.shuffled("scenarios", [scenario.id for scenario in content.scenarios])
        return ids[(round - 1) % len(ids)]

    def pairings(self, round: int) -> list[tuple[int, int]]:
        """A round robin, by the circle method. With an odd number, each player in turn is left out."""
        circle: list[int | None] = [*self.fortune.shuffled("pairings", sorted(self.bands))]
        fixed, *ring = [None, *circle] if len(circle) % 2 else circle
        turn = (round - 1) % len(ring)
        circle = [fixed, *ring[turn:], *ring[:turn]]
        facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        return [(a, b) if round % 2 else (b, a) for a, b in facing if a is not None and b is not None]

    def enemy_of(self, player: int, round: int) -> int | None:
        return next((sum(pair) - player for pair in self.pairings(round) if player in pair), None)

    def begin_round(self, content: Content) -> list[Battle]:
        self.round += 1
        scenario = self.scenario(content, self.round)
        battles = [Battle(self.round, pair, scenario) for pair in self.pairings(self.round)]
        self.battles += battles
        for player, band in self.bands.items():
            if self.battle_of(player) is None:
                self.byes[self.round], band.round = player, self.round
                sit_out(content, band)
        return battles

    def settle(self, content: Content, battle: Battle, reports: Sequence[Report]) -> None:
        """A battle counts once: settling it again changes nothing."""
        if battle.outcomes:
            return
        battle.outcomes, battle.vp = tuple(each.outcome for each in reports), tuple(each.ours for each in reports)
        for player, report in zip(battle.players, reports, strict=True):
            self.bands[player].round = battle.round
            come_home(content, self.bands[player], report, self.fortune, f"{battle.round}:{player}")

    def standings(self, content: Content) -> list[Standing]:
        """The best first. Players who are level on everything share a place."""
        rules, rows = content.campaign, {player: Standing(player) for player in self.bands}
        for player in self.byes.values():
            rows[player].byes += 1
        for battle in self.battles:
            for seat, outcome in enumerate(battle.outcomes):
                row = rows[battle.players[seat]]
                row.won += outcome == "won"
                row.drawn += outcome == "drew"
                row.lost += outcome in ("lost", "conceded")
                row.scored, row.given = row.scored + battle.vp[seat], row.given + battle.vp[1 - seat]
        for row in rows.values():
            row.points = row.won * rules.points_for_win + row.drawn * rules.points_for_draw
            row.points += row.byes * rules.points_for_bye
        for row in rows.values():
            row.place = 1 + sum(rival.merit > row.merit for rival in rows.values())
        return sorted(rows.values(), key=lambda row: (row.place, row.player))
