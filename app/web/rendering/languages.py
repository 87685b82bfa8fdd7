"""The languages on offer, and which one a browser wants."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.numbers import get_decimal_symbol
from fastapi.requests import HTTPConnection

from app import locales

LANGUAGE_COOKIE = "doomtrack-language"
MOST_WISHES = 20
NUMBERED = re.compile(r"(.+)( \d+)")  # such as the members of a squad


@dataclass(frozen=True, eq=False)
class Language:
    tag: str  # as in <html lang>
    locale: Locale
    messages: NullTranslations
    texts: Mapping[str, str] = field(default_factory=dict)  # names and prose from content, by their English

    def content(self, text: str) -> str:
        if text not in self.texts and self.texts and (numbered := NUMBERED.fullmatch(text)):
            return self.texts.get(numbered[1], numbered[1]) + numbered[2]
        return self.texts.get(text, text)

    def with_texts(self, texts: Mapping[str, str]) -> "Language":
        return replace(self, texts={**self.texts, **texts})

    @cached_property
    def decimal_mark(self) -> str:
        return get_decimal_symbol(self.locale)


SOURCE = Language("en", Locale("en", "GB"), NullTranslations())


def compiled(tag: str, messages: Iterable[Catalog], texts: Mapping[str, str]) -> Language:
    """Compiles in memory, so that adding a language needs no build step."""
    whole, output = Catalog(tag), BytesIO()
    for catalogue in messages:
        for message in filter(lambda message: message.id, catalogue):
            whole[message.id] = message
    write_mo(output, whole)
    output.seek(0)
    return Language(tag.replace("_", "-"), Locale.parse(tag), GNUTranslations(output), texts)


@cache
def _stored(tag: str) -> Language:
    return compiled(tag, locales.messages(tag), locales.texts(tag))


@cache
def languages() -> dict[str, Callable[[], Language]]:
    """By tag in lower case. Each is read when somebody first asks for it."""
    return {"en": lambda: SOURCE} | {tag.replace("_", "-").lower(): partial(_stored, tag) for tag in locales.tags()}


def language_names() -> dict[str, str]:
    """Each language's name for itself, by tag."""
    return {tag: _own_name(tag) for tag in languages()}


@cache
def _own_name(tag: str) -> str:
    return (Locale.parse(tag, sep="-").get_display_name() or tag).capitalize()


def language_of(connection: HTTPConnection) -> Language:
    """The one that was picked in this browser, or else the one that the browser asks for."""
    picked = languages().get(connection.cookies.get(LANGUAGE_COOKIE, ""))
    return picked() if picked else language_for(connection.headers.get("accept-language", ""))


def language_for(accept_language: str) -> Language:
    wishes = [_wish(part) for part in accept_language.split(",", MOST_WISHES)[:MOST_WISHES]]
    for tag, quality in sorted(wishes, key=lambda wish: -wish[1]):
        language = languages().get(tag) or languages().get(tag.partition("-")[0])
        if language and quality > 0:
            return language()
    return SOURCE


def _wish(part: str) -> tuple[str, float]:
    tag, _semicolon, weight = part.lower().partition(";")
    try:
        quality = float(weight.strip().removeprefix("q=") or 1)
    except ValueError:
        quality = 0
    return tag.strip(), quality
