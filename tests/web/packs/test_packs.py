import re

import pytest

from app.games import definitions
from app.services import Access, transfers
from app.services.packs.stack import pins
from tests.support.bands import POLISH_SHEET
from tests.support.chairs import Chair
from tests.support.packs import FOLDERS, digest_of, from_the_manual, png, upload
from tests.support.pages import Lobby, words_on
from tests.support.server import open_site

PAINTED = {
    "cards.yaml": b"pack: {name: <i>Mine</i>}\nchange: {heroes: [{id: ranger, picture: face.png}]}\n"
    b"translations: {pl: {Isaura of the Thornwood: Izaura z Cierni}}",
    "face.png": png(size=(40, 40)),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("data")) as site:
        yield site


@pytest.fixture
def site(server):
    return server.another_browser()


@pytest.mark.parametrize("game", FOLDERS)
def test_every_section_of_the_built_in_pack_has_a_preview(site, game):
    definition = definitions()[game]
    for section in (each for each in definition.sections if each.id in definition.built_in_pack.data):
        response = site.get(f"/packs/{game}/built-in/", params={"section": section.id})
        assert f'?section={section.id}" aria-current="page"' in response.text
        first = definition.built_in_pack.data[section.id][0] if section.key else {}
        assert first.get("name", "") in words_on(response)


@pytest.mark.parametrize(
    ("game", "section", "place"), [("arkham", "board", "Rivertown"), ("runebound", "land", "Forge")]
)
def test_a_maps_preview_names_its_places(site, game, section, place):
    assert f">{place}<" in site.get(f"/packs/{game}/built-in/", params={"section": section}).text


def test_an_upload_is_previewed_listed_replaced_and_deleted_by_its_keeper_alone(site):
    response = upload(site, "runebound", PAINTED)
    first = digest_of(response)
    assert "Isaura of the Thornwood" in response.text and "<i>" not in response.text
    assert site.get(re.search(r'class="pack-picture" src="(.*?)"', response.text)[1]).status_code == 200
    second = digest_of(upload(site, "runebound", PAINTED | {"face.png": png("red", (9, 9))}, replacing=True))
    assert site.get(f"/packs/runebound/{first}/").status_code == 404

    stranger = site.another_browser()
    assert second in site.get("/packs/runebound").text and second not in stranger.get("/packs/runebound").text
    assert stranger.get(f"/packs/runebound/{second}/pack.zip").content.startswith(b"PK")
    assert stranger.post("/packs/runebound/delete", data={"pack": second}).status_code == 404
    assert second not in site.post("/packs/runebound/delete", data={"pack": second}).text


def test_a_failed_upload_lists_its_faults_and_changes_nothing(site):
    digest = digest_of(upload(site, "runebound", PAINTED))
    response = upload(site, "runebound", PAINTED | {"face.png": b"not a picture"}, replacing=True)
    assert response.status_code == 422
    assert "cards.yaml, line 2, in “ranger” A picture must be a PNG" in words_on(response)
    assert digest in response.text


def test_a_lobby_takes_a_pack_and_its_scenario_and_gives_them_up_but_keeps_a_players_band(site):
    digest = digest_of(upload(site, "afterglow", from_the_manual("afterglow")))
    band = site.post("/afterglow/bands/import", files={"file": ("band.csv", POLISH_SHEET)}).url.path.split("/")[3]
    lobby = Lobby.made_by(site, players=2, game="afterglow")
    lobby.do("band", band=band, seat=0)
    brought = lobby.table.seats[0].character
    assert brought.startswith("band-")

    assert lobby.do("add-pack", by=lobby.onlooker(), pack=digest).status_code == 403
    lobby.do("add-pack", pack=digest)
    lobby.do("pack-option", setting="scenario", choice="last-shift")
    guest = lobby.guest()
    assert "The Quarry ✓ On this table" in words_on(lobby.do("pick", by=guest, seat=1, character="quarrymen"))
    assert (lobby.table.options["scenario"], lobby.table.content.numbers.charge_bonus) == ("last-shift", 4)

    lobby.do("remove-pack", by=guest, pack=digest)
    assert [seat.character for seat in lobby.table.seats] == [brought, None]
    assert lobby.table.options["scenario"] != "last-shift" and "nail-gun" not in lobby.table.content.weapon


def test_packs_that_do_not_fit_together_are_refused(site):
    heroes = [hero.id for hero in definitions()["runebound"].content().heroes]
    lobby = Lobby.made_by(site, game="runebound")
    for name, gone in (("a.yaml", heroes[:5]), ("b.yaml", heroes[5:10])):
        digest = digest_of(upload(site, "runebound", {name: f"remove: {{heroes: {gone}}}".encode()}))
        response = lobby.do("add-pack", pack=digest)
    assert "The list needs 6 entries or more" in words_on(response)
    assert [pin["name"] for pin in pins(lobby.table.pack)] == ["a"]


def test_a_table_outlives_its_pack_and_its_export_carries_it_to_another_server(site, tmp_path):
    digest = digest_of(upload(site, "runebound", PAINTED))
    made = site.post("/api/v1/tables", json={"game": "runebound", "players": 1, "packs": [digest]}).json()
    site.post("/packs/runebound/delete", data={"pack": digest})
    export = site.call(transfers.export, Access(made["id"], (made["referee"]["token"],)))
    with open_site(tmp_path) as other:
        table = other.table(other.call(transfers.import_table, export.data).table_id)
        assert [pin["digest"] for pin in pins(table.pack)] == [digest]
        assert other.get(f"/pictures/{table.content.sheet['ranger'].picture}.webp").status_code == 200


def test_the_api_takes_a_pack_and_refuses_one_of_another_game(site):
    sent = site.post("/api/v1/packs?file=weapons.csv", content=from_the_manual("afterglow")["weapons.csv"])
    assert (sent.status_code, sent.json()["game"], sent.json()["name"]) == (201, "afterglow", "weapons")
    wanted = {"game": "arkham", "players": 2, "packs": [sent.json()["digest"]]}
    assert "is for another game" in site.post("/api/v1/tables", json=wanted).json()["detail"]
    assert site.post("/api/v1/tables", json=wanted | {"packs": ["nothing"]}).status_code == 404
    assert "damaged" in site.post("/api/v1/packs", content=b"no zip").json()["detail"]


def test_a_player_may_correct_only_while_their_card_is_being_applied_by_hand(site):
    digest = digest_of(upload(site, "runebound", from_the_manual("runebound")))
    made = site.post("/api/v1/tables", json={"game": "runebound", "players": 2, "seed": 1, "packs": [digest]}).json()
    seat = site.table(made["id"]).waiting_for[0]
    referee, player, other = (
        Chair(site, made, link) for link in (made["referee"], made["seats"][seat], made["seats"][1 - seat])
    )
    gold = {
        "kind": "runebound.correct.set-hero-value",
        "field.seat": seat,
        "field.value": "gold",
        "field.to": 9,
        "reason": "Ha",
    }
    gift = {
        "kind": "runebound.correct.give-card",
        "field.seat": seat,
        "field.card": "wishing-stone",
        "reason": "A gift",
    }
    assert referee.post("/corrections", **gift).status_code == 204
    assert player.post("/corrections", **gold).status_code == 403

    player.answer(seat, "use:wishing-stone")
    assert "If anyone laughs" in player.get("/by-hand").text
    assert other.post("/corrections", **gold).status_code == 403
    assert player.post("/corrections", **gold).status_code == 204
    assert player.post("/looks", secret="market", reason="Ha").status_code == 403

    player.answer(seat, "done")
    assert player.table.match.game.hero(seat).gold == 9
    assert player.post("/corrections", **gold).status_code == 403
