"""Why the kernel refuses. A refusal changes nothing; after a RuleFault, reload the last save."""

from typing import Any

from app.kernel.words import ENGLISH, Words


class Refusal(Exception):
    def __init__(self, words: Words, rule: str = "") -> None:
        super().__init__(ENGLISH.say(words))
        self.words = words
        self.rule = rule

    def __reduce__(self) -> tuple[type["Refusal"], tuple[Words, str]]:
        """So that one raised in another process arrives with its words still untranslated."""
        return type(self), (self.words, self.rule)


class StalePrompt(Refusal):
    """The prompt was answered already, or was never this seat's."""


class IllegalAnswer(Refusal):
    """The option is unknown or barred, or its input is wrong."""


class BadSetup(Refusal):
    """The game cannot start with these players, options or characters."""


class CannotUndo(Refusal):
    pass


class BadCorrection(Refusal):
    """A correction is unknown, has a wrong value, or cannot be made now."""


class Unplayable(BadCorrection):
    """A correction passed its own checks, but a rule threw when play was tried after it."""


class UnreadableSave(Refusal):
    """A save, journal entry or pack is damaged, or comes from a newer release."""


class BadContent(ValueError):
    """A pack says something that its game cannot read. Pydantic passes on only a ValueError."""

    def __init__(self, words: Words, fix: Words) -> None:
        super().__init__(f"{ENGLISH.say(words)} {ENGLISH.say(fix)}")
        self.words = words
        self.fix = fix

    def __reduce__(self) -> tuple[type["BadContent"], tuple[Words, Words]]:
        return type(self), (self.words, self.fix)


class RuleFault(Exception):
    """A step threw. Pass `step` in `skipping` to give the same answer without it."""

    def __init__(self, step: dict[str, Any], cause: str) -> None:
        super().__init__(f"{step['kind']}: {cause}")
        self.step = step
        self.cause = cause
