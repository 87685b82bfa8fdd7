import jinja2
import pytest
from markupsafe import Markup

from app.web.rendering.environment import Environment

MACROS = """
{% macro tag(name, class="plain") %}<{{ name }} {{ class }}>{{ caller() if caller is defined }}{% endmacro %}
{% macro each(things) %}{% for thing in things %}{{ caller(thing) }}{% endfor %}{% endmacro %}
{% macro fields() %}{{ kwargs | list }} {{ varargs }}{% endmacro %}
{% macro bare() %}<hr>{% endmacro %}
"""


def drawn(environment, source):
    environment.loader = jinja2.DictLoader({"macros": MACROS})
    environment.globals["_"] = lambda text: f"«{text}»"
    environment.globals["icon"] = Markup('<svg class="{}"/>').format
    return environment.from_string('{% import "macros" as m %}' + source).render(text="<b>")


@pytest.mark.parametrize(
    "source",
    [
        "{{ m.tag(text) }} {{ m.tag('i', class=text) }} {{ m.tag(class='a', name='b') }} {{ m.bare() }}",
        "{% call m.tag('p') %}<i>{{ text }}{% endcall %}",
        "{% call(thing) m.each([1, text]) %}<i>{{ thing }}{% endcall %}",
        "{{ icon('skull') }} {{ icon('skull') ~ '<b>' }} {{ [icon('skull'), '<b>'] | join }}",
        "{{ m.fields(1, text, gold=2) }}",
        "{% set inside %}<i>{{ text }}{% endset %}{{ inside | trim }} {{ inside ~ text }}",
        "{{ _('<b>') }} {{ _('<b>') | upper }} {{ _(text) }} {{ m.tag(_('<b>')) }} {{ '<b>' }} {{ '<b>' | safe }}",
    ],
)
def test_a_template_means_what_it_does_in_stock_jinja(source):
    assert drawn(Environment(), source) == drawn(jinja2.Environment(autoescape=True), source)


@pytest.mark.parametrize("call", ["m.tag('i', colour='red')", "m.tag('i', 'a', 'b', 'c')", "m.bare(1)"])
def test_a_macro_refuses_what_it_does_not_take(call):
    with pytest.raises(TypeError):
        drawn(Environment(), "{{ " + call + " }}")
