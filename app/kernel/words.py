"""What a player reads, kept as data until the edge knows that player's language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

Joint: TypeAlias = Literal["and", "or", "comma", "space"]


@dataclass(slots=True)
class Text:
    """One of the product's own messages, with the values for its `{placeholders}`."""

    source: str
    values: Mapping[str, Words]
    plural: str | None = None
    context: str | None = None  # tells apart messages that are the same in English

    def format(self, **values: Words) -> Text:
        return Text(self.source, {**self.values, **values}, self.plural, self.context)


@dataclass(frozen=True, slots=True)
class Name:
    """A name from a content pack. `ref` lets a reader look the thing up, and `seat` colours it."""

    text: str
    ref: str = ""
    seat: int | None = None


class Nickname(Name):
    """A name that a person chose, which reads the same in every language."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Quote:
    """Prose from a content pack, which carries its own translations."""

    text: str


@dataclass(slots=True)
class Joined:
    items: tuple[Words, ...]
    joint: Joint


@dataclass(slots=True)
class Sentence:
    """A clause, given its capital letter and full stop."""

    clause: Words


Words: TypeAlias = Text | Name | Quote | Joined | Sentence | str | int | float


def _(source: str, /, **values: Words) -> Text:
    return Text(source, values)


def ngettext(singular: str, plural: str, n: int, /, **values: Words) -> Text:
    """A message whose form follows the count, which it may show as `{n}`."""
    return Text(singular, {"n": n, **values}, plural)


def pgettext(context: str, source: str, /, **values: Words) -> Text:
    """For a word with two senses, such as a skill called Fight and the order to fight."""
    return Text(source, values, context=context)


def joined(items: Iterable[Words], joint: Joint = "and") -> Joined:
    return Joined(tuple(items), joint)


def signed(amount: int) -> str:
    return f"−{-amount}" if amount < 0 else f"+{amount}"


class Voice:
    """Puts words into plain English. The web overrides the hooks to translate, escape and mark up."""

    def say(self, words: Words) -> str:
        match words:
            case Text():
                return self.template(words).format_map({key: self.say(value) for key, value in words.values.items()})
            case Name():
                return self.name(words)
            case Quote():
                return self.quote(words)
            case Joined():
                return self.join([self.say(item) for item in words.items], words.joint)
            case Sentence():
                return self.sentence(self.say(words.clause))
            case float():
                return self.fraction(words)
            case _:
                return self.literal(words)

    def template(self, text: Text) -> str:
        return text.plural if text.plural and text.values["n"] != 1 else text.source

    def name(self, name: Name) -> str:
        return name.text

    def quote(self, quote: Quote) -> str:
        return quote.text

    def sentence(self, clause: str) -> str:
        return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "!", "?")) else ".")

    def fraction(self, value: float) -> str:
        return f"{value:g}"

    def literal(self, value: str | int) -> str:
        return str(value)

    def join(self, items: list[str], joint: Joint) -> str:
        if joint == "space":
            return " ".join(items)
        if joint == "comma" or len(items) < 2:
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {joint} {items[-1]}"


ENGLISH = Voice()
