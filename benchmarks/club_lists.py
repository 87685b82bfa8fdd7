"""How long the club's pages take among 10,000 stored tables and 200 members.

    PYTHONPATH=. python benchmarks/club_lists.py

The reader has played in 500 of the games, and 10 more wait for them. Those ten are real, and the others are only the
rows that lists read. Each figure is the median CPU time of 5 requests, on SQLite.
"""

from collections import defaultdict
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from app.db.models import SeatRow, TableRow
from app.db.models.club_pages import PlacingRow, RatingRow, ResultRow
from app.services.club.ladders import ladder_games
from app.services.table import now
from tests.support.club import signed_in
from tests.support.club_life import started
from tests.support.server import open_site

TABLES, MEMBERS = 10_000, 200


def fill(session: Session, games: list[str], reader: str, others: list[str]) -> None:
    random, rows = Random(1), defaultdict(list)
    real = session.execute(select(TableRow.__table__).limit(1)).mappings().one()
    for number in range(TABLES):
        id, game, at = f"{number:012x}", random.choice(games), now() - timedelta(hours=number)
        status = {1: "lobby", 2: "playing"}.get(number % 20, "finished")
        rows[TableRow].append({**real, "id": id, "code": id, "game": game, "status": status, "created_at": at})
        players = [reader if number % 20 == 0 else random.choice(others[::2]), random.choice(others[1::2])]
        for seat, member in enumerate(players):
            taken = status != "lobby" or seat == 0
            rows[SeatRow].append({"table_id": id, "number": seat, "name": "Someone", "taken": taken, "member": member})
        if status == "finished":
            rows[ResultRow].append({"table_id": id, "game": game, "finished_at": at})
            rows[PlacingRow] += [{"table_id": id, "seat": n, "outcome": o} for n, o in enumerate(("won", "lost"))]
    figures = {"mu": 25, "sigma": 2, "won": 15, "drew": 0, "lost": 15}
    rows[RatingRow] = [
        {"game": game, "keeper": member, "points": random.randrange(2000), **figures}
        for game in games
        for member in others
    ]
    for model, values in rows.items():
        session.execute(insert(model), values)


def main() -> None:
    with TemporaryDirectory() as folder, open_site(Path(folder), (), club=True) as site:
        reader, *others = (signed_in(site, f"Member {number}") for number in range(MEMBERS))
        game, member = ladder_games(site.hall)[0].id, reader.member.id
        for other in others[:10]:
            started(reader, other, game=game)
        site.call(lambda hall: hall.database.write(fill, [*hall.games], member, [other.member.id for other in others]))
        pages = ("", "/tables", "/games", "/games?page=300", f"/games?game={game}", "/members", f"/members/{member}")
        for path in (*pages, f"/ladders/{game}", "/games.csv"):
            times = []
            for _ in range(5):
                start = process_time()
                reader.get(f"/club{path}").raise_for_status()
                times.append(process_time() - start)
            print(f"{median(times) * 1000:6.0f} ms  /club{path}", flush=True)


if __name__ == "__main__":
    main()
