"""One use case a function, in modules by topic: `tables`, `lobby`, `seats`, `play`, `chat`, `log` and `listings`.

Each takes the `Hall`, and an `Access` where it matters who asks. Each refuses with a `Refusal`, having changed nothing.
"""

from app.db.feed import Subscription
from app.services.access import Access
from app.services.errors import BadInput, Conflict, NotAllowed, NotFound, RuleFailed, TooMany, UnknownToken
from app.services.events import Person, Said, Signal
from app.services.hall import Hall
from app.services.settings import Settings
from app.services.table import REFEREE, SCREEN, WATCH, Fault, Knock, Message, Seat, Status, Table, seat_role

__all__ = [
    "REFEREE",
    "SCREEN",
    "WATCH",
    "Access",
    "BadInput",
    "Conflict",
    "Fault",
    "Hall",
    "Knock",
    "Message",
    "NotAllowed",
    "NotFound",
    "Person",
    "RuleFailed",
    "Said",
    "Seat",
    "Settings",
    "Signal",
    "Status",
    "Subscription",
    "Table",
    "TooMany",
    "UnknownToken",
    "seat_role",
]
