"""The games. A folder here with a `definition.py` that sets `DEFINITION` is found by itself."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from app.kernel import AnyDefinition


@cache
def definitions() -> dict[str, AnyDefinition]:
    modules = [f"{__name__}.{folder.name}.definition" for folder in iter_modules(__path__) if folder.ispkg]
    found: list[AnyDefinition] = [import_module(module).DEFINITION for module in modules if find_spec(module)]
    return {definition.id: definition for definition in sorted(found, key=lambda definition: definition.order)}
