"""What people type into one cell."""

import math
import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from app.services.limits import DIRECTION_OVERRIDES

LONGEST_QUOTED = 40
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
INVISIBLE = "\ufeff\u200b\ufffe\uffff"
UNIT = r"""(?:["”“]|''|′′|in\.?|inch|inches|cal[aei]?|дюйм\w*|mm|мм|pts?\.?|points?|pkt\.?|очк\w*)"""
NUMBER = re.compile(rf"([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?) ?{UNIT}?", re.IGNORECASE)
THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
YES = {"yes", "y", "true", "1", "x", "✓", "✔", "tak", "t", "prawda", "да", "истина"}
NO = {"no", "n", "false", "0", "-", "–", "—", "nie", "fałsz", "falsz", "нет", "ложь"}


def tidy(text: str) -> str:
    """One line of visible text, without stray spaces."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", "".join(filter(_shown, COLOUR_CODE.sub("", text))))
    return " ".join(text.split())


def _shown(character: str) -> bool:
    if character in INVISIBLE or unicodedata.bidirectional(character) in DIRECTION_OVERRIDES:
        return False
    return character.isspace() or unicodedata.category(character) not in ("Cc", "Cs")


def key(text: str) -> str:
    """What is left of a name without its letter case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))))


def closest(text: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    """The name that was probably meant."""
    known = {key(name): name for name in reversed(list(names))}
    return next((known[match] for match in get_close_matches(key(text)[:100], known, 1, likeness)), None)


def quoted(text: str) -> str:
    """Short enough to repeat in a message."""
    return text if len(text) <= LONGEST_QUOTED else f"{text[:LONGEST_QUOTED]}…"


def number(text: str) -> float | None:
    """With a decimal point or comma, and perhaps a unit. None for “1,000”, which could be a thousand or one."""
    match = NUMBER.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-")) if len(text) < 50 else None
    if not match or THOUSANDS_OR_DECIMAL.fullmatch(match[1]):
        return None
    value = float(match[1].replace(",", "."))
    return value if math.isfinite(value) else None


def yes_or_no(text: str) -> bool | None:
    word = unicodedata.normalize("NFKC", text).casefold().rstrip(".")
    return True if word in YES else False if word in NO else None
