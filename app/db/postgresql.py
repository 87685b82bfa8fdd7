"""What is particular to PostgreSQL: how to connect, and the locks that its nodes share."""

from enum import IntEnum
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

# So that a server which has vanished is an error within seconds. The URL may say otherwise.
CONNECTION_DEFAULTS = {
    "application_name": "doomtrack",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
SESSION_SETTINGS = (
    "SET timezone = 'UTC'",
    "SET idle_in_transaction_session_timeout = '60s'",  # a frozen node must not keep its locks
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
)
DEADLOCK = "40P01"


class Lock(IntEnum):
    """Advisory locks. Nodes of different releases must agree on these numbers."""

    MIGRATING = 0x646F6F6D_01
    WRITING = 0x646F6F6D_02
    SERVING = 0x646F6F6D_03  # every running node shares it


def engine_for(url: URL, connections: int) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**CONNECTION_DEFAULTS, **url.query})
    engine = create_engine(url, hide_parameters=True, pool_size=connections, isolation_level="READ COMMITTED")
    event.listen(engine, "connect", _prepare)
    return engine


def hold(connection: Connection, lock: Lock) -> None:
    """Wait for the lock, and keep it until the transaction ends."""
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({lock:d})")


def _prepare(connection: Any, _record: object) -> None:
    connection.execute("; ".join(SESSION_SETTINGS))
    connection.commit()
