"""Finds every fault of a draft: first in each entry alone, then in the game's content with the pack laid over it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from app.kernel import Flaw, Json, Section, _
from app.kernel.flaws import suggestion
from app.kernel.layers import ALL, CHANGE, REMOVE, TRANSLATIONS, Translations
from app.services.packs.art import Art
from app.services.packs.columns import BY_HAND
from app.services.packs.faults import Fault, Place
from app.services.packs.lists import LONGEST_ID, id_for
from app.services.packs.manifest import LONGEST_NAME
from app.services.packs.placed import Fields, Items, all_fields, mention, parts
from app.services.packs.reading import Draft
from app.services.packs.shapes import WRITTEN_AS, shape_faults

MOST_ENTRIES = 2000  # in a section
ID = re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{LONGEST_ID - 1}}}")


class Checker:
    """`sound` gathers the entries that have their section's shape."""

    def __init__(self, draft: Draft, art: Art) -> None:
        self.draft, self.art, self.definition = draft, art, draft.definition
        self.sections = {section.id: section for section in self.definition.sections}
        self.below: Json = {} if draft.manifest.standalone else self.definition.built_in_pack.data
        self.sound: Json = {}
        self.unsound: set[tuple[str, str]] = set()  # sections and ids

    def faults(self) -> list[Fault]:
        faults = [*self.draft.faults, *(fault for part in parts(self.draft.data) for fault in self._top(*part))]
        if not self.draft.data and not faults:
            return [Fault(Place(), _("It holds no content."), _("Add a section, as the built-in pack’s files do."))]
        return [*faults, *(self._flaws(other_faults=bool(faults)) if self.draft.whole else ())]

    def _top(self, name: str, value: Any, place: Place) -> Iterator[Fault]:
        if name == TRANSLATIONS:
            faults = shape_faults(Translations, value, place)
            yield from faults
            self.sound[name] = {} if faults else value
        elif name not in (CHANGE, REMOVE):
            yield from self._section(name, value, place)
        elif not isinstance(value, Fields):
            yield Fault(place, _("“{field}” does not name its sections.", field=name), WRITTEN_AS["dict"])
        else:
            for part in parts(value):
                yield from self._section(*part, verb=name)

    def _section(self, name: str, value: Any, place: Place, verb: str = "") -> Iterator[Fault]:
        section, into = self.sections.get(name), self.sound.setdefault(verb, {}) if verb else self.sound
        if section is None:
            self.draft.whole = False
            yield Fault(place, _("There is no section “{name}”.", name=name), suggestion(name, self.sections))
        elif section.key is None and verb:
            yield Fault(place, _("“{name}” is not a list.", name=name), _("Give its new fields at the top of a file."))
        elif section.key is None:
            faults, sound = self._entry(section, value, place, "", self.below.get(name))
            yield from faults
            into.update({name: value} if sound else {})
        elif verb == REMOVE and value == ALL:
            into[name] = ALL
        elif not isinstance(value, Items):
            self.draft.whole = False
            yield Fault(place, _("“{name}” is a list.", name=name), WRITTEN_AS["tuple"])
        elif len(value) > MOST_ENTRIES:
            self.draft.whole = False
            yield Fault(place, _("The list can have at most {most} entries.", most=MOST_ENTRIES), _("Remove some."))
        else:
            yield from self._list(section, value, verb, into.setdefault(name, []))

    def _list(self, section: Section, entries: Items, verb: str, sound: list[Any]) -> Iterator[Fault]:
        below = {str(entry[section.key]): entry for entry in self.below.get(section.id, ())}
        seen: dict[str, Place] = {}
        for _number, entry, place in parts(entries):
            id = str(entry if verb == REMOVE else entry.get(section.key, "") if isinstance(entry, dict) else "")
            if verb and id not in below:
                cause = _("No built-in entry of “{section}” has the id “{id}”.", section=section.id, id=id)
                yield Fault(place, cause, suggestion(id, below))
            elif verb == REMOVE:
                sound.append(below[id][section.key])
            elif id and seen.setdefault(id, place) is not place:
                cause = _("{place} also has the id “{id}”.", place=seen[id].words, id=id)
                yield Fault(place, cause, _("Give each its own id, or its own name."))
            else:
                faults, is_sound = self._entry(section, entry, place, id, below[id] if verb else None)
                yield from faults
                sound += [entry] if is_sound else []

    def _entry(self, section: Section, entry: Any, place: Place, id: str, below: Any) -> tuple[list[Fault], bool]:
        """Its faults, and whether it has its shape in spite of them."""
        faults = list(self.art.resolve(entry, id, large=section.large_pictures))
        if isinstance(entry, Fields):
            faults += [*_naming_faults(entry, id), *_spell_out_by_hand(section, entry, id)]
        whole = entry
        if isinstance(entry, Fields) and isinstance(below, dict):
            whole = Fields(place)
            whole.update(below | entry)
            whole.places = dict.fromkeys(below, place) | entry.places
        if misshapen := shape_faults(section.shape, whole, place, self.definition.id, id):
            self.unsound.add((section.id, id))
        elif whole is not entry:
            entry.update({name: whole[name] for name in entry})  # with their letter case mended
        return [*faults, *misshapen], not misshapen

    def _flaws(self, *, other_faults: bool) -> Iterator[Fault]:
        data = self.definition.laid_over(self.below, self.sound)
        data.pop(TRANSLATIONS, None)
        if missing := [id for id in self.definition.built_in_pack.data if id not in data and id in self.sections]:
            for id in missing if not other_faults else ():
                cause = _("A standalone pack needs the section “{name}”.", name=id)
                yield Fault(Place(), cause, _("Add it, or remove “standalone”."))
            return
        left_out = {word for unsound in self.unsound for word in unsound if word}
        for flaw in self.definition.flaws(self.definition.parse(data)):
            if flaw.value not in left_out and (flaw.id or flaw.section not in left_out):
                yield self._placed(flaw)

    def _placed(self, flaw: Flaw) -> Fault:
        """In its entry. If that is a built-in one, wherever the pack says the word at fault."""
        data, fault = self.draft.data, Fault(Place(), flaw.cause, flaw.fix, flaw.id)
        near = [
            data.get(flaw.section),
            *(data[verb].get(flaw.section) for verb in (CHANGE, REMOVE) if _has(data, verb)),
        ]
        entries = (each for part in (*near, data) for each in all_fields(part))
        if entry := next((each for each in entries if str(each.get("id", each.get("up_to"))) == flaw.id), None):
            return replace(fault, place=mention(entry, flaw.value) or entry.place)
        places = (mention(part, word) for word in (flaw.value, flaw.section) if word for part in (*near, data))
        return replace(fault, place=next(filter(None, places), Place()))


def _has(data: Fields, verb: str) -> bool:
    return isinstance(data.get(verb), Fields)


def _naming_faults(entry: Fields, id: str) -> Iterator[Fault]:
    if isinstance(given := entry.get("id"), str) and not ID.fullmatch(given):
        cause = _("An id is made of small Latin letters, digits and hyphens.")
        yield Fault(entry.places["id"], cause, _("Did you mean “{name}”?", name=id_for(given)), id)
    if isinstance(name := entry.get("name"), str) and not 0 < len(name) <= LONGEST_NAME:
        yield Fault(entry.places["name"], _("A name has from 1 to {most} letters.", most=LONGEST_NAME), None, id)


def _spell_out_by_hand(section: Section, entry: Fields, id: str) -> Iterator[Fault]:
    """`by_hand: text` is short for the effect, at the moment that suits this sort of card."""
    if BY_HAND not in entry:
        return
    text, place = entry.pop(BY_HAND), entry.places[BY_HAND]
    if section.by_hand is None:
        cause = _("This sort of entry has no moment at which to be applied by hand.")
        yield Fault(place, cause, _("Put “by-hand: text” among the effects of a card that has them."), id)
        return
    for name, value in section.by_hand([{"by-hand": text}]).items():
        if name not in entry:
            entry.put(name, value, place)
        elif isinstance(entry[name], Items) and isinstance(value, list):
            entry[name].put(*value, place)
        else:
            cause = _("“by_hand” would take the place of “{field}”.", field=name)
            yield Fault(place, cause, _("Put “by-hand: text” among the effects there instead."), id)
