import asyncio
from random import Random

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext

from app.db.compression import compress, decompress
from app.db.database import Database
from app.db.feed import MOST_SIGNALS, Feed
from app.db.migrate import MIGRATIONS, migrate
from app.db.schema import metadata


@pytest.fixture
def connection(tmp_path, database_url):
    database = Database(database_url or f"sqlite:///{tmp_path}/test.sqlite3")
    migrate(database)
    migrate(database)
    with database.engine.connect() as connection:
        yield connection
    database.close()


def test_the_migrations_build_what_the_models_describe(connection):
    assert compare_metadata(MigrationContext.configure(connection), metadata()) == []


@pytest.mark.parametrize("database_url", [None])
def test_sqlite_syncs_each_commit_to_its_log_and_checks_foreign_keys(connection):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    assert [connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() for pragma in pragmas] == ["wal", 2, 1]


def test_a_large_snapshot_costs_only_its_difference():
    base = Random(1).randbytes(40_000).hex().encode()
    changed = base[:500] + b"moved" + base[500:]
    stored = compress(changed, base)
    assert decompress(stored, base) == changed
    assert len(stored) < 200


def test_a_stalled_follower_keeps_only_the_newest_signals_of_its_own_table():
    feed = Feed()
    with feed.subscribe("ours") as stalled:
        for signal in range(1000):
            feed.publish("ours", signal)
        feed.publish("theirs", "other")
        assert asyncio.run(stalled.wait()) == list(range(1000 - MOST_SIGNALS, 1000))


def test_a_table_from_before_game_nights_gains_their_columns(tmp_path):
    database, config = Database(f"sqlite:///{tmp_path}/old.sqlite3"), Config()
    config.set_main_option("script_location", str(MIGRATIONS))
    with database.writing_engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        connection.exec_driver_sql("INSERT INTO packs VALUES ('p', 'dig', 1, x'')")
        connection.exec_driver_sql(
            "INSERT INTO tables VALUES ('t', 'C', 'dig', 'p', '{}', NULL, 'lobby', NULL, 0, NULL, NULL, '', '')"
        )
        connection.exec_driver_sql("INSERT INTO seats VALUES ('t', 0, 'Ann', NULL, NULL, 1)")
    migrate(database)
    with database.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT name, host, lent_to FROM seats").all() == [("Ann", 0, None)]
    database.close()
