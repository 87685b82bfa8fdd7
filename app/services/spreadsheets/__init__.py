"""CSV and XLSX files, read as people really save them and written so that no cell becomes a formula.

    sheet = read_sheet(data, [Column("name", ("Name", "Nazwa"), required=True), Column("cost", ("Cost", "Koszt"))])
    items = [(row.text("name"), row.whole("cost", 0)) for row in sheet.rows]
    sheet.check()  # raises BadSheet, naming every fault with its row

Reading waits for no disk but can take a while, so a server does it in the worker.
"""

from app.services.spreadsheets.cells import closest, key, tidy
from app.services.spreadsheets.faults import BadSheet, SheetFault
from app.services.spreadsheets.reading import LARGEST_FILE, read_sheet
from app.services.spreadsheets.sheet import Column, Row, Sheet
from app.services.spreadsheets.text_files import decoded
from app.services.spreadsheets.writing import CSV_TYPE, XLSX_TYPE, Cell, write_csv, write_xlsx

__all__ = [
    "CSV_TYPE",
    "LARGEST_FILE",
    "XLSX_TYPE",
    "BadSheet",
    "Cell",
    "Column",
    "Row",
    "Sheet",
    "SheetFault",
    "closest",
    "decoded",
    "key",
    "read_sheet",
    "tidy",
    "write_csv",
    "write_xlsx",
]
