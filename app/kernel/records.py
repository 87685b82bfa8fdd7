"""Frozen, typed records with a permanent `kind`, which is how steps, events and effects survive a save."""

from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, TypeAlias, dataclass_transform

from pydantic import ConfigDict, GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from app.kernel.errors import BadContent
from app.kernel.words import _

Json: TypeAlias = dict[str, Any]


class Strict:
    """The base of a dataclass that is read from a pack, where an unknown field is a slip to report."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Strict):
    """Subclasses become frozen dataclasses. Each direct subclass is a family with its own register of kinds."""

    kind: ClassVar[str]
    kinds: ClassVar[dict[str, type[Any]]]
    must_set: ClassVar[tuple[str, ...]] = ()  # the class attributes that every kind in the family needs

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
            require(cls, *cls.must_set)
            cls.kind = kind
            cls.kinds[kind] = cls

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if "kind" in vars(cls):
            return handler(source)
        return core_schema.with_info_plain_validator_function(
            lambda data, info: cls.from_json(data, info.context),
            serialization=core_schema.plain_serializer_function_ser_schema(Record.to_json),
            metadata={"family": cls},
        )

    def to_json(self) -> Json:
        if "kind" not in vars(type(self)):
            # It would otherwise come back from a save as the class that it inherits from.
            raise TypeError(f'{type(self).__name__} needs a kind of its own, such as kind="game.what-it-does".')
        return {"kind": self.kind, **adapter(type(self)).dump_python(self, mode="json")}

    @classmethod
    def from_json(cls, data: Any, context: Json | None = None) -> Any:
        """Read a save's `{"kind": ..., ...}`, or a pack's shorter spelling when the context names a game."""
        if isinstance(data, cls):
            return data
        if isinstance(data, dict) and "kind" in data:
            values = dict(data)
            kind, game = str(values.pop("kind")), (context or {}).get("game")
            record = cls.kinds.get(kind)
            if record is None or (game and kind.partition(".")[0] not in (game, "kernel")):
                raise ValueError(f"unknown kind {data['kind']!r}")
        else:
            record, values = cls._spelled_out(data, (context or {}).get("game", ""))
        return adapter(record).validate_python(values, context=context)

    @classmethod
    def vocabulary(cls, game: str) -> dict[str, type[Any]]:
        """The words of this family that a game's packs may use."""
        kinds = sorted((kind.partition(".")[::-1], record) for kind, record in cls.kinds.items())
        return {word: record for (word, _dot, owner), record in kinds if owner in (game, "kernel")}

    @classmethod
    def _spelled_out(cls, data: Any, game: str) -> tuple[type[Any], Any]:
        """A pack writes `word`, `word: first field` or `word: {fields}`."""
        if isinstance(data, str):
            data = {data: None}
        if not isinstance(data, dict) or len(data) != 1:
            fix = _("Start each effect with its own dash, and indent its details under it.")
            raise BadContent(_("Expected one word, or one word with its details."), fix)
        ((word, body),) = data.items()
        record = cls.kinds.get(f"{game}.{word}") or cls.kinds.get(f"kernel.{word}")
        if record is None:
            guess = get_close_matches(str(word).lower(), cls.vocabulary(game), n=1)
            fix = (
                _("Did you mean “{name}”?", name=guess[0]) if guess else _("Check its spelling against the reference.")
            )
            raise BadContent(_("There is no word “{word}”.", word=str(word)), fix)
        names = [each.name for each in fields(record)]
        if body is None:
            return record, {}
        if names and (len(names) == 1 or not isinstance(body, dict)):
            return record, {names[0]: body}
        return record, body


def require(cls: type, *names: str) -> None:
    """A slip is named as the game is imported, and not in the middle of play."""
    if missing := [name for name in names if not hasattr(cls, name)]:
        raise TypeError(f"{cls.__name__} must set {', '.join(missing)}.")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def adapter(shape: Any) -> TypeAdapter[Any]:
    """The shared Pydantic adapter for a type: building one is slow, and using one is quick."""
    return _adapter(shape)
