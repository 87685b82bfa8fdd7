"""The `doomtrack` command."""

import sys
from io import TextIOWrapper

from typer import Typer, TyperException

from app.cli import pack
from app.cli.care import backup, check, move, restore
from app.cli.failure import Failure
from app.cli.members import reset_password
from app.cli.serve import serve
from app.cli.simulate import simulate
from app.cli.verify import verify
from app.discovery import addon_modules
from app.kernel import Refusal

commands = Typer(help="A web tabletop that enforces the rules.", add_completion=False, pretty_exceptions_enable=False)
commands.command()(serve)
commands.command()(simulate)
commands.command()(verify)
for command in (backup, restore, check, move):
    commands.command()(command)
commands.command()(reset_password)
commands.add_typer(pack.commands)
for addon in addon_modules("commands"):
    commands.add_typer(addon.commands)


def main(arguments: list[str] | None = None) -> None:
    """A failure is one line on standard error. The status is 2 for a mistyped command, and otherwise 1."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows pipe or an ASCII locale lacks most letters
    try:
        sys.exit(commands(arguments or ["--help"], prog_name="doomtrack", standalone_mode=False))
    except TyperException as error:
        print(error.format_message(), file=sys.stderr)
        sys.exit(error.exit_code)
    except (Failure, Refusal) as error:
        print(error, file=sys.stderr)
        sys.exit(1)
