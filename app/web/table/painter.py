"""Renders the shared table templates with one game's own parts."""

import hashlib
import logging
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeVar
from urllib.parse import urlencode

from jinja2 import UndefinedError, nodes, pass_context
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from markupsafe import Markup

from app.kernel import AnyDefinition, Name, Pack, Sentence, Text, Words, _
from app.kernel.definition import PACKS_KEPT
from app.kernel.real_dice import Keypad
from app.kernel.recent import Recent
from app.kernel.words import Joined
from app.services.limits import LONGEST_REASON
from app.web.rendering import Renderer
from app.web.rendering.assets import static_files
from app.web.rendering.keeping import KEPT, Kept
from app.web.rendering.reads import Reads
from app.web.table.regions import Region, cut

T = TypeVar("T")

logger = logging.getLogger(__name__)

SCENERY = Markup('<image class="scenery" href="{}" x="{:g}" y="{:g}" width="{:g}" height="{:g}" aria-hidden="true"/>')
SVG_INSIDE = re.compile(r"<svg[^>]*>(.*)</svg>", re.DOTALL)
MOST_SCENERIES = 64


class Painter:
    """One game's templates, for one pack and one language."""

    def __init__(self, definition: AnyDefinition, pack: Pack, renderer: Renderer) -> None:
        self.definition = definition
        self.renderer = renderer
        self.content = definition.content(pack)
        self.characters = {character.id: character for character in definition.characters(self.content)}
        self._environment = renderer.environment.overlay()
        self._templates = frozenset(self._environment.list_templates())
        self._environment.filters = renderer.environment.filters | {"percent": percent, "thing_named": thing_named}
        self._environment.tests = renderer.environment.tests | {"keypad": lambda about: isinstance(about, Keypad)}
        self._environment.globals = renderer.environment.globals | {
            "game": definition,
            "game_id": definition.id,
            "content": self.content,
            "draw": definition.drawing(self.content),
            "game_draws": self.game_draws,
            "part": self._part_in,
            "short": short,
            "scenery": self._scenery_image,
            "inline_svg": inline_svg,
            "longest_reason": LONGEST_REASON,
        }
        self._reads = cache(self._find_reads)
        self.scenery = lru_cache(MOST_SCENERIES)(self._draw_scenery)

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self._environment.get_template(template).render(context))

    def region(self, template: str, context: dict[str, Any]) -> Region:
        """Viewers who would get the same drawing get the very same region, which then needs no comparing."""
        return self._kept(template, context, lambda: next(iter(cut(self.render(template, **context)).values())))

    def game_draws(self, name: str) -> bool:
        return f"{self.definition.id}/{name}" in self._templates

    def part(self, name: str, /, **context: Any) -> TemplateModule:
        """The game's part, with the names that it sets. If it is missing or fails, a plain one lets play go on."""
        return self._part(name, context)

    def _part(self, name: str, context: dict[str, Any]) -> TemplateModule:
        if self.game_draws(name):
            try:
                return self._module(f"{self.definition.id}/{name}", context)
            except Exception:
                logger.exception("The template %s/%s failed.", self.definition.id, name)
        folder, slash, _file = name.partition("/")
        default = f"table/default/{folder}.html" if slash else f"table/default/{name}"
        return self._module(default if default in self._templates else "table/default/blank.html", context)

    def card(self, name: str, /, **context: Any) -> Markup | None:
        """A part about something that a page has named, and which may not exist, or not any more."""
        try:
            return self.render(f"{self.definition.id}/{name}", **context) if self.game_draws(name) else None
        except (LookupError, ValueError, UndefinedError):
            return None

    def _module(self, template: str, context: dict[str, Any]) -> TemplateModule:
        def draw() -> TemplateModule:
            return self._environment.get_template(template).make_module(context)

        return self._kept(template, context, draw)

    def _kept(self, template: str, context: dict[str, Any], draw: Callable[[], T]) -> T:
        kept: Kept | None = context.get(KEPT)
        if kept is None:
            return draw()
        # One kind of prompt is seldom asked twice running, so they all share one place.
        place = "prompts" if "/prompts/" in template else template
        return kept.drawing(place, [template, *self._reads(template).values(context)], draw)

    def _find_reads(self, template: str) -> Reads:
        return Reads(self._environment, [nodes.Include(nodes.Const(template), True, False)])

    @pass_context
    def _part_in(self, context: Context, name: str, **more: Any) -> TemplateModule:
        return self._part(name, context.get_all() | more)

    def _draw_scenery(self, name: str) -> tuple[str, str]:
        """The picture, and a stamp that changes with it."""
        svg = str(self.render(f"{self.definition.id}/scenery.svg", name=name)).strip()
        return svg, hashlib.sha256(svg.encode()).hexdigest()[:10]

    def _scenery_image(self, box: tuple[float, float, float, float], name: str = "") -> Markup:
        _svg, stamp = self.scenery(name)
        # Relative to the page, so that the address names the table and the table names the pack.
        return SCENERY.format(f"scenery.svg?{urlencode({'name': name, 'stamp': stamp})}", *box)


_painters: Recent[Painter] = Recent(2 * PACKS_KEPT)


def painter_for(definition: AnyDefinition, pack: Pack, renderer: Renderer) -> Painter:
    return _painters.get((definition, pack.digest, renderer), lambda: Painter(definition, pack, renderer.reading(pack)))


def short(kind: str) -> str:
    """A kind without its game: `dig.go-on` is drawn by `go-on.html`."""
    return kind.partition(".")[2]


def percent(chance: Fraction | float) -> Words:
    """Rounded, but never to a certainty that is not one."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return _("<1%")
    if rounded == 100 and chance < 1:
        return _(">99%")
    return _("{number}%", number=rounded)


def thing_named(words: Words) -> Name | None:
    """The first name in these words that can be looked up, other than a seat's."""
    return next((name for name in names_in(words) if name.ref and name.seat is None), None)


def names_in(words: Words) -> Iterator[Name]:
    match words:
        case Name():
            yield words
        case Text():
            for value in words.values.values():
                yield from names_in(value)
        case Joined():
            for item in words.items:
                yield from names_in(item)
        case Sentence():
            yield from names_in(words.clause)


@cache
def inline_svg(name: str) -> Markup:
    inside = SVG_INSIDE.search(static_files()[name].read_text("utf-8"))
    if inside is None:
        raise ValueError(f"static/{name} is not an SVG file.")
    return Markup(inside[1])
