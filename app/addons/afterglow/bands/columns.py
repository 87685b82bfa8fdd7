"""A band's spreadsheet: its columns, and the rows that an export holds."""

from collections.abc import Iterable

from app import locales
from app.addons.afterglow.bands.band import NUMBERS, Band, fielded
from app.games.afterglow.content.bands import Ability, UnitType, Weapon
from app.games.afterglow.content.pack import Content
from app.services.spreadsheets import Cell, Column

# The first name is the English one and the second the Polish one. The rest are only read.
COLUMNS = (
    Column("name", ("Name", "Nazwa", "Unit", "Unit name", "Imię", "Jednostka", "Postać"), required=True),
    Column("type", ("Type", "Typ", "Unit type", "Profile", "Profil")),
    Column("size", ("Count", "Liczba", "Models", "Quantity", "Qty", "Ilość", "Modele", "Liczba modeli")),
    Column("leader", ("Leader", "Dowódca", "Lider", "Przywódca")),
    Column("shooting", ("Shooting", "US", "Umiejętności strzeleckie", "Strzelanie")),
    Column("melee", ("Melee", "UW", "Umiejętności walki", "Walka")),
    Column("agility", ("Agility", "ZW", "Zwinność")),
    Column("strength", ("Strength", "SI", "Siła")),
    Column("toughness", ("Toughness", "WT", "Wytrzymałość")),
    Column("will", ("Will", "SW", "Willpower", "Siła woli", "Wola")),
    Column("ap", ("AP", "PA", "Action points", "Punkty akcji")),
    Column("defence", ("Defence", "OB", "Defense", "Obrona")),
    Column("armour", ("Armour", "Pancerz", "Armor")),
    Column("move", ("Move", "Ruch", "Movement")),
    Column("base", ("Base", "Podstawka", "Base size")),
    Column("weapons", ("Weapons", "Broń", "Weapon", "Bronie", "Uzbrojenie")),
    Column("abilities", ("Abilities", "Zdolności", "Ability", "Zdolność")),
    Column("points", ("Points", "Punkty", "Pts", "Cost", "Pkt", "Koszt")),
    Column("own", ("Own stats", "Własne statystyki")),
    Column("band", ("Band", "Banda")),
    Column("limit", ("Limit", "Limit punktów", "Points limit")),
)
COLUMN = {column.id: column for column in COLUMNS}


def names_of(cards: Iterable[Weapon | Ability | UnitType]) -> dict[str, str]:
    """Each card's id, by its name in every language and by the id itself."""
    named = {card.name: card.id for card in cards}
    texts = [locales.texts(tag) for tag in locales.tags()]
    translated = {each[name]: id for each in texts for name, id in named.items() if name in each}
    for name, id in (*translated.items(), *((id, id) for id in named.values())):
        named.setdefault(name, id)
    return named


def rows_of(content: Content, band: Band, *, polish: bool = False) -> list[list[Cell]]:
    """The header, then every unit in full. The band's name and limit are on the first unit's row."""
    yes = "tak" if polish else "yes"
    rows: list[list[Cell]] = [[column.names[polish] for column in COLUMNS]]
    for place, unit in enumerate(band.units):
        now = fielded(content, unit)
        cells: dict[str, Cell] = {
            "name": unit.name,
            "type": now.type.name if now.type else None,
            **{name: getattr(now.line, name) for name in NUMBERS},
            "move": int(now.line.move) if float(now.line.move).is_integer() else now.line.move,
            "leader": yes if now.line.leader else None,
            "weapons": ", ".join(content.weapon[id].name for id in now.weapons) or None,
            "abilities": ", ".join(content.ability[id].name for id in now.abilities) or None,
            "own": yes if now.own else None,
        }
        if place == 0:
            cells |= {"band": band.name, "limit": band.limit}
        rows.append([cells.get(column.id) for column in COLUMNS])
    return rows
