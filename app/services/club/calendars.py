"""Planned games as an iCalendar file. Its times are in UTC, which every calendar shows in its owner's zone."""

from collections.abc import Callable, Iterable
from datetime import UTC

from icalendar import Calendar, Event

from app.kernel import Words, _
from app.services.club.plans import Plan


def calendar_file(plans: Iterable[Plan], say: Callable[[Words], str], site: str) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Doomtrack//Planned games//EN")
    calendar.add("version", "2.0")
    for plan in plans:
        details, address = plan.details, f"{site}/club/plans/{plan.id}"
        title = _("{name} · {game}", name=details.name, game=plan.game.title) if details.name else plan.game.title
        event = Event()
        event.add("uid", f"{plan.id}@doomtrack")  # with the sequence, it lets a second import update the first
        event.add("sequence", plan.revision)
        event.add("dtstamp", plan.changed_at.astimezone(UTC))
        event.add("dtstart", details.starts_at.astimezone(UTC))
        event.add("dtend", details.ends_at.astimezone(UTC))
        event.add("summary", say(title))
        event.add("description", f"{details.notes}\n{address}".lstrip())
        event.add("url", address)
        event.add("status", "CANCELLED" if plan.cancelled else "CONFIRMED")
        calendar.add_component(event)
    return bytes(calendar.to_ical())
