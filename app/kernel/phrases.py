"""Words that are kept in the journal, still untranslated, so that each reader gets them in their own language."""

from string import Formatter
from typing import Annotated, Any, TypeAlias, get_args

from pydantic import PlainSerializer, PlainValidator

from app.kernel.words import Joined, Joint, Name, Quote, Sentence, Text, Words


def to_json(words: Words) -> Any:
    match words:
        case Text():
            values = {key: to_json(value) for key, value in words.values.items()}
            context = {"context": words.context} if words.context else {}
            return {"text": words.source, "plural": words.plural, "values": values, **context}
        case Name():
            return {"name": words.text, "ref": words.ref, "seat": words.seat}
        case Quote():
            return {"quote": words.text}
        case Joined():
            return {"joined": [to_json(item) for item in words.items], "joint": words.joint}
        case Sentence():
            return {"sentence": to_json(words.clause)}
        case _:
            return words


def from_json(data: Any) -> Words:
    match data:
        case str() | int() | float() | Text() | Name() | Quote() | Joined() | Sentence():
            return data
        case {"text": str(source), "plural": str() | None as plural, "values": dict(values)}:
            context = str(data["context"]) if "context" in data else None
            return _checked(Text(source, {key: from_json(value) for key, value in values.items()}, plural, context))
        case {"name": str(text), "ref": str(ref), "seat": int() | None as seat}:
            return Name(text, ref, seat)
        case {"quote": str(text)}:
            return Quote(text)
        case {"joined": list(items), "joint": joint} if joint in get_args(Joint):
            return Joined(tuple(from_json(item) for item in items), joint)
        case {"sentence": clause}:
            return Sentence(from_json(clause))
    raise ValueError("expected words")


def _checked(text: Text) -> Text:
    """An imported file may hold any template, so a placeholder can only be the bare name of a value."""
    for template in (text.source, text.plural or ""):
        for _literal, name, spec, conversion in Formatter().parse(template):
            if name is not None and (not name.isidentifier() or name not in text.values or spec or conversion):
                raise ValueError(f"unknown placeholder {name!r}")
    if text.plural and not isinstance(text.values.get("n"), int):
        raise ValueError("a plural needs its count")
    return text


# For an event's field. Prefer plain facts and a `says`, which a later release can reword.
Phrase: TypeAlias = Annotated[Any, PlainValidator(from_json), PlainSerializer(to_json)]
