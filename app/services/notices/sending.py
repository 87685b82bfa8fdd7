"""Empties the outbox. Every node runs this, and each notice is claimed by one of them."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy.orm import Session

from app.db import notices
from app.db.models import TableRow
from app.db.models.members import MemberRow
from app.db.models.notices import ContactRow, EndpointRow, NoticeRow
from app.services.club.waiting import tables_awaiting
from app.services.hall import Hall
from app.services.notices import endpoints
from app.services.notices.post import NotSent
from app.services.notices.wording import Say, turn_notice
from app.services.table import now

logger = logging.getLogger(__name__)

LOOK_EVERY = 5.0  # seconds
SECONDS_TO_FINISH = 5.0
CLAIM_LASTS = timedelta(minutes=5)  # far longer than a send may take
WHILE_PAUSED = timedelta(minutes=15)
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Errand:
    table: TableRow
    member: MemberRow
    contact: ContactRow
    endpoint: EndpointRow


async def run_notices(hall: Hall, say: Say) -> None:
    """Runs until it is cancelled."""
    while hall.settings.club:
        sending = asyncio.create_task(send_due(hall, say))
        try:
            more = await asyncio.shield(sending)
        except asyncio.CancelledError:
            # A notice that went out must be marked as sent, or it would go out again after the restart.
            await asyncio.wait([sending], timeout=SECONDS_TO_FINISH)
            sending.cancel()
            raise
        except Exception:
            logger.exception("The outbox of turn notices could not be read.")
            more = False
        if not more:
            await asyncio.sleep(LOOK_EVERY)


async def send_due(hall: Hall, say: Say) -> bool:
    """Send a few of the notices that are due. False if there were none."""
    if not await hall.database.read(notices.any_due, now()):
        return False
    claimed = await hall.database.write(notices.claim, now(), now() + CLAIM_LASTS, endpoints.SENT_AT_ONCE)
    await asyncio.gather(*(_send(hall, say, notice) for notice in claimed))
    return bool(claimed)


async def _send(hall: Hall, say: Say, notice: NoticeRow) -> None:
    try:
        errand = await hall.database.read(_errand, notice)
        if errand is None:
            await hall.database.write(notices.settle, notice, None, notice.tries)
        elif errand.table.night and errand.table.night.get("paused_at"):
            await hall.database.write(notices.settle, notice, now() + WHILE_PAUSED, notice.tries)
        else:
            failure = await _deliver(hall, say, errand)
            await hall.database.write(_settle, notice, errand.endpoint, failure)
    except Exception:
        logger.exception("A turn notice for table %s failed, and will be tried again.", notice.table_id)


def _errand(session: Session, notice: NoticeRow) -> Errand | None:
    """None if the wait has just ended, or the member no longer wants to hear of it."""
    current = session.get(NoticeRow, (notice.table_id, notice.keeper))
    if current is None or current.since != notice.since:
        return None
    contact, member = session.get(ContactRow, notice.keeper), session.get(MemberRow, notice.keeper)
    if contact is None or member is None or not tables_awaiting(session, member.id, only=notice.table_id):
        return None
    table, endpoint = session.get_one(TableRow, notice.table_id), session.get_one(EndpointRow, contact.endpoint)
    return Errand(table, member, contact, endpoint)


async def _deliver(hall: Hall, say: Say, errand: Errand) -> NotSent | None:
    table, endpoint, contact = errand.table, errand.endpoint, errand.contact
    name = table.name if endpoint.mail or not table.private else None
    address = f"{endpoints.site_of(hall, endpoint)}/t/{table.id}"  # it opens only for the member, signed in
    letter = turn_notice(say, contact.language, errand.member.name, hall.game(table.game).title, name, address)
    return await endpoints.deliver(hall, endpoint, letter, contact.email)


def _settle(session: Session, notice: NoticeRow, endpoint: EndpointRow, failure: NotSent | None) -> None:
    retry_at = now() + min(FIRST_RETRY * 2 ** min(notice.tries, 16), LONGEST_RETRY)
    notices.settle(session, notice, retry_at if failure else None, notice.tries + 1)
    endpoints.note_outcome(session, endpoint, failure)
