"""Recomputes every roll and shuffle in a file from its seed. It runs no rules, and needs no game."""

import json
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError
from zstandard import ZstdError

from app.kernel import Event, Json, Words, _, adapter, seeded_face
from app.kernel.chance import Outcome, seed_hash
from app.kernel.journal import Act
from app.services.errors import BadFile
from app.services.table_file.format import TableFile, altered, damaged, parsed
from app.services.table_file.opening import snapshots

# The kernel's events that tell of a person's hand in the game, by the list that each goes into.
NOTED = {
    "kernel.dice-entered": "by_hand",
    "kernel.corrected": "corrections",
    "kernel.correction-undone": "corrections",
    "kernel.step-skipped": "corrections",
    "kernel.rewound": "rewinds",
    "kernel.looked": "looks",
}


@dataclass(frozen=True, slots=True)
class Note:
    version: int
    words: Words


@dataclass
class Audit:
    file: TableFile
    recomputed: int = 0  # numbers, each a die or one step of a shuffle
    notes: dict[str, list[Note]] = field(default_factory=lambda: {topic: [] for topic in NOTED.values()})


@dataclass(frozen=True, slots=True)
class Move:
    """As much of a journal entry as every game has in common."""

    version: int
    act: Act
    outcomes: tuple[Outcome, ...]
    told: tuple[Json, ...]
    undoes: int | None
    rewinds_to: int | None


def audit(data: bytes) -> Audit:
    """Or BadFile, which names the first thing that is wrong."""
    file, intact = parsed(data)
    if seed_hash(file.secret_seed) != file.seed_hash:
        raise BadFile(_("The seed does not match the hash that the table showed."))
    found = Audit(file)
    try:
        _recompute(found, [adapter(Move).validate_python(move.entry) for move in file.moves])
    except (ValidationError, ZstdError, ValueError, LookupError, TypeError) as error:
        raise damaged(_("its moves cannot be read")) from error
    if not intact:
        raise altered()
    return found


def _recompute(found: Audit, moves: list[Move]) -> None:
    """Each number must be the next of its stream too, so that no roll can be dropped or swapped for a later one."""
    drawn: list[Counter[str]] = []  # by version: how many numbers each stream had given
    for version, move in enumerate(moves):
        if move.version != version:
            raise BadFile(_("Move {version} is missing.", version=version))
        counts = Counter(drawn[version - 1 if move.rewinds_to is None else move.rewinds_to] if drawn else ())
        for outcome in () if move.undoes is None else moves[move.undoes].outcomes:
            counts[outcome.stream] -= len(outcome.sides)
        for outcome in move.outcomes:
            _check(outcome, found.file.secret_seed, counts[outcome.stream], version)
            counts[outcome.stream] += len(outcome.sides)
            found.recomputed += len(outcome.sides) - outcome.by_hand
        drawn.append(counts)
        _note(found, move)
    _check_last_save(found.file, drawn[-1])


def _check(outcome: Outcome, seed: str, count: int, version: int) -> None:
    if outcome.first != count or len(outcome.faces) != len(outcome.sides) or outcome.by_hand < 0:
        raise BadFile(_("At move {version}, a roll of “{stream}” is missing.", version=version, stream=outcome.stream))
    for index, (sides, shown) in enumerate(zip(outcome.sides, outcome.faces, strict=True)):
        if not 1 <= shown <= sides:
            raise BadFile(_("At move {version}, a die shows {shown}, which it cannot.", version=version, shown=shown))
        due = seeded_face(seed, outcome.stream, count + index, sides)
        if index >= outcome.by_hand and shown != due:
            wrong = _("At move {version}, “{stream}” shows {shown}, but the seed gives {due}.")
            raise BadFile(wrong.format(version=version, stream=outcome.stream, shown=shown, due=due))


def _note(found: Audit, move: Move) -> None:
    events: list[Any] = [Event.from_json(told["event"]) for told in move.told if told["event"]["kind"] in NOTED]
    logged = [event.faces for event in events if NOTED[event.kind] == "by_hand"]
    if logged != [outcome.faces[: outcome.by_hand] for outcome in move.outcomes if outcome.by_hand]:
        raise BadFile(_("At move {version}, the dice entered by hand differ from the log.", version=move.version))
    for event in events:
        found.notes[NOTED[event.kind]].append(Note(move.version, event.words()))


def _check_last_save(file: TableFile, counts: Counter[str]) -> None:
    (last,) = deque(snapshots(file.moves), maxlen=1)
    state = json.loads(last.saved)["state"]
    if state["seed"] != file.secret_seed:
        raise BadFile(_("The game was not played with this seed."))
    if Counter(state["counts"]) != counts:
        raise BadFile(_("The game made rolls that this file does not list."))
