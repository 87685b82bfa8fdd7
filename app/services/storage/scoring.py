"""Records a game's result and moves the ladder, within the transaction of its last move."""

from collections.abc import Sequence
from enum import StrEnum

from openskill.models import PlackettLuce, PlackettLuceRating
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.models import MessageRow
from app.db.models.club_pages import PlacingRow, RatingRow, ResultRow
from app.db.models.members import MemberRow
from app.kernel import Event
from app.services.events import HandedToBot, Imported, TookSeat
from app.services.table import Table

MODEL = PlackettLuce()
STARTING_POINTS = 1000
POINTS_FOR_SKILL = 20


class Outcome(StrEnum):
    WON = "won"
    DREW = "drew"
    LOST = "lost"


class Unrated(StrEnum):
    CO_OPERATIVE = "co-operative"
    BOT = "bot"
    GUEST = "guest"
    SAME_MEMBER = "same-member"
    CHOSEN_SEED = "chosen-seed"
    IMPORTED = "imported"


def record_result(session: Session, table: Table) -> None:
    result = table.started().result
    assert result is not None
    losing = Outcome.DREW if result.outcome == "draw" else Outcome.LOST
    won = () if result.outcome == "draw" else result.winners
    outcomes = [Outcome.WON if seat.number in won else losing for seat in table.seats]
    unrated = _why_unrated(session, table, outcomes)
    changes = [None] * len(outcomes) if unrated else _rate(session, table, outcomes)
    session.add(ResultRow(table_id=table.id, game=table.definition.id, finished_at=table.changed_at, unrated=unrated))
    session.flush()
    for seat, (outcome, change) in enumerate(zip(outcomes, changes, strict=True)):
        session.add(PlacingRow(table_id=table.id, seat=seat, outcome=outcome, change=change))


def _why_unrated(session: Session, table: Table, outcomes: Sequence[Outcome]) -> Unrated | None:
    """Rewinds, corrections and real dice do not matter: in a duel they take the opponent's consent, or a referee."""
    if table.definition.co_operative:
        return Unrated.CO_OPERATIVE
    if not all(seat.taken for seat in table.seats):
        return Unrated.BOT
    members = {seat.member for seat in table.seats}
    if None in members:
        return Unrated.GUEST
    if len(members) < max(len(table.seats), 2):
        return Unrated.SAME_MEMBER
    if table.chosen_seed is not None:
        return Unrated.CHOSEN_SEED
    events = _events(session, table)
    if any(isinstance(event, Imported) for event in events):
        return Unrated.IMPORTED
    # Handing a lost game to a bot does not spare the loss, but nobody climbs by a bot's play or answers for its start.
    handed: set[int | None] = set()
    for event in events:
        if isinstance(event, HandedToBot):
            handed.add(event.who.seat)
        elif isinstance(event, TookSeat) and event.who.seat not in handed:
            return Unrated.BOT
    if any(outcome is not Outcome.LOST and seat in handed for seat, outcome in enumerate(outcomes)):
        return Unrated.BOT
    # The lock also makes two games of one member, ending at once on two nodes, take turns.
    enrolled = select(MemberRow.id).where(MemberRow.id.in_(members)).order_by(MemberRow.id)
    return None if set(session.scalars(enrolled.with_for_update(key_share=True))) == members else Unrated.GUEST


def _events(session: Session, table: Table) -> list[Event]:
    telling = MessageRow.event["kind"].as_string().in_([each.kind for each in (Imported, HandedToBot, TookSeat)])
    query = select(MessageRow.event).where(MessageRow.table_id == table.id, telling).order_by(MessageRow.number)
    return [Event.from_json(event) for event in session.scalars(query)]


def _rate(session: Session, table: Table, outcomes: Sequence[Outcome]) -> list[int]:
    """How far each seat's points moved."""
    rows = [_rating(session, table.definition.id, str(seat.member)) for seat in table.seats]
    ranks = [float(outcome is Outcome.LOST) for outcome in outcomes]
    rated = MODEL.rate([[MODEL.rating(row.mu, row.sigma)] for row in rows], ranks=ranks)
    changes = []
    for row, outcome, (rating,) in zip(rows, outcomes, rated, strict=True):
        changes.append(_points(rating) - row.points)
        row.mu, row.sigma, row.points = rating.mu, rating.sigma, _points(rating)
        row.won += outcome is Outcome.WON
        row.drew += outcome is Outcome.DREW
        row.lost += outcome is Outcome.LOST
    return changes


def _rating(session: Session, game: str, member: str) -> RatingRow:
    row = session.get(RatingRow, (game, member))
    if row is None:
        new = MODEL.rating()
        row = RatingRow(
            game=game, keeper=member, mu=new.mu, sigma=new.sigma, points=_points(new), won=0, drew=0, lost=0
        )
        session.add(row)
    return row


def _points(rating: PlackettLuceRating) -> int:
    """A cautious estimate of skill, so that one lucky game does not top the ladder."""
    return round(STARTING_POINTS + POINTS_FOR_SKILL * rating.ordinal())
