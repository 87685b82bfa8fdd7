"""The kernel's words in a reader's language, as plain text or as HTML."""

import re
from functools import lru_cache
from typing import cast

from babel.lists import format_list
from markupsafe import Markup, escape

from app.kernel import Name, Quote, Text, Voice, Words
from app.kernel.words import Joint, Nickname
from app.web.rendering.compiling import markup
from app.web.rendering.languages import Language

WORDS_KEPT = 2048
FIRST_LETTER = re.compile(r"^((?:<[^>]*>)*)(.)")
FULL_STOP = re.compile(r"[.!?](?:<[^>]*>)*$")


class PlainVoice(Voice):
    def __init__(self, language: Language) -> None:
        self.language = language
        self._templates: dict[tuple[str, str | None], str] = {}

    def say(self, words: Words) -> str:
        """A short way for the commonest of words, since a move has hundreds."""
        if type(words) is not Text or words.plural:
            return super().say(words)
        if (template := self._templates.get(key := (words.source, words.context))) is None:
            template = self._templates[key] = self.template(words)
        return template.format_map(words.values and {key: self.say(value) for key, value in words.values.items()})

    def template(self, text: Text) -> str:
        if text.plural:
            return self.language.messages.ngettext(text.source, text.plural, cast(int, text.values["n"]))
        if text.context:
            return self.language.messages.pgettext(text.context, text.source)
        return self.language.messages.gettext(text.source)

    def name(self, name: Name) -> str:
        return name.text if isinstance(name, Nickname) else self.language.content(name.text)

    def quote(self, quote: Quote) -> str:
        return self.language.content(quote.text)

    def fraction(self, value: float) -> str:
        return super().fraction(value).replace(".", self.language.decimal_mark)

    def join(self, items: list[str], joint: Joint) -> str:
        if joint in ("and", "or") and len(items) > 1:
            return _listed(tuple(items), "or" if joint == "or" else "standard", self.language.locale)
        return super().join(items, joint)


class HtmlVoice(PlainVoice):
    """Escapes everything, translations included. Only a value that is already Markup passes as it is."""

    def markup(self, words: Words) -> Markup:
        return markup(self.say(words))

    def sentence(self, clause: str) -> str:
        clause = FIRST_LETTER.sub(lambda start: start[1] + start[2].upper(), clause)
        return clause if FULL_STOP.search(clause) else f"{clause}."

    def template(self, text: Text) -> str:
        return self.literal(super().template(text))

    def name(self, name: Name) -> str:
        return _bold(super().name(name), name.ref, name.seat)

    def quote(self, quote: Quote) -> str:
        return self.literal(super().quote(quote))

    def literal(self, value: str | int) -> str:
        # A plain str, since Markup would escape its arguments a second time when formatted.
        return str(value if type(value) is int else escape(value))


_listed = lru_cache(WORDS_KEPT)(format_list)


@lru_cache(WORDS_KEPT, typed=True)
def _bold(text: str, ref: str, seat: int | None) -> str:
    coloured = "" if seat is None else f' data-seat="{seat}"'
    linked = f' data-inspect="{escape(ref)}"' if ref else ""
    return f'<b class="name"{coloured}{linked}>{escape(text)}</b>'
