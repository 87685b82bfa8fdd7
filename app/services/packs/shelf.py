"""Each keeper's uploaded packs. Anyone who knows a pack's digest may read it and play with it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from app.db import packs
from app.db.compression import compress, decompress
from app.kernel import AnyDefinition, Pack, _, adapter
from app.services import pictures
from app.services.errors import Conflict, NotFound
from app.services.hall import Hall
from app.services.packs import importing
from app.services.packs.layer import Layer
from app.services.packs.stack import MOST_PACKS, stacked
from app.services.table import now
from app.services.tokens import new_id

MOST_KEPT = 50


@dataclass(frozen=True)
class Shelved:
    digest: str
    name: str
    added_at: datetime


async def upload(
    hall: Hall, keeper: str, game: str, given: list[tuple[str, bytes]], icons: Collection[str], *, replacing: bool
) -> Layer:
    """With `replacing`, it takes the place of the keeper's packs of the same name. Or BadPack, or TooLarge."""
    games = {id: type(each) for id, each in hall.games.items()}
    layer, made = await hall.worker.run(importing.uploaded, given, games, icons, game)
    row = {"id": new_id(), "keeper": keeper, "game": layer.game, "name": layer.name, "digest": layer.digest}
    data = compress(adapter(Layer).dump_json(layer))

    def write(session: Session) -> None:
        if packs.add(session, row | {"data": data, "added_at": now()}, replacing=replacing) > MOST_KEPT:
            raise Conflict(_("You can keep at most {most} packs. Delete one first.", most=MOST_KEPT))
        pictures.store(session, made, keeper)

    await hall.database.write(write)
    return layer


async def packs_of(hall: Hall, keeper: str, game: str) -> list[Shelved]:
    """The newest comes first."""
    return [Shelved(*row) for row in await hall.database.read(packs.of_keeper, keeper, game)] if keeper else []


async def find(hall: Hall, digest: str) -> Layer:
    data = await hall.database.read(packs.data_of, digest) if pictures.DIGEST.fullmatch(digest) else None
    if data is None:
        raise NotFound(_("This server has no such pack. Its owner may have deleted or replaced it."))
    return unpacked(data)


def unpacked(data: bytes) -> Layer:
    layer: Layer = adapter(Layer).validate_json(decompress(data))
    return layer


async def pack_for(hall: Hall, definition: AnyDefinition, digests: Sequence[str]) -> Pack:
    """The built-in content with these packs over it, in order."""
    layers = [await find(hall, digest) for digest in list(dict.fromkeys(digests))[: MOST_PACKS + 1]]
    return stacked(definition, layers) if layers else definition.built_in_pack


async def delete(hall: Hall, keeper: str, digest: str) -> None:
    """Tables that use it have their own copy."""
    if not pictures.DIGEST.fullmatch(digest) or not await hall.database.write(packs.remove, keeper, digest):
        raise NotFound(_("You have no such pack."))
