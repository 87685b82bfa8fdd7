"""One use case a function, in modules by topic.

For any game: `tables`, `lobby`, `seats`, `play`, `chat`, `log`, `listings` and `sequels`.
For a game night: `referee`, `consent`, `clocks`, `dice`, `screens`, `replay` and `transfers`.

Each takes the `Hall`, and an `Access` where it matters who asks. Each refuses with a `Refusal`, having changed nothing.
"""

from app.db.database import NotSaved
from app.db.feed import Subscription
from app.services.access import Access
from app.services.errors import (
    BadFile,
    BadInput,
    Conflict,
    NotAllowed,
    NotFound,
    RuleFailed,
    TooLarge,
    TooMany,
    UnknownToken,
)
from app.services.events import Person, Said, Signal
from app.services.hall import Hall
from app.services.settings import Settings
from app.services.table import REFEREE, SCREEN, WATCH, Fault, Knock, Message, Seat, Status, Table, seat_role

__all__ = [
    "REFEREE",
    "SCREEN",
    "WATCH",
    "Access",
    "BadFile",
    "BadInput",
    "Conflict",
    "Fault",
    "Hall",
    "Knock",
    "Message",
    "NotAllowed",
    "NotFound",
    "NotSaved",
    "Person",
    "RuleFailed",
    "Said",
    "Seat",
    "Settings",
    "Signal",
    "Status",
    "Subscription",
    "Table",
    "TooLarge",
    "TooMany",
    "UnknownToken",
    "seat_role",
]
