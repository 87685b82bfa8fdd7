"""What the log can say. Units and cards are named, so that an old line needs no lookup."""

from app.games.afterglow.state import Throw
from app.kernel import Words, _, joined


def dice(throw: Throw) -> Words:
    if not throw.faces:
        return _("no dice")
    return _("{faces} at TN {target}", faces=joined((*throw.faces, *throw.extra), "comma"), target=throw.target)
