"""From files to a checked pack. It is slow, so a server runs it in the worker."""

import json
import signal
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath

from app.kernel import AnyDefinition, BadSetup, _
from app.services.errors import TooLarge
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


class _OutOfTime(BaseException):
    """No Exception, or the readers and the rules would take it for a fault of their own."""


def _time_is_up(*_signal: object) -> None:
    raise _OutOfTime


@contextmanager
def _in_time() -> Iterator[None]:
    """The net under every other limit. Windows has no such timer, and a thread gets no signals."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGPROF, _time_is_up)
    signal.setitimer(signal.ITIMER_PROF, LONGEST_CHECK)
    try:
        yield
    except _OutOfTime:
        words = _("Checking the pack took more than {most} seconds. Split it, or use smaller pictures.")
        raise TooLarge(words.format(most=LONGEST_CHECK)) from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
