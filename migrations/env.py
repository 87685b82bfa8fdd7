"""Run by `app.db.migrate`, which passes its connection, or by the `alembic` command, which uses the settings."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import Connection

from app.db.database import Database
from app.db.models import Moment
from app.db.schema import metadata
from app.services import Settings


def render_item(kind: str, item: Any, _context: object) -> str | Literal[False]:
    """A migration must not import the models, which move on without it."""
    return "sa.DateTime(timezone=True)" if kind == "type" and isinstance(item, Moment) else False


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata(), render_as_batch=True, render_item=render_item)
    context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    with Database(Settings().database).writing_engine.begin() as own_connection:
        run(own_connection)
