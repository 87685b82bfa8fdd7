"""What the database says of the whole server. It is read on asking, so it costs a move nothing."""

from collections import Counter
from dataclasses import dataclass

from app.db import bot_turns, tallies
from app.services.hall import Hall
from app.services.table import now


@dataclass(frozen=True)
class Vitals:
    tables: dict[tuple[str, str], int]  # by game and status
    moves: Counter[str]  # by game
    bot_delay: float  # the seconds by which the longest-waiting bot or clock is overdue


async def read_vitals(hall: Hall) -> Vitals:
    rows = await hall.database.read(tallies.tables_and_moves)
    due = await hall.database.read(bot_turns.next_due)
    moves = Counter[str]()
    for game, _status, _tables, made in rows:
        moves[game] += made
    tables = {(game, status): count for game, status, count, _made in rows}
    return Vitals(tables, moves, max((now() - due).total_seconds(), 0) if due else 0)
