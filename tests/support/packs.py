"""Packs for tests: the manual's own, and any other from a few lines of text."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from app.games import definitions
from app.kernel import ENGLISH
from app.services.packs import importing
from app.services.packs.faults import BadPack
from app.services.packs.stack import stacked
from app.web.rendering.assets import icon_names

DOCS = Path(__file__).parents[2] / "docs"
FOLDERS = {"runebound": "ferry", "arkham": "pier", "afterglow": "quarry"}


def from_the_manual(game):
    blocks = re.findall(rf"`{FOLDERS[game]}/(\S+)`:\n\n```\w+\n(.*?)```", (DOCS / "packs.md").read_text(), re.DOTALL)
    return {name: text.encode() for name, text in blocks}


def png(colour="teal", size=(1200, 900)):
    Image.new("RGB", size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def checked(files, game=""):
    """`files` is by name, or the text of one YAML file."""
    files = {"cards.yaml": files} if isinstance(files, str) else files
    given = [(name, data.encode() if isinstance(data, str) else data) for name, data in files.items()]
    return importing.checked(given, "mine", definitions(), icon_names(), game)


def content_with(files, game=""):
    layer = checked(files, game).layer
    return definitions()[layer.game].content(stacked(definitions()[layer.game], [layer]))


def faults_of(files, game=""):
    with pytest.raises(BadPack) as bad:
        checked(files, game)
    return [ENGLISH.say(fault.words) for fault in bad.value.faults]


def upload(site, game, files, **fields):
    return site.post(f"/packs/{game}", files=[("files", each) for each in files.items()], data=fields)


def digest_of(response):
    assert response.status_code == 200, response.text
    return response.url.path.split("/")[3]
