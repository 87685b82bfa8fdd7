"""What the file holds. Other programs rely on it: add fields freely, and raise `FORMAT` to change one."""

import hashlib
import json
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StrictInt,
    StringConstraints,
    ValidationError,
)

from app.kernel import Json, Words, _, seed_from
from app.kernel.bots import BotName
from app.services.errors import BadFile, TooLarge

FORMAT = 1
LARGEST_FILE = 64 * 1024 * 1024
MOST_MOVES = 50_000

Hex256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Version = Annotated[int, Field(ge=0, le=MOST_MOVES)]
# PostgreSQL would store a time that Python cannot read back, and every backup would then fail on it.
Moment = Annotated[
    AwareDatetime,
    Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC)),
    AfterValidator(lambda moment: moment.astimezone(UTC)),
]


class Part(BaseModel):
    model_config = ConfigDict(val_json_bytes="base64", ser_json_bytes="base64")


class FileSeat(Part):
    name: str | None
    character: str | None
    bot: BotName | None
    taken: bool


class FilePack(Part):
    format: Annotated[int, Field(ge=1)]
    data: bytes  # compressed, since reformatting JSON may reorder its keys, and their order counts


class FileMove(Part):
    at: Moment
    format: Annotated[int, Field(ge=1)]  # of the game's entries
    entry: Json
    base: Version  # the move whose save this one's is compressed against; its own, if it stands alone
    save: bytes


class FileMessage(Part):
    at: Moment
    version: Version | None
    event: Json


class TableFile(Part):
    doomtrack: Literal["table"] = "table"
    format: int = FORMAT
    game: str
    status: Literal["playing", "finished", "abandoned"]
    seed: StrictInt | Hex256  # the number, if it was chosen
    seed_hash: Hex256
    created_at: Moment
    options: dict[str, str]
    seats: list[FileSeat]
    moves: Annotated[list[FileMove], Field(min_length=1, max_length=MOST_MOVES)]
    messages: list[FileMessage]
    pack: FilePack
    pictures: list[bytes] = []  # those that the pack names

    @property
    def secret_seed(self) -> str:
        return seed_from(self.seed) if isinstance(self.seed, int) else self.seed


def written(file: TableFile) -> bytes:
    document = _json(file.model_dump_json().encode())
    return json.dumps({**document, "checksum": _checksum(document)}, separators=(",", ":")).encode()


def parsed(data: bytes) -> tuple[TableFile, bool]:
    """The file, and whether it is as it was written, layout aside. Or TooLarge, or BadFile."""
    check_size(len(data))
    try:
        document = _json(data)
    except (ValueError, RecursionError) as error:
        raise BadFile(_("This is not a Doomtrack table, or it was cut short: it is not valid JSON.")) from error
    if not isinstance(document, dict) or document.get("doomtrack") != "table":
        raise BadFile(_("This is not a Doomtrack table."))
    if isinstance(document.get("format"), int) and document["format"] > FORMAT:
        raise BadFile(_("This file was written by a newer Doomtrack. Upgrade to open it."))
    claimed = document.pop("checksum", None)
    try:
        return TableFile.model_validate_json(json.dumps(document)), claimed == _checksum(document)
    except ValidationError as error:
        fault = error.errors()[0]
        raise damaged(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    except RecursionError as error:
        raise damaged(_("it is nested too deeply")) from error


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise TooLarge(_("A table's file can have at most {size} MB.", size=LARGEST_FILE // 2**20))


def damaged(cause: Words) -> BadFile:
    return BadFile(_("This file is damaged: {cause}.", cause=cause))


def altered() -> BadFile:
    return BadFile(_("This file is damaged, or was changed after it was exported: its checksum does not match."))


def _json(data: bytes) -> Any:
    return json.loads(data, parse_float=_number)


def _number(text: str) -> float:
    """Some formatters write 2.0 as 2, so the checksum must not tell them apart."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _checksum(document: Json) -> str:
    return hashlib.sha256(json.dumps(document, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
