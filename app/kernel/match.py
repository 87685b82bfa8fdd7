"""One game in play: ask it who must act, and answer."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any

from app.kernel.definition import Definition, Pack, Setup
from app.kernel.errors import IllegalAnswer, StalePrompt
from app.kernel.events import Conceded
from app.kernel.game import Trace
from app.kernel.journal import Entry
from app.kernel.prompts import Advice, Prompt, Wait
from app.kernel.records import Json
from app.kernel.runner import Runner, blaming
from app.kernel.state import Result, Stack, State
from app.kernel.steps import Decision, Option
from app.kernel.words import _

AnyDefinition = Definition[Any, Any, Any]


class Match:
    def __init__(self, definition: AnyDefinition, state: State[Any], pack: Pack | None = None) -> None:
        self.definition = definition
        self.pack = pack or definition.built_in_pack
        self.content = definition.content(self.pack)
        self.state = state
        self.game = definition.game_type(state, self.content)
        self._options: dict[tuple[int | None, int], list[Option]] = {}
        self._waiting: dict[int, Stack] | None = None

    @classmethod
    def start(cls, definition: AnyDefinition, setup: Setup, seed: str, pack: Pack | None = None) -> tuple[Match, Entry]:
        """Set a game up and run it to its first question. `seed` is 256 bits in hex."""
        content = definition.content(pack)
        setup = definition.checked(content, setup)
        match = cls(definition, State(definition.new_world(content, setup), setup.players, seed), pack)
        definition.set_up(match.game, setup)
        match.state.main.steps.extend(reversed(match.game.following))
        match.game.following.clear()
        match.game.reveal()
        return match, Entry(0, "start", **match.settle())

    @property
    def version(self) -> int:
        return self.state.version

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def waiting_for(self) -> list[int]:
        return sorted(self._stacks_by_seat())

    def waits(self) -> list[Wait]:
        waiting = self._stacks_by_seat()
        return [
            Wait(stack.prompt_id, seats, _decision(stack).doing, _decision(stack).party)
            for stack in self.state.stacks()
            if (seats := tuple(seat for seat in sorted(waiting) if waiting[seat] is stack))
        ]

    def prompt(self, seat: int) -> Prompt | None:
        stack = self._stacks_by_seat().get(seat)
        if stack is None:
            return None
        decision = _decision(stack)
        question = decision.question(self.game, seat)
        options = tuple(copy(option) for option in self._options_at(stack, seat))
        for option in options:
            option.then = ()
        return Prompt(
            id=stack.prompt_id,
            kind=decision.kind,
            seat=seat,
            title=question.title,
            help=question.help,
            rule=question.rule,
            about=question.about,
            party=decision.party,
            options=options,
        )

    def view(self, seat: int | None) -> Any:
        return self.definition.view(self.game, seat)

    def advice(self, seat: int) -> Advice | None:
        prompt = self.prompt(seat)
        return self.definition.advise(self.content, self.view(seat), prompt) if prompt else None

    def answer(
        self, seat: int, prompt: str, option: str, free_input: Any = None, skipping: Sequence[Json] = ()
    ) -> Entry:
        """Apply one answer. A Refusal has changed nothing; after a RuleFault, load the last save."""
        stack = self._stacks_by_seat().get(seat)
        if stack is None or stack.prompt_id != prompt:
            raise StalePrompt(_("That question is no longer open."))
        decision = _decision(stack)
        chosen = next((each for each in self._options_at(stack, seat) if each.id == option), None)
        if chosen is None:
            raise IllegalAnswer(_("That is not one of the options now."))
        if chosen.barred is not None:
            raise IllegalAnswer(chosen.barred, chosen.rule)
        steps = chosen.then if free_input is None else decision.accept(self.game, seat, chosen, free_input)

        forked_at = self.state.forked_at
        self.state.version += 1
        stack.steps[-1:] = reversed(steps)
        stack.asked = None
        caused = self.settle(skipping)
        if caused["barrier"] and seat not in caused["barrier"]:
            caused["barrier"] += (seat,)  # whoever set the dice rolling has seen them too
        return Entry(self.version, "answer", seat, decision.kind, option, free_input, forked_at=forked_at, **caused)

    def concede(self, seat: int) -> Entry:
        if self.result:
            raise StalePrompt(_("The game is over."))
        self.state.version += 1
        others = [other for other in self.game.seats if other != seat]
        self.game.end(Conceded(), winners=[] if self.definition.co_operative else others)
        return Entry(self.version, "concede", seat, **self.settle())

    def settle(self, skipping: Sequence[Json] = ()) -> dict[str, Any]:
        """Run to the next questions, and hand over what that caused as the fields of an `Entry`."""
        self._options.clear()
        self._waiting = None
        Runner(self.game, skipping).settle()
        for seat, stack in self._stacks_by_seat().items():
            if stack.asked == self.version:
                # A question that cannot be put must fail now, while the answer can still be refused.
                with blaming(_decision(stack)):
                    _decision(stack).question(self.game, seat)
                    self._options_at(stack, seat)
        trace, self.game.trace = self.game.trace, Trace()
        return {"told": tuple(trace.told), "outcomes": tuple(trace.outcomes), "barrier": tuple(trace.barrier)}

    def _stacks_by_seat(self) -> dict[int, Stack]:
        """A question from another seat's stack comes before a seat's own, since that other seat waits on it."""
        if self._waiting is None:
            waiting: dict[int, Stack] = {}
            for stack in self.state.stacks():
                if stack.steps:
                    decision = _decision(stack)
                    with blaming(decision):
                        for seat in decision.seats(self.game):
                            free = seat not in waiting or waiting[seat].seat == seat
                            if free and any(each.barred is None for each in decision.options(self.game, seat)):
                                waiting[seat] = stack
            self._waiting = waiting
        return self._waiting

    def _options_at(self, stack: Stack, seat: int) -> list[Option]:
        key = (stack.seat, seat)
        if key not in self._options:
            self._options[key] = list(_decision(stack).options(self.game, seat))
        return self._options[key]


def _decision(stack: Stack) -> Decision[Any]:
    decision = stack.steps[-1]
    assert isinstance(decision, Decision)
    return decision
