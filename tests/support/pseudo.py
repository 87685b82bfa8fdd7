"""A pseudo-language, to find words that bypass Babel.

    def test_the_page_is_translated(client, monkeypatch):
        headers = pseudo.install(monkeypatch)
        assert pseudo.untranslated(client.get("/", headers=headers).text) == []

It respells every extracted message, and all pack content, in Greek letters. So any Latin word left on a page was never
marked, or was marked where extraction cannot see it. Give players and tables names that are not Latin.
"""

import re
import string
from functools import cache
from html.parser import HTMLParser

from babel.messages.catalog import Catalog

from app.locales import sources
from app.web.rendering.languages import Language, compiled, languages

TAG = "el"
GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
RESPELL = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
READ_ALOUD = ("alt", "aria-label", "placeholder", "title")
PROPER_NAMES = ("Doomtrack", "Apprise", "SQLite", "Dungeondraft", "DungeonFog", "Universal", "Shift")
NOT_WORDS = re.compile(r"(?<!\w)\.\w+|WebP|PostgreSQL|doomtrack \w+( --\w+)?")  # file endings, formats and commands
VOID = ("br", "hr", "img", "input", "link", "meta")


def respell(text):
    return re.sub(r"\{\w+\}|[A-Za-z]+", lambda word: word[0] if "{" in word[0] else word[0].translate(RESPELL), text)


class _EveryText(Language):
    def content(self, text):
        return text.translate(RESPELL)


@cache
def language():
    catalogue = Catalog(TAG)
    for source in sources.messages():
        forms = tuple(map(respell, source.id)) if source.plural else respell(source.text)
        catalogue.add(source.id, forms, context=source.context)
    return _EveryText(**vars(compiled(TAG, [catalogue], {})))


def install(monkeypatch):
    """Offers the language until the test ends, and returns the headers that ask for it."""
    monkeypatch.setitem(languages(), TAG, language)
    return {"Accept-Language": TAG}


def untranslated(html, allowed=()):
    """The Latin words that a reader meets. Codes in capitals and anything under translate="no" do not count."""
    reader = _Reader()
    reader.feed(html)
    words = re.findall(r"[A-Za-z]*[a-z]{2,}", NOT_WORDS.sub("", " ".join(reader.read)))
    return [word for word in words if word not in (*PROPER_NAMES, *allowed)]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.read = []
        self.exempt = [False]

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.read += [attributes[name] for name in READ_ALOUD if attributes.get(name)]
        if tag not in VOID:
            self.exempt.append(self.exempt[-1] or tag in ("script", "code") or attributes.get("translate") == "no")

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.exempt.pop()

    def handle_data(self, data):
        if not self.exempt[-1]:
            self.read.append(data)
