"""Why a service refuses. Like the kernel's refusals, each has `words` for the player and has changed nothing."""

from app.kernel import Refusal, Words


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
    def __init__(self, words: Words, rule: str = "", *, retry_after: float = 60) -> None:
        super().__init__(words, rule)
        self.retry_after = retry_after  # in seconds


class RuleFailed(Refusal):
    """A rule threw. The game is as it was, and the table's `fault` is set."""
