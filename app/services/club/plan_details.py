"""What an organiser says of a planned game, and the checks on it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from app.kernel import AnyDefinition, Setup, _
from app.services.errors import BadInput
from app.services.limits import checked_chat, checked_name
from app.services.table import now

HOURS = range(1, 13)
YEARS_AHEAD = 2


@dataclass(frozen=True, slots=True)
class Details:
    name: str
    notes: str
    seats: int
    starts_at: datetime
    ends_at: datetime

    @classmethod
    def typed(cls, name: str, notes: str, seats: int, starts: str, zone: str, hours: int) -> "Details":
        """`starts` is what the clocks show in that zone."""
        if hours not in HOURS:
            raise BadInput(_("A game can be planned for {low} to {high} hours.", low=HOURS[0], high=HOURS[-1]))
        starts_at = _moment(starts, zone)
        return cls(name, notes, seats, starts_at, starts_at + timedelta(hours=hours))

    @property
    def hours(self) -> int:
        return (self.ends_at - self.starts_at) // timedelta(hours=1)

    def checked(self, game: AnyDefinition) -> "Details":
        game.checked_setup(game.content(), Setup(self.seats))
        if self.ends_at < now():
            raise BadInput(_("That time has passed. Choose a later one."))
        name = checked_name(self.name) if self.name.strip() else ""
        return replace(self, name=name, notes=checked_chat(self.notes) if self.notes.strip() else "")


@cache
def zones() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})


def _moment(starts: str, zone: str) -> datetime:
    if zone not in zones():
        raise BadInput(_("Choose a time zone from the list."))
    try:
        shown = datetime.fromisoformat(starts).replace(tzinfo=ZoneInfo(zone))
    except ValueError as error:
        raise BadInput(_("Enter the date and the time at which the game starts.")) from error
    if shown.year < now().year - 1:
        raise BadInput(_("That time has passed. Choose a later one."))
    if shown.year > now().year + YEARS_AHEAD:
        raise BadInput(
            _("That is too far ahead. Choose a date no later than {year}.", year=str(now().year + YEARS_AHEAD))
        )
    moment = shown.astimezone(UTC)
    if moment.astimezone(shown.tzinfo).time() != shown.time():
        raise BadInput(_("The clocks go forward that night, and skip that time. Choose another."))
    return moment
