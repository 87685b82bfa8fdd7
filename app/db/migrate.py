"""Brings a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.db.database import Database

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folder inside the package; a checkout keeps it at the root.
MIGRATIONS = PACKAGE / "migrations" if (PACKAGE / "migrations").is_dir() else PACKAGE.parent / "migrations"


class NewerDatabase(Exception):
    """A later release has changed the schema."""


def migrate(database: Database) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with database.rebuilding() as connection:
        if MigrationContext.configure(connection).get_current_revision() not in (None, *known):
            raise NewerDatabase
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
