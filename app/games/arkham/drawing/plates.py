"""Name plates, sized without a browser to measure the text."""

from dataclasses import dataclass
from textwrap import wrap

NARROW = "ijlłftrI.’ -"
WIDE = "mwMWжмфшщыюЖМФШЩЮ"


@dataclass(frozen=True, slots=True)
class Plate:
    lines: list[str]
    width: int


def plate(text: str, size: float, longest_line: int = 40) -> Plate:
    lines = wrap(text, longest_line, break_long_words=False)
    return Plate(lines, round(max(sum(map(_ems, line)) for line in lines) * size))


def _ems(letter: str) -> float:
    if letter in NARROW:
        return 0.33
    if letter in WIDE:
        return 0.9
    return 0.7 if letter.isupper() else 0.59
