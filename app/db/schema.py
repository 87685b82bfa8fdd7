"""Every database table, the add-ons' included."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from sqlalchemy import MetaData

from app.db import models
from app.discovery import addon_modules


@cache
def metadata() -> MetaData:
    for module in iter_modules(models.__path__):
        import_module(f"{models.__name__}.{module.name}")
    addon_modules("models")
    return models.Row.metadata
