"""What a rule works with: the world, the content, and the kernel's few powers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from app.kernel.chance import NO_REAL_DICE, Deck, Dice, Die, Face, Outcome, seeded_face
from app.kernel.events import Event, Told
from app.kernel.state import Result, Stack, State
from app.kernel.steps import Step
from app.kernel.words import Name

W = TypeVar("W")
C = TypeVar("C")
T = TypeVar("T")


@dataclass(slots=True)
class Trace:
    """What one answer has caused so far."""

    told: list[Told] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    barrier: list[int] = field(default_factory=list)
    card_steps: dict[str, int] = field(default_factory=dict)
    speaking: tuple[Name, int] | None = None  # the last card to act unbidden, and where its lines end


class Game(Generic[W, C]):
    """Each game subclasses this to add its own queries."""

    def __init__(self, state: State[W], content: C) -> None:
        self.state = state
        self.world = state.world
        self.content = content
        self.stack = state.main
        self.following: list[Step[Any]] = []
        self.trace = Trace()
        self.loaded_dice: list[int] = []  # faces that stand in for the next rolls
        self.real_dice = NO_REAL_DICE

    @property
    def seats(self) -> range:
        return range(self.state.players)

    def faces(self, die: Die) -> tuple[Face, ...]:
        """A game whose dice have pictures overrides this to name them."""
        return tuple(Face(number, number) for number in range(1, die.sides + 1))

    def then(self, *steps: Step[Any]) -> None:
        """Run these in order when the current step ends, before anything that was already waiting."""
        self.following.extend(steps)

    def cancel(self, unwanted: Callable[[Step[Any]], bool]) -> None:
        """Drop waiting steps from the running stack."""
        self.stack.steps[:] = [step for step in self.stack.steps if not unwanted(step)]
        self.following[:] = [step for step in self.following if not unwanted(step)]

    def break_off(self, *steps: Step[Any]) -> None:
        """Drop all waiting work, every seat's in a simultaneous phase included, and go on with these instead."""
        self.following.clear()
        for stack in (self.state.main, *self.state.forks):
            stack.steps.clear()
        self.state.main.steps.extend(reversed(steps))

    def interrupt(self, *steps: Step[Any]) -> None:
        """Between answers: run these before anything else. A simultaneous phase waits for them, and then goes on."""
        state = self.state
        if state.forks:
            seats = {fork.seat: tuple(reversed(fork.steps)) for fork in state.forks if fork.seat is not None}
            state.main.steps.append(Together(seats))
            state.forks, state.forked_at = [], None
        state.main.steps.extend(reversed(steps))
        state.main.asked = None

    def pending(self) -> list[Step[Any]]:
        """Every step that waits, on any stack, those of an interrupted simultaneous phase included."""
        steps = [step for stack in (self.state.main, *self.state.forks) for step in stack.steps]
        phases = [step for step in steps if isinstance(step, Together)]
        return steps + [step for phase in phases for own in phase.steps.values() for step in own]

    def tell(self, event: Event, rule: str = "", audience: tuple[int, ...] | None = None) -> None:
        self.trace.told.append(Told(event, rule, audience))

    def end(self, reason: Event, winners: Iterable[int], rule: str = "", *, draw: bool = False) -> None:
        won = tuple(winners)
        self.tell(reason, rule)
        self.state.result = Result("draw" if draw else "victory" if won else "defeat", won, reason)
        self.reveal()

    def reveal(self, seat: int | None = None) -> None:
        """Raise the undo barrier for a seat that has learned something new, or for the whole table."""
        for learner in self.seats if seat is None else (seat,):
            if learner not in self.trace.barrier:
                self.trace.barrier.append(learner)

    def draw(self, deck: Deck, seat: int | None = None) -> str | None:
        if not deck.cards:
            return None
        self.reveal(seat)
        return deck.cards.pop(0)

    def shuffle(self, deck: Deck) -> None:
        """Nobody learns anything from a shuffle, so it raises no barrier."""
        cards = deck.cards
        sizes = range(len(cards), 1, -1)
        for size, pick in zip(sizes, self._numbers(f"deck:{deck.name}", sizes), strict=True):
            cards[size - 1], cards[pick - 1] = cards[pick - 1], cards[size - 1]

    def pick(self, items: Sequence[T], stream: str, seat: int | None = None) -> T:
        """One of the items, drawn blind."""
        self.reveal(seat)
        return items[self._numbers(f"pick:{stream}", [len(items)])[0] - 1]

    def _roll(self, dice: Dice, purpose: str, seat: int | None, entered: tuple[int, ...] = ()) -> tuple[int, ...]:
        if not dice.count:
            return ()
        self.reveal(seat)
        loaded = self.loaded_dice[: dice.count - len(entered)]
        del self.loaded_dice[: len(loaded)]
        stream = f"roll:{'table' if seat is None else seat}:{purpose}"
        return self._numbers(stream, [dice.die.sides] * dice.count, (*entered, *loaded), len(entered))

    def _numbers(
        self, stream: str, sides: Sequence[int], given: Sequence[int] = (), by_hand: int = 0
    ) -> tuple[int, ...]:
        first = self.state.counts.get(stream, 0)
        self.state.counts[stream] = first + len(sides)
        faces = (
            *given,
            *(seeded_face(self.state.seed, stream, first + i, sides[i]) for i in range(len(given), len(sides))),
        )
        self.trace.outcomes.append(Outcome(stream, first, tuple(sides), faces, by_hand))
        return faces


class Together(Step[Game[Any, Any]], kind="kernel.together"):
    """A simultaneous phase: each seat runs its own steps, and play goes on when all have finished."""

    steps: dict[int, tuple[Step[Any], ...]]

    def run(self, game: Game[Any, Any]) -> None:
        if game.state.forks:
            raise RuntimeError("a simultaneous phase cannot start inside another")
        game.state.forks = [Stack(seat, list(reversed(steps))) for seat, steps in self.steps.items()]
        game.state.forked_at = game.state.version if self.steps else None
