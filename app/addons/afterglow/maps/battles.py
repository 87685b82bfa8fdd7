"""Puts a table's battle on a map. The table keeps a copy, so that later edits leave the battle alone."""

from collections.abc import Mapping

from app.addons.afterglow.maps.plan import Plan
from app.addons.afterglow.maps.review import layer_for, with_layer
from app.games.afterglow.definition import DEFINITION
from app.kernel import BadSetup, Json, Pack, _
from app.services import Access, Hall, Table, lobby, tables


async def new_lobby(hall: Hall, plan: Plan, name: str, options: Mapping[str, str]) -> Access:
    layer = await hall.worker.run(layer_for, DEFINITION.built_in_pack, plan)
    pack = _with_scenario(DEFINITION.built_in_pack, layer, options)
    return await tables.create_lobby(
        hall, DEFINITION.id, DEFINITION.usual_players, name=name, options=options, pack=pack
    )


async def moved_to(hall: Hall, pack: Pack, plan: Plan) -> Pack:
    """The pack with all its battles on the map, as for a campaign."""
    return with_layer(pack, await hall.worker.run(layer_for, pack, plan))


async def choose(hall: Hall, access: Access, plan: Plan | None) -> Table:
    """In a lobby. With no plan, each scenario is on its own table again."""
    table = await hall.table(access.table_id)
    access.require_member(table)
    if table.definition.id != DEFINITION.id:
        raise BadSetup(_("Only a battle of Afterglow can be fought on a map."))
    layer = await hall.worker.run(layer_for, table.pack, plan) if plan else None
    return await lobby.change_pack(hall, access, lambda table: _with_scenario(table.pack, layer, table.options))


def _with_scenario(pack: Pack, layer: Json | None, options: Mapping[str, str]) -> Pack:
    moved = with_layer(pack, layer)
    wanted = DEFINITION.content(pack).scenario.get(options.get("scenario", ""))
    if wanted and wanted.id not in DEFINITION.content(moved).scenario:
        words = _("“{scenario}” cannot be scored on that map, for want of roofs, scavenging sites or an open centre.")
        raise BadSetup(words.format(scenario=wanted.label))
    return moved
