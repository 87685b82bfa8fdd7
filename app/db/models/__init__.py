"""The schema, a module for each topic. Change it together with a new file in `migrations/versions/`."""

from app.db.models.base import Moment, Row
from app.db.models.tables import (
    BotTurnRow,
    KeyRow,
    KnockRow,
    LinkRow,
    MessageRow,
    MoveRow,
    PackRow,
    PairingRow,
    SeatRow,
    TableRow,
    VisitRow,
)

__all__ = [
    "BotTurnRow",
    "KeyRow",
    "KnockRow",
    "LinkRow",
    "MessageRow",
    "Moment",
    "MoveRow",
    "PackRow",
    "PairingRow",
    "Row",
    "SeatRow",
    "TableRow",
    "VisitRow",
]
