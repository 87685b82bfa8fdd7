"""A game's own pages, commands and database tables, found by their modules' names.

`pages.py` sets `router`, `commands.py` sets `commands` to a named Typer, and `models.py` holds rows.
"""
