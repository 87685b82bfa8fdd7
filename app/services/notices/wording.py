"""What a notice says: the member, the game and the table. It holds no private link and nothing of the play."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeAlias

from app.kernel import Words, _
from app.services.notices.post import Letter

# Puts words into the language with this tag.
Say: TypeAlias = Callable[[str, Words], str]

HARMLESS_MARKS = "-,.'’?"
DOT_IN_A_WORD = re.compile(r"\.(?=\S)")


def defused(text: str) -> str:
    """A person's text as bare words, which no chat service reads as a mention, a link, a command or markup.

    Each service escapes in its own way, and some in none, so this keeps what is safe in all and drops the rest.
    """
    kept = "".join(each if _harmless(each) else " " for each in unicodedata.normalize("NFKC", text))
    return " ".join(DOT_IN_A_WORD.sub(". ", kept).split()).lstrip("-") or "?"


def turn_notice(say: Say, language: str, member: str, game: Words, table: str | None, address: str) -> Letter:
    who = defused(member)
    if table:
        line = _("It is your move, {who}, at the table “{table}”.", who=who, table=defused(table))
    else:
        line = _("It is your move, {who}.", who=who)
    return Letter(say(language, _("Your move in {game}", game=game)), f"{say(language, line)}\n{address}")


def trial_notice(say: Say, language: str, member: str, address: str) -> Letter:
    line = _("This is a test for {who}. Turn notices will arrive like this one.", who=defused(member))
    return Letter(say(language, _("A test of turn notices")), f"{say(language, line)}\n{address}")


def _harmless(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in "LMN" or category == "So" or character in HARMLESS_MARKS
