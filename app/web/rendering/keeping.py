"""Most of a table looks the same after a move, and the same to each viewer. What was drawn is kept and used again."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from jinja2 import Environment, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context

from app.web.rendering.reads import Reads

T = TypeVar("T")

KEPT = "kept"  # its name in a template's context


@dataclass(slots=True)
class _Drawings:
    turn: int
    earlier: list[tuple[list[Any], Any]] = field(default_factory=list)
    now: list[tuple[list[Any], Any]] = field(default_factory=list)


class Kept:
    """One table's drawings, by the place in a template and all that it read. Each place remembers one turn back."""

    def __init__(self) -> None:
        self._turn = 0
        self._places: dict[Hashable, _Drawings] = {}

    def turn(self) -> None:
        self._turn += 1

    def drawing(self, place: Hashable, read: list[Any], draw: Callable[[], T]) -> T:
        drawings = self._places.get(place)
        if drawings is None or drawings.turn != self._turn:
            drawings = self._places[place] = _Drawings(self._turn, drawings.now if drawings else [])
        drawn: T
        # A loop asks in the same order as before, so its drawing is nearly always the first of those left.
        for index, (read_then, drawn) in enumerate(drawings.earlier):
            if read_then == read:
                del drawings.earlier[index]
                drawings.now.append((read, drawn))  # the new values, which the next viewer has too
                return drawn
        for read_then, drawn in drawings.now:
            if read_then == read:
                return drawn
        drawings.now.append((read, drawn := draw()))
        return drawn


class Keep(Extension):
    """`{% keep %}…{% endkeep %}` is drawn again only if something that it reads has changed."""

    tags = {"keep"}  # noqa: RUF012

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self._reads: dict[str, Reads] = {}

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        body = parser.parse_statements(("name:endkeep",), drop_needle=True)
        place = f"{self.environment.globals.get('game_id')}:{parser.name}:{parser.free_identifier().name}"
        reads = self._reads[place] = Reads(self.environment, body)
        named = nodes.Dict([nodes.Pair(nodes.Const(name), nodes.Name(name, "load")) for name in reads.names])
        call = self.call_method("_drawing", [nodes.ContextReference(), nodes.Const(place), named])
        return nodes.CallBlock(call, [], [], body).set_lineno(line)

    def _drawing(self, context: Context, place: str, named: dict[str, Any], caller: Callable[[], str]) -> str:
        kept: Kept | None = context.parent.get(KEPT)
        return kept.drawing(place, self._reads[place].values(named), caller) if kept else caller()
