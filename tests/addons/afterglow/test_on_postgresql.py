"""A player's own pack, band and map, on the other database."""

from tests.support import maps, packs
from tests.support.bands import POLISH_SHEET
from tests.support.campaigns import Campaigning
from tests.support.pages import Lobby, words_on
from tests.support.server import open_site


def test_a_pack_a_band_and_a_map_outlast_a_restart_and_go_to_a_table(tmp_path, postgres_url):
    with open_site(tmp_path, database_url=postgres_url) as site:
        pack = packs.digest_of(packs.upload(site, "afterglow", {"Swift.yaml": b"numbers: {charge_bonus: 4}"}))
        sheet = {"file": ("Kruki.csv", POLISH_SHEET.encode())}
        band = site.post("/afterglow/bands/import", params={"pack": pack}, files=sheet).url.path.rpartition("/")[2]
        yard = maps.upload(site).url.path.rpartition("/")[2]
        cookies = site.cookies

    with open_site(tmp_path, database_url=postgres_url) as site:
        site.cookies = cookies
        room = Lobby.made_by(site, "Ola", 2, "afterglow")
        room.do("add-pack", pack=pack).raise_for_status()
        room.do("band", seat=0, band=band).raise_for_status()
        assert "Yard 30″ by 20″" in words_on(room.do("afterglow/map", map=yard))
        content = room.table.content
        assert content.numbers.charge_bonus == 4
        assert content.faction[room.table.seats[0].character].band[0].name == "Wróżka"

        campaign = Campaigning.founded_by(site, band=f"saved:{band}")
        campaign.begin(campaign.guest())
        campaign.win()
        assert campaign.now.band(0).leader.battles == 1
