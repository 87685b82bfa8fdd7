"""What the database says of itself."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.db.postgresql import Lock

_POSTGRESQL = f"""
SELECT split_part(current_setting('server_version'), ' ', 1), pg_database_size(current_database()), count(*)
FROM pg_locks JOIN pg_database ON pg_database.oid = database AND datname = current_database()
WHERE locktype = 'advisory' AND (classid::bigint << 32) + objid::bigint = {Lock.SERVING:d}
"""
_SQLITE = "SELECT sqlite_version(), page_count * page_size, 1 FROM pragma_page_count, pragma_page_size"


@dataclass(frozen=True, slots=True)
class Facts:
    kind: str
    version: str
    size: int  # in bytes
    servers: int  # processes that serve from it, on all nodes


def read(session: Session) -> Facts:
    connection = session.connection()
    kind, query = ("SQLite", _SQLITE) if connection.dialect.name == "sqlite" else ("PostgreSQL", _POSTGRESQL)
    return Facts(kind, *connection.exec_driver_sql(query).one())
