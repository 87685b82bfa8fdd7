"""What to send a page that has fallen behind its table."""

from markupsafe import Markup
from pydantic import BaseModel

from app.kernel import Weight
from app.services import log
from app.services.log import LogEntry
from app.web.table.chronicle import lines, moments, telling
from app.web.table.regions import Regions, changed, partial, region
from app.web.table.viewer import Viewer


class Cursor(BaseModel):
    """What a page has. Without a revision it is sent every region."""

    version: int
    said: int = 0
    revision: int | None = None
    seat: int | None = None

    @classmethod
    def of(cls, viewer: Viewer) -> "Cursor":
        table = viewer.table
        return cls(version=table.started().version, said=viewer.said, revision=table.revision, seat=viewer.shown)


async def update(viewer: Viewer, cursor: Cursor, shown: Regions, regions: Regions) -> str:
    """The regions that differ from those shown, and what the log and the chat have gained since the cursor."""
    swaps = [each.as_swap() for each in changed(shown, regions)]
    messages = [message for message in viewer.table.messages if message.number > cursor.said]
    if messages:
        swaps.append(partial("said", "afterbegin", viewer.render("table/chat-lines.html", messages=messages)))
    return "".join([*swaps, *await _log_since(viewer, cursor)])


def log_page(viewer: Viewer, entries: list[LogEntry]) -> Markup:
    drawn = [lines(viewer.scene, entry) for entry in entries]
    return viewer.render("table/log-page.html", entries=drawn, earlier=entries[0].version if entries else 0)


def last_stories(viewer: Viewer, entries: list[LogEntry]) -> Markup:
    """The stories of the last entry that had any, for a page that may not have shown them yet."""
    told = (moments(viewer.scene, entry, Weight.STORY) for entry in reversed(entries))
    return Markup().join(next(filter(None, told), []))


async def _log_since(viewer: Viewer, cursor: Cursor) -> list[str]:
    hall, table, version = viewer.hall, viewer.table, viewer.table.started().version
    if not 0 <= version - cursor.version <= log.PAGE:
        entries = await log.page(hall, table, viewer.seat)
        stories = last_stories(viewer, entries)
        return [partial("log", "innerHTML", log_page(viewer, entries)), partial("stories", "innerHTML", stories)]

    entries = await log.between(hall, table, viewer.seat, cursor.version + 1, version)
    tellings = [telling(viewer.scene, entry) for entry in entries]
    rewound = any(entry.rewinds_to is not None for entry in entries)
    if rewound or (viewer.shown != cursor.seat and not table.definition.open_prompts):
        # A rewind strikes out any number of lines; and in a game with secrets, each seat has a log of its own.
        written = [partial("log", "innerHTML", log_page(viewer, await log.page(hall, table, viewer.seat)))]
    else:
        newest_first = "".join(told.lines for told in reversed(tellings))
        written = [partial("log", "afterbegin", newest_first), *await _struck_out(viewer, entries, cursor)]
    return [
        *written,
        partial("beats", "beforeend", "".join(told.beats for told in tellings)),
        partial("stories", "beforeend", "".join(told.stories for told in tellings)),
        partial("event-hints", "beforeend", "".join(told.hints for told in tellings)),
    ]


async def _struck_out(viewer: Viewer, entries: list[LogEntry], cursor: Cursor) -> list[str]:
    """The lines that the page already has and that these entries took back."""
    versions = [entry.undoes for entry in entries if entry.undoes is not None and entry.undoes <= cursor.version]
    return [
        region(lines(viewer.scene, entry)).as_swap()
        for version in versions
        for entry in await log.between(viewer.hall, viewer.table, viewer.seat, version, version)
        if entry.told
    ]
