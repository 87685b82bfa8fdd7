"""The games. A folder here with a `definition.py` that sets `DEFINITION` is found by itself."""

from functools import cache
from importlib import import_module
from pathlib import Path

from app.kernel import AnyDefinition


@cache
def definitions() -> dict[str, AnyDefinition]:
    found = [_definition_in(file.parent.name) for file in sorted(Path(__file__).parent.glob("*/definition.py"))]
    return {definition.id: definition for definition in sorted(found, key=lambda definition: definition.order)}


def _definition_in(folder: str) -> AnyDefinition:
    definition: AnyDefinition = import_module(f"{__name__}.{folder}.definition").DEFINITION
    if definition.id != folder:  # its templates, styles and translations are all found by its id
        raise TypeError(f"The game in app/games/{folder} must have the id {folder!r}, not {definition.id!r}.")
    return definition
