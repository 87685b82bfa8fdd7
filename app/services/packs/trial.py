"""Bots play with a pack, to find what no reading can: a rule that throws, stalls or never ends."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from app.kernel import (
    ENGLISH,
    AnyDefinition,
    Match,
    Pack,
    Prompt,
    RuleFault,
    Setup,
    Words,
    _,
    play_out,
    random_bot,
    seed_from,
    standard_bot,
)
from app.kernel.bots import ANSWER_LIMIT, BotName

SLOWEST_ANSWER = 3  # seconds of the processor. Rules run on the server's event loop


@dataclass(frozen=True)
class Trial:
    setup: Setup
    bot: BotName
    answers: int
    failure: Words | None = None
    card: str = ""  # the name of the one that was acting when a rule threw


def setups(definition: AnyDefinition, pack: Pack) -> Iterator[Setup]:
    """Without end. They take in turn the characters and the options that the pack adds or alters."""
    content, usual = definition.content(pack), definition.content()
    characters = [each.id for each in definition.characters(content) if each not in definition.characters(usual)]
    known = [choice for setting in definition.settings(usual) for choice in setting.choices]
    options = [
        {setting.id: choice.id}
        for setting in definition.settings(content)
        for choice in setting.choices
        if choice not in known
    ] or [{}]
    sizes = (definition.usual_players, definition.players[0], definition.players[-1])
    for number in count():
        players, cast = sizes[number % len(sizes)], characters
        yield Setup(players, options[number % len(options)], cast[:players])
        characters = cast[players:] + cast[:players]


def play(
    definition: AnyDefinition, pack: Pack, setup: Setup, bot: BotName, seed: int, most: int = ANSWER_LIMIT
) -> Trial:
    """A whole game, or with `most` only its opening. All that it logs is put into words too."""
    answers, chooser = 0, standard_bot if bot == "standard" else random_bot(Random(seed))
    began = time.thread_time()

    def choose(match: Match, prompt: Prompt) -> str:
        nonlocal began
        option = chooser(match, prompt)
        began = time.thread_time()  # a bot may think for as long as it likes
        return option

    try:
        match, _start = Match.start(definition, setup, seed_from(seed), pack)
        for entry in play_out(match, choose, most):
            answers += 1
            if time.thread_time() - began > SLOWEST_ANSWER:
                return Trial(setup, bot, answers, _("One move took more than {most} seconds.", most=SLOWEST_ANSWER))
            match.view(None)
            for told in entry.told:
                ENGLISH.say(told.event.words())
    except RuleFault as fault:
        card = fault.step.get("scope", {}).get("source", {}).get("text", "")
        return Trial(setup, bot, answers, _("A rule failed ({cause}).", cause=str(fault)), card)
    except Exception as error:  # the game's own code has been handed a stranger's data
        cause = f"{type(error).__name__}: {error}"
        return Trial(setup, bot, answers, _("A rule failed ({cause}).", cause=cause))
    if match.result is None and most == ANSWER_LIMIT:
        return Trial(setup, bot, answers, _("The game had not ended after {most} answers.", most=most))
    return Trial(setup, bot, answers)
