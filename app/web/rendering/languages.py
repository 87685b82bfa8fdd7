"""The languages on offer, and which one a browser wants."""

from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.web.rendering.folders import LOCALES

MOST_WISHES = 20


@dataclass(frozen=True, eq=False)
class Language:
    tag: str  # as in <html lang>
    locale: Locale
    messages: NullTranslations


SOURCE = Language("en", Locale("en", "GB"), NullTranslations())


def read_language(po_file: Path) -> Language:
    """Compiles the catalogue in memory, so that adding a language needs no build step."""
    with po_file.open("rb") as source:
        catalogue = read_po(source)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return Language(po_file.stem.replace("_", "-"), Locale.parse(po_file.stem), GNUTranslations(compiled))


@cache
def languages() -> dict[str, Language]:
    """English, and one for each file such as `pl.po`, by tag in lower case."""
    found = [SOURCE, *map(read_language, sorted(LOCALES.glob("*.po")))]
    return {language.tag.lower(): language for language in found}


def language_for(accept_language: str) -> Language:
    wishes = [_wish(part) for part in accept_language.split(",", MOST_WISHES)[:MOST_WISHES]]
    for tag, quality in sorted(wishes, key=lambda wish: -wish[1]):
        language = languages().get(tag) or languages().get(tag.partition("-")[0])
        if language and quality > 0:
            return language
    return SOURCE


def _wish(part: str) -> tuple[str, float]:
    tag, _semicolon, weight = part.lower().partition(";")
    try:
        quality = float(weight.strip().removeprefix("q=") or 1)
    except ValueError:
        quality = 0
    return tag.strip(), quality
