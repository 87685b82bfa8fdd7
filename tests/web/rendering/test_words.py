import pytest
from jinja2 import UndefinedError

from app.kernel import ENGLISH, Name, Quote, Sentence, _, joined, ngettext
from app.locales.sources import Source, messages
from app.web.rendering import language_for, renderer
from tests.support import pseudo

MARKUP = '<i>"Bo" & {x}</i>'
ESCAPED = "&lt;i&gt;&#34;Bo&#34; &amp; {x}&lt;/i&gt;"


def render(source, **context):
    return renderer().environment.from_string(source).render(context)


@pytest.mark.parametrize(
    "words",
    [MARKUP, Quote(MARKUP), _("{who}", who=MARKUP), _("{a}", a=_("{b}", b=MARKUP)), joined([MARKUP])],
)
def test_words_are_escaped_exactly_once(words):
    assert render("{{ words }}", words=words) == ESCAPED
    assert render("{{ words|plain }}", words=words) == ESCAPED


def test_a_message_is_escaped_too():
    assert render("{{ words }}", words=_("1 < {n}", n=2)) == "1 &lt; 2"


def test_a_name_is_bold_coloured_by_its_seat_and_can_be_inspected():
    html = render("{{ name }}", name=Name(MARKUP, ref='card:"x', seat=0))
    assert html == f'<b class="name" data-seat="0" data-inspect="card:&#34;x">{ESCAPED}</b>'
    assert render("{{ name }}", name=Name("Forge")) == '<b class="name">Forge</b>'


def test_the_plain_form_of_a_name_is_safe_in_an_attribute():
    assert render('<a title="{{ name|plain }}">', name=Name(MARKUP, seat=1)) == f'<a title="{ESCAPED}">'


def test_a_macro_may_fill_a_placeholder():
    source = '{% macro em(x) %}<em>{{ x }}</em>{% endmacro %}{{ _("Take {card}", card=em("<"))}}'
    assert render(source) == "Take <em>&lt;</em>"


@pytest.mark.parametrize(
    ("clause", "html"),
    [
        (Name("an axe"), '<b class="name">An axe</b>.'),
        (Name("run!"), '<b class="name">Run!</b>'),
        (Quote("& so on"), "&amp; so on."),
    ],
)
def test_a_sentence_gets_its_capital_and_full_stop_through_markup(clause, html):
    assert render("{{ clause|sentence }}", clause=clause) == html


@pytest.mark.parametrize("joint", ["and", "or", "comma", "space"])
@pytest.mark.parametrize("count", range(5))
def test_english_reads_as_it_does_in_the_kernel(joint, count):
    words = Sentence(ngettext("{n} card: {all}", "{n} cards: {all}", count, all=joined("abcd"[:count], joint)))
    assert renderer().plain.say(words) == ENGLISH.say(words)


def test_a_misspelt_variable_is_an_error():
    with pytest.raises(UndefinedError):
        render("{{ nobody }}")


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("", "en"),
        ("el", "el"),
        ("EL-gr, en;q=0.5", "el"),
        ("en;q=0.2, el;q=0.9", "el"),
        ("xx, el; q=0.1", "el"),
        ("en-US, el", "en"),
        ("el;q=0", "en"),
        ("el;q=much, ;;, *", "en"),
    ],
)
def test_the_language_follows_the_browser(monkeypatch, header, tag):
    pseudo.install(monkeypatch)
    assert language_for(header).tag == tag


def test_another_language_has_its_own_messages_plurals_and_lists():
    say = renderer(pseudo.language()).plain.say
    one, many = "{n} rule matches “{query}”.", "{n} rules match “{query}”."
    assert say(ngettext(one, many, 1, query="?")) == pseudo.respell("1 rule matches “?”.")
    assert say(ngettext(one, many, 2, query="?")) == pseudo.respell("2 rules match “?”.")
    assert say(joined([1, 2, 3])) == "1, 2 και 3"


def test_extraction_reads_python_and_templates():
    assert Source("Two seats cannot play the same character.") in messages()
    assert Source("Rule books") in messages()


def test_the_pseudo_language_notices_words_that_bypass_babel():
    source = """<p title="Hint">{{ _("Rule books") }} {{ _("Never extracted") }} RB-5 <i translate="no">htmx</i> raw"""
    html = renderer(pseudo.language()).environment.from_string(source).render()
    assert pseudo.untranslated(html) == ["Hint", "Never", "extracted", "raw"]
