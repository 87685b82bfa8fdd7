"""CSV, in whichever encoding and with whichever separator it was saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from app.kernel import _
from app.services.spreadsheets.faults import SheetFault, refusal
from app.services.spreadsheets.grids import Grid, filled_rows
from app.services.spreadsheets.writing import unguarded

SEPARATORS = ",;\t|"
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
POLISH_LETTERS = set("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ".encode("cp1250"))
WORD = re.compile(rb"[A-Za-z\x8c\x8f\x9c\x9f\xa3\xa5\xa8\xaf\xb3\xb8\xb9\xbf-\xff]+")
LAST_LINE = "\x03"


def decoded(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32, Windows-1250 or Windows-1251, with Unix line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise refusal(_("This file is damaged, or is not text."), _("Save it again as CSV or XLSX.")) from error
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if abs(even - odd) > len(data[:2000]) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return _code_page(data)
    return "utf-8"


def _code_page(data: bytes) -> str:
    """A Russian word has no ASCII letter, and a Polish one nearly always has."""
    words = [word for word in WORD.findall(data) if not word.isascii()]
    russian = sum(min(word) > 127 and not POLISH_LETTERS.issuperset(word) for word in words)
    return "cp1251" if russian > len(words) / 2 else "cp1250"


def text_grids(data: bytes) -> Iterator[Grid]:
    """The file as each separator would part it. The header shows which is right."""
    text = re.sub(r"(?m)^(```\w*|sep=.)[ ,;\t]*$", "", decoded(data))
    for separator in [each for each in SEPARATORS if each in text] or [","]:
        yield _grid(text, separator)


def _grid(text: str, separator: str) -> Grid:
    records: list[list[str]] = []
    reader = csv.reader(io.StringIO(f"{text}\n{LAST_LINE}"), delimiter=separator, skipinitialspace=True)
    faults = []
    try:
        for record in reader:
            records.append([unguarded(cell) for cell in record])
    except csv.Error:  # a cell of over 128 kB
        records.append([])
    if records.pop() != [LAST_LINE]:
        cause = _("A quotation mark opens a cell and never closes it.")
        faults.append(SheetFault(cause, _("Remove it, or add the closing one."), len(records) + 1))
    return Grid(filled_rows(records), faults, separator)
