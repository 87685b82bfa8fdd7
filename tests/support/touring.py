"""Plays any game on, and looks at its pages on the way."""

import re
from collections import Counter
from html import unescape
from random import Random

from app.kernel import play_out, random_bot, standard_bot
from tests.support.server import stage

MOST_ANSWERS = 1500
LOOKS_AT_EACH_KIND = 2


class Pages:
    """A table whose game can be set to any match, and a browser for each seat, an onlooker and the referee."""

    def __init__(self, site, game, players, headers=None):
        self.site = site
        created = site.post("/api/v1/tables", json={"game": game, "players": players}).json()
        self.id = created["id"]
        self._browsers = {}
        for seat, link in [*enumerate(created["seats"]), (None, created["watch"]), ("referee", created["referee"])]:
            browser = site.another_browser(headers=headers)
            self._browsers[seat] = browser, str(browser.get(link["url"]).url)

    def show(self, match, told=()):
        return self.site.call(stage, self.id, match, told)

    def get(self, seat, route="", /, **query):
        browser, url = self._browsers[seat]
        response = browser.get(url + route, params=query)
        assert response.status_code == 200, (route, query, response.text[:200])
        return response.text


def wandering_bot(rng):
    """Random play alone seldom gets far, and good play never meets the prompts that follow a blunder."""
    return lambda match, prompt: rng.choice([standard_bot, random_bot(rng)])(match, prompt)


def first_sightings(match, seed):
    """Plays on, and yields an entry and the seat to look from whenever a kind of prompt is still new."""
    seen = Counter()
    for entry in play_out(match, wandering_bot(Random(seed)), MOST_ANSWERS):
        for seat in match.waiting_for:
            kind = match.prompt(seat).kind
            seen[kind] += 1
            if seen[kind] <= LOOKS_AT_EACH_KIND:
                yield entry, seat


def found(attribute, html):
    return [unescape(value) for value in re.findall(rf'\s{attribute}="([^"]*)"', html)]
