"""The translations: gettext catalogues, such as `pl.po`, here and in each game's folder.

A game's own messages are in its `locales/`, and its built-in content is in `content/translations/`.
"""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

SHARED = Path(__file__).resolve().parent
GAMES = SHARED.parent / "games"


def tags() -> list[str]:
    return sorted(file.stem for file in SHARED.glob("*.po"))


def messages_folder(game: str | None) -> Path:
    return GAMES / game / "locales" if game else SHARED


def texts_folder(game: str) -> Path:
    return GAMES / game / "content" / "translations"


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source, file.stem)


def messages(tag: str) -> Iterator[Catalog]:
    return map(read, [SHARED / f"{tag}.po", *sorted(GAMES.glob(f"*/locales/{tag}.po"))])


def texts(tag: str, game: str = "*") -> dict[str, str]:
    catalogues = map(read, sorted(GAMES.glob(f"{game}/content/translations/{tag}.po")))
    return {str(each.id): str(each.string) for catalogue in catalogues for each in catalogue if each.id and each.string}
