"""AG-8, AG-48: whether a band may take the field, and if not, why."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from app.addons.afterglow.bands.band import NUMBERS, Band, BandUnit, StatLine, faction_of, fielded, models_in, points_of
from app.games.afterglow.content.bands import SQUAD_AP
from app.games.afterglow.content.pack import Content
from app.kernel import Name, Words, _, joined, ngettext

LONGEST_BAND_NAME = 40
HIGHEST_LIMIT = 500
MOST_UNITS = 20
MOST_MODELS = 40
MOST_WEAPONS = 6
MOST_ABILITIES = 8
LARGEST_TYPED = 999  # of any number, while a band is unfinished

LABELS = {
    "size": _("Models"),
    "shooting": _("Shooting"),
    "melee": _("Melee"),
    "agility": _("Agility"),
    "strength": _("Strength"),
    "toughness": _("Toughness"),
    "will": _("Will"),
    "ap": _("AP"),
    "defence": _("Defence"),
    "armour": _("Armour"),
    "move": _("Move"),
    "base": _("Base"),
    "points": _("Points"),
}


@dataclass(frozen=True)
class Breach:
    cause: Words
    fix: Words
    unit: int | None = None  # its place in the band
    field: str = ""


def ranges(content: Content) -> dict[str, tuple[int, int]]:
    """Of a unit's own numbers. Opposed tests are rolled again on a tie, so all but Shooting need a die."""
    return {
        "size": (1, content.numbers.largest_squad),
        "shooting": (0, 8),
        **dict.fromkeys(("melee", "agility", "strength", "toughness", "will"), (1, 8)),
        "ap": (1, 5),
        "defence": (2, 10),
        "armour": (0, content.numbers.best_armour),
        "move": (1, 12),
        "points": (1, HIGHEST_LIMIT),
    }


def breaches(content: Content, band: Band) -> list[Breach]:
    """Everything that is wrong. Until the content knows all that the band names, only that."""
    if unknown := list(strangers(content, band)):
        return unknown
    of_units = [each for place, unit in enumerate(band.units) for each in _of_unit(content, band, place, unit)]
    return [*of_units, *_of_leaders(content, band), *_of_size(content, band)]


def can_be_kept(content: Content, band: Band) -> bool:
    """Whether the builder could have left it so, legal or not."""
    numbers = [band.limit, *(getattr(unit.own, name) for unit in band.units if unit.own for name in NUMBERS)]
    return all(0 <= number <= LARGEST_TYPED for number in numbers) and not any(strangers(content, band))


def strangers(content: Content, band: Band) -> Iterator[Breach]:
    for place, unit in enumerate(band.units):
        for field, ids, known in (
            ("type", [unit.type] if unit.type is not None else [], content.unit_type),
            ("weapons", unit.weapons, content.weapon),
            ("abilities", unit.abilities, content.ability),
        ):
            for id in (id for id in ids if id not in known):
                cause = _("{unit} needs “{id}”, which is not among the cards in use.", unit=unit.name, id=id)
                yield Breach(cause, _("Use the content pack that has it."), place, field)


def _of_unit(content: Content, band: Band, place: int, unit: BandUnit) -> Iterator[Breach]:
    faction, now = faction_of(content, band), fielded(content, unit)
    if unit.own:
        yield from _of_line(content, unit.name, unit.own, place)
    elif faction and now.type not in faction.types:
        cause = _("{unit} is from another faction.", unit=unit.name)
        yield Breach(cause, _("Use only the unit types of {faction}.", faction=Name(faction.name)), place, "type")
    for id in (id for id in unit.weapons if content.weapon[id].natural and not unit.own):
        cause = _("A natural weapon cannot be bought: {weapon}.", weapon=Name(content.weapon[id].name))
        yield Breach(cause, _("Remove it."), place, "weapons")
    for field, ids, chosen in (("weapons", now.weapons, unit.weapons), ("abilities", now.abilities, unit.abilities)):
        for id in (id for id, times in Counter(ids).items() if times > 1 and id in chosen):
            cause = _("{unit} has this twice: {gear}.", unit=unit.name, gear=Name(content.name(id).text))
            yield Breach(cause, _("Remove one."), place, field)
    if len(now.weapons) > MOST_WEAPONS:
        cause = _("{unit} has too many weapons.", unit=unit.name)
        yield Breach(cause, _("Keep at most {most}.", most=MOST_WEAPONS), place, "weapons")
    if len(now.abilities) > MOST_ABILITIES:
        cause = _("{unit} has too many abilities.", unit=unit.name)
        yield Breach(cause, _("Keep at most {most}.", most=MOST_ABILITIES), place, "abilities")


def _of_line(content: Content, name: str, line: StatLine, place: int) -> Iterator[Breach]:
    for field, (low, high) in ranges(content).items():
        if not low <= getattr(line, field) <= high:
            cause = _("{unit} has a number out of range: {stat}.", unit=name, stat=LABELS[field])
            yield Breach(cause, _("Enter a number from {low} to {high}.", low=low, high=high), place, field)
    if line.base not in content.numbers.heights:
        fix = _("Use a base of {sizes} mm.", sizes=joined(content.numbers.heights, "or"))
        yield Breach(_("{unit} has a base of no known size.", unit=name), fix, place, "base")
    if 1 < line.size < content.numbers.smallest_squad:
        fix = _(
            "Enter a number from {low} to {high}.",
            low=content.numbers.smallest_squad,
            high=content.numbers.largest_squad,
        )
        yield Breach(_("{unit} has too few models for a squad.", unit=name), fix, place, "size")
    if line.size > 1 and line.leader:
        yield Breach(_("{unit} is a squad, and cannot lead.", unit=name), _("Let one model lead."), place, "leader")
    elif line.size > 1 and line.ap != SQUAD_AP:
        cause = _("{unit} is a squad, and a squad has {ap} AP whatever its size.", unit=name, ap=SQUAD_AP)
        yield Breach(cause, _("Enter {ap}.", ap=SQUAD_AP), place, "ap")


def _of_leaders(content: Content, band: Band) -> Iterator[Breach]:
    leaders = [place for place, unit in enumerate(band.units) if fielded(content, unit).line.leader]
    if not leaders:
        yield Breach(_("The band has no leader."), _("It needs exactly one."), field="leader")
    for place in leaders[1:]:
        cause = _("{unit} is a second leader.", unit=band.units[place].name)
        fix = _("A band has exactly one, and {leader} already leads it.", leader=band.units[leaders[0]].name)
        yield Breach(cause, fix, place, "leader")


def _of_size(content: Content, band: Band) -> Iterator[Breach]:
    if not 1 <= band.limit <= HIGHEST_LIMIT:
        fix = _("Enter a number from {low} to {high}.", low=1, high=HIGHEST_LIMIT)
        yield Breach(_("The points limit is out of range."), fix, field="limit")
    elif (over := points_of(content, band) - band.limit) > 0:
        cause = ngettext(
            "The band is {n} point over its limit of {limit}.",
            "The band is {n} points over its limit of {limit}.",
            over,
            limit=band.limit,
        )
        yield Breach(cause, _("Leave something out, or raise its points limit."), field="limit")
    if len(band.units) > MOST_UNITS:
        yield Breach(_("The band has too many units."), _("Keep at most {most}.", most=MOST_UNITS))
    if models_in(content, band) > MOST_MODELS:
        yield Breach(_("The band has too many models."), _("Keep at most {most}.", most=MOST_MODELS))
