"""The home page's links to a game's add-ons. An add-on's `pages.py` may export its `LINK`."""

from dataclasses import dataclass

from app.discovery import addon_modules
from app.kernel import Text


@dataclass(frozen=True)
class AddonLink:
    game: str
    path: str
    label: Text
    icon: str
    order: int = 100


def addon_links() -> list[AddonLink]:
    links: list[AddonLink] = [module.LINK for module in addon_modules("pages") if hasattr(module, "LINK")]
    return sorted(links, key=lambda link: link.order)
