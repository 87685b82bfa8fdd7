"""How `doomtrack check` opens a campaign."""

from sqlalchemy.orm import Session

from app.addons.afterglow.campaigns import store
from app.addons.afterglow.campaigns.models import CampaignRow
from app.db.models import TableRow
from app.games.afterglow.definition import DEFINITION
from app.services.backups.stored import Stored, Unsound


def _check(session: Session, id: str) -> None:
    campaign = store.read(session, id)
    DEFINITION.content(campaign.pack)
    for battle in campaign.run.battles:
        if battle.table and session.get(TableRow, battle.table) is None:
            raise Unsound(f"The table {battle.table} of one of its battles is missing.")


STORED = Stored("campaign", CampaignRow.id, _check)
