"""`doomtrack reset-password`, for an admin who is locked out."""

import asyncio
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from app.cli.failure import Failure
from app.cli.opening import open_hall, read_settings
from app.services import Hall
from app.services.accounts import invitations, members
from app.web.addresses import club_link_path

USUAL_URL = "http://127.0.0.1:8000"


def reset_password(
    name: Annotated[str, Argument(help="The member's name, as they sign in with it.")],
    data_dir: Annotated[Path | None, Option(help="Where games are kept. By default, in your data folder.")] = None,
) -> None:
    """Print a link by which a club's member chooses a new password. The server may be running."""
    settings = read_settings(data_dir)
    with closing(open_hall(settings)) as hall:
        token = asyncio.run(_reset_token(hall, name))
    print(f"Open this link within {invitations.RESET_LASTS.days} days. It works once.")
    print(f"{settings.public_url or USUAL_URL}{club_link_path(token)}")
    if settings.public_url is None:
        print(f"If your server is not at {USUAL_URL}, put its address there.")


async def _reset_token(hall: Hall, name: str) -> str:
    everyone = await members.everyone(hall)
    if not everyone:
        raise Failure("This database has no members. Check --data-dir, or start a club with: doomtrack serve --club")
    for member in everyone:
        if members.name_key(member.name) == members.name_key(name):
            return await invitations.reset_token(hall, None, member.id)
    admins = ", ".join(member.name for member in everyone if member.is_admin)
    raise Failure(f"The club has no member of that name. Its admins are: {admins}.")
