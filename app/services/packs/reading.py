"""Joins a pack's files into one draft, noting each fault and reading on."""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from babel.messages.pofile import read_po

from app.kernel import AnyDefinition, Refusal, Section, _, adapter, joined
from app.kernel.layers import CHANGE, REMOVE, TRANSLATIONS
from app.services.errors import TooLarge
from app.services.packs import lists, manifest
from app.services.packs.documents import Allowance, read_document
from app.services.packs.faults import BadPack, Fault, Place, refusal
from app.services.packs.files import MB, Files, ending
from app.services.packs.manifest import MANIFEST, Manifest
from app.services.packs.placed import Fields, Items, lower_keys, parts
from app.services.packs.shapes import shape_faults
from app.services.spreadsheets import BadSheet, Sheet, decoded, key, tidy

DOCUMENTS = (".yaml", ".yml", ".json")
LISTS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
CATALOGUES = (".po",)
LARGEST_TEXT = 4 * MB  # of all those files together


@dataclass
class Draft:
    definition: AnyDefinition
    manifest: Manifest
    data: Fields
    faults: list[Fault] = field(default_factory=list)
    whole: bool = True  # or else something could not be read, and what refers to it cannot be judged


def draft_of(files: Files, games: Mapping[str, AnyDefinition], expected_game: str = "") -> Draft:
    texts = {name: data for name, data in files.items() if ending(name) in (*DOCUMENTS, *LISTS, *CATALOGUES)}
    if sum(map(len, texts.values())) > LARGEST_TEXT:
        raise TooLarge(_("A pack can have at most {size} MB of text and lists.", size=LARGEST_TEXT // MB))
    if not texts:
        raise refusal(Place(), _("It has no YAML, JSON, CSV or XLSX file."), _("Check the endings of its files."))
    reader = _Reader()
    for name, data in texts.items():
        with reader.noting_faults(name):
            if ending(name) in DOCUMENTS:
                reader.add_document(name, data)
            elif ending(name) in CATALOGUES:
                reader.add_catalogue(name, data)
    said, place = reader.manifest()
    words = [*reader.data, *(word for name in texts for word in _words_of(name))]
    words += [section for verb in (CHANGE, REMOVE) for section, _part, _place in parts(reader.data.get(verb))]
    try:
        definition = manifest.game_of(games, said.game, expected_game, words, place)
    except BadPack as bad:
        raise BadPack(reader.faults or bad.faults) from bad
    if said.format > definition.format:
        raise refusal(place, _("This file was written by a newer Doomtrack. Upgrade to open it."))
    for name, data in texts.items():
        if ending(name) in LISTS:
            with reader.noting_faults(name):
                reader.add_list(name, data, definition, standalone=said.standalone)
    return Draft(definition, replace(said, name=tidy(said.name)), reader.data, reader.faults, not reader.faults)


class _Reader:
    def __init__(self) -> None:
        self.data = Fields(Place())
        self.faults: list[Fault] = []
        self.allowance = Allowance()

    @contextmanager
    def noting_faults(self, file: str) -> Iterator[None]:
        try:
            yield
        except BadPack as bad:
            self.faults += bad.faults
        except BadSheet as bad:
            self.faults += (lists.placed(file, fault) for fault in bad.faults)
        except Refusal as refused:
            self.faults.append(Fault(Place(file), refused.words))
        if self.allowance.values < 0:
            raise BadPack(self.faults[-1:] or [Fault(Place(file), _("It holds too much."), _("Split it up."))])

    def add_document(self, name: str, data: bytes) -> None:
        document = read_document(decoded(data), Place(name), self.allowance)
        if document is not None and not isinstance(document, Fields):
            fix = _("Start it with the name of a section and a colon, as the built-in pack’s files do.")
            raise refusal(Place(name, 1), _("The file does not say which section it holds."), fix)
        for section, value, place in parts(document):
            if section != "$schema" and value is not None:
                if section.lower() != TRANSLATIONS:
                    lower_keys(value)
                self._join(self.data, section.lower(), value, place)

    def add_catalogue(self, name: str, data: bytes) -> None:
        place, texts = Place(name), Fields(Place(name))
        try:
            catalogue = read_po(io.StringIO(decoded(data)), abort_invalid=True)
        except Exception as error:  # Babel has an error of its own only for some faults
            raise refusal(place, _("This is not a gettext catalogue."), _("Save it again, or remove it.")) from error
        for message in catalogue:
            if message.id and isinstance(message.id, str) and message.string and not message.fuzzy:
                texts.put(message.id, message.string, Place(name, message.lineno or 0))
        self._join(self.data, TRANSLATIONS, _only(PurePosixPath(name).stem.lower(), texts, place), place)

    def add_list(self, name: str, data: bytes, definition: AnyDefinition, *, standalone: bool) -> None:
        """A row that names a built-in entry changes it, so that a list of prices need not repeat every effect."""
        section, sheet = _best_fit(name, data, [each for each in definition.sections if each.flat])
        below = {} if standalone else definition.built_in_pack.data
        ids = {id: _ids_by_name([below.get(id), self.data.get(id)]) for id in (*below, *self.data)}
        built_in = {entry["id"] for entry in below.get(section.id, ())}
        added, changed = Items(Place(name)), Items(Place(name))
        for entry in lists.ListReader(name, sheet, section, ids, self.allowance).entries():
            (changed if entry["id"] in built_in else added).put(entry, entry.place)
        if added:
            self._join(self.data, section.id, added, added.place)
        if changed:
            self._join(self.data, CHANGE, _only(section.id, changed, changed.place), changed.place)
        sheet.check()

    def manifest(self) -> tuple[Manifest, Place]:
        given, place = self.data.pop(MANIFEST, {}), self.data.places.get(MANIFEST, Place())
        if faults := shape_faults(Manifest, given, place):
            raise BadPack([*self.faults, *faults])
        return adapter(Manifest).validate_python(given), place

    def _join(self, into: Fields, name: str, value: Any, place: Place) -> None:
        """Lists run on from file to file, and so do a mapping's fields."""
        there = into.get(name)
        if name not in into:
            into.put(name, value, place)
        elif isinstance(there, Items) and isinstance(value, Items):
            for _number, entry, at in parts(value):
                there.put(entry, at)
        elif isinstance(there, Fields) and isinstance(value, Fields):
            for inner, part, at in parts(value):
                self._join(there, inner, part, at)
        elif there != value:
            cause = _("“{field}” is also given in {place}.", field=name, place=into.places[name].words)
            self.faults.append(Fault(place, cause, _("Remove one.")))


def _only(name: str, value: Any, place: Place) -> Fields:
    fields = Fields(place)
    fields.put(name, value, place)
    return fields


def _words_of(file: str) -> list[str]:
    return re.findall("[a-z]+", PurePosixPath(file).stem.lower())


def _ids_by_name(lists_of_entries: list[Any]) -> dict[str, str]:
    entries = [each for entries in lists_of_entries if isinstance(entries, list) for each in entries]
    return {key(str(each.get("name"))): str(each["id"]) for each in entries if isinstance(each, dict) and "id" in each}


def _best_fit(name: str, data: bytes, flat: list[Section]) -> tuple[Section, Sheet]:
    """The section that the file is named after, or else the one that its columns fit best."""
    named = [section for section in flat if section.id in _words_of(name)]
    sheets, refused = [], []
    for section in named or flat:
        try:
            sheets.append((section, lists.sheet_of(data, section)))
        except BadSheet as bad:
            refused.append(bad)
    if not sheets:
        raise refused[0]
    most = max(len(sheet.headings) for _section, sheet in sheets)
    best = [(section, sheet) for section, sheet in sheets if len(sheet.headings) == most]
    if len(best) > 1:
        fix = _("Name the file after its list: {names}.", names=joined((each.id for each, _sheet in best), "or"))
        raise refusal(Place(name), _("Its columns could belong to more than one list."), fix)
    return best[0]
