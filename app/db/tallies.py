"""Queries that count, for the server's metrics."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.models import TableRow


def tables_and_moves(session: Session) -> list[tuple[str, str, int, int]]:
    """For each game and status, its tables and their moves. A table's version only rises, by one a move."""
    moves = func.coalesce(func.sum(TableRow.version), 0)
    query = select(TableRow.game, TableRow.status, func.count(), moves).group_by(TableRow.game, TableRow.status)
    return [(game, status, tables, int(made)) for game, status, tables, made in session.execute(query)]
