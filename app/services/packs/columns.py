"""The columns of a flat list, worked out from the shape of its entries."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from app.kernel import Section
from app.kernel.flaws import sort_named
from app.services.spreadsheets import Column

BY_HAND = "by_hand"
OTHER_NAMES = {
    "name": ("nazwa", "imię", "название", "имя"),
    "price": ("cost", "cena", "koszt", "цена", "стоимость"),
    "points": ("cost", "pts", "punkty", "koszt", "очки", "стоимость"),
    "copies": ("count", "kopie", "liczba", "копии", "количество"),
    "flavour": ("flavor", "opis", "описание"),
    "story": ("flavour", "flavor", "opis", "описание"),
    "colour": ("color", "kolor", "цвет"),
    "picture": ("image", "obrazek", "картинка"),
    "range": ("zasięg", "дальность"),
    "strength": ("siła", "сила"),
    "move": ("ruch", "движение"),
    "life": ("życie", "жизнь"),
    "gold": ("złoto", "золото"),
    "damage": ("obrażenia", "урон"),
    "armour": ("armor", "pancerz", "броня"),
    "defence": ("defense", "obrona", "защита"),
    "toughness": ("wytrzymałość", "стойкость"),
    "weapons": ("broń", "оружие"),
    "abilities": ("zdolności", "способности"),
    "faction": ("frakcja", "фракция"),
    "deck": ("talia", "колода"),
}


@dataclass(frozen=True)
class ListColumn:
    path: tuple[str, ...]  # of its field: a weapon's bonus is one level down
    type: Any  # of the cell, or of each of its items. None is for effects, which are written in YAML
    many: bool = False
    is_id: bool = False

    @property
    def id(self) -> str:
        return " ".join(self.path).replace("_", " ")

    @property
    def choices(self) -> dict[str, Any]:
        if get_origin(self.type) is Literal:
            return {str(each): each for each in get_args(self.type)}
        is_enum = isinstance(self.type, type) and issubclass(self.type, Enum)
        return {each.value: each.value for each in self.type} if is_enum else {}


def columns_of(section: Section) -> tuple[ListColumn, ...]:
    own = sorted(_columns(section.shape), key=lambda column: (column.id not in ("id", "name"), column.type is None))
    return (*own, *([ListColumn((BY_HAND,), str)] if section.by_hand else []))


def headings(columns: tuple[ListColumn, ...]) -> list[Column]:
    """An inner field also goes by its own name, if no other has it."""
    ends = [column.path[-1] for column in columns]
    return [
        Column(column.id, (column.id, end, *OTHER_NAMES.get(end, ())) if ends.count(end) == 1 else (column.id,))
        for column, end in zip(columns, ends, strict=True)
    ]


@cache
def _columns(shape: Any) -> tuple[ListColumn, ...]:
    return tuple(_fields(shape))


def _fields(shape: Any, above: tuple[str, ...] = ()) -> Iterator[ListColumn]:
    hints = get_type_hints(shape, include_extras=True)
    for field in fields(shape):
        path, hint = (*above, field.name), _bare(hints[field.name])
        many = get_origin(hint) is tuple
        item = _bare(get_args(hint)[0]) if many else hint
        if item in (str, int, float, bool) or ListColumn(path, item).choices:
            yield ListColumn(path, item, many, sort_named(hints[field.name]) is not None)
        elif is_dataclass(hint) and all(column.type for column in _fields(hint)):
            yield from _fields(hint, path)
        else:
            yield ListColumn(path, None)


def _bare(hint: Any) -> Any:
    """Without its bounds, and without None as a choice."""
    if get_origin(hint) in (Annotated, Union, UnionType):
        return _bare(next(each for each in get_args(hint) if each is not NoneType))
    return hint
