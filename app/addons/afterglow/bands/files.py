"""A band's file, in any of its formats. A band that is not legal is read only if it is marked as unfinished."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath

from pydantic import ValidationError

from app.addons.afterglow.bands.band import Band
from app.addons.afterglow.bands.columns import COLUMNS, rows_of
from app.addons.afterglow.bands.edits import checked_name
from app.addons.afterglow.bands.from_sheet import band_in
from app.addons.afterglow.bands.gear_names import GearNames
from app.addons.afterglow.bands.legality import LONGEST_BAND_NAME, MOST_UNITS, breaches, can_be_kept
from app.addons.afterglow.bands.stored import FORMAT, KIND, from_json, to_json
from app.games.afterglow.content.pack import Content
from app.games.afterglow.definition import DEFINITION
from app.kernel import Json, Pack, _
from app.services import TooLarge, spreadsheets
from app.services.spreadsheets import LARGEST_FILE, BadSheet, SheetFault, tidy
from app.services.spreadsheets.cells import quoted
from app.services.spreadsheets.faults import refusal
from app.services.time_limit import within

MEDIA_TYPES = {"csv": spreadsheets.CSV_TYPE, "xlsx": spreadsheets.XLSX_TYPE, "json": "application/json"}
LARGEST_JSON = 100_000
LONGEST_READING = 10  # seconds of the processor
UNFINISHED = "unfinished"
ASIDE = r"(?:```|//).*"  # a line that comes along when JSON is pasted from a chat or a forum
JSON_START = re.compile(rf'[\xef\xbb\xbf\xff\xfe\s]*(?:{ASIDE}\n\s*)*(?:{{|\[\s*[][{{"])'.encode())
TOO_LARGE = _("A band’s file can be at most {most} MB.", most=LARGEST_FILE // 10**6)


@dataclass(frozen=True)
class Reading:
    band: Band
    ignored: tuple[str, ...] = ()  # the headings of columns that were not read


def read_band(data: bytes, file_name: str, pack: Pack | None = None) -> Reading:
    """The content says which format it is. The file's name only names a band that has no other name."""
    content = DEFINITION.content(pack)
    if len(data) > LARGEST_FILE:
        raise TooLarge(TOO_LARGE)
    if JSON_START.match(data[:2000].replace(b"\0", b"")):
        return Reading(_from_json(content, data))
    name = tidy(PureWindowsPath(file_name).stem)[:LONGEST_BAND_NAME].strip() or "?"
    too_slow = _("Reading the file took more than {most} seconds. Keep only the band in it.", most=LONGEST_READING)
    with within(LONGEST_READING, too_slow):
        sheet = spreadsheets.read_sheet(data, COLUMNS)
        return Reading(band_in(GearNames(pack), sheet, name), tuple(map(quoted, sheet.ignored)))


def written(band: Band, format: str, language: str = "en", pack: Pack | None = None) -> bytes:
    if format == "json":
        mark = {UNFINISHED: True} if breaches(DEFINITION.content(pack), band) else {}
        return f"{json.dumps(to_json(band) | mark, ensure_ascii=False, indent=2)}\n".encode()
    rows = rows_of(GearNames(pack), band, language)
    return spreadsheets.write_csv(rows) if format == "csv" else spreadsheets.write_xlsx(rows)


def _from_json(content: Content, data: bytes) -> Band:
    document = _document(data)
    unfinished = document.pop(UNFINISHED, False) is True
    try:
        band = from_json(document)
    except ValidationError as error:
        found = ((".".join(map(str, each["loc"])), each["msg"]) for each in error.errors())
        causes = (_("“{place}” cannot be read: {cause}.", place=quoted(tidy(at)), cause=why) for at, why in found)
        raise BadSheet(map(SheetFault, causes)) from error
    if len(band.units) > MOST_UNITS:
        raise refusal(_("The band has too many units."), _("Keep at most {most}.", most=MOST_UNITS))
    units = tuple(replace(unit, name=checked_name(unit.name)) for unit in band.units)
    band = replace(band, name=checked_name(band.name), units=units)
    if unfinished and can_be_kept(content, band):
        return band
    if faults := [SheetFault(each.cause, each.fix) for each in breaches(content, band)]:
        raise BadSheet(faults)
    return band


def _document(data: bytes) -> Json:
    if len(data) > LARGEST_JSON:
        raise TooLarge(_("A band’s JSON file can be at most {most} kB.", most=LARGEST_JSON // 1000))
    try:
        document = json.loads(re.sub(rf"(?m)^[ \t]*{ASIDE}", "", spreadsheets.decoded(data)))
    except json.JSONDecodeError as error:
        cause = _("This JSON is broken at line {line}, column {column}.", line=error.lineno, column=error.colno)
        raise refusal(cause, _("Look there for a missing or extra comma, bracket or quotation mark.")) from error
    except (RecursionError, ValueError):  # nested, or with a number, beyond all reason
        document = None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise refusal(_("This JSON file is not a band."), _("A band’s file has the “kind” “{kind}”.", kind=KIND))
    if document.get("format") not in (FORMAT, str(FORMAT)):
        cause = _("This release reads only format {format} of a band’s file.", format=FORMAT)
        raise refusal(cause, _("Upgrade Doomtrack, or export the band as CSV."))
    return document
