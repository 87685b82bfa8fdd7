"""Renders the shared table templates with one game's own parts."""

import hashlib
import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from app.kernel import AnyDefinition, Joined, Name, Pack, Sentence, Text, Words, _
from app.web.rendering import Renderer
from app.web.rendering.assets import static_files

SCENERY = Markup('<image class="scenery" href="{}" x="{:g}" y="{:g}" width="{:g}" height="{:g}" aria-hidden="true"/>')
SVG_INSIDE = re.compile(r"<svg[^>]*>(.*)</svg>", re.DOTALL)
MOST_SCENERIES = 64


class Painter:
    """One game's templates, for one pack and one language."""

    def __init__(self, definition: AnyDefinition, pack: Pack, renderer: Renderer) -> None:
        self.definition = definition
        self.renderer = renderer
        self.content = definition.content(pack)
        self._environment = renderer.environment.overlay()
        self._templates = frozenset(self._environment.list_templates())
        self._environment.filters = renderer.environment.filters | {"percent": percent, "thing_named": thing_named}
        self._environment.globals = renderer.environment.globals | {
            "game": definition,
            "game_id": definition.id,
            "content": self.content,
            "draw": definition.drawing(self.content),
            "game_template": self.game_template,
            "part": self.part,
            "short": short,
            "scenery": self._scenery_image,
            "inline_svg": inline_svg,
        }
        self.scenery = lru_cache(MOST_SCENERIES)(self._draw_scenery)

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self._environment.get_template(template).render(context))

    def game_template(self, name: str) -> str | None:
        path = f"{self.definition.id}/{name}"
        return path if path in self._templates else None

    def part(self, name: str) -> str:
        """The game's template of this name, or else the one that stands in for it."""
        default = f"table/default/{name}"
        return self.game_template(name) or (default if default in self._templates else "table/default/blank.html")

    def _draw_scenery(self, name: str) -> tuple[str, str]:
        """The picture, and a stamp that changes with it."""
        svg = str(self.render(self.part("scenery.svg"), name=name)).strip()
        return svg, hashlib.sha256(svg.encode()).hexdigest()[:10]

    def _scenery_image(self, box: tuple[float, float, float, float], name: str = "") -> Markup:
        _svg, stamp = self.scenery(name)
        # Relative to the page, so that the address names the table and the table names the pack.
        return SCENERY.format(f"scenery.svg?{urlencode({'name': name, 'stamp': stamp})}", *box)


_painters: dict[tuple[AnyDefinition, str, Renderer], Painter] = {}


def painter_for(definition: AnyDefinition, pack: Pack, renderer: Renderer) -> Painter:
    key = (definition, pack.digest, renderer)
    if key not in _painters:
        _painters[key] = Painter(definition, pack, renderer)
    return _painters[key]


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
    match words:
        case Name():
            return words if words.ref and words.seat is None else None
        case Text():
            inside = tuple(words.values.values())
        case Joined():
            inside = words.items
        case Sentence():
            inside = (words.clause,)
        case _:
            return None
    return next(filter(None, map(thing_named, inside)), None)


@cache
def inline_svg(name: str) -> Markup:
    inside = SVG_INSIDE.search(static_files()[name].read_text("utf-8"))
    if inside is None:
        raise ValueError(f"static/{name} is not an SVG file.")
    return Markup(inside[1])
