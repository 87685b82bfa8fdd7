"""Cuts a rendering into regions, and finds the least that must be sent to turn one rendering into the next."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from markupsafe import Markup

MARKS = re.compile("<!--(/?)region-->")  # written by kit.region; a player's text is escaped, so cannot hold them
OPENING_TAG = re.compile(r'<(?P<tag>\w+) id="(?P<id>[^"]+)"')


@dataclass(slots=True)
class Region:
    """One element with an id. Its `shell` is its HTML, with the id of each region inside it in that one's place."""

    shell: list[str]
    inner: dict[str, "Region"]

    @property
    def id(self) -> str:
        return self._opening()["id"]

    @property
    def html(self) -> Markup:
        return Markup(self._text())

    def as_swap(self) -> str:
        swap = self._text().replace(" id=", ' hx-swap-oob="outerMorph" id=', 1)
        # Outside an <svg>, a <g> would be parsed as HTML and draw nothing.
        return f"<svg>{swap}</svg>" if self._opening()["tag"] == "g" else swap

    def less(self, before: "Region | None") -> "Region":
        """For a page that has `before`: each region inside that it has already is a stub, which its morph skips."""
        if before is None:
            return self
        if before == self:
            return Region(['<{tag} id="{id}" data-same></{tag}>'.format_map(self._opening())], {})
        return Region(self.shell, {id: inner.less(before.inner.get(id)) for id, inner in self.inner.items()})

    def _text(self) -> str:
        pieces = self.shell.copy()
        pieces[1::2] = [self.inner[id]._text() for id in pieces[1::2]]
        return "".join(pieces)

    def _opening(self) -> re.Match[str]:
        opening = OPENING_TAG.match(self.shell[0])
        if opening is None:
            raise ValueError(f"A region must open with its id: {self.shell[0][:60]}")
        return opening


Regions: TypeAlias = Mapping[str, Region]


def cut(rendering: str) -> dict[str, Region]:
    """The outermost marked regions, by id."""
    pieces = iter(MARKS.split(rendering))
    open_regions = [Region([next(pieces)], {})]
    for closes, text in zip(pieces, pieces, strict=True):
        if closes:
            finished, around = open_regions.pop(), open_regions[-1]
            around.inner[id := finished.id] = finished
            around.shell += id, text
        else:
            open_regions.append(Region([text], {}))
    return open_regions[0].inner


def region(html: str) -> Region:
    return Region([str(html).strip()], {})


def changed(before: Regions, after: Regions) -> Iterator[Region]:
    """The smallest regions that hold every difference."""
    for id, now in after.items():
        was = before.get(id)
        if was is None or was.shell != now.shell:
            yield now.less(was)
        elif was is not now and now.inner:
            yield from changed(was.inner, now.inner)


def partial(target: str, swap: str, html: str) -> str:
    """HTML for htmx to put into a list that only grows, such as the log."""
    return f'<hx-partial hx-target="#{target}" hx-swap="{swap}">{html}</hx-partial>' if html else ""
