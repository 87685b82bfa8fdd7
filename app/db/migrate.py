"""Brings a database up to this release's schema."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from app.db.database import Database

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folder inside the package; a checkout keeps it at the root.
MIGRATIONS = PACKAGE / "migrations" if (PACKAGE / "migrations").is_dir() else PACKAGE.parent / "migrations"


class NewerDatabase(Exception):
    """A later release has changed the schema."""


def migrate(database: Database, first: Callable[[], object] = lambda: None) -> None:
    """All or nothing, and once, however many nodes start together. `first` runs before any data is changed."""
    with database.rebuilding() as connection:
        schema = known_schema_of(connection)
        if schema == newest_schema():
            return
        if schema is not None:
            database.require_no_server(connection)
            first()
        upgrade(connection)


def upgrade(connection: Connection, schema: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, schema)


def schema_of(connection: Connection) -> str | None:
    """The number of the last migration made, or None for an empty database."""
    return MigrationContext.configure(connection).get_current_revision()


def known_schema_of(connection: Connection) -> str | None:
    if (schema := schema_of(connection)) not in (None, *known_schemas()):
        raise NewerDatabase
    return schema


def newest_schema() -> str:
    return known_schemas()[0]


@cache
def known_schemas() -> tuple[str, ...]:
    """Newest first."""
    return tuple(script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions())


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
