"""Finds rules by their words or number, and marks up what was found."""

import re
from dataclasses import replace

from markupsafe import Markup, escape

from app.kernel import Chapter, Rule, RuleBook, Text, Voice, _

LONGEST_QUERY = 100
HOUSE_RULING = _("House ruling")


class RuleSearch:
    """One query, in one reader's language. An empty query finds everything."""

    def __init__(self, book: RuleBook, voice: Voice, query: str = "") -> None:
        self.book = book
        self.voice = voice
        self.query = query.strip()[:LONGEST_QUERY]
        self.terms = self.query.casefold().split()
        self.ids = [rule.id for rule in book.rules()]

    def chapters(self) -> list[Chapter]:
        found = [replace(chapter, rules=tuple(filter(self._finds, chapter.rules))) for chapter in self.book.chapters]
        return [chapter for chapter in found if chapter.rules]

    def marked(self, text: Text, book_url: str) -> Markup:
        """The text with the query's words highlighted, and with a link on each rule that it cites."""
        html = Markup()
        for piece in re.split(r"(\b[A-Z]+-\d+\b)", self.voice.say(text)):
            if piece in self.ids:
                html += Markup('<a class="rule" href="{0}#{1}" data-rule="{1}">{1}</a>').format(book_url, piece)
            else:
                html += self._highlighted(piece)
        return html

    def _finds(self, rule: Rule) -> bool:
        if self.query.upper() in self.ids:
            return rule.id == self.query.upper()
        texts = [rule.title, rule.text, *([HOUSE_RULING, rule.house] if rule.house else [])]
        words = " ".join([rule.id, *map(self.voice.say, texts)]).casefold()
        return all(term in words for term in self.terms)

    def _highlighted(self, text: str) -> Markup:
        if not self.terms:
            return escape(text)
        longest_first = sorted(self.terms, key=len, reverse=True)
        pieces = re.split(f"({'|'.join(map(re.escape, longest_first))})", text, flags=re.IGNORECASE)
        return Markup().join(
            Markup("<mark>{}</mark>").format(piece) if index % 2 else piece for index, piece in enumerate(pieces)
        )
