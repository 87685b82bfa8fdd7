"""Reading pages and filling in their forms, without a browser."""

import html
import re
from dataclasses import dataclass

from tests.support.server import Site


def words_on(response):
    """What a page says, without its markup."""
    without_inline_tags = re.sub(r"</?(b|bdi|mark)\b[^>]*>", "", response.text)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", without_inline_tags)).split())


def field_on(response, field_id):
    return html.unescape(re.search(rf'<input id="{field_id}"[^>]* value="([^"]*)"', response.text)[1])


def ticked_on(response):
    return dict(re.findall(r'type="radio" name="([^"]+)" value="([^"]+)" checked', response.text))


@dataclass
class Lobby:
    """A table, and the browser that made it."""

    maker: Site
    id: str

    @classmethod
    def made_by(cls, site, name="Мира", players=3, game="expedition", **fields):
        response = site.post(f"/new/{game}", data={"name": name, "players": players, **fields})
        return cls(site, re.fullmatch(r"/t/(\w+)/lobby", response.url.path)[1])

    @property
    def table(self):
        return self.maker.table(self.id)

    @property
    def path(self):
        return f"/t/{self.id}/lobby"

    def door(self, action=""):
        return f"/t/{self.id}/door{action}?code={self.table.code}"

    def guest(self, name="Лев", **fields):
        browser = self.maker.another_browser()
        browser.post(self.door(), data={"name": name, **fields}).raise_for_status()
        return browser

    def onlooker(self):
        browser = self.maker.another_browser()
        browser.get(f"/k/{self.table.links['watch']}").raise_for_status()
        return browser

    def do(self, action, by=None, headers=None, **fields):
        return (by or self.maker).post(f"{self.path}/{action}", data=fields, headers=headers)
