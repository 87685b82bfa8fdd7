"""Campaigns in the database. A change and the tables that it opens are one transaction, guarded by the revision."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.addons.afterglow.campaigns.campaign import Campaign, Campaigner, Progress
from app.addons.afterglow.campaigns.models import CampaignerRow, CampaignRow
from app.db import lookups
from app.games.afterglow.definition import DEFINITION
from app.kernel import Json, Pack, UnreadableSave, _, adapter
from app.kernel.definition import PACKS_KEPT
from app.kernel.recent import Recent
from app.services import NotFound, Table
from app.services.storage import writing
from app.services.storage.reading import read_pack
from app.services.table import now
from app.services.tokens import well_formed

FORMAT = 1
MOST_LISTED = 50

_packs: Recent[Pack] = Recent(PACKS_KEPT)


def to_json(progress: Progress) -> Json:
    return {"format": FORMAT, **adapter(Progress).dump_python(progress, mode="json")}


def from_json(data: Json) -> Progress:
    if data.get("format", FORMAT) > FORMAT:
        raise UnreadableSave(_("This campaign was saved by a newer release. Upgrade the server to open it."))
    try:
        progress: Progress = adapter(Progress).validate_python({key: data[key] for key in data if key != "format"})
    except ValueError as error:
        # The cause may quote the seed.
        raise UnreadableSave(_("This campaign’s save is damaged. Restore the server from a backup.")) from error
    return progress


def read(session: Session, id: str) -> Campaign:
    row = session.get(CampaignRow, id) if well_formed(id) else None
    if row is None:
        raise NotFound(_("There is no such campaign."))
    pack = _packs.get(row.pack, lambda: read_pack(session, row.pack))
    return Campaign(row.id, row.secret, row.name, pack, from_json(row.data), _people(session, id), row.revision)


def plays_in(session: Session, id: str, keeper: str) -> bool:
    return well_formed(id) and session.get(CampaignerRow, (id, keeper)) is not None


def played_by(session: Session, keeper: str) -> list[Campaign]:
    """The last changed comes first. One that cannot be read hides no other."""
    query = select(CampaignRow.id).join(CampaignerRow).where(CampaignerRow.keeper == keeper)
    found = []
    for id in session.scalars(query.order_by(CampaignRow.changed_at.desc()).limit(MOST_LISTED)).all():
        with suppress(UnreadableSave):
            found.append(read(session, id))
    return found


def insert(session: Session, campaign: Campaign) -> None:
    writing.keep_pack(session, DEFINITION.id, campaign.pack)
    session.add(
        CampaignRow(
            id=campaign.id,
            secret=campaign.secret,
            name=campaign.name,
            pack=campaign.pack.digest,
            data=to_json(campaign.progress),
            revision=campaign.revision,
            changed_at=now(),
        )
    )
    session.flush()
    _write_people(session, campaign)


def write(session: Session, campaign: Campaign, people_read: dict[str, Campaigner], opened: Sequence[Table]) -> None:
    """Or Clash, if it has changed since it was read. Signing in and deleting an account change only its people."""
    guarded = update(CampaignRow).where(CampaignRow.id == campaign.id, CampaignRow.revision == campaign.revision)
    columns = {"data": to_json(campaign.progress), "revision": campaign.revision + 1, "changed_at": now()}
    if session.connection().execute(guarded, columns).rowcount != 1 or _people(session, campaign.id) != people_read:
        raise writing.Clash
    if campaign.people != people_read:
        _write_people(session, campaign)
    for table in opened:
        writing.write(session, None, table, now() if table.bots_to_move else None)
        _list_for_its_players(session, campaign, table)


def _people(session: Session, id: str) -> dict[str, Campaigner]:
    query = select(CampaignerRow.keeper, CampaignerRow.player, CampaignerRow.name)
    rows = session.execute(query.where(CampaignerRow.campaign_id == id).order_by(CampaignerRow.keeper))
    return {keeper: Campaigner(player, name) for keeper, player, name in rows}


def _write_people(session: Session, campaign: Campaign) -> None:
    session.execute(delete(CampaignerRow).where(CampaignerRow.campaign_id == campaign.id))
    for keeper, person in campaign.people.items():
        session.add(CampaignerRow(campaign_id=campaign.id, keeper=keeper, player=person.player, name=person.name))


def _list_for_its_players(session: Session, campaign: Campaign, table: Table) -> None:
    battle = next(battle for battle in campaign.run.battles if battle.table == table.id)
    for seat, player in zip(table.seats, battle.players, strict=True):
        for keeper in campaign.keepers_of(player):
            lookups.record_visit(session, keeper, table.id, [table.links[seat.role]])
