"""The club's results as CSV. Programs read these files too, so they are the same in any language."""

import asyncio
from collections.abc import Iterator

from app.kernel import AnyDefinition
from app.services.accounts.members import Member
from app.services.club import ladders, results
from app.services.club.paging import Span
from app.services.hall import Hall
from app.services.spreadsheets import write_csv
from app.services.spreadsheets.writing import Cell
from app.services.storage.scoring import Outcome

GAMES_AT_ONCE = 1000
GAME_COLUMNS = ("finished_utc", "game", "table", "table_name", "seat", "player", "kind", "outcome", "change", "unrated")


async def games_csv(hall: Hall, viewer: Member, *, game: str | None = None, member: str | None = None) -> bytes:
    """A row for each seat of each finished game."""
    games: dict[str, results.Finished] = {}  # by id, since a game that ends meanwhile shifts the pages
    number, more = 1, True
    while more:
        page = await results.finished_games(hall, viewer, Span(number, GAMES_AT_ONCE), game=game, member=member)
        games |= {finished.id: finished for finished in page.entries}
        number, more = number + 1, page.more
    return await asyncio.to_thread(
        lambda: write_csv([GAME_COLUMNS, *(row for finished in games.values() for row in _rows(finished))])
    )


async def records_csv(hall: Hall) -> bytes:
    rows: list[tuple[Cell, ...]] = [
        (record.name, game, outcomes.total(), *(outcomes[outcome] for outcome in Outcome))
        for record in await results.records(hall)
        for game, outcomes in sorted(record.games.items())
    ]
    return write_csv([("member", "game", "played", "won", "drew", "lost"), *rows])


async def ladder_csv(hall: Hall, game: AnyDefinition) -> bytes:
    rows: list[tuple[Cell, ...]] = [
        (rung.place, rung.name, rung.points, rung.won, rung.drew, rung.lost, round(rung.mu, 3), round(rung.sigma, 3))
        for rung in await ladders.ladder(hall, game)
    ]
    return write_csv([("place", "member", "points", "won", "drew", "lost", "mu", "sigma"), *rows])


def _rows(finished: results.Finished) -> Iterator[tuple[Cell, ...]]:
    table = f"{finished.finished_at:%Y-%m-%d %H:%M:%S}", finished.game.id, f"t/{finished.id}", finished.name
    for placing in finished.placings:
        seat = placing.seat
        kind = "member" if seat.member else "guest" if seat.taken else "bot"
        yield (*table, seat.number + 1, seat.name, kind, placing.outcome, placing.change, finished.unrated)
