"""What a pack says of itself under `pack:`, and what can be told without that."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.kernel import AnyDefinition, Strict, _, joined
from app.kernel.flaws import suggestion
from app.services.packs.faults import Place, refusal

MANIFEST = "pack"
LONGEST_NAME = 80


@dataclass(frozen=True, kw_only=True)
class Manifest(Strict):
    format: Annotated[int, Field(ge=1)] = 1
    game: str = ""
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    about: str = ""
    standalone: bool = False


def game_of(
    games: Mapping[str, AnyDefinition], said: str, expected: str, words: Collection[str], place: Place
) -> AnyDefinition:
    """The game that the pack names, or that it was given for, or else the only one with sections among its `words`."""
    games = {id: game for id, game in games.items() if game.sections}
    if named := said.lower() or expected:
        if named not in games:
            raise refusal(place, _("There is no game “{game}”.", game=named), suggestion(named, games))
        if expected in games and named != expected:
            cause = _("This pack is for {game}.", game=games[named].title)
            raise refusal(place, cause, _("Upload it among that game’s packs."))
        return games[named]
    fits = {id: sum(section.id in words for section in game.sections) for id, game in games.items()}
    best = [id for id in games if fits[id] == max(fits.values())]
    if len(best) != 1:
        fix = _("Add a pack.yaml that gives “game” under “pack”: {games}.", games=joined(games, "or"))
        raise refusal(place, _("It does not say which game it is for."), fix)
    return games[best[0]]
