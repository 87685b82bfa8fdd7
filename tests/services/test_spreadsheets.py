import io
import pickle
import zipfile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from app.services import TooLarge
from app.services.spreadsheets import LARGEST_FILE, BadSheet, Column, read_sheet, tidy, write_csv, write_xlsx

COLUMNS = [
    Column("name", ("Name", "Nazwa", "Имя"), required=True),
    Column("reach", ("Reach", "Zasięg")),
    Column("cost", ("Cost", "Koszt")),
]
CLEAN = "Name,Reach,Cost\nŻółta włócznia,1.5,3\nSieć,2,4\n"
READING = [("Żółta włócznia", 1.5, 3), ("Sieć", 2, 4)]


def read(data):
    sheet = read_sheet(data.encode() if isinstance(data, str) else data, COLUMNS)
    rows = [(row.text("name"), row.decimal("reach", None), row.whole("cost", None, 0, 99)) for row in sheet.rows]
    sheet.check()
    return rows


def faults(data):
    with pytest.raises(BadSheet) as refusal:
        read(data)
    return str(pickle.loads(pickle.dumps(refusal.value)))


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n  \n,,\n")),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
        'Sklep, na sobotę;;\n;;\nNAZWA;zasieg (cale);Koszt \nŻółta  włócznia;"1,5""";3 pkt\nSieć;2″;4,0\nRazem:;;7',
        "Cost,Notes,Name,Reach\n3,long,Żółta włócznia,1.5\n4,,Sieć,2",
        CLEAN + "TOTAL,3.5,7",
        CLEAN + ",,7",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert read(saved) == READING


def test_russian_is_told_from_polish():
    assert read("Имя;Cost\nКопьё;3".encode("cp1251")) == [("Копьё", None, 3)]
    assert read("Name;Cost\nŻółć;3".encode("cp1250")) == [("Żółć", None, 3)]


def test_the_right_sheet_of_a_workbook_is_found():
    rows = [["Shop"], [], ["Name", "Reach", "Cost"], *READING, ["Total", None, "=SUM(C4:C5)"]]
    assert read(workbook([["Notes"]], rows)) == READING


def test_a_formula_without_a_value_is_no_empty_cell():
    assert "Row 2, column “Cost”: “=1+2” is not a number." in faults(workbook([["Name", "Cost"], ["Net", "=1+2"]]))


def test_something_called_total_is_kept():
    assert read(CLEAN + "Total,1,2") == [*READING, ("Total", 1, 2)]


def test_every_fault_is_named_with_the_row_that_a_spreadsheet_shows():
    said = faults('Shop\n\nName,Reach,Cost\n"A\nnet",far,1.5\n\nPike,"1,000",100\nAxe,1,5,2\n"Bow,1,1\n')
    assert "Row 4, column “Reach”: “far” is not a number." in said
    assert "Row 4, column “Cost”: 1.5 is not a whole number." in said
    assert "Row 6, column “Reach”: The comma in “1,000” could mark thousands or decimals." in said
    assert "Row 6, column “Cost”: 100 is out of range. Enter a number from 0 to 99." in said
    assert "Row 7: It has more cells than the header." in said
    assert "Row 8: A quotation mark opens a cell and never closes it." in said


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("", "This file is empty."),
        ("Net,1,2", "No row names the columns."),
        ("Nmae,Cost\nNet,1", "The column “Name” is missing. Is “Nmae” meant to be it?"),
        ("Name,Cost,Koszt\nNet,1,2", "Two columns both give “Cost”."),
        (b"PK\x03\x04 and no more", "not an XLSX workbook"),
        (b"\xd0\xcf\x11\xe0", "old XLS"),
        pytest.param("Name\n" + "Net\n" * 5000, "at most 5000 rows", id="long"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(data, said):
    assert said in faults(data)


def test_size_and_unpacked_size_are_limited():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21_000_000))
    for data in (file.getvalue(), bytes(LARGEST_FILE + 1)):
        with pytest.raises(TooLarge):
            read(data)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.text("=+-@'\";, \tać1").map(lambda text: tidy(f"{text}z")), min_size=1))
@example(["=1+1", "'=1", "a;=1", "-2", "@SUM(A1)", "#N/A", "007"])
def test_written_text_is_never_a_formula_and_reads_back_unchanged(names):
    rows = [(name, -1.5, 3) for name in names]
    csv, xlsx = (write([("Name", "Reach", "Cost"), *rows]) for write in (write_csv, write_xlsx))
    assert read(csv) == read(xlsx) == rows
    for line in csv.decode().splitlines():
        assert not any(cell.lstrip('" ').startswith(tuple("=+-@")) for cell in line.split(";"))
    assert {cell.data_type for cell in load_workbook(io.BytesIO(xlsx)).active["A"]} == {"s"}
