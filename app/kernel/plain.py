"""Views as plain JSON, with their words put into one language."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from app.kernel.records import Record
from app.kernel.words import Joined, Name, Quote, Sentence, Text, Voice


def plain(value: Any, voice: Voice) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Text | Name | Quote | Joined | Sentence):
        return voice.say(value)
    if isinstance(value, Fraction):
        return float(value)
    if isinstance(value, Mapping):
        return {str(plain(key, voice)): plain(item, voice) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, voice) for item in value]
    if is_dataclass(value):
        kind: dict[str, Any] = {"kind": value.kind} if isinstance(value, Record) else {}
        return kind | {field.name: plain(getattr(value, field.name), voice) for field in fields(value)}
    raise TypeError(f"A view cannot hold a {type(value).__name__}.")
