"""Jinja, set up once for each language."""

from datetime import timedelta
from functools import cache, lru_cache
from typing import Any

from babel.dates import format_timedelta
from fastapi.requests import HTTPConnection
from fastapi.responses import HTMLResponse
from jinja2 import FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.kernel import Name, Pack, Quote, Sentence, Text, _, joined, ngettext, pgettext, signed
from app.kernel.definition import PACKS_KEPT
from app.kernel.layers import TRANSLATIONS
from app.kernel.recent import Recent
from app.kernel.words import Joined, Nickname
from app.web.rendering.assets import static_files, static_path
from app.web.rendering.environment import Environment, Unindent
from app.web.rendering.folders import TEMPLATE_FOLDERS
from app.web.rendering.keeping import Keep
from app.web.rendering.languages import SOURCE, Language, language_names, language_of
from app.web.rendering.release import current_release
from app.web.rendering.voices import HtmlVoice, PlainVoice

ICONS_KEPT = 2048
WORDS = (Text, Name, Quote, Joined, Sentence)
HTML_ICON = Markup('<svg class="{classes}" aria-hidden="true"><use href="{href}"/></svg>')
SVG_ICON = Markup('<use class="{classes}" href="{href}" x="{x:g}" y="{y:g}" width="{size:g}" height="{size:g}"/>')


class Renderer:
    """Renders in one language, for a site whose paths all start with `root`."""

    def __init__(self, language: Language, root: str) -> None:
        self.language = language
        self.root = root
        self.plain = PlainVoice(language)
        self.html = HtmlVoice(language)
        self.environment = Environment(
            loader=FileSystemLoader(TEMPLATE_FOLDERS),
            extensions=[Keep, Unindent],
            undefined=StrictUndefined,
            finalize=self._finalize,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            cache_size=-1,  # a plain dict, which is quicker than Jinja's LRU
        )
        self.environment.filters.update(
            translated=Quote,  # for a name or prose that comes from content as a bare string
            plain=self.plain.say,
            html=self.html.markup,
            signed=signed,
            sentence=Sentence,
            ago=self.ago,
        )
        self.environment.globals.update(
            _=_,
            ngettext=ngettext,
            pgettext=pgettext,
            joined=joined,
            Name=Name,
            Nickname=Nickname,
            Quote=Quote,
            language=language,
            language_names=language_names,
            release=current_release(),
            url=self.url,
            static=self.static,
            has_static=static_files().__contains__,
            icon=self.icon,
            svg_icon=self.svg_icon,
            icon_url=self.icon_url,
        )

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self.environment.get_template(template).render(context))

    def reading(self, pack: Pack) -> "Renderer":
        """This renderer, or one that also knows the pack's own translations."""
        texts = pack.data.get(TRANSLATIONS, {}).get(self.language.tag)
        if not texts:
            return self
        return _for_packs.get((self, pack.digest), lambda: Renderer(self.language.with_texts(texts), self.root))

    def url(self, path: str) -> str:
        return self.root + path

    def static(self, name: str) -> str:
        return self.url(static_path(name))

    def icon_url(self, name: str) -> str:
        return self.static(f"vendor/game-icons/{name}.svg#icon")

    def icon(self, name: str, classes: str = "") -> Markup:
        """An icon among text, in its size and colour."""
        return _html_icon(self.icon_url(name), classes)

    def svg_icon(self, name: str, x: float, y: float, size: float, classes: str = "") -> Markup:
        """An icon inside a drawing, centred on a point, in the current `color`."""
        return _svg_icon(self.icon_url(name), x, y, size, classes)

    def ago(self, elapsed: timedelta) -> str:
        if elapsed < timedelta(minutes=1):
            return self.plain.say(_("just now"))
        return format_timedelta(-elapsed, add_direction=True, locale=self.language.locale)

    def _finalize(self, value: object) -> object:
        return self.html.markup(value) if isinstance(value, WORDS) else value


@lru_cache(ICONS_KEPT)
def _html_icon(href: str, classes: str) -> Markup:
    return HTML_ICON.format(classes=f"icon {classes}".strip(), href=href)


@lru_cache(ICONS_KEPT)
def _svg_icon(href: str, x: float, y: float, size: float, classes: str) -> Markup:
    return SVG_ICON.format(classes=classes, href=href, x=x - size / 2, y=y - size / 2, size=size)


_for_packs: Recent[Renderer] = Recent(PACKS_KEPT)


@cache
def renderer(language: Language = SOURCE, root: str = "") -> Renderer:
    return Renderer(language, root)


def renderer_for(connection: HTTPConnection) -> Renderer:
    """The renderer for a request or a WebSocket."""
    return renderer(language_of(connection), connection.scope.get("root_path", ""))


def page(
    request: HTTPConnection, template: str, /, *, status_code: int = 200, reading: Pack | None = None, **context: Any
) -> HTMLResponse:
    """`reading` is the pack whose content the page shows."""
    voice = renderer_for(request).reading(reading) if reading else renderer_for(request)
    html = voice.render(template, **request.scope.get("page_context", {}) | context)
    return HTMLResponse(html, status_code, headers={"Vary": "Accept-Language", "Cache-Control": "no-store"})
