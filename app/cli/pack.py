"""`doomtrack pack`: for those who write content packs."""

import json
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from app.cli.failure import Failure
from app.games import definitions
from app.kernel import ENGLISH, AnyDefinition, Words, ngettext
from app.kernel.bots import BotName
from app.kernel.layers import CHANGE, REMOVE
from app.services.packs import files, importing, trial
from app.services.packs.faults import BadPack, Fault
from app.services.packs.layer import Layer
from app.services.packs.schema import schema_of
from app.services.packs.stack import stacked
from app.services.packs.starter import built_in_files
from app.web.rendering.assets import icon_names

commands = Typer(name="pack", help="Check a content pack, or start one.", no_args_is_help=True)

Game = Annotated[str, Argument(help="The game's id.", metavar="GAME")]


@commands.command()
def check(
    path: Annotated[Path, Argument(help="A folder, a ZIP, or one YAML, JSON, CSV or XLSX file.", metavar="PATH")],
    game: Annotated[str, Option(help="The game's id, for a pack that does not tell it.")] = "",
    games: Annotated[int, Option(min=0, help="How many games the bots play with it.")] = 3,
) -> None:
    """Name every fault of a pack, then have bots play with it."""
    try:
        found = importing.checked(files.at_path(path), path.resolve().name, definitions(), icon_names(), game)
    except OSError as error:
        raise Failure(f"Cannot read {error.filename or path}: {error.strerror}.") from error
    except BadPack as bad:
        raise _failure(bad.faults) from bad
    definition = definitions()[found.layer.game]
    _say(f"{found.layer.name}, for {ENGLISH.say(definition.title)}: {', '.join(_contents(definition, found.layer))}.")
    pack = stacked(definition, [found.layer])
    for number, setup in enumerate(islice(trial.setups(definition, pack), games), start=1):
        bot: BotName = "standard" if number % 3 == 1 else "random"
        played = trial.play(definition, pack, setup, bot, number)
        cast = ", ".join(filter(None, [*setup.options.values(), *setup.characters]))
        seats = ENGLISH.say(ngettext("{n} {bot} bot", "{n} {bot} bots", setup.players, bot=bot))
        end = "failed" if played.failure else "finished"
        _say(f"Game {number}, {seats}{f' ({cast})' if cast else ''}: {end} after {played.answers} answers.")
        if played.failure:
            raise _failure([found.fault_in(played)])
    _say("No faults.")


@commands.command()
def start(game: Game, folder: Annotated[Path, Argument(help="A new folder.", metavar="FOLDER")]) -> None:
    """Copy a game's built-in pack into a folder, to edit."""
    copied = built_in_files(_definition(game))
    try:
        folder.mkdir(parents=True)
        for name, data in copied.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise Failure(f"Cannot make {folder}: {error.strerror}.") from error
    _say(f"Copied {len(copied)} files to {folder}.")


@commands.command()
def schema(game: Game) -> None:
    """Print the JSON Schema of a game's pack files."""
    print(json.dumps(schema_of(_definition(game), icon_names()), indent=1))


def _definition(game: str) -> AnyDefinition:
    known = {id: each for id, each in definitions().items() if each.sections}
    if game not in known:
        raise Failure(f"There is no game “{game}”. The games are {', '.join(known)}.")
    return known[game]


def _contents(definition: AnyDefinition, layer: Layer) -> Iterable[str]:
    for verb, data in (("", layer.data), *((f"{verb} ", layer.data.get(verb, {})) for verb in (CHANGE, REMOVE))):
        for section in definition.sections:
            if part := data.get(section.id):
                yield verb + (f"{section.id} ({len(part)})" if isinstance(part, list) else section.id)


def _failure(faults: list[Fault]) -> Failure:
    count = ngettext("The pack has {n} fault.", "The pack has {n} faults.", len(faults))
    return Failure("\n".join(map(_printable, [*(fault.words for fault in faults), count])))


def _say(line: str) -> None:
    print(_printable(line), flush=True)


def _printable(words: Words) -> str:
    """A pack's text is a stranger's, and must not steer the terminal."""
    return "".join(filter(str.isprintable, ENGLISH.say(words)))
