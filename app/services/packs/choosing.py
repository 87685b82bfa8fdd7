"""Packs in the lobby. Anyone who plays there may add or remove one, and everyone sees which there are."""

from collections.abc import Callable
from dataclasses import replace

from app.kernel import Setting, _
from app.services.access import Access
from app.services.errors import Conflict, NotFound
from app.services.hall import Hall
from app.services.lobby import require_lobby
from app.services.packs import shelf
from app.services.packs.layer import Layer
from app.services.packs.stack import Pin, brought_to, pins, stacked
from app.services.table import Table
from app.services.tables import setup_of


async def add(hall: Hall, access: Access, digest: str) -> Table:
    """It takes the place of one with its name, which is an older version of it."""
    layer = await shelf.find(hall, digest)
    return await _restack(hall, access, lambda pin: pin["name"] != layer.name, [layer])


async def remove(hall: Hall, access: Access, digest: str) -> Table:
    return await _restack(hall, access, lambda pin: pin["digest"] != digest, [])


def widened_settings(table: Table) -> list[Setting]:
    """Those to which the table's packs add a choice, which its maker may not have been offered."""
    game = table.definition
    usual = {(setting.id, choice.id) for setting in game.settings(game.content()) for choice in setting.choices}
    settings = game.settings(table.content) if pins(table.pack) else ()
    return [setting for setting in settings if any((setting.id, each.id) not in usual for each in setting.choices)]


async def set_option(hall: Hall, access: Access, setting: str, choice: str) -> Table:
    def edit(table: Table) -> Table:
        _require_open(table, access)
        if setting not in [each.id for each in widened_settings(table)]:
            raise Conflict(_("That option was set when the table was made."))
        table = replace(table, options={**table.options, setting: choice})
        setup_of(table, table.seats)
        return table

    return await hall.change(access.table_id, edit)


async def _restack(hall: Hall, access: Access, stays: Callable[[Pin], bool], added: list[Layer]) -> Table:
    async def edit(table: Table) -> Table:
        _require_open(table, access)
        layers = [await _layer(hall, pin) for pin in pins(table.pack) if stays(pin)]
        pack = stacked(table.definition, [*layers, *added], brought_to(table.definition, table.pack))
        return _refitted(replace(table, pack=pack))

    return await hall.change(access.table_id, edit)


def _require_open(table: Table, access: Access) -> None:
    require_lobby(table, access)
    if table.night.campaign:
        raise Conflict(_("A campaign’s battle is fought with the campaign’s own content."))


async def _layer(hall: Hall, pin: Pin) -> Layer:
    try:
        return await shelf.find(hall, pin["digest"])
    except NotFound as error:
        raise Conflict(_("“{name}” is no longer on this server. Take it off first.", name=pin["name"])) from error


def _refitted(table: Table) -> Table:
    """Without the characters and the options that went with a pack."""
    game, content = table.definition, table.content
    characters = [character.id for character in game.characters(content)]
    options = {
        setting.id: next((c.id for c in setting.choices if c.id == table.options.get(setting.id)), setting.default)
        for setting in game.settings(content)
    }
    seats = tuple(seat if seat.character in characters else replace(seat, character=None) for seat in table.seats)
    return replace(table, options=options, seats=seats)
