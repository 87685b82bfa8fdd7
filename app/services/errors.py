"""Why a service refuses. Like the kernel's refusals, each has `words` for the player and has changed nothing."""

from app.kernel import Refusal


class NotFound(Refusal):
    pass


class UnknownToken(Refusal):
    """No token was shown, or one that opens nothing at this table."""


class NotAllowed(Refusal):
    """The token is good, but not for this."""


class Conflict(Refusal):
    """The table is not, or no longer, in a state for this."""


class BadInput(Refusal):
    pass


class BadFile(BadInput):
    """A table's file is damaged, altered, or from a newer release."""


class TooLarge(Refusal):
    pass


class TooMany(Refusal):
    pass


class RuleFailed(Refusal):
    """A rule threw. The game is as it was, and the table's `fault` is set."""
