"""A campaign's battles are fought at ordinary tables. It opens them, and reads their results."""

from dataclasses import replace

from app.addons.afterglow.campaigns.campaign import Campaign
from app.games.afterglow.campaign.battle import Report, additions, faction_id, report
from app.games.afterglow.campaign.run import Battle
from app.games.afterglow.definition import DEFINITION
from app.games.afterglow.game import Afterglow
from app.kernel import Setup, _
from app.kernel.events import Conceded
from app.services import REFEREE, WATCH, Access, Hall, NotFound, Table, tables
from app.services.table import Seat
from app.services.tokens import new_token


async def table_for(hall: Hall, campaign: Campaign, battle: Battle) -> Table:
    """Under way, and not yet stored."""
    bands = [campaign.band(player) for player in battle.players]
    pack = DEFINITION.with_additions(campaign.pack, additions(campaign.content, bands))
    setup = Setup(len(bands), {"scenario": battle.scenario, "rules": campaign.progress.rules})
    table = await tables.draft(hall, DEFINITION, setup, pack=pack)
    for number, player in enumerate(battle.players):
        seat = _seat(campaign, number, player)
        table = table.with_seat(seat, new_token() if seat.taken else None)
    return tables.begun(replace(table, name=campaign.name).with_night(campaign=campaign.path))


def reports_of(table: Table) -> list[Report]:
    """By seat, for a finished table."""
    match = table.started()
    assert match.result is not None
    assert isinstance(match.game, Afterglow)
    conceder = 1 - match.result.winners[0] if isinstance(match.result.reason, Conceded) else None
    return [report(match.game, seat.number, conceder) for seat in table.seats]


async def links_to(hall: Hall, campaign: Campaign, keeper: str, table_id: str) -> Access:
    """A player gets their seat, the organiser the referee's link too, and anyone else may watch."""
    battle = next((battle for battle in campaign.run.battles if battle.table == table_id), None)
    if battle is None:
        raise NotFound(_("This campaign has no such battle."))
    table, player = await hall.table(table_id), campaign.player_of(keeper)
    seat = table.seats[battle.players.index(player)] if player is not None and player in battle.players else None
    roles = [seat.role] if seat and seat.taken else [WATCH]
    # Only at a host's seat does the table know that its referee is playing, and ask for the opponent's consent.
    if player is not None and player == campaign.organiser and (seat is None or seat.host):
        roles.append(REFEREE)
    return Access.to(table, *roles)


def _seat(campaign: Campaign, number: int, player: int) -> Seat:
    return Seat(
        number,
        campaign.name_of(player),
        faction_id(number),
        bot="standard" if campaign.is_bot(player) else None,
        taken=bool(campaign.keepers_of(player)),
        host=player == campaign.organiser,
        member=campaign.member_of(player),
    )
