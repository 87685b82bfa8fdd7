"""A ladder for each game that is not co-operative. `storage.scoring` moves it as games end."""

from dataclasses import dataclass

from sqlalchemy import func, select

from app.db.models.club_pages import RatingRow
from app.db.models.members import MemberRow
from app.kernel import AnyDefinition, _
from app.services.errors import NotFound
from app.services.hall import Hall

SETTLED_AFTER = 5  # games


@dataclass(frozen=True, slots=True)
class Rung:
    place: int  # equal points share one
    member: str
    name: str
    points: int
    won: int
    drew: int
    lost: int
    mu: float
    sigma: float

    @property
    def provisional(self) -> bool:
        return self.won + self.drew + self.lost < SETTLED_AFTER


def ladder_games(hall: Hall) -> list[AnyDefinition]:
    return [game for game in hall.games.values() if not game.co_operative]


async def ladder(hall: Hall, game: AnyDefinition) -> list[Rung]:
    """From the top."""
    if game.co_operative:
        raise NotFound(_("A co-operative game has no ladder."))
    place = func.rank().over(order_by=RatingRow.points.desc())
    figures = RatingRow.points, RatingRow.won, RatingRow.drew, RatingRow.lost, RatingRow.mu, RatingRow.sigma
    query = select(place, MemberRow.id, MemberRow.name, *figures).join(MemberRow, MemberRow.id == RatingRow.keeper)
    query = query.where(RatingRow.game == game.id).order_by(RatingRow.points.desc(), MemberRow.name_key)
    return await hall.database.read(lambda session: [Rung(*row) for row in session.execute(query)])


async def rungs_of(hall: Hall, member: str) -> dict[str, Rung]:
    """By game."""
    ladders = {game.id: await ladder(hall, game) for game in ladder_games(hall)}
    return {game: rung for game, rungs in ladders.items() for rung in rungs if rung.member == member}
