"""A pseudo-language, to find words that bypass Babel.

    def test_the_page_is_translated(client, monkeypatch):
        headers = pseudo.install(monkeypatch)
        assert pseudo.untranslated(client.get("/", headers=headers).text) == []

It respells every extracted message, and all pack content, in Greek letters. So any Latin word left on a page was never
marked, or was marked where extraction cannot see it. Give players and tables names that are not Latin.
"""

import re
import string
from dataclasses import replace
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import write_po

from app.kernel import Name, Quote
from app.web.rendering import HtmlVoice, PlainVoice, languages
from app.web.rendering.languages import read_language

ROOT = Path(__file__).parents[2]
TAG = "el"
GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
RESPELL = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
READ_ALOUD = ("alt", "aria-label", "placeholder", "title")
VOID = ("br", "hr", "img", "input", "link", "meta")


def respell(text):
    return re.sub(r"\{\w+\}|[A-Za-z]+", lambda word: word[0] if "{" in word[0] else word[0].translate(RESPELL), text)


@cache
def extracted():
    """Every message that `pybabel extract` finds, as (file, message)."""
    with (ROOT / "babel.cfg").open() as config:
        methods, options = parse_mapping_cfg(config)

    def holds_source(folder):
        return Path(folder).relative_to(ROOT).parts[0] in ("app", "templates")

    found = extract_from_dir(ROOT, methods, options, directory_filter=holds_source)
    return [(file, message) for file, _line, message, _comments, _context in found]


@cache
def language():
    catalogue = Catalog(TAG)
    for _file, message in extracted():
        catalogue.add(message, respell(message) if isinstance(message, str) else tuple(map(respell, message)))
    with TemporaryDirectory() as folder:
        po_file = Path(folder) / f"{TAG}.po"
        with po_file.open("wb") as output:
            write_po(output, catalogue)
        return read_language(po_file)


def install(monkeypatch):
    """Offers the language until the test ends, and returns the headers that ask for it."""
    monkeypatch.setitem(languages(), TAG, language())
    for voice in (PlainVoice, HtmlVoice):
        monkeypatch.setattr(voice, "say", _respelling_content(voice.say))
    return {"Accept-Language": TAG}


def _respelling_content(say):
    def respelling(voice, words):
        if voice.language.tag == TAG and isinstance(words, Name | Quote):
            words = replace(words, text=words.text.translate(RESPELL))
        return say(voice, words)

    return respelling


def untranslated(html, allowed=()):
    """The Latin words that a reader meets. Codes in capitals and anything under translate="no" do not count."""
    reader = _Reader()
    reader.feed(html)
    words = re.findall(r"[A-Za-z]*[a-z]{2,}", " ".join(reader.read))
    return [word for word in words if word not in ("Doomtrack", *allowed)]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.read = []
        self.exempt = [False]

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.read += [attributes[name] for name in READ_ALOUD if attributes.get(name)]
        if tag not in VOID:
            self.exempt.append(self.exempt[-1] or tag == "script" or attributes.get("translate") == "no")

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.exempt.pop()

    def handle_data(self, data):
        if not self.exempt[-1]:
            self.read.append(data)
