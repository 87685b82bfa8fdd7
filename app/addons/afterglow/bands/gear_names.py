"""What a band's spreadsheet may call a unit type, a weapon or an ability: its name in any language, or its id."""

from collections.abc import Iterable, Mapping
from functools import cache

from app import locales
from app.games.afterglow.content.bands import Ability, UnitType, Weapon
from app.games.afterglow.definition import DEFINITION
from app.kernel import Pack
from app.kernel.layers import TRANSLATIONS
from app.services.spreadsheets.sheet import ITEM_SEPARATOR

Texts = Mapping[str, Mapping[str, str]]  # by language


class Names:
    def __init__(self, cards: Iterable[Weapon | Ability | UnitType], texts: Texts) -> None:
        self._english = {card.id: card.name for card in cards}
        self._texts = texts
        self.ids: dict[str, str] = {}
        for each in ({}, *texts.values()):
            for id, name in self._english.items():
                self.ids.setdefault(each.get(name, name), id)
        self.ids |= {id: id for id in self._english}

    def written(self, ids: Iterable[str], language: str) -> str | None:
        return ", ".join(self._name(id, language) for id in ids) or None

    def _name(self, id: str, language: str) -> str:
        """The id stands in for a name that would be read as another card, or as several."""
        name = self._texts.get(language, {}).get(self._english[id], self._english[id])
        return name if self.ids.get(name) == id and not ITEM_SEPARATOR.search(name) else id


class GearNames:
    def __init__(self, pack: Pack | None) -> None:
        self.content = DEFINITION.content(pack)
        built_in, own = _built_in_texts(), pack.data.get(TRANSLATIONS, {}) if pack else {}
        texts = {tag: {**built_in.get(tag, {}), **own.get(tag, {})} for tag in (*built_in, *own)}
        self.types = Names(self.content.unit_type.values(), texts)
        self.weapons = Names(self.content.weapons, texts)
        self.abilities = Names(self.content.abilities, texts)


@cache
def _built_in_texts() -> Texts:
    files = sorted(locales.texts_folder(DEFINITION.id).glob("*.po"))
    return {file.stem: locales.texts(file.stem, DEFINITION.id) for file in files}
