"""The people at a table, as its templates see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.kernel import Character, Name, Wait, Words, _, joined
from app.kernel.words import Nickname
from app.services import Seat
from app.web.table.painter import Painter


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    name: Name
    letter: str
    bot: bool
    character: Character | None
    doing: Words | None  # None unless the game waits for this seat

    @property
    def short_name(self) -> Name:
        return Name(self.character.name.text, seat=self.seat) if self.character else self.name

    @property
    def full_name(self) -> Words:
        if self.character is None:
            return self.name
        return _("{character} ({player})", character=self.short_name, player=Nickname(self.name.text))


def players_of(painter: Painter, view: Any, waits: Sequence[Wait], seats: Sequence[Seat]) -> list[Player]:
    cast = dict(enumerate(painter.definition.cast(view)))
    bots = [number for number, seat in enumerate(seats) if seat.bot]
    doing = {seat: wait.doing for wait in waits for seat in _answering(wait, bots)}
    names = [painter.renderer.plain.say(seat.label) for seat in seats]
    letters = letters_for(names)
    return [
        Player(
            seat=seat,
            name=Nickname(name, seat=seat),
            letter=letters[seat],
            bot=seats[seat].bot is not None,
            character=painter.characters.get(cast.get(seat) or ""),
            doing=doing.get(seat),
        )
        for seat, name in enumerate(names)
    ]


def letters_for(names: Sequence[str]) -> list[str]:
    """Initials if they tell the seats apart, and else the seats' numbers."""
    initials = [name[:1].upper() for name in names]
    if len(set(initials)) == len(initials):
        return initials
    return [str(number) for number in range(1, len(names) + 1)]


def awaited(waits: Sequence[Wait], players: Sequence[Player], but_for: str | None) -> list[tuple[Words, Words]]:
    """Who must act and on what, leaving out one prompt. Seats that are doing the same thing share a line."""
    lines: list[tuple[list[Player], Words, bool]] = []
    for wait in waits:
        if wait.prompt == but_for:
            continue
        asked = [players[seat] for seat in _answering(wait, [player.seat for player in players if player.bot])]
        same = next((line for line in lines if line[1:] == (wait.doing, wait.party)), None)
        if same:
            same[0].extend(asked)
        else:
            lines.append((asked, wait.doing, wait.party))
    return [(_named(asked, party), doing) for asked, doing, party in lines]


def _answering(wait: Wait, bots: Sequence[int]) -> Sequence[int]:
    """Bots leave a party's decision to any person who shares it."""
    people = [seat for seat in wait.seats if seat not in bots]
    return people if wait.party and people else wait.seats


def _named(players: Sequence[Player], either: bool) -> Words:
    if len(players) == 1:
        return players[0].full_name
    return joined((player.name for player in players), "or" if either else "and")
