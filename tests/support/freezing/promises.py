"""What other programs and old saves rely on, described as JSON. `breaches` compares two such descriptions."""

import inspect
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from importlib import import_module
from pkgutil import walk_packages
from tempfile import TemporaryDirectory
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from typer.main import get_command

import app
from app import cli, kernel
from app.games import definitions
from app.kernel import Record
from app.services import Hall, Settings
from app.web.factory import create_app


def openapi():
    with TemporaryDirectory() as folder:
        return create_app(Hall(Settings(data_dir=folder, public_url=None), definitions())).openapi()


def commands(command=None, name="doomtrack"):
    command = command or get_command(cli.commands)
    found = {name: {"arguments": [], "options": {}}}
    for each in command.params:
        described = {
            "required": each.required,
            "takes": sorted(_values(each.type_descriptor.annotation)),
            "default": None if each.default is None else str(each.default),
        }
        if each.param_type_name == "argument":
            found[name]["arguments"].append(described)
        else:
            found[name]["options"] |= dict.fromkeys([*each.opts, *each.secondary_opts], described)
    for word, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{name} {word}")
    return found


def kernel_names():
    """Each exported name, and each public member of a class, with its parameters if it can be called."""
    found = {}
    for name in kernel.__all__:
        value = getattr(kernel, name)
        found[name] = {"parameters": _parameters(value)}
        if inspect.isclass(value):
            found[name]["abstract"] = sorted(getattr(value, "__abstractmethods__", ()))
            for base in (base for base in reversed(value.__mro__) if base.__module__.startswith("app.")):
                for member in (*inspect.get_annotations(base), *vars(base)):
                    if not member.startswith("_"):
                        found[f"{name}.{member}"] = {"parameters": _parameters(getattr(value, member, None))}
    return found


def _parameters(value):
    """Their names and order, and not their types."""
    if not callable(value) or get_origin(value) or isinstance(value, type(Enum)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # an exception with no constructor of its own
        return None
    marks = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    return [
        {
            "name": marks.get(each.kind, "") + each.name,
            "positional": each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD),
            "required": each.default is each.empty and each.kind not in marks,
        }
        for each in parameters
    ]


def kinds():
    """Every step, event, effect and condition, with its fields; and each game's format, which an upgrade raises."""
    for module in walk_packages(app.__path__, "app."):
        if module.name.endswith(".events") or module.name.startswith(("app.games.", "app.kernel.")):
            import_module(module.name)
    found = {
        f"{family.__name__} {kind}": _fields(record)
        for family in Record.__subclasses__()
        for kind, record in getattr(family, "kinds", {}).items()
        if record.__module__.startswith("app.")
    }
    games = {id: game.format for id, game in definitions().items() if type(game).__module__.startswith("app.")}
    return {"formats": games, "kinds": dict(sorted(found.items()))}


def _fields(record):
    hints = get_type_hints(record)
    return {
        each.name: {
            "required": each.default is MISSING and each.default_factory is MISSING,
            "holds": sorted(_values(hints[each.name])),
        }
        for each in fields(record)
    }


def _values(hint):
    """The sorts of JSON that a type admits, so that a wider type has more of them. No class's name is among them."""
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        return _values(parts[0])
    if origin in (Union, UnionType):
        return {value for part in parts for value in _values(part)}
    if origin is Literal:
        return set(map(repr, parts))
    if not inspect.isclass(origin):
        return {"anything"}
    if issubclass(origin, Enum):
        return {repr(member.value) for member in origin}
    if is_dataclass(origin) or issubclass(origin, Record):
        return {"object"}
    if issubclass(origin, list | tuple | set | frozenset):
        return {f"list of {value}" for part in parts if part is not ... for value in _values(part)} or {"list"}
    return {origin.__name__}


DESCRIBERS = {"openapi": openapi, "commands": commands, "kernel": kernel_names, "kinds": kinds}


def freeze(release):
    for name, describe in DESCRIBERS.items():
        release.write(f"{name}.json", describe())
