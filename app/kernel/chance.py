"""All randomness: HMAC(seed, stream, count), so that no stream's use steers another's."""

import hashlib
import hmac
from dataclasses import dataclass, field

from app.kernel.words import Words


@dataclass(frozen=True, slots=True)
class Outcome:
    """Journalled numbers: `faces[i]` is draw `first + i` of the stream, on a die of `sides[i]`."""

    stream: str
    first: int
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    by_hand: int = 0  # this many faces, from the first, were read from real dice


@dataclass(frozen=True, slots=True)
class Die:
    name: str
    sides: int

    def __rmul__(self, count: int) -> "Dice":
        return Dice(self, max(count, 0))


@dataclass(frozen=True, slots=True)
class Dice:
    """Write `2 * D10`."""

    die: Die
    count: int


@dataclass(frozen=True, slots=True)
class Face:
    number: int  # from 1
    label: Words
    icons: tuple[str, ...] = ()  # for a die with pictures


@dataclass(frozen=True, slots=True)
class RealDice:
    """Who throws real dice. It is no part of a save, so a rewind leaves it alone."""

    seats: tuple[int, ...] = ()  # these enter their own rolls
    table: tuple[int, ...] = ()  # any of these enters a roll that is no seat's

    def throwers(self, seat: int | None) -> tuple[int, ...]:
        if seat is None:
            return self.table
        return (seat,) if seat in self.seats else ()


NO_REAL_DICE = RealDice()
D6 = Die("d6", 6)
D10 = Die("d10", 10)


@dataclass(slots=True)
class Deck:
    """A face-down pile of ids, top first. Its order is a secret: draw through `Game.draw`."""

    name: str
    cards: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.cards)

    def put_under(self, *cards: str) -> None:
        self.cards.extend(cards)

    def move_to_top(self, card: str) -> None:
        self.cards.remove(card)
        self.cards.insert(0, card)


def seed_from(number: int) -> str:
    """The 256-bit seed, in hex, that a chosen number stands for."""
    return hashlib.sha256(f"doomtrack:{number}".encode()).hexdigest()


def seed_hash(seed: str) -> str:
    """What a table shows from the start. It is the hash of the hex text, so `sha256sum` can check it."""
    return hashlib.sha256(seed.encode()).hexdigest()


def seeded_face(seed: str, stream: str, count: int, sides: int) -> int:
    """A number from 1 to `sides`. The remainder's bias is below 2**-240."""
    digest = hmac.digest(bytes.fromhex(seed), f"{stream}:{count}".encode(), "sha256")
    return int.from_bytes(digest) % sides + 1
