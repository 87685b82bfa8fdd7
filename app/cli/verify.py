"""`doomtrack verify`: check an exported game's dice against its seed."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from app.cli.failure import Failure
from app.kernel import ENGLISH
from app.services.table_file.audit import Audit, audit
from app.services.table_file.format import LARGEST_FILE

TOPICS = {
    "by_hand": "Hand-entered dice",
    "corrections": "Corrections",
    "rewinds": "Rewinds",
    "looks": "Looks at secrets",
}
STATUSES = {"playing": "still in play", "finished": "finished", "abandoned": "abandoned"}


def verify(file: Annotated[Path, Argument(help="A table's export.", metavar="FILE")]) -> None:
    """Recompute a game's rolls and shuffles from its seed, and list what people did by hand."""
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from error
    for line in _report(audit(data)):
        # The file's text is a stranger's, and must not steer the terminal.
        print("".join(filter(str.isprintable, line)))


def _report(found: Audit) -> list[str]:
    file = found.file
    lines = [
        f"Game: {file.game}, {STATUSES[file.status]} at move {len(file.moves) - 1}",
        f"Seed: {file.seed}" + (" (chosen by the table's maker)" if isinstance(file.seed, int) else ""),
        f"Seed hash: {file.seed_hash} (compare it with the one that the table showed)",
    ]
    for topic, title in TOPICS.items():
        lines.append(f"{title}: {len(found.notes[topic]) or 'none'}")
        lines += [f"  move {note.version}: {ENGLISH.say(note.words)}" for note in found.notes[topic]]
    return [*lines, f"Verified: all {found.recomputed} numbers drawn from the seed match it."]
