"""Runs any game that is written as steps and decisions. It knows no game and does no I/O.

The names exported here are all that it takes to write a game and to play one. They are promised to other programs.
The modules behind them are internal, and hold what only a server needs: undo, refereeing and the journal's upkeep.
"""

from app.kernel.bots import Bot, play_out, random_bot, standard_bot
from app.kernel.by_hand import ByHand
from app.kernel.chance import D6, D10, Deck, Dice, Die, Face, seed_from, seeded_face
from app.kernel.corrections import Correction, CorrectionGroup, FormField, NumberField, PickField, PickItem, Secret
from app.kernel.definition import Definition
from app.kernel.effects import (
    AllOf,
    AnyOf,
    Apply,
    Branch,
    Choose,
    Condition,
    Effect,
    Effects,
    Glossary,
    If,
    Scope,
    Tell,
    applying,
    describe,
    in_lines,
    why_wasted,
)
from app.kernel.errors import BadContent, BadSetup, IllegalAnswer, Refusal, RuleFault, StalePrompt, UnreadableSave
from app.kernel.events import Event, Told, Weight
from app.kernel.fields import Amount, Count, IdOf, MomentId, PictureId, Shift, StatId
from app.kernel.flaws import Flaw, entry_flaws, nested_in, repeated_ids, too_few
from app.kernel.game import Game, Together
from app.kernel.journal import Entry
from app.kernel.layers import laid_over
from app.kernel.match import AnyDefinition, Match
from app.kernel.odds import successes_at_least, sum_at_least
from app.kernel.packs import Pack, Upgrade
from app.kernel.phrases import Phrase
from app.kernel.plain import plain
from app.kernel.powers import InPlay, Modifier, Part, Powers, Trigger, added_up, modifier_parts, triggered
from app.kernel.prompts import Advice, Prompt, Wait
from app.kernel.real_dice import AfterRoll, Roll
from app.kernel.records import Json, Record, Strict, adapter
from app.kernel.rulebook import Chapter, Lesson, Rule, RuleBook
from app.kernel.saves import load, save
from app.kernel.sections import Section
from app.kernel.setups import Character, Choice, Setting, Setup, Stat
from app.kernel.state import Result, State
from app.kernel.steps import Decision, Option, Question, SeatDecision, Step
from app.kernel.tracks import Track
from app.kernel.words import ENGLISH, Name, Quote, Sentence, Text, Voice, Words, _, joined, ngettext, pgettext, signed

__all__ = [
    "D6",
    "D10",
    "ENGLISH",
    "Advice",
    "AfterRoll",
    "AllOf",
    "Amount",
    "AnyDefinition",
    "AnyOf",
    "Apply",
    "BadContent",
    "BadSetup",
    "Bot",
    "Branch",
    "ByHand",
    "Chapter",
    "Character",
    "Choice",
    "Choose",
    "Condition",
    "Correction",
    "CorrectionGroup",
    "Count",
    "Decision",
    "Deck",
    "Definition",
    "Dice",
    "Die",
    "Effect",
    "Effects",
    "Entry",
    "Event",
    "Face",
    "Flaw",
    "FormField",
    "Game",
    "Glossary",
    "IdOf",
    "If",
    "IllegalAnswer",
    "InPlay",
    "Json",
    "Lesson",
    "Match",
    "Modifier",
    "MomentId",
    "Name",
    "NumberField",
    "Option",
    "Pack",
    "Part",
    "Phrase",
    "PickField",
    "PickItem",
    "PictureId",
    "Powers",
    "Prompt",
    "Question",
    "Quote",
    "Record",
    "Refusal",
    "Result",
    "Roll",
    "Rule",
    "RuleBook",
    "RuleFault",
    "Scope",
    "SeatDecision",
    "Secret",
    "Section",
    "Sentence",
    "Setting",
    "Setup",
    "Shift",
    "StalePrompt",
    "Stat",
    "StatId",
    "State",
    "Step",
    "Strict",
    "Tell",
    "Text",
    "Together",
    "Told",
    "Track",
    "Trigger",
    "UnreadableSave",
    "Upgrade",
    "Voice",
    "Wait",
    "Weight",
    "Words",
    "_",
    "adapter",
    "added_up",
    "applying",
    "describe",
    "entry_flaws",
    "in_lines",
    "joined",
    "laid_over",
    "load",
    "modifier_parts",
    "nested_in",
    "ngettext",
    "pgettext",
    "plain",
    "play_out",
    "random_bot",
    "repeated_ids",
    "save",
    "seed_from",
    "seeded_face",
    "signed",
    "standard_bot",
    "successes_at_least",
    "sum_at_least",
    "too_few",
    "triggered",
    "why_wasted",
]
