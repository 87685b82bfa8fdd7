"""A page that is kept current from earlier drawings is the very page that stock Jinja would draw afresh."""

from functools import cache
from random import Random

import pytest
from jinja2 import nodes
from jinja2.compiler import CodeGenerator

from app.kernel import play_out, random_bot
from app.kernel.saves import copied
from app.services import Access
from app.web.access import Visitor
from app.web.rendering import Renderer, renderer
from app.web.rendering.languages import SOURCE
from app.web.table.easel import Easel
from app.web.table.scene import Scene
from app.web.table.viewer import Viewer
from tests.support.probes import GAMES, start
from tests.support.touring import Pages, wandering_bot


class Forgetful:
    def scene(self, table):
        return Scene(table.match, table.seats, with_stock_compiler())


class StockCompiler(CodeGenerator):
    def _output_child_to_const(self, node, frame, finalize):
        # Stock Jinja escapes a constant before it finalizes it, which would print a Quote's repr.
        if not isinstance(node, nodes.TemplateData):
            raise nodes.Impossible
        return super()._output_child_to_const(node, frame, finalize)


@cache
def with_stock_compiler():
    stock = Renderer(SOURCE, "")
    stock.environment.code_generator_class = StockCompiler
    return stock


def drawn(site, table, role, easel):
    viewer = Viewer(site.hall, Visitor(table, Access.to(table, role), role), renderer())
    vars(viewer)["easel"] = easel
    return {id: region.html for id, region in site.call(lambda _hall: viewer.regions()).items()}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("seed", "answers"), [(0, 60), *(pytest.param(n, 600, marks=pytest.mark.long) for n in (1, 2))]
)
def test_nothing_that_is_kept_goes_stale(site, game, seed, answers):
    match, pages, easel = start(game, 2, seed), Pages(site, game, 2), Easel(renderer())
    for entry in play_out(match, wandering_bot(Random(seed)), answers):
        table = pages.show(copied(match), entry.told)
        kept = {role: drawn(site, table, role, easel) for role in ("seat-0", "seat-1", "watch")}
        role = list(kept)[entry.version % len(kept)]
        assert kept[role] == drawn(site, table, role, Forgetful())


@pytest.mark.parametrize("game", [id for id, definition in GAMES.items() if definition.one_view])
def test_a_game_that_claims_one_view_has_one(game):
    match = start(game, 2, seed=3)
    for _entry in play_out(match, random_bot(Random(3)), 100):
        assert match.view(0) == match.view(1) == match.view(None)
