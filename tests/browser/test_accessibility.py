"""axe-core finds nothing serious or critical on any page."""

import re
from urllib.parse import urldefrag, urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from app.services.accounts.invitations import invite
from app.services.accounts.members import Role
from app.web.identity import SESSION_COOKIE
from tests.support import maps, packs
from tests.support.browser import choose, dismiss_stories, until_live, until_version
from tests.support.campaigns import FORM, end_battle
from tests.support.club import enrol
from tests.support.club_life import next_week
from tests.support.scenes import each_kind_of_prompt, skip_to_the_end
from tests.support.server import live_server

GAMES = ("runebound", "arkham", "afterglow")

# Folds are opened first, and fades are finished, since half-faded text has no contrast.
AUDIT = """async (within) => {
  const folds = [...document.querySelectorAll("details:not([open], [name])")];
  for (const fold of folds) fold.open = true;
  for (const moving of document.getAnimations()) moving.cancel();
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"], preload: false });
  for (const fold of folds) fold.open = false;
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).flatMap(({ id, nodes }) =>
    nodes.map((node) => [`${id}: ${node.target}`, `${node.html.slice(0, 160)} ${node.failureSummary}`]));
}"""


class Audit:
    """Gathers the faults of many pages, so that one run lists them all."""

    def __init__(self):
        self.faults = {}

    def __call__(self, page, name, within=None):
        page.wait_for_load_state()
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        for fault, cause in page.evaluate(AUDIT, within):
            self.faults.setdefault(fault, f"{name}, {page.viewport_size['width']} wide: {' '.join(cause.split())}")

    def assert_clean(self):
        assert not self.faults, "\n".join(f"{fault} at {where}" for fault, where in self.faults.items())


@pytest.fixture
def audit():
    return Audit()


@pytest.fixture(params=["laptop", "phone"])
def screen(request):
    return request.getfixturevalue(request.param)


def test_the_home_page_and_a_table_pass_and_a_nameless_button_would_not(server, laptop, audit):
    page = laptop(server.url)
    audit(page, "home")
    page.goto(server.create("dig")["seats"][0]["url"])
    audit(page, "table")
    audit.assert_clean()

    page.locator("#top").evaluate("top => top.append(document.createElement('button'))")
    audit(page, "table", "#top")
    assert [fault.partition(":")[0] for fault in audit.faults] == ["button-name"]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_prompt(server, screen, audit, game):
    table = server.create(game, 2)
    page = screen(reduced_motion="reduce")
    for seat in table["seats"]:
        page.goto(seat["url"])
    until_live(page)
    for _seat, kind in each_kind_of_prompt(server, table["id"], game):
        until_version(page, server.table(table["id"]).version)
        audit(page, kind, {"include": ["#prompt", "#stage", "#dice", "#stories", "#hint", "#hud"]})
        page.keyboard.press("Escape")
        dismiss_stories(page)
    audit.assert_clean()


def read_in_dialog(page, audit, opener, dialog):
    page.locator(opener).locator("visible=true").first.click()
    expect(page.locator(f"{dialog}[open] {dialog}-body > *").first).to_be_attached()
    audit(page, opener, dialog)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_table_with_its_dialogs_and_its_ending(server, screen, audit, game):
    table = server.create(game, 2, seed=3)
    page = screen(table["seats"][0]["url"], reduced_motion="reduce")
    until_live(page)
    audit(page, "opening")
    skip_to_the_end(server, table["id"], all_but=30)
    page.reload()
    dismiss_stories(page)
    audit(page, "late in the game")
    for tab in page.locator("#tabs:visible [data-show-tab]:not([data-show-tab=play])").all():
        tab.click()
        audit(page, tab.inner_text())

    refs = page.locator("[data-inspect]").evaluate_all("all => all.map((each) => each.dataset.inspect)")
    for ref in {ref.partition(":")[0]: ref for ref in refs}.values():
        page.locator("#top").evaluate(
            "(top, ref) => { top.dataset.inspect = ref; top.click(); delete top.dataset.inspect }", ref
        )
        expect(page.locator("#reader")).to_be_visible()
        audit(page, ref, "#reader")
        page.keyboard.press("Escape")
    read_in_dialog(page, audit, "#open-menu", "#menu")
    read_in_dialog(page, audit, "#menu [hx-get$=records]", "#errand")
    page.keyboard.press("Escape")
    read_in_dialog(page, audit, "#open-menu", "#menu")
    read_in_dialog(page, audit, "#menu [hx-get$=rewind]", "#errand")

    skip_to_the_end(server, table["id"], all_but=0)
    page.reload()
    dismiss_stories(page)
    expect(page.locator("#ending")).to_be_visible()
    audit(page, "ending")
    audit.assert_clean()


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_console_the_shared_screen_and_the_replay(server, laptop, phone, audit, game):
    table = server.create(game, 2, seed=3)
    skip_to_the_end(server, table["id"], all_but=30)
    page = laptop(table["referee"]["url"], reduced_motion="reduce")
    audit(page, "console")
    for tab in page.locator("#tool-tabs label").all():
        tab.click()
        audit(page, f"console: {tab.inner_text()}", "#desk")
    page.goto(f"{page.url}/replay")
    audit(page, "replay")
    page.goto(table["screen"]["url"])
    audit(page, "screen")
    audit(phone(table["referee"]["url"]), "console")
    audit.assert_clean()


def shape(url):
    """An address without its ids, so that one page of each sort is enough."""
    path = urlsplit(url).path
    return re.sub(r"/[^/]*[\dA-Z][^/]*|(?<=^/t)/[^/]+", "/*", path)


def crawl(page, audit, starts, within):
    """Audits every sort of page that links lead to, and returns their shapes."""
    waiting, seen = list(starts), set()
    while waiting:
        url = urldefrag(waiting.pop(0)).url
        if shape(url) in seen or not re.match(within, shape(url)):
            continue
        seen.add(shape(url))
        if not page.request.get(url).headers["content-type"].startswith("text/html"):
            continue
        page.goto(url)
        if shape(url).endswith("/icons"):  # thousands of them, all alike
            page.locator("main li:nth-child(n + 30)").evaluate_all("icons => icons.forEach((icon) => icon.remove())")
        audit(page, shape(url))
        for popover in page.locator("[popover]").all()[:2]:
            popover.evaluate("popover => popover.showPopover()")
            audit(page, shape(url), ":popover-open")
            popover.evaluate("popover => popover.hidePopover()")
        waiting += page.locator("a[href]").evaluate_all(
            "links => links.filter((link) => link.origin === location.origin).map((link) => link.href)"
        )
    return seen


@pytest.fixture
def club(tmp_path):
    with live_server(tmp_path, (), club=True) as running:
        yield running


def furnish(page, club):
    """An admin who has one of everything. Returns the addresses of what they made."""

    def post(path, **body):
        response = page.request.post(club.url + path, **body)
        assert response.ok, response.text()
        return response.url

    def file(name, data):
        return {"name": name, "mimeType": "application/octet-stream", "buffer": data}

    _member, secret = club.call(enrol, "Ana", "admin", "ana@example.org")
    club.call(enrol, "Ben")
    page.context.add_cookies([{"name": SESSION_COOKIE, "value": secret, "url": club.url}])
    made = [post(f"/new/{game}", form={"name": "Ana", "players": 2}) for game in reversed(GAMES)]
    pack = file("cards.yaml", b"".join(list(packs.from_the_manual("arkham").values())[:1]))
    plan = {"starts": f"{next_week()}T19:00", "seats": 2, "playing": "true"}
    return [
        *made,
        post("/club/plans/new/arkham", form=plan),
        post("/packs/arkham", multipart={"files": pack}),
        post("/afterglow/bands", form={"faction": "wardens"}),
        post("/afterglow/maps/import", multipart={"file": file("Yard.dd2vtt", maps.saved_as_json(maps.uvtt()))}),
        post("/afterglow/campaigns/new", form=FORM),
    ]


@pytest.mark.long
@pytest.mark.parametrize(
    ("within", "some"),
    [
        ("/(?!packs)", {"/new/arkham", "/rules/runebound", "/afterglow/campaigns/new", "/tv", "/k/void"}),
        ("/($|packs/(runebound|[a-z]+/?(built-in/)?$))", {"/packs/runebound/icons", "/packs/arkham/built-in/"}),
    ],
    ids=["front", "packs"],
)
def test_a_new_server_with_its_empty_lists_and_its_errors(tmp_path, screen, screens, audit, within, some):
    screens.expect_errors("40[34]")
    with live_server(tmp_path, ()) as new:
        starts = [new.url + path for path in ("/", "/join", "/tables", "/archive", "/nowhere", "/k/void", "/docs")]
        assert crawl(screen(), audit, starts, within) >= some
    audit.assert_clean()


@pytest.mark.long
@pytest.mark.parametrize(
    ("within", "some"),
    [
        ("/(club|account|admin|sign-in|host)", {"/club/plans/*/change", "/account/delete", "/admin/members/*"}),
        ("/(t/|$)", {"/t/*/lobby"}),
        (
            "/(packs/arkham/\\*/$|afterglow)",
            {"/packs/arkham/*/", "/afterglow/bands/*/roster", "/afterglow/maps/*/fight"},
        ),
    ],
    ids=["club", "lobbies", "workshops"],
)
def test_a_club_that_has_one_of_everything(club, screen, audit, within, some):
    page = screen(f"{club.url}/sign-in")
    audit(page, "sign-in")
    made = furnish(page, club)
    for lobby in made[1:3] if "t/" in within else ():
        page.goto(lobby)
        audit(page, "lobby")
    assert crawl(page, audit, [*made, club.url + "/", club.url + "/club"], within) >= some
    audit.assert_clean()


@pytest.mark.long
def test_the_ways_in_and_real_dice(server, club, laptop, phone, audit):
    admin, _secret = club.call(enrol, "Ana", "admin")
    page = phone(f"{club.url}/k/club/{club.call(invite, admin, Role.MEMBER)}")
    expect(page.get_by_label("Your name")).to_be_visible()
    audit(page, "welcome")

    lobby = page.request.post(f"{server.url}/new/runebound", form={"name": "Ana", "players": 2}).url
    guest = laptop(f"{server.url}/join/{server.table(lobby.split('/')[-2]).code}")
    audit(guest, "door")
    guest.get_by_role("button", name="That's me").click()
    expect(guest.get_by_role("heading")).to_have_text("Knocking…")
    audit(guest, "knocking")
    guest.close()

    page.goto(server.create("runebound", 1)["seats"][0]["url"])
    crawl(page, audit, [page.url.replace("seat-0", route) for route in ("share", "tv", "next")], "/t/./(share|tv|next)")
    page.goto(page.url.replace("next", "seat-0"))
    page.locator("#open-menu").click()
    page.get_by_role("switch").click()
    expect(page.locator("#menu")).to_be_hidden()
    choose(page, "roll")
    expect(page.locator(".keypad")).to_be_visible()
    audit(page, "keypad", "#prompt")
    audit.assert_clean()


@pytest.mark.long
def test_a_campaign_after_its_first_battle(server, laptop, phone, audit):
    ola = laptop()
    campaign = ola.request.post(f"{server.url}/afterglow/campaigns/new", form=FORM).url
    ola.goto(campaign)
    lev = phone(ola.locator("#invitation").input_value())
    audit(lev, "invitation")
    lev.request.post(lev.url, form={"name": "Lev", "band": "choir"})
    for page in (ola, lev):
        page.request.post(f"{campaign}/ready", form={"round": 1})
    ola.reload()
    audit(ola, "a battle to fight")
    ola.get_by_role("link", name="Go to the battle").click()
    until_live(ola)
    server.call(end_battle, ola.url.split("/")[-2], (6, 1), 1)
    for page in (ola, lev):
        page.goto(campaign)
        audit(page, "aftermath")
        page.get_by_role("link", name="Spend experience and scrap").click()
        expect(page.locator("#purse")).to_be_visible()
        audit(page, "camp")
        page.locator(".veteran").last.get_by_role("link").click()
        audit(page, "a unit")
    audit.assert_clean()
