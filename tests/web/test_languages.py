import re

import pytest

from app.kernel import ngettext
from app.web.rendering import renderer
from app.web.rendering.languages import language_for
from tests.support import pseudo
from tests.support.club import signed_in
from tests.support.server import open_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data"), ()) as opened:
        yield opened


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


@pytest.mark.parametrize(
    ("asked", "given"), [("pl-PL,pl;q=0.9,en;q=0.8", "pl"), ("uk,ru;q=0.8,en;q=0.5", "ru"), ("de", "en"), ("", "en")]
)
def test_the_language_follows_the_browser(site, asked, given):
    assert language_of(site.another_browser(headers={"Accept-Language": asked}).get("/")) == given


def test_a_picked_language_outranks_the_browsers_and_leads_back_to_the_page(site):
    browser = site.another_browser(headers={"Accept-Language": "ru"})
    back = browser.post("/language", data={"tag": "pl"}, headers={"Referer": "http://testserver/rules/arkham"})
    assert (back.url.path, language_of(back), language_of(browser.get("/"))) == ("/rules/arkham", "pl", "pl")


@pytest.mark.parametrize("referer", ["http://testserver//elsewhere.example", "http://testserver/\\elsewhere", "["])
def test_the_way_back_never_leaves_the_site(site, referer):
    browser = site.another_browser(headers={"Referer": referer})
    picked = browser.post("/language", data={"tag": "en"}, follow_redirects=False)
    assert picked.headers["location"] == "/"


def test_an_unknown_language_is_refused(site):
    assert site.post("/language", data={"tag": "../xx"}).status_code == 404


@pytest.mark.parametrize(
    ("tag", "alike"), [("ru", [(1, 21, 101), (2, 4, 22), (0, 5, 11, 12)]), ("pl", [(1,), (2, 4, 22), (0, 5, 12, 21)])]
)
def test_counts_take_their_languages_three_forms(tag, alike):
    say = renderer(language_for(tag)).plain.say
    forms = [{say(ngettext("{n} clue", "{n} clues", n)).replace(str(n), "") for n in counts} for counts in alike]
    assert [len(each) for each in forms] == [1, 1, 1]
    assert len(set.union(*forms)) == 3


def test_default_seat_names_and_the_api_follow_the_header(site):
    table = site.post("/api/v1/tables", json={"game": "runebound", "players": 2}).json()
    headers = {"Authorization": f"Bearer {table['seats'][0]['token']}", "Accept-Language": "ru"}
    prompt = site.get(f"/api/v1/tables/{table['id']}", headers=headers).json()["prompt"]
    assert pseudo.untranslated(" ".join([prompt["text"], *(option["label"] for option in prompt["options"])])) == []


@pytest.mark.long
def test_no_english_is_left_on_any_page_that_an_admin_can_reach_by_links(tmp_path):
    with open_site(tmp_path, (), club=True) as club:
        admin = signed_in(club, "Мира", "admin")
        admin.headers["Accept-Language"] = "ru"
        waiting, seen, english = ["/"], {"/", "/api"}, {}
        while waiting:
            page = admin.get(path := waiting.pop())
            if page.headers.get("content-type", "").startswith("text/html"):
                links = set(re.findall(r'<a [^>]*href="(/[^"#?]*)"', page.text)) - seen
                seen |= links
                waiting += sorted(link for link in links if "." not in link)
                english |= dict.fromkeys(pseudo.untranslated(page.text.replace(str(tmp_path), "")), path)
    assert len(seen) > 20
    assert not english, str(english)
