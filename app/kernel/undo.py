"""Taking back an answer or a correction: drop it, and give everyone's later answers again."""

from collections.abc import Callable, Sequence

from app.kernel.errors import CannotUndo, Refusal, RuleFault
from app.kernel.events import Corrected, CorrectionUndone, Told, Undone
from app.kernel.journal import Entry, line, standing
from app.kernel.match import Match
from app.kernel.words import Words, _

BUILT_ON = _("Another player has acted on your answer, so it stands.")
PLAYED_ON = _("Play has built on that correction. Rewind to before it instead.")


def undoable(journal: Sequence[Entry], seat: int) -> Entry:
    """The answer that this seat may try to take back, or CannotUndo. `journal` is the recent entries, oldest first."""
    later: list[Entry] = []
    for entry in reversed(line(journal)):
        if seat in entry.barrier:
            if entry.act in ("start", "answer"):
                raise CannotUndo(_("Dice were rolled or a card was shown, so there is nothing to take back."))
            break
        if entry.act == "undo":
            continue
        if entry.seat == seat:
            if any(other.forked_at is None or other.forked_at != entry.forked_at for other in later):
                raise CannotUndo(BUILT_ON)
            return entry
        later.append(entry)
    raise CannotUndo(_("There is nothing to take back."))


def undo_base(journal: Sequence[Entry], seat: int) -> int:
    """The version of the save that `undo` will ask for, or CannotUndo."""
    base = _base(journal, undoable(journal, seat))
    if base is None:
        raise CannotUndo(_("That answer is too far back."))
    return base


def undo(current: Match, journal: Sequence[Entry], seat: int, load_at: Callable[[int], Match]) -> tuple[Match, Entry]:
    """A new match without the seat's last answer, one version on. `current` is left as it was."""
    dropped, match = undoable(journal, seat), load_at(undo_base(journal, seat))
    if not _played_again(match, journal, dropped):
        raise CannotUndo(BUILT_ON)
    _renumber_prompts(match, current, keeping=[other for other in match.game.seats if other != seat])
    return match, Entry(match.version, "undo", seat, told=(Told(Undone(seat)),), undoes=dropped.version)


def correction_base(journal: Sequence[Entry], version: int) -> int:
    """The version of the save that `undo_correction` will ask for, or CannotUndo."""
    if version < journal[0].version:
        raise CannotUndo(PLAYED_ON)
    base = _base(journal, _correction(journal, version))
    if base is None:
        raise CannotUndo(PLAYED_ON)
    return base


def undo_correction(
    current: Match, journal: Sequence[Entry], version: int, by: Words, load_at: Callable[[int], Match]
) -> tuple[Match, Entry]:
    """A new match without the correction made at that version. Later moves stay, if they come out the same."""
    match, dropped = load_at(correction_base(journal, version)), _correction(journal, version)
    if not _played_again(match, journal, dropped):
        raise CannotUndo(PLAYED_ON)
    _renumber_prompts(match, current, keeping=[])
    told = Told(CorrectionUndone(by, _announcement(dropped).what))
    return match, Entry(match.version, "undo", told=(told,), barrier=tuple(match.game.seats), undoes=version)


def _correction(journal: Sequence[Entry], version: int) -> Entry:
    for entry in standing(journal):
        if entry.version == version and entry.act == "correct":
            return entry
    raise CannotUndo(_("That correction has been undone already."))


def _announcement(correction: Entry) -> Corrected:
    event = correction.told[0].event
    assert isinstance(event, Corrected)
    return event


def _base(journal: Sequence[Entry], dropped: Entry) -> int | None:
    """The latest save that holds only standing play and comes before the dropped entry, if the journal reaches it."""
    base = dropped.version - 1
    for entry in reversed(line(journal)):
        # A save from before an earlier undo still holds what that undo took back.
        if entry.undoes is not None and entry.version > base >= entry.undoes:
            base = entry.undoes - 1
    return base if base + 1 >= journal[0].version else None


def _played_again(match: Match, journal: Sequence[Entry], dropped: Entry) -> bool:
    """Whether all that stands after the match's version comes out the same without the dropped entry."""
    base = match.version
    try:
        return all(_same(match, entry) for entry in standing(journal) if entry.version > base and entry is not dropped)
    except (Refusal, RuleFault):
        return False


def _same(match: Match, entry: Entry) -> bool:
    if entry.act == "correct":
        said = _announcement(entry)
        again = match.correct(entry.decision, entry.free_input, said.by, said.reason)
    else:
        prompt = None if entry.seat is None else match.prompt(entry.seat)
        if prompt is None or prompt.kind != entry.decision:
            return False
        again = match.answer(prompt.seat, prompt.id, entry.option, entry.free_input)
    return match.result is None and (again.told, again.outcomes) == (entry.told, entry.outcomes)


def _renumber_prompts(match: Match, current: Match, keeping: Sequence[int]) -> None:
    """Spent prompt ids never return. The seats in `keeping` keep theirs, where their question is the same."""
    match.state.version = current.version + 1
    before = {stack.seat: stack for stack in current.state.forks if stack.seat in keeping}
    for stack in match.state.stacks():
        if stack.steps:
            same = stack.seat in before and before[stack.seat].steps == stack.steps
            stack.asked = before[stack.seat].asked if same else match.version
