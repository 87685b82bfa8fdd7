"""A band's spreadsheet: its columns, and the rows that an export holds."""

from app.addons.afterglow.bands.band import NUMBERS, Band, fielded
from app.addons.afterglow.bands.gear_names import GearNames
from app.addons.afterglow.bands.legality import breaches
from app.services.spreadsheets import Cell, Column

YES = {"en": "yes", "pl": "tak", "ru": "да"}
# The first names are in those languages, in that order. The rest are only read.
COLUMNS = (
    Column(
        "name",
        ("Name", "Nazwa", "Имя", "Unit", "Unit name", "Imię", "Jednostka", "Postać", "Название", "Боец"),
        required=True,
    ),
    Column("type", ("Type", "Typ", "Тип", "Unit type", "Profile", "Profil")),
    Column(
        "size",
        (
            "Count",
            "Liczba",
            "Модели",
            "Models",
            "Quantity",
            "Qty",
            "Ilość",
            "Modele",
            "Liczba modeli",
            "Количество",
            "Число",
        ),
    ),
    Column("leader", ("Leader", "Dowódca", "Лидер", "Lider", "Przywódca", "Командир")),
    Column("shooting", ("Shooting", "US", "Стрельба", "Umiejętności strzeleckie", "Strzelanie")),
    Column("melee", ("Melee", "UW", "Схватка", "Umiejętności walki", "Walka", "Ближний бой")),
    Column("agility", ("Agility", "ZW", "Ловкость", "Zwinność")),
    Column("strength", ("Strength", "SI", "Сила", "Siła")),
    Column("toughness", ("Toughness", "WT", "Стойкость", "Wytrzymałość")),
    Column("will", ("Will", "SW", "Воля", "Willpower", "Siła woli", "Wola", "Сила воли")),
    Column("ap", ("AP", "PA", "ОД", "Action points", "Punkty akcji", "Очки действия")),
    Column("defence", ("Defence", "OB", "Защита", "Defense", "Obrona")),
    Column("armour", ("Armour", "Pancerz", "Броня", "Armor")),
    Column("move", ("Move", "Ruch", "Движение", "Movement")),
    Column("base", ("Base", "Podstawka", "База", "Base size", "Подставка")),
    Column("weapons", ("Weapons", "Broń", "Оружие", "Weapon", "Bronie", "Uzbrojenie")),
    Column("abilities", ("Abilities", "Zdolności", "Способности", "Ability", "Zdolność")),
    Column("points", ("Points", "Punkty", "Очки", "Pts", "Cost", "Pkt", "Koszt", "Стоимость")),
    Column("own", ("Own stats", "Własne statystyki", "Свои характеристики")),
    Column("band", ("Band", "Banda", "Отряд")),
    Column("limit", ("Limit", "Limit punktów", "Лимит очков", "Points limit", "Лимит")),
    Column("unfinished", ("Unfinished", "Niedokończona", "Не закончен")),
)
COLUMN = {column.id: column for column in COLUMNS}


def rows_of(names: GearNames, band: Band, language: str = "en") -> list[list[Cell]]:
    """The header, then every unit in full. What holds for the whole band is on the first unit's row."""
    language = language if language in YES else "en"
    content, yes = names.content, YES[language]
    unfinished = bool(breaches(content, band))
    columns = [column for column in COLUMNS if unfinished or column.id != "unfinished"]
    rows: list[list[Cell]] = [[column.names[list(YES).index(language)] for column in columns]]
    for place, unit in enumerate(band.units):
        now = fielded(content, unit)
        cells: dict[str, Cell] = {
            "name": unit.name,
            "type": names.types.written([now.type.id], language) if now.type else None,
            **{name: getattr(now.line, name) for name in NUMBERS},
            "move": int(now.line.move) if float(now.line.move).is_integer() else now.line.move,
            "leader": yes if now.line.leader else None,
            "weapons": names.weapons.written(now.weapons, language),
            "abilities": names.abilities.written(now.abilities, language),
            "own": yes if now.own else None,
        }
        if place == 0:
            cells |= {"band": band.name, "limit": band.limit, "unfinished": yes}
        rows.append([cells.get(column.id) for column in columns])
    return rows
