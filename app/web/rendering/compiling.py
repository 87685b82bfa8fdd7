"""Jinja's compiler, less the costs that a table would pay thousands of times at every move.

A template means what it means in stock Jinja with escaping on. A conformance test compares the two on every game.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from jinja2 import Environment, Undefined, compiler, nodes, pass_environment, runtime
from jinja2.compiler import Frame
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer
from markupsafe import Markup

FIXED = ("_", "pgettext", "icon", "static", "url")  # globals whose result depends only on their arguments
UNGIVEN = {"caller": Undefined("No caller defined", name="caller")}

markup: Callable[[str], Markup] = partial(str.__new__, Markup)  # Markup() would first ask whether it is HTML


class CodeGenerator(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_FixedCalls().visit(node).set_environment(self.environment), frame)
        self.writeline("from operator import call")
        self.writeline(f"from {__name__} import macro as Macro, markup as Markup")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja asks each function, at each call, whether it wants the context. Here only a global may."""
        known = self.environment.globals.get(node.node.name) if isinstance(node.node, nodes.Name) else None
        if hasattr(known, "jinja_pass_arg"):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def return_buffer_contents(self, frame: Frame, force_unescaped: bool = False) -> None:
        super().return_buffer_contents(frame)

    def _import_common(self, node: nodes.Import | nodes.FromImport, frame: Frame) -> None:
        if node.with_context:
            super()._import_common(node, frame)
            return
        self.write("environment.imported(")
        self.visit(node.template, frame)
        self.write(")")

    # These three are the hooks that Jinja's own NativeCodeGenerator uses.

    def _output_child_to_const(self, node: nodes.Expr, frame: Frame, finalize: Any) -> str:
        return str(self.environment.printed(node.as_const(frame.eval_ctx)))  # type: ignore[attr-defined]

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("environment.printed(")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(")")


def macro(
    environment: Environment,
    body: Callable[..., Markup],
    name: str,
    parameters: tuple[str, ...],
    takes_kwargs: bool,
    takes_varargs: bool,
    takes_caller: bool,
    escapes: bool,
) -> Callable[..., str]:
    """A plain function, in place of Jinja's Macro, wherever one will do."""
    if takes_kwargs or takes_varargs:
        return runtime.Macro(environment, body, name, [*parameters], takes_kwargs, takes_varargs, takes_caller, escapes)
    if takes_caller and "caller" not in parameters:
        parameters += ("caller",)
    if not parameters:
        return body

    def call(*given: Any, **named: Any) -> Markup:
        for parameter in parameters[len(given) :]:
            given += (named.pop(parameter) if parameter in named else UNGIVEN.get(parameter, missing),)
        if named:
            raise TypeError(f"macro {name!r} takes no keyword argument {next(iter(named))!r}")
        return body(*given)

    return call


@pass_environment
def fixed_call(environment: Environment, name: str, *arguments: Any) -> Any:
    return environment.globals[name](*arguments)  # type: ignore[operator]


class _FixedCalls(NodeTransformer):
    """Jinja works out a filter of constants while it compiles, but never a call. So `_("Dice")` becomes a filter."""

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        return node  # constants would be joined as plain text, and an icon among them escaped

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        match node:
            case nodes.Call(node=nodes.Name(name=name), kwargs=[], dyn_args=None, dyn_kwargs=None) if name in FIXED:
                if all(isinstance(argument, nodes.Const) for argument in node.args):
                    return nodes.Filter(nodes.Const(name), "fixed_call", node.args, [], None, None, lineno=node.lineno)
        return self.generic_visit(node)
