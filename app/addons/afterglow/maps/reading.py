"""Reads a map's file as JSON, however it was saved, and the picture that may be inside it."""

import base64
import json
import re
from typing import Any

from app.kernel import Refusal, _
from app.services import BadInput, TooLarge
from app.services.spreadsheets import decoded

LARGEST_FILE = 48 * 1024 * 1024
DEEPEST = 20
MOST_VALUES = 1_000_000
LONGEST_PATH = 4096

TOO_LARGE = _("A map’s file can have at most {size} MB.", size=LARGEST_FILE // 2**20)
TOO_DEEP = _("This file is nested more than {levels} levels deep, and no map is.", levels=DEEPEST)
PICTURE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
DATA_URL = re.compile(r"^\s*data:[^,]{0,100};base64,", re.IGNORECASE)


def document_in(data: bytes) -> dict[str, Any]:
    """With every key in lower case. Or BadInput, or TooLarge."""
    if len(data) > LARGEST_FILE:
        raise TooLarge(TOO_LARGE)
    if data.count(b",") + data.count(b"[") > MOST_VALUES:
        raise TooLarge(_("This file holds more than a million values, which is too many for a map."))
    try:
        text = decoded(data).lstrip("\ufeff").rstrip("\0\x1a")
    except Refusal as error:
        raise BadInput(_("This file is damaged, or is not text.")) from error
    if not text.strip():
        raise BadInput(_("This file is empty."))
    try:
        document = json.loads(text, strict=False, object_pairs_hook=_with_plain_keys)
    except RecursionError as error:
        raise TooLarge(TOO_DEEP) from error
    except json.JSONDecodeError as error:
        words = _("This is not a map, or it was cut short: its JSON breaks at line {line}, column {column}.")
        raise BadInput(words.format(line=error.lineno, column=error.colno)) from error
    except ValueError as error:
        raise BadInput(_("This file holds a number that is too long to read.")) from error
    _check_depth(document)
    if not isinstance(document, dict):
        raise BadInput(_("This is neither a Universal VTT map nor one that Doomtrack exported."))
    return document


def is_picture(data: bytes) -> bool:
    return bool(PICTURE_START.match(data))


def picture_in(text: str) -> bytes | None:
    """The bytes of a picture in base64. Anything as short as a path or a URL gives None, and is never opened."""
    letters = "".join(DATA_URL.sub("", text).split()).rstrip("=")
    try:
        data = base64.b64decode(letters + "=" * (-len(letters) % 4), b"-_", validate=True)
    except ValueError as error:
        if len(letters) > LONGEST_PATH:
            raise BadInput(_("The picture is damaged, or was cut short.")) from error
        return None
    return data if is_picture(data) or len(letters) > LONGEST_PATH else None


def _with_plain_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        plain = key.strip().lower()
        if values.setdefault(plain, value) is not value and values[plain] != value:
            raise BadInput(_("This file gives “{key}” twice, with different values.", key=ascii(plain[:40])[1:-1]))
    return values


def _check_depth(document: Any) -> None:
    level = [document]
    for _depth in range(DEEPEST):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [value for values in inside for value in values if isinstance(value, dict | list)]
    if level:
        raise TooLarge(TOO_DEEP)
