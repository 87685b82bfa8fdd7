"""Jinja, less the costs that a table would pay thousands of times at every move."""

import re
from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import compiler, nodes, runtime
from jinja2.ext import Extension
from markupsafe import Markup, escape

INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
STRINGS_KEPT = 4096
LONGEST_KEPT = 80

_escaped = lru_cache(STRINGS_KEPT)(escape)


class CodeGenerator(compiler.CodeGenerator):
    """Prints a value with one call, by the hooks that Jinja's own NativeCodeGenerator uses."""

    def _output_child_pre(self, node: nodes.Expr, frame: compiler.Frame, finalize: Any) -> None:
        self.write("environment.printed(")

    def _output_child_post(self, node: nodes.Expr, frame: compiler.Frame, finalize: Any) -> None:
        self.write(")")


class Context(runtime.Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Most calls are of macros, which need none of Jinja's questions about what to pass them."""
        if type(function) is not runtime.Macro:
            return super().call(function, *args, **kwargs)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return function(self.eval_ctx, *args, **kwargs)


class Environment(jinja2.Environment):
    """It always escapes."""

    code_generator_class = CodeGenerator
    context_class = Context

    def printed(self, value: Any) -> str:
        kind = type(value)
        if isinstance(value, Markup):
            return value
        if kind is int or kind is float:
            return str(value)
        if kind is str and len(value) <= LONGEST_KEPT:
            return _escaped(value)
        return escape(self.finalize(value) if self.finalize else value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, since Jinja's ChainMap would be walked at each render and import. So set globals first."""
        return {**self.globals, **(d or {})}


class Unindent(Extension):
    """A template's own indents are for its readers: a page needs one space."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return INDENT.sub(" ", source)
