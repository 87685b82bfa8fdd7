"""What a piece of a template reads from outside itself, found from its syntax."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any, TypeAlias

from jinja2 import Environment, TemplateSyntaxError, Undefined, nodes

Path: TypeAlias = tuple[str, ...]  # a name, and the attributes that follow it: ("view", "fight", "round")

MISSING = object()


class Reads:
    def __init__(self, environment: Environment, body: Iterable[nodes.Node]) -> None:
        paths = {path for node in body for path in _Search(environment).paths(node)}
        getters: defaultdict[str, list[attrgetter[Any]]] = defaultdict(list)
        for path in sorted(paths):
            name, *attributes = path
            # What is read whole needs no look at its parts, and nor does a global, which never changes.
            if not any(path[:length] in paths for length in range(1, len(path))):
                in_parts = attributes and name not in environment.globals
                getters[name] += [attrgetter(".".join(attributes))] if in_parts else []
        self._getters = dict(getters)
        self.names = tuple(getters)

    def values(self, named: Iterable[Any]) -> list[Any]:
        """All that can change the output, given what each of `names` stands for."""
        values = []
        for value, getters in zip(named, self._getters.values(), strict=True):
            if value is MISSING or isinstance(value, Undefined):
                values.append(MISSING)
            elif not getters:
                values.append(value)
            else:
                try:
                    values.append([getter(value) for getter in getters])
                except AttributeError:  # a key of a dict, or behind an `if`
                    values.append((value,))
        return values

    def values_in(self, context: Mapping[str, Any]) -> list[Any]:
        return self.values([context.get(name, MISSING) for name in self.names])


class _Search:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._entered: set[str] = set()

    def paths(self, node: nodes.Node) -> Iterator[Path]:
        if path := _path(node):
            yield path
            return
        children = list(node.iter_child_nodes())
        match node:
            case nodes.Call(node=nodes.Name(name="part"), args=[name, *_rest]):
                start, game = _start_of(name), self._environment.globals.get("game_id")
                yield from self._in_templates(f"{game}/{start}", f"table/default/{start.partition('/')[0]}")
            case nodes.Call(node=nodes.Getattr(node=owner)):
                children[0] = owner  # a method may read any of it
            case nodes.CallBlock(call=nodes.Call(node=nodes.ExtensionAttribute())):
                children = list(node.body)  # a `keep` inside this one
            case nodes.Include() | nodes.Import() | nodes.FromImport() if node.with_context:
                yield from self._in_templates(_start_of(node.template))
        for child in children:
            yield from self.paths(child)

    def _in_templates(self, *starts: str) -> Iterator[Path]:
        """A template that is given the context reads on behalf of its caller."""
        environment = self._environment
        if environment.loader is None:  # as when messages are extracted
            return
        for name in environment.list_templates(filter_func=lambda name: name.startswith(starts)):
            if name not in self._entered:
                self._entered.add(name)
                yield from self.paths(environment.parse(environment.loader.get_source(environment, name)[0], name))


def _path(node: nodes.Node) -> Path:
    match node:
        case nodes.Name(ctx="load"):
            return (node.name,)
        case nodes.Getattr() if owner := _path(node.node):
            return (*owner, node.attr)
    return ()


def _start_of(name: nodes.Node) -> str:
    """The part of a template's name that is written out."""
    match name:
        case nodes.Const(value=str(text)) | nodes.Concat(nodes=[nodes.Const(value=str(text)), *_]):
            return text
    raise TemplateSyntaxError("a template's name must start with plain text", name.lineno)
