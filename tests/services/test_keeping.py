"""Nothing is deleted unless a person asks."""

from datetime import timedelta

from sqlalchemy import func, select

from app.db.models import Moment
from app.db.schema import metadata
from app.services import tables
from app.services.backups import schedule
from app.services.table import now
from tests.support.api import Client
from tests.support.digs import TWISTS
from tests.support.server import open_site, wait_until


def backdate(session, moment):
    for table in metadata().tables.values():
        for column in table.columns:
            if isinstance(column.type, Moment):
                session.execute(table.update().where(column.is_not(None)).values({column.name: moment}))


def row_counts(session):
    return {name: session.scalar(select(func.count()).select_from(table)) for name, table in metadata().tables.items()}


def test_tables_untouched_for_ten_years_are_all_there_after_the_servers_chores(tmp_path, monkeypatch):
    monkeypatch.setattr(schedule, "LOOK_EVERY", 0.01)
    with open_site(tmp_path, TWISTS, backup_hours=0) as site:
        site.call(tables.create_lobby, "dig", 2)
        miner = Client(site, "mine", 1)
        miner.move(0, "pace")
        site.call(lambda hall: hall.database.write(backdate, now() - timedelta(days=3653)))
        before = site.call(lambda hall: hall.database.read(row_counts))

    with open_site(tmp_path, TWISTS) as site:
        wait_until(lambda: list(tmp_path.glob("backups/*-scheduled.zip")))
        site.call(tables.create_lobby, "dig", 2)
        after = site.call(lambda hall: hall.database.read(row_counts))
        assert after["tables"] == before["tables"] + 1 == 3
        assert [name for name in before if after[name] < before[name]] == []
        miner.site = site
        assert miner.move(0, "pace").json()["view"]["gold"] == [2]
