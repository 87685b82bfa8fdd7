"""From files to a checked pack. It is slow, so a server runs it in the worker."""

import json
from collections.abc import Collection, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath

from app.kernel import AnyDefinition, BadSetup, _
from app.services.packs import trial
from app.services.packs.art import Art
from app.services.packs.checking import Checker
from app.services.packs.faults import BadPack, Fault, Place, refusal
from app.services.packs.files import gathered
from app.services.packs.layer import Layer
from app.services.packs.manifest import LONGEST_NAME
from app.services.packs.placed import Fields, mention
from app.services.packs.reading import draft_of
from app.services.packs.stack import stacked
from app.services.pictures import Picture
from app.services.spreadsheets import tidy
from app.services.time_limit import within

LONGEST_CHECK = 30  # seconds of the processor
OPENINGS, OPENING_ANSWERS = 3, 60  # what bots play of an upload


@dataclass(frozen=True)
class Checked:
    layer: Layer
    pictures: list[Picture]
    written: Fields

    def fault_in(self, played: trial.Trial) -> Fault:
        assert played.failure is not None
        fix = _("Simplify what was acting, or have it applied by hand.")
        return Fault((played.card and mention(self.written, played.card)) or Place(), played.failure, fix, played.card)


def checked(
    given: Iterable[tuple[str, bytes]],
    title: str,
    games: Mapping[str, AnyDefinition],
    icons: Collection[str],
    game: str = "",
) -> Checked:
    """`title` is the name of the file or folder, for a pack that gives none. Or BadPack, or TooLarge."""
    with _in_time():
        files = gathered(given)
        draft, art = draft_of(files, games, game), Art(files, icons)
        checker = Checker(draft, art)
        if faults := checker.faults():
            raise BadPack(faults)
        said, definition = draft.manifest, draft.definition
        name = said.name or tidy(PurePosixPath(title).stem)[:LONGEST_NAME] or definition.id
        data = json.loads(json.dumps(checker.sound))
        layer = Layer(definition.id, name, data, definition.format, said.standalone, said.about)
        try:
            stacked(definition, [layer])
        except BadSetup as error:
            raise refusal(Place(), error.words) from error
    return Checked(layer, list(art.made.values()), draft.data)


def uploaded(
    given: list[tuple[str, bytes]], games: Mapping[str, type[AnyDefinition]], icons: Collection[str], game: str
) -> tuple[Layer, list[Picture]]:
    """Checked, and with a few openings played."""
    definitions = {id: each() for id, each in games.items()}
    found = checked(given, given[0][0] if given else "", definitions, icons, game)
    definition = definitions[found.layer.game]
    with _in_time():
        pack = stacked(definition, [found.layer])
        for seed, setup in enumerate(islice(trial.setups(definition, pack), OPENINGS)):
            if (played := trial.play(definition, pack, setup, "random", seed, OPENING_ANSWERS)).failure:
                raise BadPack([found.fault_in(played)])
    return found.layer, found.pictures


def _in_time() -> AbstractContextManager[None]:
    words = _("Checking the pack took more than {most} seconds. Split it, or use smaller pictures.")
    return within(LONGEST_CHECK, words.format(most=LONGEST_CHECK))
