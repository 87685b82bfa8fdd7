"""What a piece of a template reads from outside itself, found from its syntax."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

from jinja2 import Environment, TemplateSyntaxError, Undefined, UndefinedError, nodes

Path: TypeAlias = tuple[str, ...]  # a name, and the attributes that follow it: ("view", "fight", "round")

MISSING = object()
TEMPLATES_KEPT = 64  # while a template is compiled, each `keep` in it searches the same few others


class Item(NamedTuple):
    """`view.heroes[player.seat]`, which does not change when another hero does."""

    of: Path
    at: Path


class Reads:
    def __init__(self, environment: Environment, body: Iterable[nodes.Node]) -> None:
        search = _Search(environment)
        found = set(search.among(body, frozenset()))
        # An index that is worked out within may be any, so then all of the collection is read.
        items = {each for each in found if isinstance(each, Item) and each.at[0] not in search.assigned}
        paths = {each.of if isinstance(each, Item) else each for each in found - items}
        attributes: defaultdict[str, list[str]] = defaultdict(list)
        whole = []
        for path in sorted(path for path in paths if not _within(path[:-1], paths)):
            if len(path) == 1 or path[0] in environment.globals:
                whole.append(path[0])
            else:
                attributes[path[0]].append(".".join(path[1:]))
        self._whole = tuple(dict.fromkeys(whole))
        self._parts = [(name, attrgetter(*dotted)) for name, dotted in attributes.items()]
        self._items = [_item_getter(item) for item in sorted(items) if not _within(item.of, paths)]
        self.names = tuple(dict.fromkeys([*whole, *attributes, *(item.of[0] for item in sorted(items))]))

    def values(self, named: Mapping[str, Any]) -> list[Any]:
        """All that can change the output, given what `names` stand for."""
        values = [MISSING if isinstance(it := named.get(name, MISSING), Undefined) else it for name in self._whole]
        for name, parts in self._parts:
            try:
                values.append(parts(named[name]))
            except (KeyError, AttributeError, UndefinedError):  # a key of a dict, or behind an `if`
                values.append(_instead(named, name))
        for item in self._items:
            values.append(item(named))
        return values


def _item_getter(item: Item) -> Callable[[Mapping[str, Any]], Any]:
    (name, *_rest), (index, *_rest) = item
    both = attrgetter(".".join(item.of), ".".join(item.at))

    def get(named: Mapping[str, Any]) -> Any:
        try:
            collection, at = both(SimpleNamespace(**{name: named[name], index: named[index]}))
            return collection[at]
        except (LookupError, AttributeError, TypeError, UndefinedError):
            return _instead(named, name)

    return get


def _instead(named: Mapping[str, Any], name: str) -> list[Any]:
    """The whole, where a part cannot be had. It is wrapped so as not to equal any part."""
    value = named.get(name, MISSING)
    return [MISSING, MISSING if isinstance(value, Undefined) else value]


def _within(path: Path, paths: set[Path]) -> bool:
    return any(path[: length + 1] in paths for length in range(len(path)))


class _Search:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._entered: set[tuple[str, frozenset[str]]] = set()
        self.assigned: set[str] = set()

    def among(self, siblings: Iterable[nodes.Node], own: frozenset[str]) -> Iterator[Path | Item]:
        """`own` are the names that have certainly been given a value within."""
        for node in siblings:
            yield from self._in(node, own)
            own |= _assigned_by(node)

    def _in(self, node: nodes.Node, own: frozenset[str]) -> Iterator[Path | Item]:
        if path := _path(node):
            yield from [] if path[0] in own else [path]
            return
        children = list(node.iter_child_nodes())
        match node:
            case nodes.Name() | nodes.NSRef():
                self.assigned.add(node.name)
            case nodes.Getitem() if (of := _path(node.node)) and (at := _path(node.arg)):
                yield from [] if of[0] in own else [Item(of, at)]
                del children[0]
            case nodes.Call(node=nodes.Name(name="part"), args=[name, *_rest]):
                self.assigned.update(keyword.key for keyword in node.kwargs)
                start, game = _start_of(name), self._environment.globals.get("game_id")
                yield from self._in_templates(
                    (f"{game}/{start}", f"table/default/{start.partition('/')[0]}"), frozenset()
                )
                del children[0]
            case nodes.Call(node=nodes.Name(name=name)) if name in self._environment.globals:
                del children[0]
            case nodes.Call(node=nodes.Getattr(node=owner)):
                children[0] = owner  # a method may read any of it
            case nodes.CallBlock(call=nodes.Call(node=nodes.ExtensionAttribute())):
                yield from self.among(node.body, own)  # a `keep` inside this one
                return
            case nodes.For() | nodes.Macro() | nodes.CallBlock():
                given = _names_in([node.target] if isinstance(node, nodes.For) else node.args)
                yield from self.among(node.body, own | given | ({"loop"} if isinstance(node, nodes.For) else set()))
                self.assigned.add("loop")
                children = list(node.iter_child_nodes(exclude=("body",)))
            case nodes.Include() | nodes.Import() | nodes.FromImport() if node.with_context:
                yield from self._in_templates((_start_of(node.template),), own)
        for child in children:
            yield from self._in(child, own)

    def _in_templates(self, starts: tuple[str, ...], own: frozenset[str]) -> Iterator[Path | Item]:
        """A template that is given the context reads on behalf of its caller."""
        if self._environment.loader is None:  # as when messages are extracted
            return
        for name in self._environment.list_templates():
            if name.startswith(starts) and (name, own) not in self._entered:
                self._entered.add((name, own))
                yield from self.among(_parsed(self._environment, name).body, own)


@lru_cache(TEMPLATES_KEPT)
def _parsed(environment: Environment, name: str) -> nodes.Template:
    assert environment.loader is not None
    return environment.parse(environment.loader.get_source(environment, name)[0], name)


def _assigned_by(node: nodes.Node) -> set[str]:
    match node:
        case nodes.Assign() | nodes.AssignBlock():
            return _names_in([node.target])
        case nodes.Import():
            return {node.target}
        case nodes.FromImport():
            return {name if isinstance(name, str) else name[1] for name in node.names}
        case nodes.Macro():
            return {node.name}
    return set()


def _names_in(targets: Iterable[nodes.Node]) -> set[str]:
    return {
        name.name
        for target in targets
        for name in (target, *target.find_all(nodes.Name))
        if isinstance(name, nodes.Name)
    }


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
