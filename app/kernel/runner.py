"""Runs steps until every stack waits at a real question."""

from collections.abc import Iterator, Sequence
from itertools import tee
from typing import Any, TypeAlias

from app.kernel.errors import RuleFault
from app.kernel.events import StepSkipped
from app.kernel.game import Game
from app.kernel.records import Json
from app.kernel.state import Stack
from app.kernel.steps import Decision, Option, Step

STEPS_PER_ANSWER = 50_000

Asking: TypeAlias = tuple[int | None, int]  # a stack's seat, and the seat that its question is put to


def _fault(step: Step[Any], error: Exception) -> RuleFault:
    return RuleFault(step.to_json(), f"{type(error).__name__}: {error}")


class blaming:
    """Whatever fails inside is this step's fault. A generator would cost as much as most steps do."""

    def __init__(self, step: Step[Any]) -> None:
        self._step = step

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Exception):
            raise _fault(self._step, error) from error


class Runner:
    def __init__(self, game: Game[Any, Any], skipping: Sequence[Json] = ()) -> None:
        self.game = game
        self.skipping = skipping
        self.budget = STEPS_PER_ANSWER
        # Both hold only until the next step runs, since one stack's steps can change another's options.
        self.begun: dict[Asking, Iterator[Option]] = {}  # options that were looked at, to be read on from the start
        self._at_rest: set[int | None] = set()  # the stacks that were found waiting

    def settle(self) -> None:
        state = self.game.state
        while state.result is None:
            if any(map(self._advance, state.stacks())):
                continue
            if self._at_rest:
                return
            if not state.forks:
                raise RuleFault({"kind": "kernel.nothing"}, "the rules ran out of steps: call game.then or game.end")
            state.forks, state.forked_at = [], None
        state.main.steps, state.forks, state.forked_at = [], [], None

    def _advance(self, stack: Stack) -> bool:
        """Whether any of its steps ran."""
        game, state = self.game, self.game.state
        game.stack = stack
        before = self.budget
        while stack.steps and state.result is None and stack.seat not in self._at_rest:
            step = stack.steps[-1]
            try:
                if not self._take(stack, step):
                    self._at_rest.add(stack.seat)
                    break
            except Exception as error:
                raise _fault(step, error) from error
            self.begun.clear()
            self._at_rest.clear()
            stack.asked = None
            if game.following:
                stack.steps.extend(reversed(game.following))
                game.following.clear()
            if state.forks and stack is state.main:
                break
        return self.budget < before

    def _take(self, stack: Stack, step: Step[Any]) -> bool:
        """Run the top step, unless it is a question to wait at."""
        game = self.game
        if self.skipping and step.to_json() in self.skipping:
            stack.steps.pop()
            game.tell(StepSkipped(step.kind))
            game.reveal()
        elif isinstance(step, Decision):
            real = self._real_options(stack, step)
            if len(real) > 1 or (real and step.always_ask):
                if stack.asked is None:
                    stack.asked = game.state.version
                return False
            stack.steps.pop()
            if real:
                game.then(*real[0].then)
        else:
            stack.steps.pop()
            step.run(game)
        self.budget -= 1
        if self.budget < 0:
            raise RuntimeError("the rules went round in a circle")
        return True

    def _real_options(self, stack: Stack, decision: Decision[Any]) -> list[Option]:
        """Up to two options that are reasons to ask. A decision with none is dropped."""
        real: list[Option] = []
        for seat in decision.seats(self.game):
            options, self.begun[stack.seat, seat] = tee(decision.options(self.game, seat))
            for option in options:
                if option.barred is None and not option.aside and not (real and real[0].then == option.then):
                    real.append(option)
                    if len(real) == 2:
                        return real
        return real
