"""The log's entries as lines, beats, stories and hints."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from markupsafe import Markup

from app.kernel import Told, Weight, Words, _
from app.services.log import LogEntry
from app.web.table.scene import Scene

# The kernel knows seats only by number, and here they have names.
NAMED = {
    "kernel.undone": _("{name} takes back an answer."),
    "kernel.conceded": _("{name} concedes the game."),
}


@dataclass(frozen=True, slots=True)
class Telling:
    """All that a page shows of an entry that has just been made."""

    lines: Markup
    beats: Markup
    stories: Markup
    hints: Markup


_drawn: WeakKeyDictionary[Scene, dict[int, list[tuple[LogEntry, Telling]]]] = WeakKeyDictionary()


def telling(scene: Scene, entry: LogEntry) -> Telling:
    """Drawn once for all the viewers who may read the same events."""
    drawn = _drawn.setdefault(scene, {}).setdefault(entry.version, [])
    for alike, told in drawn:
        if alike == entry:
            return told
    beats, stories = (Markup().join(moments(scene, entry, weight)) for weight in (Weight.BEAT, Weight.STORY))
    told = Telling(lines(scene, entry), beats, stories, _hints(scene, entry))
    drawn.append((entry, told))
    return told


def worded(scene: Scene, entry: LogEntry) -> list[tuple[Told, Words]]:
    return [(told, _words(scene, entry, told)) for told in entry.told]


def lines(scene: Scene, entry: LogEntry) -> Markup:
    if not entry.told:
        return Markup()
    told = worded(scene, entry)
    return scene.painter.render("table/log-entry.html", version=entry.version, lines=told, undone=entry.undone)


def moments(scene: Scene, entry: LogEntry, *weights: Weight) -> list[Markup]:
    return [
        scene.painter.render(
            "table/moment.html",
            event=told.event,
            rule=told.rule,
            version=entry.version,
            number=number,
            by=entry.seat,
            private=told.audience is not None,
            players=scene.players,
        )
        for number, told in enumerate(entry.told)
        if told.event.weight in weights and not entry.undone
    ]


def _hints(scene: Scene, entry: LogEntry) -> Markup:
    lessons = scene.painter.definition.rule_book.hints
    kinds = dict.fromkeys(told.event.kind for told in entry.told if told.event.kind in lessons)
    return Markup().join(scene.painter.render("table/hint.html", kind=kind, lesson=lessons[kind]) for kind in kinds)


def _words(scene: Scene, entry: LogEntry, told: Told) -> Words:
    if entry.seat is not None and told.event.kind in NAMED:
        return NAMED[told.event.kind].format(name=scene.players[entry.seat].name)
    return told.event.words()
