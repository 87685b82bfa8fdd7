"""All randomness: HMAC(seed, stream, count), so that no stream's use steers another's."""

import hashlib
import hmac
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Outcome:
    """Journalled numbers: `faces[i]` is draw `first + i` of the stream, on a die of `sides[i]`."""

    stream: str
    first: int
    sides: tuple[int, ...]
    faces: tuple[int, ...]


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


def seed_from(number: int) -> str:
    """The 256-bit seed, in hex, that a chosen number stands for."""
    return hashlib.sha256(f"doomtrack:{number}".encode()).hexdigest()


def face(seed: str, stream: str, count: int, sides: int) -> int:
    """A number from 1 to `sides`. The remainder's bias is below 2**-240."""
    digest = hmac.digest(bytes.fromhex(seed), f"{stream}:{count}".encode(), "sha256")
    return int.from_bytes(digest) % sides + 1
