"""One game in play: ask it who must act, and answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from app.kernel.by_hand import DONE, ApplyByHand
from app.kernel.chance import NO_REAL_DICE, RealDice
from app.kernel.corrections import Form, PickField, Secret
from app.kernel.definition import Definition
from app.kernel.errors import BadCorrection, IllegalAnswer, StalePrompt
from app.kernel.events import Conceded, Corrected
from app.kernel.game import Trace
from app.kernel.journal import Entry
from app.kernel.packs import Pack
from app.kernel.prompts import Advice, Prompt, Wait
from app.kernel.real_dice import ROLL_FOR_ME, Keypad
from app.kernel.records import Json, adapter
from app.kernel.runner import Asking, Runner, blaming
from app.kernel.setups import Setup
from app.kernel.state import Result, Stack, State
from app.kernel.steps import Decision, Option, Question, Step
from app.kernel.words import Words, _

AnyDefinition = Definition[Any, Any, Any]


class Match:
    def __init__(self, definition: AnyDefinition, state: State[Any], pack: Pack | None = None) -> None:
        self.definition = definition
        self.pack = pack or definition.built_in_pack
        self.content = definition.content(self.pack)
        self.state = state
        self.game = definition.game_type(state, self.content)
        self._options: dict[Asking, list[Option]] = {}
        self._questions: dict[int, Question] = {}
        self._waiting: dict[int, Stack] | None = None

    @classmethod
    def start(
        cls,
        definition: AnyDefinition,
        setup: Setup,
        seed: str,
        pack: Pack | None = None,
        real_dice: RealDice = NO_REAL_DICE,
    ) -> tuple[Match, Entry]:
        """Set a game up and run it to its first question. `seed` is 256 bits in hex."""
        content = definition.content(pack)
        setup = definition.checked_setup(content, setup)
        match = cls(definition, State(definition.new_world(content, setup), setup.players, seed), pack)
        match.game.real_dice = real_dice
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
        question = self._question_at(stack, seat)
        options = tuple([option.as_shown() for option in self._options_at(stack, seat)])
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
        return self.advise(prompt) if prompt else None

    def advise(self, prompt: Prompt) -> Advice:
        if isinstance(prompt.about, Keypad):
            return Advice(ROLL_FOR_ME, _("Throw your dice and enter what they show, or have them rolled for you."))
        if isinstance(prompt.about, ApplyByHand):
            return Advice(DONE, _("A bot cannot apply a card by hand, so it passes over it."))
        return self.definition.advise(self.content, self.view(prompt.seat), prompt)

    def forms(self) -> list[Form]:
        """The corrections that can be made now, in the game's order."""
        if self.result:
            return []
        view = self.view(None)
        forms = (each.blank(self.content, view) for each in self.definition.corrections)
        return [form for form in forms if all(field.items for field in form.fields if isinstance(field, PickField))]

    def secrets(self) -> list[Secret]:
        """What a referee may ask to look at, without their lines."""
        return [replace(secret, lines=()) for secret in self.definition.secrets(self.game)]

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

    def correct(self, kind: str, values: Mapping[str, Any], by: Words, reason: str) -> Entry:
        """The bare change. `refereeing.correct` makes it on a copy, and checks that play can go on."""
        form = next((form for form in self.forms() if form.kind == kind), None)
        if form is None:
            raise BadCorrection(_("That correction cannot be made now."))
        checked = form.read(values)
        correction = adapter(Step.kinds[kind]).validate_python(checked)
        with blaming(correction):
            obstacle = correction.obstacle(self.game)
            if obstacle is None:
                self.game.tell(Corrected(by, correction.words(self.game), reason))
        if obstacle is not None:
            raise BadCorrection(obstacle)

        self.state.version += 1
        self.game.reveal()
        self.game.interrupt(correction)
        return Entry(self.version, "correct", decision=kind, free_input=checked, **self.settle())

    def concede(self, seat: int) -> Entry:
        if self.result:
            raise StalePrompt(_("The game is over."))
        self.state.version += 1
        others = [other for other in self.game.seats if other != seat]
        self.game.end(Conceded(), winners=[] if self.definition.co_operative else others)
        return Entry(self.version, "concede", seat, **self.settle())

    def learn_options_from(self, twin: Match) -> None:
        """For a copy: the open questions' options need not be worked out again."""
        if twin.game.real_dice == self.game.real_dice:
            self._options = dict(twin._options)

    def settle(self, skipping: Sequence[Json] = ()) -> dict[str, Any]:
        """Run to the next questions, and hand over what that caused as the fields of an `Entry`."""
        self._options.clear()
        self._questions.clear()
        self._waiting = None
        runner = Runner(self.game, skipping)
        runner.settle()
        self._waiting = self._find_waiting(runner.begun)
        for seat, stack in self._waiting.items():
            if stack.asked == self.version:
                # A question that cannot be put must fail now, while the answer can still be refused.
                with blaming(_decision(stack)):
                    self._question_at(stack, seat)
        trace, self.game.trace = self.game.trace, Trace()
        return {"told": tuple(trace.told), "outcomes": tuple(trace.outcomes), "barrier": tuple(trace.barrier)}

    def _stacks_by_seat(self) -> dict[int, Stack]:
        if self._waiting is None:
            self._waiting = self._find_waiting({})
        return self._waiting

    def _find_waiting(self, begun: Mapping[Asking, Iterator[Option]]) -> dict[int, Stack]:
        """A question from another seat's stack comes before a seat's own, since that other seat waits on it."""
        waiting: dict[int, Stack] = {}
        for stack in self.state.stacks():
            if stack.steps:
                decision = _decision(stack)
                with blaming(decision):
                    for seat in decision.seats(self.game):
                        free = seat not in waiting or waiting[seat].seat == seat
                        if free and any(each.barred is None for each in self._some_options(stack, seat, begun)):
                            waiting[seat] = stack
        return waiting

    def _some_options(self, stack: Stack, seat: int, begun: Mapping[Asking, Iterator[Option]]) -> Iterable[Option]:
        """For a caller who may stop early. A new question's are all worked out now, and an old one's perhaps never."""
        key = (stack.seat, seat)
        if key in self._options:
            return self._options[key]
        options = begun.get(key) or _decision(stack).options(self.game, seat)
        if stack.asked == self.version:
            options = self._options[key] = list(options)
        return options

    def _question_at(self, stack: Stack, seat: int) -> Question:
        if seat not in self._questions:
            self._questions[seat] = _decision(stack).question(self.game, seat)
        return self._questions[seat]

    def _options_at(self, stack: Stack, seat: int) -> list[Option]:
        key = (stack.seat, seat)
        if key not in self._options:
            self._options[key] = list(_decision(stack).options(self.game, seat))
        return self._options[key]


def _decision(stack: Stack) -> Decision[Any]:
    decision = stack.steps[-1]
    assert isinstance(decision, Decision)
    return decision
