"""The bodies of requests and responses. Other programs rely on them: add fields, but never change one."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class NewTable(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")  # a misspelt "seed" must not pass unnoticed

    game: str = Field(description="The game's id, from `GET /api/v1/games`.")
    players: int = Field(description="The number of seats.")
    seed: int | None = Field(None, description="Fixes every roll and shuffle. Everyone is told that it was chosen.")
    options: dict[str, str | int] | None = Field(None, description="A choice's id for any of the game's options.")
    real_dice: bool = Field(False, description="Makes every roll a prompt for its faces.")
    packs: list[str] = Field([], description="Digests of packs on this server. Later ones win.")


class UploadedPack(BaseModel):
    digest: str = Field(description="Give it in `packs` when you create a table.")
    game: str
    name: str
    url: str = Field(description="Shows its cards.")


class Move(BaseModel):
    model_config = ConfigDict(strict=True, extra="ignore")  # so that a hint can be sent back as it is

    prompt: str = Field(description="The id of the prompt that this answers.")
    option: str = Field(description="The id of one of its options.")
    input: Any = Field(None, description="Free input, such as a point or a path, where the option takes it.")


class Link(BaseModel):
    token: str = Field(description="Send it as `Authorization: Bearer TOKEN`.")
    url: str = Field(description="Opens the table in a browser, in the same role.")


class SeatLink(Link):
    seat: int = Field(description="Counts from 0.")


class CreatedTable(BaseModel):
    id: str
    seats: list[SeatLink]
    referee: Link
    screen: Link
    watch: Link


class Option(BaseModel):
    id: str
    label: str
    detail: str | None
    odds: float | None = Field(description="The chance of success, from 0 to 1, if the option leads to a test.")


class Prompt(BaseModel):
    id: str = Field(description="Spent by one answer. It never returns.")
    kind: str = Field(description="The sort of decision, the same in every language.")
    text: str
    options: list[Option] = Field(description="The legal options.")


class Result(BaseModel):
    outcome: Literal["victory", "defeat", "draw", "abandoned"]
    winners: list[int]
    text: str


class TableState(BaseModel):
    version: int = Field(description="Rises with every move, undo, correction, look and rewind.")
    over: bool
    result: Result | None
    waiting_for: list[int] = Field(description="The seats that have a prompt. Empty only once the game is over.")
    view: dict[str, Any] = Field(description="What this viewer may see. Its fields are each game's own.")
    prompt: Prompt | None
    game: str
    seat: int | None = Field(description="The token's seat.")
    names: list[str] = Field(description="The players, by seat.")
    seed_chosen: bool = Field(description="Whether the table's maker chose its seed, and so can foresee the dice.")
    seed_hash: str = Field(description="The SHA-256 of the seed's hex text, the same from start to end.")
    seed: str | None = Field(description="The seed in hex, once the game is over.")
    packs: list[str] = Field(description="The digests of the packs that the table was given.")
    paused: bool = Field(description="While the referee has paused the game, a move gets a 409.")


class Hint(BaseModel):
    prompt: str
    option: str
    why: str


class GameOption(BaseModel):
    id: str
    label: str
    choices: list[str]
    default: str


class Game(BaseModel):
    id: str
    title: str
    players: list[int] = Field(description="The numbers of seats that it takes.")
    options: list[GameOption]


class Failure(BaseModel):
    detail: str = Field(description="The cause, in a sentence.")
    rule: str | None = Field(None, description="The rule that bars an option.")
