"""The referee's acts. Each leaves `current` as it was, and gives a new match one version on, with its entry."""

from collections.abc import Mapping
from random import Random
from typing import Any

from app.kernel.bots import play_out, random_bot
from app.kernel.chance import seed_from
from app.kernel.corrections import Secret
from app.kernel.errors import BadCorrection, CannotUndo, IllegalAnswer, RuleFault, Unplayable
from app.kernel.events import Looked, Rewound, Told
from app.kernel.journal import Entry
from app.kernel.match import Match
from app.kernel.saves import copied
from app.kernel.words import Words, _

REHEARSED_ANSWERS = 12


def correct(current: Match, kind: str, values: Mapping[str, Any], by: Words, reason: str) -> tuple[Match, Entry]:
    """Make one of `current.forms()`, run what it triggers, and check that play can go on. Or BadCorrection."""
    match = copied(current)
    try:
        entry = match.correct(kind, values, by, reason)
        if match.result:
            # A finished game shows its seed, so this correction could never be undone.
            raise BadCorrection(_("That would end the game. Only play, or conceding, can do that."))
        _rehearse(copied(match))
    except RuleFault as fault:
        raise Unplayable(_("The game could not go on after that. Try again once this step of play is over.")) from fault
    return match, entry


def _rehearse(match: Match) -> None:
    """A net under each correction's own checks: play on a little, with other dice."""
    match.state.seed = seed_from(match.version)
    for _entry in play_out(match, random_bot(Random(match.version)), REHEARSED_ANSWERS):
        match.view(None)


def look(current: Match, secret_id: str, by: Words, reason: str) -> tuple[Match, Entry, Secret]:
    """Read one of `current.secrets()`. Open prompts keep their ids."""
    secret = next((each for each in current.definition.secrets(current.game) if each.id == secret_id), None)
    if secret is None:
        raise IllegalAnswer(_("This game has no such secret now."))
    match = copied(current)
    match.state.version += 1
    told = Told(Looked(by, secret.label, reason))
    return match, Entry(match.version, "look", told=(told,), barrier=tuple(match.game.seats)), secret


def rewind(current: Match, earlier: Match, by: Words, reason: str) -> tuple[Match, Entry]:
    """Go back to any earlier save, even one on an abandoned line. Its counts come with it, and so do its dice."""
    if current.result:
        raise CannotUndo(_("A finished game cannot be rewound, since its seed is known."))
    if earlier.version >= current.version:
        raise CannotUndo(_("Choose an earlier move to go back to."))
    match = copied(earlier)
    match.state.version = current.version + 1
    for stack in match.state.stacks():
        if stack.steps:
            stack.asked = match.version
    told = Told(Rewound(by, earlier.version, reason))
    entry = Entry(match.version, "rewind", told=(told,), barrier=tuple(match.game.seats), rewinds_to=earlier.version)
    return match, entry
