"""Turns templates and the kernel's words into HTML, in each reader's language."""

from app.web.rendering.assets import static_router
from app.web.rendering.languages import Language, language_for, language_of, languages
from app.web.rendering.renderer import Renderer, page, renderer, renderer_for
from app.web.rendering.voices import HtmlVoice, PlainVoice

__all__ = [
    "HtmlVoice",
    "Language",
    "PlainVoice",
    "Renderer",
    "language_for",
    "language_of",
    "languages",
    "page",
    "renderer",
    "renderer_for",
    "static_router",
]
