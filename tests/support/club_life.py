"""A club whose members make tables and play at them, without a browser."""

from datetime import timedelta

from sqlalchemy import select

from app.db.models.notices import NoticeRow
from app.services import Access, lobby, play
from app.services.table import now
from tests.support.pages import Lobby


def started(maker, *others, game="duel", **fields):
    """A table in play, with these browsers in its seats."""
    table = Lobby.made_by(maker, maker.member.name, max(2, 1 + len(others)), game, **fields)
    for browser in others:
        name = browser.member.name if hasattr(browser, "member") else "A guest"
        browser.post(table.door(), data={"name": name}).raise_for_status()
    maker.call(lobby.start, Access.to(table.table, "referee"))
    return table


def answer(table, seat, *options):
    for option in options:
        access = Access.to(table.table, table.table.seats[seat].role)
        table.maker.call(play.answer, access, seat, table.table.prompt(seat).id, option)


def concede(table, seat):
    table.maker.call(play.concede, Access.to(table.table, table.table.seats[seat].role), seat)
    return table


def beats(winner, loser, **fields):
    return concede(started(winner, loser, **fields), 1)


def next_week():
    return f"{now() + timedelta(days=7):%Y-%m-%d}"


async def pass_time(hall, minutes):
    """For the outbox."""

    def write(session):
        for notice in session.scalars(select(NoticeRow).where(NoticeRow.due_at.is_not(None))):
            notice.due_at -= timedelta(minutes=minutes)

    await hall.database.write(write)
