"""YAML and JSON, built from the parser's events: that keeps each line number, and stops at a limit before it costs."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from app.kernel import Words, _
from app.services.packs.faults import BadPack, Place, refusal
from app.services.packs.placed import Fields, Items, parts

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
DEEPEST = 40
MOST_VALUES = 200_000  # in a whole pack, counting an alias as all that it stands for
LONGEST_TEXT = 2000
TOO_DEEP = _("It is nested more than {most} deep.", most=DEEPEST), _("Simplify it.")
MERGE = "<<"
CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
WHOLE = re.compile(r"[-+]?[0-9]{1,15}")
DECIMAL = re.compile(r"[-+]?([0-9]{0,15}\.[0-9]+([eE][-+]?[0-9]{1,2})?|[0-9]{1,15},[0-9]{1,2})")
SURROGATE_PAIR = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


@dataclass
class Allowance:
    values: int = MOST_VALUES


def read_document(text: str, place: Place, allowance: Allowance) -> Any:
    """A spreadsheet's cell gives its own place, which all that it holds then has. Or BadPack."""
    reader = _Reader(place, allowance)
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\xa0", " ").rstrip("\0\x1a")
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start())
        raise refusal(reader.at(line), _("It holds a character that is not text."), _("Save it again as plain text."))
    # JSON's way to write an emoji is the one part of it that YAML lacks.
    text = SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    try:
        return reader.document(yaml.parse(text, LOADER))
    except yaml.MarkedYAMLError as error:
        raise _unparsed(error, text, reader) from error


def _unparsed(error: yaml.MarkedYAMLError, text: str, reader: "_Reader") -> BadPack:
    if "nesting depth" in (error.problem or ""):  # the parser looks ahead, and may meet its own limit first
        return refusal(reader.place, *TOO_DEEP)
    unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
    mark = error.context_mark if unclosed or "simple key" in (error.context or "") else error.problem_mark
    line = mark.line if mark else 0
    written = "".join(text.split("\n")[line : line + 1])
    if re.match(r" *\t", written):
        fix = _("Indent with spaces, not tabs.")
    elif re.match(r"[ -]*\w+:\S", written):
        fix = _("Put a space after the colon.")
    elif unclosed:
        fix = _("Close the bracket or quotation mark that opens here, and put commas between its items.")
    else:
        fix = _("Line it up with its neighbours, and put quotation marks around a text that holds a colon.")
    return refusal(
        reader.at(line), _("It cannot be read as YAML or JSON ({problem}).", problem=str(error.problem)), fix
    )


class _Reader:
    def __init__(self, place: Place, allowance: Allowance) -> None:
        self.place = place
        self.allowance = allowance
        self.anchors: dict[str, Any] = {}

    def at(self, line: int) -> Place:
        return self.place if self.place.line else Place(self.place.file, line + 1)

    def start_of(self, event: Any) -> Place:
        return self.at(event.start_mark.line)

    def document(self, events: Iterator[Any]) -> Any:
        found = []
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent) and (value := self.value(next(events), events, 0)):
                found.append(value)
                if len(found) > 1:
                    raise self.fault(event, _("A second document starts here."), _("Remove the “---”."))
        return next(iter(found), None)

    def value(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        self.count(event, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = _("No finished anchor above is called “{name}”.", name=str(event.anchor)[:40])
                raise self.fault(event, cause, _("Put quotation marks around a text that starts with “*”."))
            return self.copy(self.anchors[event.anchor], event, depth)
        if event.tag:
            raise self.fault(event, _("A pack is plain data, and takes no tags."), _("Remove the word with the “!”."))
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self.fields(event, events, depth)
        else:
            value = Items(self.start_of(event))
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.put(self.value(item, events, depth + 1), self.start_of(item))
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def fields(self, start: Any, events: Iterator[Any], depth: int) -> Fields:
        fields = Fields(self.start_of(start))
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent) or len(key.value) > LONGEST_TEXT:
                raise self.fault(key, _("This cannot be the name of a field."), _("Write “name: value”."))
            if key.value in fields:
                cause = _("“{field}” is given twice.", field=key.value)
                raise self.fault(key, cause, _("Remove one, or start a new entry with a dash."))
            fields.put(key.value, self.value(next(events), events, depth + 1), self.start_of(key))
        if isinstance(fields.get(MERGE), Fields):
            for name, value, place in parts(fields.pop(MERGE)):
                if name not in fields:
                    fields.put(name, value, place)
        return fields

    def scalar(self, event: Any) -> Any:
        text: str = event.value
        if len(text) > LONGEST_TEXT:
            raise self.fault(event, _("A text can have at most {most} letters.", most=LONGEST_TEXT), _("Shorten it."))
        if event.style:  # quoted, or a block
            return CONTROL.sub("", text).strip()
        if WHOLE.fullmatch(text):
            return int(text)
        return float(text.replace(",", ".")) if DECIMAL.fullmatch(text) else CONSTANTS.get(text.lower(), text)

    def copy(self, value: Any, alias: Any, depth: int) -> Any:
        self.count(alias, depth)
        if not isinstance(value, Fields | Items):
            return value
        copy = type(value)(value.place)
        for key, part, place in parts(value):
            if isinstance(copy, Fields):
                copy.put(key, self.copy(part, alias, depth + 1), place)
            else:
                copy.put(self.copy(part, alias, depth + 1), place)
        return copy

    def count(self, event: Any, depth: int) -> None:
        self.allowance.values -= 1
        if self.allowance.values < 0:
            cause = _("A pack can hold at most {most} values, with its aliases written out.", most=MOST_VALUES)
            raise self.fault(event, cause, _("Split it into several packs."))
        if depth > DEEPEST:
            raise self.fault(event, *TOO_DEEP)

    def fault(self, event: Any, cause: Words, fix: Words) -> BadPack:
        return refusal(self.start_of(event), cause, fix)
