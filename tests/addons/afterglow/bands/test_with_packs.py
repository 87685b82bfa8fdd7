import json

import pytest

from app.cli import main
from tests.support.packs import digest_of, upload
from tests.support.pages import Lobby, words_on
from tests.support.server import open_site

PACK = b"weapons:\n  - {id: nail-gun, name: Nail gun, icon: pistol-gun, points: 4, range: 8, strength: 4}\n"
SHEET = b"Name,Type,Weapons\nOda,Marshal,nail gun\n"


def test_a_band_keeps_its_packs_gear_and_needs_that_pack_at_the_table(tmp_path):
    with open_site(tmp_path) as site:
        digest = digest_of(upload(site, "afterglow", {"tools.yaml": PACK}))
        file = {"file": ("Nailers.csv", SHEET)}
        assert "“nail gun” is not known" in words_on(site.post("/afterglow/bands/import", files=file))
        assert f"/import?pack={digest}" in site.get("/afterglow/bands", params={"pack": digest}).text
        path = site.post("/afterglow/bands/import", params={"pack": digest}, files=file).url.path

        room, band = Lobby.made_by(site, "Ola", 2, "afterglow"), path.rpartition("/")[2]
        assert "Built with tools. Oda needs “nail-gun”" in words_on(site.get(room.path))
        assert room.do("band", seat=0, band=band).status_code == 422
        room.do("add-pack", pack=digest)
        room.do("band", seat=0, band=band)
        assert room.table.content.faction[room.table.seats[0].character].band[0].weapons == ("nail-gun",)

        site.post("/packs/afterglow/delete", data={"pack": digest}).raise_for_status()
        copy = site.post(f"{path}/copy")
        assert "29 of 100 points" in words_on(copy)
        assert "Nail gun" in site.get(f"{copy.url.path}/export.csv").text


def test_band_show_takes_a_pack(tmp_path, capsys):
    (tmp_path / "tools.yaml").write_bytes(PACK)
    (tmp_path / "band.csv").write_bytes(SHEET)
    with pytest.raises(SystemExit):
        main(["band", "show", str(tmp_path / "band.csv"), "--json", "--pack", str(tmp_path / "tools.yaml")])
    assert json.loads(capsys.readouterr().out)["points"] == 29


def test_a_packs_card_is_read_by_its_translation_and_survives_a_comma_in_its_name(tmp_path):
    pack = PACK.replace(b"Nail gun", b'"Gun, nail"') + 'translations: {pl: {"Gun, nail": Gwoździarka}}'.encode()
    with open_site(tmp_path) as site:
        query = {"pack": digest_of(upload(site, "afterglow", {"tools.yaml": pack}))}
        sheet = SHEET.replace(b"nail gun", "gwoździarka".encode())
        for _trip in range(2):
            page = site.post("/afterglow/bands/import", params=query, files={"file": ("Nailers.csv", sheet)})
            assert "29 of 100 points" in words_on(page)
            sheet = site.get(f"{page.url.path}/export.csv").content
