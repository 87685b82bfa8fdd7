"""Finds what the add-ons bring, so that no shared code names one."""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).resolve().parent


@cache
def addon_modules(name: str) -> tuple[ModuleType, ...]:
    """Every module of this name under `app/addons`, such as `pages`, `commands` or `models`."""
    paths = sorted((PACKAGE / "addons").rglob(f"{name}.py"))
    return tuple(import_module(".".join(("app", *path.relative_to(PACKAGE).with_suffix("").parts))) for path in paths)
