"""The Jinja environment that compiled templates run in."""

import re
from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any, Self

import jinja2
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from markupsafe import Markup, escape

from app.web.rendering.compiling import CodeGenerator, fixed_call

INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
STRINGS_KEPT = 4096
LONGEST_KEPT = 80

_escaped = lru_cache(STRINGS_KEPT)(escape)


class Environment(jinja2.Environment):
    """It always escapes."""

    code_generator_class = CodeGenerator

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, autoescape=True)
        self.filters["fixed_call"] = fixed_call
        self._modules: dict[str, TemplateModule] = {}
        self._names: list[str] = []

    def overlay(self, **settings: Any) -> Self:  # type: ignore[override]
        overlay = super().overlay(**settings)
        overlay._modules = {}
        return overlay

    def list_templates(self) -> list[str]:  # type: ignore[override]
        if not self._names:
            self._names += super().list_templates()
        return self._names

    def imported(self, name: str) -> TemplateModule:
        if name not in self._modules:
            self._modules[name] = self.get_template(name).module
        return self._modules[name]

    def printed(self, value: Any) -> str:
        kind = type(value)
        if kind is Markup:
            return value  # type: ignore[no-any-return]
        if kind is str and len(value) <= LONGEST_KEPT:
            return _escaped(value)
        if kind is int or kind is float:
            return str(value)
        if self.finalize:
            value = self.finalize(value)
        return value if type(value) is Markup else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, since Jinja's ChainMap would be walked at each render. So set globals first."""
        return {**self.globals, **(d or {})}


class Unindent(Extension):
    """A template's own indents are for its readers: a page needs one space."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return INDENT.sub(" ", source)
