import io
import json
from dataclasses import replace

import pytest
from openpyxl import Workbook, load_workbook

from app.addons.afterglow.bands import files
from app.addons.afterglow.bands.band import BandUnit, ready_band, with_own_line
from app.addons.afterglow.bands.files import read_band, written
from app.addons.afterglow.bands.stored import to_json
from app.cli import main
from app.kernel import Refusal
from tests.support.bands import CHIEF, CONTENT, POLISH_SHEET, RAVENS, WARDENS, band, own

pytestmark = pytest.mark.rule("AG-8")

MARSHAL = BandUnit(name="Oda", type="marshal")
AWKWARD = band(
    with_own_line(CONTENT, MARSHAL),
    BandUnit(name="Bare", type="rifleman", own=with_own_line(CONTENT, BandUnit(name="", type="rifleman")).own),
    own('=1+1; @"Żuk", jr', "claws", abilities=("medic", "scout"), base=50, shooting=0),
    own("Total"),
    name="+Ćmy",
    limit=150,
)
UNFINISHED = band(own("Horde", size=9, ap=0), BandUnit(name="Rats", type="novices"), MARSHAL, MARSHAL, limit=0)


def read(text):
    return read_band(text.encode(), "Kruki.csv").band


def refusal(text):
    with pytest.raises(Refusal) as raised:
        read(text)
    return str(raised.value)


@pytest.mark.parametrize(("format", "language"), [("csv", "en"), ("csv", "pl"), ("xlsx", "ru"), ("json", "en")])
def test_an_export_reads_back_as_the_same_band(format, language):
    for each in (RAVENS, AWKWARD, UNFINISHED, *(ready_band(CONTENT, faction) for faction in CONTENT.factions)):
        assert read_band(written(each, format, language), "other name").band == each


def test_no_exported_cell_is_a_formula():
    sheet = load_workbook(io.BytesIO(written(AWKWARD, "xlsx"))).active
    assert {cell.data_type for row in sheet.rows for cell in row} == {"s", "n"}
    assert "\"'=1+1;' @" in written(AWKWARD, "csv").decode()


@pytest.mark.parametrize("encoding", ["cp1250", "utf-8-sig", "utf-16"])
def test_a_polish_spreadsheet_reads_like_a_clean_one(encoding):
    assert read_band(POLISH_SHEET.replace("\n", "\r\n").encode(encoding), "Zeszyt1.csv").band == RAVENS


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        ("pl", "cp1250", "Nazwa;Typ;Broń;Zdolności\nOda;komendant;STRZELBA;Celne oko"),
        ("ru", "cp1251", "Имя;Тип;Оружие;Способности\nOda;маршал;ДРОБОВИК;Меткий стрелок"),
    ],
    ids=["Polish", "Russian"],
)
def test_headings_and_cards_are_read_and_written_in_the_players_language(language, encoding, text):
    armed = band(replace(MARSHAL, weapons=("shotgun",), abilities=("marksman",)))
    assert read_band(text.encode(encoding), "Kruki.csv").band == armed
    exported = written(armed, "csv", language).decode().casefold()
    assert all(word in exported for word in text.casefold().replace("\n", ";").split(";"))


def test_a_workbook_that_is_slow_to_read_is_given_up(monkeypatch):
    monkeypatch.setattr(files, "LONGEST_READING", 0.01)
    workbook, file = Workbook(), io.BytesIO()
    workbook.active["XFD1048576"] = "Name"
    workbook.save(file)
    with pytest.raises(Refusal, match="took more than"):
        read_band(file.getvalue(), "Kruki.xlsx")


def test_a_row_of_dashes_and_a_bracketed_title_are_not_data():
    assert read("[Draft]\nName,Type,Leader\n---,---,-\nOda,Marshal,Tak.") == band(MARSHAL, name="[Draft]")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_json_pasted_from_a_chat_is_read(encoding):
    pasted = f"```json\r\n// Saturday\r\n{written(RAVENS, 'json').decode()}```"
    assert read_band(pasted.encode(encoding), "").band == RAVENS


def test_a_list_of_types_and_extra_gear_is_a_band_with_no_stats_of_its_own():
    listed = read("Name,Type,Weapons\nOda,marshal,\n,Lamp crew,Shotgun")
    assert listed == band(MARSHAL, BandUnit(name="Lamp crew", type="lamp-crew", weapons=("shotgun",)))


@pytest.mark.parametrize(
    ("old", "new"),
    [('Marksman",12', 'Marksman",11'), ('"Rifle, Blade"', "Blade"), ("Rifleman,1,,2", "Rifleman,1,,3")],
    ids=["cheaper", "without its rifle", "a better shot"],
)
def test_a_type_that_was_altered_in_the_sheet_is_marked_as_an_own_stat_line(old, new):
    altered = read(written(WARDENS, "csv").decode().replace(old, new))
    assert [unit.name for unit in altered.units if unit.own] == ["Brandt"]


def test_a_sheet_with_no_limit_is_built_to_its_own_points_and_unread_columns_are_named():
    reading = read_band(b"Name,Leader,Points,Notes\nOda,x,130,tall", "C:\\Bands\\Big one.csv")
    assert (reading.band.name, reading.band.limit, reading.ignored) == ("Big one", 130, ("Notes",))


def test_one_reading_names_the_faults_of_cells_and_of_rules():
    assert refusal("Name,Leader,Weapons,Points\nOda,yes,,25\nHob,yes,,10\nWick,,Blaed,10") == (
        "Row 3, column “Leader”: Hob is a second leader. A band has exactly one, and Oda already leads it. "
        "Row 4, column “Weapons”: “Blaed” is not known. Did you mean “Blade”?"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Points\nOda,25", "The band has no leader."),
        ("Name,Leader,Points\nOda,perhaps,25", "“perhaps” is neither yes nor no."),
        ("Name,Leader,Shoting,Points\nOda,x,3,25", "Did you mean “Shooting”?"),
        ("Name,Leader,Move,Points\nOda,x,,25", "Row 2, column “Move”: A number is missing"),
        ("Name,Leader,Move,Points\nOda,x,50,25", "Enter a number from 1 to 12."),
        ("Name,Leader,Base,Points\nOda,x,32,25", "Use a base of 30, 40 or 50 mm."),
        ("Name,Leader,Count,Points\nOda,x,2,25", "Oda is a squad, and cannot lead."),
        ("Name,Leader,Count,AP,Points\nOda,x,1,3,25\nRats,,3,3,9", "a squad has 2 AP"),
        ("Name,Leader\nOda,x", "The column “Points” is missing."),
        ("Name,Leader,Points\n,x,25", "This unit has no name."),
        (f"Name,Leader,Points\n{'O' * 41},x,25", "at most 40 characters"),
        ("Name,Leader,Points,Limit\nOda,x,25,20", "5 points over its limit of 20."),
        ("Name,Type,Band\nOda,Marshal,Ravens\nVex,Rifleman,Rats", "Row 3, column “Band”: It differs from row 2."),
        ("Name,Type\nOda,Marshal\nRats,Novices", "Rats is from another faction."),
        ("Name,Type,Weapons\nOda,Marshal,Claws", "A natural weapon cannot be bought"),
        ("Name,Type,Count\nOda,Marshal,1\nHob,Rifleman,3", "more or fewer models than its type"),
        ("Name,Type,Weapons\nOda,Marshal," + "x+" * 50_000, "at most 100 entries"),
        ("Name,Points,Weapons,Unfinished\nOda,5,Blaed,yes", "Did you mean “Blade”?"),
        (json.dumps(to_json(RAVENS) | {"unfinished": True}).replace("5.5", "NaN"), "out of range: Move."),
        ("Name,Points", "There are no units"),
        ("Name,Points" + "\nRat,1" * 21, "Row 22: The band has too many units."),
        ('{"kind": "afterglow-band",\n"name" 1}', "broken at line 2, column 8"),
        ("[" * 50_000, "not a band"),
        ("[" * 200_000, "at most 100 kB"),
        ("," * 2_000_001, "at most 2 MB"),
        (json.dumps(to_json(RAVENS) | {"format": 2}), "only format 1"),
        (json.dumps(to_json(RAVENS)).replace('"will": 4', '"will": "high"'), "“units.0.own.will” cannot be read"),
        (json.dumps(to_json(RAVENS)).replace("5.5", "NaN"), "Jeż has a number out of range: Move."),
        (json.dumps(to_json(band(replace(CHIEF, weapons=("laser",))))), "needs “laser”"),
        (json.dumps(to_json(band(CHIEF, name=" "))), "Enter a name."),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_file_is_refused_with_its_one_cause(text, cause):
    message = refusal(text)
    assert cause in message
    assert ("no leader" in message) == ("no leader" in cause)


def show(tmp_path, text, *options):
    (tmp_path / "band.csv").write_bytes(text.encode("cp1250"))
    with pytest.raises(SystemExit) as ended:
        main(["band", "show", str(tmp_path / "band.csv"), *options])
    return ended.value.code or 0


def test_a_command_prints_on_a_terminal_that_lacks_the_letters(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert show(tmp_path, POLISH_SHEET) == 0
    assert rb"Je\u017c: moves" in terminal.buffer.getvalue()


def test_band_show_prints_what_an_import_reads(tmp_path, capsys):
    assert show(tmp_path, POLISH_SHEET, "--json") == 0
    reading = json.loads(capsys.readouterr().out)
    assert reading["points"] == 60
    assert [(unit["name"], unit["count"], unit["leader"], unit["move"]) for unit in reading["units"]] == [
        ("Wróżka", 1, True, 5),
        ("Żaki", 2, False, 5),
        ("Jeż", 1, False, 5.5),
    ]
    assert show(tmp_path, POLISH_SHEET) == 0
    assert '15  Jeż: moves 5.5", Rifle' in capsys.readouterr().out


def test_band_show_gives_each_fault_a_line(tmp_path, capsys):
    assert show(tmp_path, POLISH_SHEET.replace("nie", "tak").replace("blade", "blaed"), "--json") == 1
    printed = capsys.readouterr()
    assert (printed.out, [line[:5] for line in printed.err.splitlines()]) == ("", ["Row 4", "Row 7"])
