from types import SimpleNamespace as Thing

import pytest
from jinja2 import DictLoader, StrictUndefined

from app.web.rendering.environment import Environment
from app.web.rendering.keeping import Keep, Kept


class Page:
    """Draws one template again and again, and counts how often its `keep` ran."""

    def __init__(self, source, **others):
        self.runs, self._kept = 0, Kept()
        loader = DictLoader({"page": source, **others})
        self._environment = Environment(loader=loader, extensions=[Keep], undefined=StrictUndefined)
        self._environment.globals["ran"] = self._ran

    def __call__(self, **context):
        self._kept.turn()
        return self._environment.get_template("page").render(kept=self._kept, **context)

    def _ran(self):
        self.runs += 1
        return ""


def test_only_a_change_to_what_it_reads_draws_it_again():
    page = Page("{% keep %}{{ ran() }}{{ hero.gold }}{% endkeep %}")
    assert page(hero=Thing(gold=3, life=4)) == page(hero=Thing(gold=3, life=1)) == "3"
    assert page.runs == 1
    assert page(hero=Thing(gold=4, life=1)) == "4"


def test_in_a_loop_only_the_piece_that_changed_is_drawn():
    page = Page("{% for piece in pieces %}{% keep %}{{ ran() }}{{ piece }}{% endkeep %}{% endfor %}")
    page(pieces="abc")
    assert page(pieces="cxa") == "cxa"
    assert page.runs == 4


@pytest.mark.parametrize(
    "reader",
    [
        '{% include "gold" %}',
        '{% include "go" ~ "ld" %}',
        '{% from "macros" import gold with context %}{{ gold() }}',
        "{% set it = hero %}{{ it.gold }}",
        "{{ hero['gold'] }}",
        "{{ hero.get('gold') }}",
        "{{ hero.gold }}",
        "{% keep %}{{ hero.gold }}{% endkeep %}",
        "{% set hero = hero %}{{ hero.gold }}",
        "{% if false %}{% set hero = none %}{% endif %}{{ hero.gold }}",
        "{% for hero in [] %}{% endfor %}{{ hero.gold }}",
        '{% for hero in [] %}{% include "gold" %}{% endfor %}{% include "gold" %}',
        "{% for key in ['gold'] %}{{ hero[key] }}{% endfor %}",
        "{% with key = 'gold' %}{{ hero[key] }}{% endwith %}",
    ],
)
def test_no_way_of_reading_is_missed(reader):
    others = {"gold": "{{ hero.gold }}", "macros": "{% macro gold() %}{{ hero.gold }}{% endmacro %}"}
    page = Page(f"{{% keep %}}{reader}{{% endkeep %}}", **others)
    assert [page(hero={"gold": gold, "life": 4}, key="life") for gold in (1, 2)] == ["1", "2"]


def test_one_item_is_not_drawn_again_for_a_change_to_another():
    page = Page("{% keep %}{{ ran() }}{{ view.gold[player.seat] }}{% endkeep %}")
    drawn = [page(view=Thing(gold=gold), player=Thing(seat=1)) for gold in ((3, 5), (4, 5), (4, 6))]
    assert (drawn, page.runs) == (["5", "5", "6"], 2)


def test_what_is_absent_may_be_read_behind_an_if():
    page = Page("{% keep %}{% if fight %}{{ fight.round }}{{ unknown if false }}{% endif %}{% endkeep %}")
    assert [page(fight=None), page(fight=Thing(round=2)), page(fight=None)] == ["", "2", ""]


@pytest.mark.parametrize("text", ["<b>", "<b>" * 100])
def test_text_is_escaped_once(text):
    page = Page("{% macro say(it) %}{{ it }}{% endmacro %}{% keep %}{{ say(text) }}{% endkeep %}")
    assert page(text=text) == page(text=text) == text.replace("<b>", "&lt;b&gt;")
