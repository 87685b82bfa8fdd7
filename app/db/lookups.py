"""Queries that find tables: by code, by link, by the browser that has visited them, or all of them."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.db.models import KeyRow, LinkRow, TableRow, VisitRow


def ping(session: Session) -> None:
    session.execute(select(TableRow.id).limit(1))


def table_with_code(session: Session, code: str) -> str | None:
    return session.scalar(select(TableRow.id).where(TableRow.code == code))


def table_with_link(session: Session, token: str) -> str | None:
    return session.scalar(select(LinkRow.table_id).where(LinkRow.token == token))


def newest_tables(session: Session, skip: int, most: int) -> Sequence[str]:
    return session.scalars(select(TableRow.id).order_by(TableRow.created_at.desc()).offset(skip).limit(most)).all()


def visited_tables(session: Session, keeper: str, archived: bool) -> dict[str, list[str]]:
    """The tokens that a browser has used at each table, the latest table to change first."""
    query = (
        select(LinkRow.table_id, LinkRow.token)
        .join(VisitRow, VisitRow.token == LinkRow.token)
        .join(TableRow, TableRow.id == LinkRow.table_id)
        .where(VisitRow.keeper == keeper, VisitRow.archived == archived)
        .order_by(TableRow.changed_at.desc())
    )
    tokens: dict[str, list[str]] = {}
    for table_id, token in session.execute(query):
        tokens.setdefault(table_id, []).append(token)
    return tokens


def record_visit(session: Session, keeper: str, table_id: str, tokens: Iterable[str]) -> None:
    for token in session.scalars(select(LinkRow.token).where(LinkRow.token.in_(tokens))).all():
        session.merge(VisitRow(keeper=keeper, token=token, archived=False))
    set_archived(session, keeper, table_id, False)


def set_archived(session: Session, keeper: str, table_id: str, archived: bool) -> None:
    at_table = VisitRow.token.in_(select(LinkRow.token).where(LinkRow.table_id == table_id))
    session.execute(update(VisitRow).where(VisitRow.keeper == keeper, at_table).values(archived=archived))


def key(session: Session, name: str, if_new: str) -> str:
    row = session.get(KeyRow, name)
    if row is None:
        session.add(row := KeyRow(name=name, secret=if_new))
    return row.secret
