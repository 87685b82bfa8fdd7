"""Run by `app.db.migrate`, which passes its connection, or by the `alembic` command, which uses the settings."""

from alembic import context
from sqlalchemy import Connection

from app.db.database import Database
from app.db.models import Row
from app.services import Settings


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=Row.metadata, render_as_batch=True)
    context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    with Database(Settings().database).writing_engine.begin() as own_connection:
        run(own_connection)
