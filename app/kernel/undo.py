"""Taking back an answer: drop it, and give everyone's later answers again."""

from collections.abc import Callable, Sequence

from app.kernel.errors import CannotUndo, Refusal
from app.kernel.events import Told, Undone
from app.kernel.journal import Entry
from app.kernel.match import Match
from app.kernel.words import _

BUILT_ON = _("Another player has acted on your answer, so it stands.")


def standing(journal: Sequence[Entry]) -> list[Entry]:
    """The entries that still count: no undo, and nothing that one took back."""
    undone = {entry.undoes for entry in journal}
    return [entry for entry in journal if entry.act != "undo" and entry.version not in undone]


def undoable(journal: Sequence[Entry], seat: int) -> Entry:
    """The answer that this seat may try to take back, or CannotUndo. `journal` is the recent entries, oldest first."""
    later: list[Entry] = []
    for entry in reversed(standing(journal)):
        if seat in entry.barrier:
            raise CannotUndo(_("Dice were rolled or a card was shown, so there is nothing to take back."))
        if entry.seat == seat:
            if any(other.forked_at is None or other.forked_at != entry.forked_at for other in later):
                raise CannotUndo(BUILT_ON)
            return entry
        later.append(entry)
    raise CannotUndo(_("There is nothing to take back."))


def undo_base(journal: Sequence[Entry], seat: int) -> int:
    """The version of the save that `undo` will ask for, or CannotUndo."""
    base = undoable(journal, seat).version - 1
    for entry in reversed(journal):
        # A save from before an earlier undo still holds the answer which that undo took back.
        if entry.undoes is not None and entry.version > base >= entry.undoes:
            base = entry.undoes - 1
    if base + 1 < journal[0].version:
        raise CannotUndo(_("That answer is too far back."))
    return base


def undo(current: Match, journal: Sequence[Entry], seat: int, load_at: Callable[[int], Match]) -> tuple[Match, Entry]:
    """A new match without the seat's last answer, one version on. `current` is left as it was."""
    dropped, base = undoable(journal, seat), undo_base(journal, seat)
    match = load_at(base)
    for entry in standing(journal):
        if entry.version > base and entry is not dropped:
            _give_again(match, entry)
    _renumber_prompts(match, current, seat)
    return match, Entry(match.version, "undo", seat, told=(Told(Undone(seat)),), undoes=dropped.version)


def _give_again(match: Match, entry: Entry) -> None:
    prompt = None if entry.seat is None else match.prompt(entry.seat)
    if prompt is None or prompt.kind != entry.decision:
        raise CannotUndo(BUILT_ON)
    try:
        again = match.answer(prompt.seat, prompt.id, entry.option, entry.free_input)
    except Refusal as refusal:
        raise CannotUndo(BUILT_ON) from refusal
    if again.told != entry.told:
        raise CannotUndo(BUILT_ON)


def _renumber_prompts(match: Match, current: Match, seat: int) -> None:
    """Spent prompt ids never return, and other seats' open prompts keep theirs."""
    match.state.version = current.version + 1
    before = {stack.seat: stack for stack in current.state.forks if stack.seat != seat}
    for stack in match.state.stacks():
        if stack.steps:
            same = stack.seat in before and before[stack.seat].steps == stack.steps
            stack.asked = before[stack.seat].asked if same else match.version
