"""`doomtrack simulate`."""

import json
import sys
import time
from statistics import median_low
from typing import Annotated

from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from app.cli.failure import Failure
from app.games import definitions
from app.kernel import Setup
from app.kernel.bots import BotName
from app.services.simulation import Played, play_games

MOST_GAMES = 1_000_000
MOST_JOBS = 60


def simulate(
    game: Annotated[str, Argument(help="The game's id.")],
    players: Annotated[int | None, Option(help="Seats at each game. By default, the game's usual number.")] = None,
    games: Annotated[int, Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 10,
    seed: Annotated[int, Option(help="The first game's seed. Each later game takes the next number.")] = 1,
    bot: Annotated[BotName, Option(help="Who plays every seat.")] = "standard",
    option: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="A game's option. May be repeated.")] = None,
    jobs: Annotated[int, Option(min=1, max=MOST_JOBS, help="Processes to play in.")] = 1,
    as_json: Annotated[bool, Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Play games with bots, and count how they end."""
    definition = definitions().get(game)
    if definition is None:
        raise Failure(f"There is no game “{game}”. The games are: {', '.join(definitions())}.")
    setup = Setup(definition.usual_players if players is None else players, dict(map(_name_and_value, option or ())))
    setup = definition.checked_setup(definition.content(), setup)

    started = time.perf_counter()
    playing = play_games(game, setup, bot, range(seed, seed + games), jobs)
    if sys.stderr.isatty():
        played = list(track(playing, "Playing", games, console=Console(stderr=True), transient=True))
    else:
        played = list(playing)
    figures = _figures(played, time.perf_counter() - started)
    print(json.dumps(figures) if as_json else _as_text(figures))

    if failed := [each for each in played if each.error]:
        first = failed[0]
        raise Failure(
            f"{len(failed)} of {games} games failed. The first had seed {first.seed}, "
            f"and stopped after {first.answers} answers: {first.error}"
        )


def _name_and_value(option: str) -> tuple[str, str]:
    name, equals, value = option.partition("=")
    if not equals:
        raise Failure(f"Write an option as NAME=VALUE, not “{option}”.")
    return name, value


def _figures(played: list[Played], seconds: float) -> dict[str, float]:
    finished = [each for each in played if each.error is None]
    return {
        "games": len(played),
        "finished": len(finished),
        "errors": len(played) - len(finished),
        "wins": sum(each.won for each in played),
        "moves": sum(each.answers for each in played),
        "median_answers": median_low([each.answers for each in finished] or [0]),
        "seconds": round(seconds, 6),
    }


def _as_text(figures: dict[str, float]) -> str:
    return "\n".join(
        (
            f"Games           {figures['games']:,}",
            f"Finished        {figures['finished']:,}",
            f"Errors          {figures['errors']:,}",
            f"Wins            {figures['wins']:,} ({figures['wins'] / figures['games']:.0%})",
            f"Moves           {figures['moves']:,} ({figures['moves'] / figures['seconds']:,.0f} a second)",
            f"Median answers  {figures['median_answers']:,}",
            f"Seconds         {figures['seconds']:.2f}",
        )
    )
