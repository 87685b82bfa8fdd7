"""Commands for an admin to copy, as they must be typed on this server."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from app.services import Settings


def command_line(settings: Settings, *arguments: str) -> str:
    """It names the data folder, since without that it might act on another club's."""
    in_a_clone = Path(sys.prefix).parent.name == ".venvs"  # where nothing puts `doomtrack` on the path
    arguments = (*arguments, "--data-dir", str(settings.folder))
    if os.name == "nt":
        return subprocess.list2cmdline([*(("py", r"scripts\doomtrack") if in_a_clone else ("doomtrack",)), *arguments])
    return shlex.join(["scripts/doomtrack" if in_a_clone else "doomtrack", *arguments])
