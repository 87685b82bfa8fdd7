"""The kernel's words in a reader's language, as plain text or as HTML."""

import re
from typing import cast

from babel.lists import format_list
from markupsafe import Markup, escape

from app.kernel import Name, Quote, Sentence, Text, Voice, Words
from app.kernel.words import Joint, Nickname
from app.web.rendering.languages import Language

FIRST_LETTER = re.compile(r"^((?:<[^>]*>)*)(.)")
FULL_STOP = re.compile(r"[.!?](?:<[^>]*>)*$")


class PlainVoice(Voice):
    def __init__(self, language: Language) -> None:
        self.language = language
        self._fixed: dict[tuple[str, str | None], str] = {}

    def say(self, words: Words) -> str:
        """Most messages have no values, and so always read the same."""
        if not isinstance(words, Text) or words.values:
            return super().say(words)
        if (key := (words.source, words.context)) not in self._fixed:
            self._fixed[key] = super().say(words)
        return self._fixed[key]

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
        if joint in ("and", "or"):
            return format_list(items, "or" if joint == "or" else "standard", self.language.locale)
        return super().join(items, joint)


class HtmlVoice(PlainVoice):
    """Escapes everything, translations included. Only a value that is already Markup passes as it is."""

    def markup(self, words: Words) -> Markup:
        return Markup(self.say(words))

    def say(self, words: Words) -> str:
        if not isinstance(words, Sentence):
            return super().say(words)
        clause = FIRST_LETTER.sub(lambda start: start[1] + start[2].upper(), self.say(words.clause))
        return clause if FULL_STOP.search(clause) else f"{clause}."

    def template(self, text: Text) -> str:
        return self.literal(super().template(text))

    def name(self, name: Name) -> str:
        seat = "" if name.seat is None else f' data-seat="{name.seat}"'
        ref = f' data-inspect="{escape(name.ref)}"' if name.ref else ""
        return f'<b class="name"{seat}{ref}>{escape(super().name(name))}</b>'

    def quote(self, quote: Quote) -> str:
        return self.literal(super().quote(quote))

    def literal(self, value: str | int) -> str:
        # A plain str, since Markup would escape its arguments a second time when formatted.
        return str(escape(value))
