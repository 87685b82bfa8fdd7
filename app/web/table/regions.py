"""Cuts a rendering into regions, and finds the least that must be sent to turn one rendering into the next."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from markupsafe import Markup

OPEN, CLOSE = (
    "<!--region-->",
    "<!--/region-->",
)  # written by kit.region; a player's text is escaped, so cannot hold them
MARKS = re.compile(f"({OPEN}|{CLOSE})")
OPENING_TAG = re.compile(r'<(?P<tag>\w+) id="(?P<id>[^"]+)"')


@dataclass(frozen=True, slots=True)
class Region:
    """One element with an id. Its `shell` is its HTML with a gap for each region inside it."""

    id: str
    tag: str
    html: Markup
    shell: tuple[str, ...]
    inner: "Regions" = field(default_factory=dict)

    def as_swap(self) -> str:
        swap = str(self.html).replace(" id=", ' hx-swap-oob="outerMorph" id=', 1)
        # Outside an <svg>, a <g> would be parsed as HTML and draw nothing.
        return f"<svg>{swap}</svg>" if self.tag == "g" else swap


Regions: TypeAlias = Mapping[str, Region]


def cut(rendering: str) -> dict[str, Region]:
    """The outermost marked regions, by id."""
    open_regions: list[list[str | Region]] = [[]]
    for piece in MARKS.split(rendering):
        if piece == OPEN:
            open_regions.append([])
        elif piece == CLOSE:
            finished = region(*open_regions.pop())
            open_regions[-1].append(finished)
        else:
            open_regions[-1].append(piece)
    return {piece.id: piece for piece in open_regions[0] if isinstance(piece, Region)}


def region(*pieces: str | Region) -> Region:
    html = "".join(piece.html if isinstance(piece, Region) else piece for piece in pieces).strip()
    opening = OPENING_TAG.match(html)
    if opening is None:
        raise ValueError(f"A region must open with its id: {html[:60]}")
    shell = tuple(piece.id if isinstance(piece, Region) else piece for piece in pieces)
    inner = {piece.id: piece for piece in pieces if isinstance(piece, Region)}
    return Region(opening["id"], opening["tag"], Markup(html), shell, inner)


def changed(before: Regions, after: Regions) -> Iterator[Region]:
    """The smallest regions that hold every difference."""
    for now in after.values():
        was = before.get(now.id)
        if was is None or was.shell != now.shell:
            yield now
        elif was.html != now.html:
            yield from changed(was.inner, now.inner)


def partial(target: str, swap: str, html: str) -> str:
    """HTML for htmx to put into a list that only grows, such as the log."""
    return f'<hx-partial hx-target="#{target}" hx-swap="{swap}">{html}</hx-partial>' if html else ""
