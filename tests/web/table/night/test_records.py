import hashlib
import json
import re

import pytest

from app.services.table_file.format import LARGEST_FILE
from app.web.uploads import LARGEST_BODY
from tests.support.pages import words_on


def upload(site, data):
    return site.another_browser().post("/import", files={"file": ("table.json", data)})


def test_everyone_sees_the_hash_from_the_start_and_its_seed_only_at_the_end(sit):
    watcher = sit("watch")
    seed = watcher.table.match.state.seed
    (shown,) = re.findall(r'id="seed-hash">(\w+)<', watcher.get("/records").text)
    assert shown == hashlib.sha256(seed.encode()).hexdigest()
    for chair in (watcher, sit(0), sit("referee")):
        assert seed not in chair.get().text + chair.get("/records").text

    sit(0).post("/concede", seat=0)
    assert seed in watcher.get().text
    assert seed in watcher.get("/records").text


def test_an_export_in_play_warns_the_referee_and_tells_the_table(sit):
    referee = sit("referee")
    assert "The file holds every secret" in referee.get("/records").text
    assert referee.post("/export").headers["content-disposition"].startswith('attachment; filename="doomtrack-dig-')
    assert "The referee exports the game." in words_on(sit(1).get())


def test_a_player_exports_only_after_the_end_and_a_watcher_never(sit):
    ana = sit(0)
    assert "Download the file" not in ana.get("/records").text
    ana.post("/concede", seat=0)
    assert "Download the file" in ana.get("/records").text
    assert [chair.post("/export").status_code for chair in (ana, sit("watch"))] == [200, 403]


def test_an_imported_table_opens_on_its_console_even_past_the_usual_limit(site, sit):
    sit(0).answer(0, "rest")
    file = sit("referee").post("/export").content + b" " * LARGEST_BODY

    console = upload(site, file)

    table_id = re.fullmatch(r"/t/(\w+)/referee", console.url.path)[1]
    assert table_id != sit(0).id
    assert site.table(table_id).match.view(None).gold == [2, 0]


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (lambda file: file[:200], "cut short"),
        (lambda file: b"", "not a Doomtrack table"),
        (lambda file: json.dumps(json.loads(file) | {"format": 999}).encode(), "newer"),
    ],
)
def test_a_bad_file_is_refused_on_the_form(site, sit, spoil, refusal):
    response = upload(site, spoil(sit("referee").post("/export").content))
    assert (response.status_code, response.url.path) == (422, "/import")
    assert refusal in re.search(r'role="alert">(.*?)</p>', response.text)[1]


def test_a_missing_file_and_a_huge_one_are_refused(site):
    assert "Choose a file first." in site.post("/import").text
    huge = site.post("/import", content=b"", headers={"Content-Length": str(2 * LARGEST_FILE)})
    assert (huge.status_code, "at most 64 MB" in huge.text) == (413, True)
