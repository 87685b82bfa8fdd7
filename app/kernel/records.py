"""Frozen, typed records with a permanent `kind`, which is how steps, events and effects survive a save."""

from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, TypeAlias, dataclass_transform

from pydantic import ConfigDict, GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

Json: TypeAlias = dict[str, Any]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Subclasses become frozen dataclasses. Each direct subclass is a family with its own register of kinds."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")
    kind: ClassVar[str]
    kinds: ClassVar[dict[str, type[Any]]]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        # A bare base stays a plain class: Pydantic would read `Step[Any]` as an empty dataclass and never ask us.
        if kind is not None or any("ClassVar" not in str(hint) for hint in get_annotations(cls).values()):
            dataclass(frozen=True)(cls)
        if Record in cls.__bases__:
            cls.kinds = {}
        if kind is not None:
            if kind in cls.kinds:
                raise TypeError(f"The kind {kind!r} belongs to {cls.kinds[kind].__qualname__} already.")
            cls.kind = kind
            cls.kinds[kind] = cls

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if "kind" in vars(cls):
            return handler(source)
        return core_schema.with_info_plain_validator_function(
            lambda data, info: cls.from_json(data, info.context),
            serialization=core_schema.plain_serializer_function_ser_schema(Record.to_json),
        )

    def to_json(self) -> Json:
        return {"kind": self.kind, **adapter(type(self)).dump_python(self, mode="json")}

    @classmethod
    def from_json(cls, data: Any, context: Json | None = None) -> Any:
        """Read a save's `{"kind": ..., ...}`, or a pack's shorter spelling when the context names a game."""
        if isinstance(data, cls):
            return data
        if isinstance(data, dict) and "kind" in data:
            values = dict(data)
            record = cls.kinds.get(values.pop("kind"))
            if record is None:
                raise ValueError(f"unknown kind {data['kind']!r}")
        else:
            record, values = cls._spelled_out(data, (context or {}).get("game", ""))
        return adapter(record).validate_python(values, context=context)

    @classmethod
    def _spelled_out(cls, data: Any, game: str) -> tuple[type[Any], Any]:
        """A pack writes `word`, `word: first field` or `word: {fields}`."""
        if isinstance(data, str):
            data = {data: None}
        if not isinstance(data, dict) or len(data) != 1:
            raise ValueError("expected one word, or one word with its details")
        ((word, body),) = data.items()
        record = cls.kinds.get(f"{game}.{word}") or cls.kinds.get(f"kernel.{word}")
        if record is None:
            known = [kind.partition(".")[2] for kind in cls.kinds if kind.partition(".")[0] in (game, "kernel")]
            guess = get_close_matches(str(word), known, n=1)
            raise ValueError(f"unknown word {word!r}" + (f"; did you mean {guess[0]!r}?" if guess else ""))
        names = [each.name for each in fields(record)]
        if body is None:
            return record, {}
        if names and (len(names) == 1 or not isinstance(body, dict)):
            return record, {names[0]: body}
        return record, body


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def adapter(shape: Any) -> TypeAdapter[Any]:
    """The shared Pydantic adapter for a type: building one is slow, and using one is quick."""
    return _adapter(shape)
