"""The JSON Schema of a game's pack files, made from the same types that check them."""

from collections.abc import Collection
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from app.kernel import AnyDefinition, Json, Record, Section, adapter
from app.kernel.layers import ALL, CHANGE, REMOVE, TRANSLATIONS, Translations
from app.services.packs.columns import BY_HAND
from app.services.packs.manifest import MANIFEST, Manifest

FAMILY = "x-family"


class _Generator(GenerateJsonSchema):
    """Marks where an effect or a condition goes. It would refuse a reference to a definition that it did not make."""

    ignored_warning_kinds = {"non-serializable-default", "skipped-choice"}  # noqa: RUF012

    def function_plain_schema(self, schema: Any) -> Json:
        return {FAMILY: schema["metadata"]["family"].__name__}


def schema_of(definition: AnyDefinition, icons: Collection[str]) -> Json:
    shapes = {MANIFEST: Manifest, TRANSLATIONS: Translations} | {each.id: each.shape for each in definition.sections}
    families: dict[str, dict[str, Any]] = {}
    while True:  # the words of one family may take those of another
        records = {f"{name}.{word}": record for name, words in families.items() for word, record in words.items()}
        found, top = TypeAdapter.json_schemas(
            [(name, "validation", adapter(shape)) for name, shape in (shapes | records).items()],
            schema_generator=_Generator,
        )
        used = {
            each.__name__: each for each in Record.__subclasses__() if str({FAMILY: each.__name__})[1:-1] in str(top)
        }
        if used.keys() <= families.keys():
            break
        families = {name: family.vocabulary(definition.id) for name, family in used.items()}

    defined: Json = top["$defs"]
    of = {name: defined.get(each.get("$ref", "").rpartition("/")[2], each) for (name, _mode), each in found.items()}
    for name, words in families.items():
        spellings = [each for word in words for each in _spellings(word, of[f"{name}.{word}"])]
        defined[f"any-{name}"] = {"anyOf": spellings}
    defined["icon"] = {"enum": sorted(icons)}
    lists = [section for section in definition.sections if section.key]
    properties = {
        "$schema": {"type": "string"},
        MANIFEST: of[MANIFEST],
        **{section.id: _section(section, of[section.id]) for section in definition.sections},
        CHANGE: _fields({each.id: _section(each, of[each.id] | {"required": [each.key]}) for each in lists}),
        REMOVE: _fields({each.id: {"anyOf": [{"const": ALL}, {"type": "array"}]} for each in lists}),
        TRANSLATIONS: of[TRANSLATIONS],
    }
    heading = {"$schema": GenerateJsonSchema.schema_dialect, "title": f"A file of a Doomtrack pack for {definition.id}"}
    linked: Json = _linked(heading | _fields(properties) | {"$defs": defined})
    return linked


def _section(section: Section, entry: Json) -> Json:
    if section.by_hand:
        needed = [name for name in entry.get("required", ()) if name not in section.by_hand([])]
        entry = entry | {"properties": entry["properties"] | {BY_HAND: {"type": "string"}}, "required": needed}
    if section.key:
        return {"type": "array", "items": entry}
    return {name: part for name, part in entry.items() if name != "required"}  # the rest is the built-in pack's


def _spellings(word: str, whole: Json) -> list[Json]:
    """`word`, `word: first field` and `word: {fields}`."""
    names = list(whole["properties"])
    needed = set(whole.get("required", ()))
    bodies = [whole["properties"][names[0]]] if names and needed <= {names[0]} else []
    bodies += [whole] if len(names) > 1 else []
    with_body = [_fields({word: {"anyOf": bodies}}) | {"required": [word]}] if bodies else []
    return with_body if needed else [{"const": word}, *with_body]


def _fields(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _linked(part: Any, name: str = "") -> Any:
    if isinstance(part, list):
        return [_linked(each) for each in part]
    if not isinstance(part, dict):
        return part
    if FAMILY in part:
        return {"$ref": f"#/$defs/any-{part[FAMILY]}"}
    if name == "icon" and part.get("type") == "string":
        return {"$ref": "#/$defs/icon"}
    return {key: _linked(value, key) for key, value in part.items()}
