"""Checks that a file holds a table which this server can play, and turns it into rows. Runs in the worker."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from app.db.compression import decompress
from app.db.moves import Snapshot
from app.kernel import ENGLISH, AnyDefinition, Entry, Event, Match, Pack, Refusal, Setup, _, adapter, load
from app.kernel.chance import seed_hash
from app.kernel.layers import TRANSLATIONS, Translations
from app.kernel.saves import load_entry
from app.services.errors import BadFile
from app.services.limits import checked_name
from app.services.packs.stack import Pin, pins
from app.services.pictures import Picture, digests_in
from app.services.pictures.encoding import adopted
from app.services.storage.writing import History, move_row
from app.services.table_file.format import FileMove, TableFile, altered, damaged, parsed

LARGEST_SAVE = 1024 * 1024
LARGEST_PACK = 8 * 1024 * 1024


@dataclass(frozen=True)
class Opened:
    file: TableFile  # without its moves, messages and pictures
    pack: Pack
    last: Snapshot
    history: History
    pictures: list[Picture]


def opened(data: bytes, games: Mapping[str, type[AnyDefinition]]) -> Opened:
    file, intact = parsed(data)
    if not intact:
        raise altered()
    if file.game not in games:
        raise BadFile(_("This server does not have the game “{game}”.", game=file.game))
    definition = games[file.game]()
    if max(file.pack.format, *(move.format for move in file.moves)) > definition.format:
        raise BadFile(_("This file was written by a newer Doomtrack. Upgrade to open it."))
    try:
        return _opened(file, definition)
    except BadFile:
        raise
    except Refusal as refusal:
        raise damaged(str(refusal).partition("\n")[0].rstrip(".")) from refusal
    except Exception as error:  # the game's own code has been handed a stranger's data
        raise damaged(_("its game cannot be opened")) from error


def snapshots(moves: list[FileMove]) -> Iterator[Snapshot]:
    """Each move's save. It is stored whole, or against the latest that was."""
    base, base_saved = None, b""
    for version, move in enumerate(moves):
        if move.base == version:
            base, base_saved = version, decompress(move.save, most=LARGEST_SAVE)
            yield Snapshot(version, base_saved, version, base_saved)
        elif move.base == base:
            yield Snapshot(version, decompress(move.save, base_saved, LARGEST_SAVE), move.base, base_saved)
        else:
            raise damaged(_("move {version} has no save", version=version))


def _opened(file: TableFile, definition: AnyDefinition) -> Opened:
    pack = Pack(json.loads(decompress(file.pack.data, most=LARGEST_PACK)), file.pack.format)
    adapter(Translations).validate_python(pack.data.get(TRANSLATIONS, {}))
    adapter(list[Pin]).validate_python(pins(pack))
    setup = Setup(len(file.seats), file.options, [seat.character for seat in file.seats])
    definition.checked_setup(definition.content(pack), setup)
    for seat in file.seats:
        seat.name = seat.name and checked_name(seat.name)

    history = History([], [])
    for move, last in zip(file.moves, snapshots(file.moves), strict=True):
        entry = load_entry(definition, json.dumps({"format": move.format, "entry": move.entry}).encode())
        _check_entry(entry, last.version, len(file.seats))
        history.moves.append(move_row(definition, entry, move.at, last.base, move.save))
    _check_match(file, load(definition, last.saved, pack))

    for number, message in enumerate(file.messages, start=1):
        event = Event.from_json(message.event)
        storable = "\\u0000" not in json.dumps(message.event).replace("\\\\", "")  # PostgreSQL cannot search past a NUL
        if not (event.kind.startswith("table.") and storable and ENGLISH.say(event.words())):
            raise damaged(_("message {number} is not a table's", number=number))
        columns = {"number": number, "version": message.version, "sent_at": message.at}
        history.messages.append({**columns, "event": event.to_json()})
    heading = file.model_copy(update={"moves": [], "messages": [], "pictures": []})
    return Opened(heading, pack, last, history, _pictures(file, pack))


def _pictures(file: TableFile, pack: Pack) -> list[Picture]:
    by_digest = {hashlib.sha256(data).hexdigest(): data for data in file.pictures}
    if not by_digest.keys() <= set(digests_in(pack)):
        raise damaged(_("it holds a picture that its game does not show"))
    return [adopted(data) for data in by_digest.values()]


def _check_entry(entry: Entry, version: int, players: int) -> None:
    earlier = [each for each in (entry.undoes, entry.rewinds_to) if each is not None]
    in_order = entry.version == version and all(0 <= each < version for each in earlier)
    if not in_order or entry.seat not in (None, *range(players)):
        raise damaged(_("move {version} is out of place", version=version))
    for told in entry.told:
        ENGLISH.say(told.event.words())


def _check_match(file: TableFile, match: Match) -> None:
    state = match.state
    same_game = (state.version, state.players) == (len(file.moves) - 1, len(file.seats))
    same_seed = state.seed == file.secret_seed and seed_hash(state.seed) == file.seed_hash
    same_end = (file.status == "finished") == bool(match.result) != bool(match.waiting_for)
    if not (same_game and same_seed and same_end):
        raise damaged(_("its last save does not belong to it"))
    for seat in match.game.seats:
        match.view(seat)
        match.prompt(seat)
