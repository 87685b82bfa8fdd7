"""The server's log, on standard error: JSON lines for a program to read, or plain lines for a person."""

import logging
import re
import sys
from typing import Any

from pythonjsonlogger.json import JsonFormatter

from app.services import Settings

# Our own lines hold no secret. An exception's message, or a library's line, might.
SECRETS = re.compile(
    r"""
    (?P<kept>/k/|/join/|[?&]code=|Bearer\ |doomtrack-[\w-]+=) (?!\S*\{) [^\s"'&;,)]+     # but not a route's pattern
    | (?<=://) [^\s/@]+ (?=@)                                                    # a URL's user and password
    | (?<![\w-]) (?=[\w-]*[A-Z]) (?=[\w-]*[a-z]) (?!\w+Error) [\w-]{24} (?![\w-])  # a link's token, by itself
    """,
    re.VERBOSE | re.ASCII,
)


def scrubbed(text: str) -> str:
    return SECRETS.sub(r"\g<kept>[hidden]", text)


class PlainLines(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return scrubbed(super().format(record))


class JsonLines(JsonFormatter):
    def __init__(self) -> None:
        names = {"timestamp": "time", "levelname": "level", "name": "logger", "exc_info": "traceback"}
        super().__init__(["levelname", "name", "message", "process"], rename_fields=names, timestamp=True)

    def process_log_record(self, log_data: dict[str, Any]) -> dict[str, Any]:
        return {
            name: value if name == "time" or isinstance(value, int | float | None) else scrubbed(str(value))
            for name, value in log_data.items()
        }


def start_logging(settings: Settings) -> None:
    plain = settings.log_format == "text" or (settings.log_format is None and sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(PlainLines() if plain else JsonLines())
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Below warnings, libraries log the addresses that they are asked for and those that they call.
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING))
    logging.getLogger("app").setLevel(level)
    logging.captureWarnings(True)
