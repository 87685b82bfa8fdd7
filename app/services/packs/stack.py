"""Lays packs over the built-in content, for one table. What results is pinned by its digest, like any table's."""

from collections.abc import Sequence

from typing_extensions import TypedDict  # Pydantic takes the standard one only from Python 3.12

from app.kernel import AnyDefinition, BadSetup, Json, Pack, _
from app.kernel.layers import NAMES, TRANSLATIONS
from app.services.packs.layer import Layer

MOST_PACKS = 8  # at one table


class Pin(TypedDict):
    """What a table remembers of each of its packs."""

    digest: str
    name: str
    brings: list[str]  # "section/id" of each entry, to tell them from what the players brought


def pins(pack: Pack) -> list[Pin]:
    found: list[Pin] = pack.data.get(NAMES, [])
    return found


def stacked(definition: AnyDefinition, layers: Sequence[Layer], brought: Json | None = None) -> Pack:
    """Later packs win. BadSetup if they do not fit together."""
    if len(layers) > MOST_PACKS:
        raise BadSetup(_("A table can have at most {most} packs.", most=MOST_PACKS))
    data, pinned = definition.built_in_pack.data, []
    for layer in layers:
        if layer.game != definition.id:
            raise BadSetup(_("The pack “{name}” is for another game.", name=layer.name))
        own = layer.current_data(definition)
        data = definition.laid_over({} if layer.standalone else data, own)
        pinned.append(Pin(digest=layer.digest, name=layer.name, brings=list(_entries(definition, own))))
    return definition.with_additions(Pack(data | ({NAMES: pinned} if pinned else {}), definition.format), brought or {})


def brought_to(definition: AnyDefinition, pack: Pack) -> Json:
    """What neither the game nor a pack gave this table, such as a player's own band or map."""
    given = {*_entries(definition, definition.built_in_pack.data), *(id for pin in pins(pack) for id in pin["brings"])}
    data, usual = definition.current_data(pack), (TRANSLATIONS, NAMES, *(each.id for each in definition.sections))
    brought: Json = {name: part for name, part in data.items() if name not in usual}
    for id, entry in _entries(definition, data).items():
        if id not in given:
            brought.setdefault(id.partition("/")[0], []).append(entry)
    return brought


def _entries(definition: AnyDefinition, data: Json) -> dict[str, Json]:
    lists = [section for section in definition.sections if section.key]
    return {f"{each.id}/{entry[each.key]}": entry for each in lists for entry in data.get(each.id, ())}
