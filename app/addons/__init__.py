"""A game's own pages, commands and database tables, found by their modules' names.

`pages.py` sets `router`, `commands.py` sets `commands` to a named Typer, `models.py` holds rows, and
`checks.py` sets `STORED`, by which `doomtrack check` opens them.
"""
