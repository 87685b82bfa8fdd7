"""A small club that has used everything: its database, its backup, and the files that its members took away.

Its links and its one password open nothing but copies of it.
"""

import gzip
import json
import sqlite3
from contextlib import closing, redirect_stdout
from io import BytesIO, StringIO
from itertools import count
from random import Random
from unittest.mock import patch
from zipfile import ZipFile

from app.addons.afterglow.maps import shelf
from app.cli import commands
from app.kernel import random_bot, seed_from, standard_bot
from app.services import REFEREE, Access, lobby, play, referee
from app.services.accounts import invitations, members
from app.services.backups import archive
from tests.support import maps, packs
from tests.support.bands import POLISH_SHEET
from tests.support.campaigns import Campaigning
from tests.support.club import PASSWORD, accept, joined
from tests.support.club_life import next_week
from tests.support.pages import Lobby
from tests.support.server import open_site, wait_until

MID_GAME = 40  # answers


def freeze(release, data_dir):
    data_dir.mkdir()
    with open_site(data_dir, games=(), club=True, backup_hours=0) as admin:
        accept(admin, f"/k/club/{admin.call(invitations.first_admin_token)}", "Admin").raise_for_status()
        (admin.member,) = admin.call(members.everyone)
        club = Club(release, admin, joined(admin, "Gość", email="member@example.org"))
        seeds = map(seed_from, count(1))  # or a short battle may end where it is to be left half played
        with patch("app.services.tables.new_seed", lambda: next(seeds)):
            club.live()
        archive.back_up(admin.hall.database, release.folder / "backup.zip")
        release.write("club.json", club.described())
    with closing(sqlite3.connect(data_dir / "doomtrack.sqlite3")) as database:
        database.execute("VACUUM")
    release.write("doomtrack.sqlite3.gz", gzip.compress((data_dir / "doomtrack.sqlite3").read_bytes(), mtime=0))
    print(f"A club with {len(club.tables)} tables.")


class Club:
    def __init__(self, release, admin, member):
        self.release, self.admin, self.member = release, admin, member
        self.tables = []

    def live(self):
        self.make_things()
        for game in packs.FOLDERS:
            self.finish_a_game(game)
            self.leave_a_game_half_played(game)
        self.leave_a_bot_and_real_dice()
        self.tables.append(Lobby.made_by(self.member, "Gość", 3, "arkham", title="Still a lobby").id)
        self.fight_a_campaign()
        plan = {"starts": f"{next_week()}T19:30", "zone": "Europe/Warsaw", "hours": 2, "seats": 2, "playing": "true"}
        self.admin.post("/club/plans/new/runebound", data=plan).raise_for_status()

    def make_things(self):
        self.packs = {}
        for game in packs.FOLDERS:
            self.release.write(f"packs/{game}.zip", pack := zipped(packs.from_the_manual(game)))
            self.packs[game] = packs.digest_of(packs.upload(self.admin, game, {"pack.zip": pack}))
        imported = self.admin.post("/afterglow/bands/import", files={"file": ("band.csv", POLISH_SHEET)})
        self.band = imported.raise_for_status().url.path.split("/")[3]
        for ending in ("json", "csv", "xlsx"):
            self.download(f"band.{ending}", f"/afterglow/bands/{self.band}/export.{ending}")
        maps.upload(self.admin).raise_for_status()
        (self.map,) = self.admin.call(shelf.maps_of, self.admin.member.id)
        self.download("map.json", f"{maps.SHELF}/{self.map.id}/export")

    def finish_a_game(self, game):
        room = self.gather(game)
        room.do("start").raise_for_status()
        self.play(room.id, bot=standard_bot if game == "afterglow" else random_bot(Random(1)))
        self.export(room, f"{game}-finished")

    def leave_a_game_half_played(self, game):
        room = self.gather(game)
        room.do("add-pack", pack=self.packs[game]).raise_for_status()
        if game == "afterglow":
            room.do("afterglow/map", map=self.map.id).raise_for_status()
            room.do("band", band=self.band, seat=0).raise_for_status()
            room.do("accept", by=self.member, character=room.table.seats[0].character).raise_for_status()
        room.do("start").raise_for_status()
        self.play(room.id, MID_GAME // 2)
        self.member.post(f"/t/{room.id}/seat-1/chat", data={"text": "Dzień dobry"}).raise_for_status()
        if room.table.definition.co_operative:
            self.use_the_referees_powers(room)
        self.play(room.id, MID_GAME // 2)
        self.export(room, f"{game}-playing")

    def use_the_referees_powers(self, room):
        access = Access.to(room.table, REFEREE)
        self.admin.call(referee.look, access, room.table.match.secrets()[0].id, "To check a card")
        self.admin.call(referee.rewind, access, room.table.version - 3, "A slip")
        form = next(form for form in room.table.match.forms() if ".stack-" in form.kind)
        values = {field.id: field.items[0].id for field in form.fields}
        self.admin.call(referee.correct, access, form.kind, values, "A house rule")

    def leave_a_bot_and_real_dice(self):
        """It stops at a keypad, once the bot has nothing to do."""
        room = Lobby.made_by(self.member, "Gość", 2, "runebound", real_dice="true")
        self.tables.append(room.id)
        self.member.call(lobby.start, Access.to(room.table, REFEREE))
        while wait_until(lambda: not room.table.bots_to_move and room.table.prompt(0)).kind != "kernel.enter-dice":
            self.play(room.id, 1)

    def fight_a_campaign(self):
        """Its first round is over, and its second has begun."""
        self.campaign = campaign = Campaigning.founded_by(self.admin, name="Admin")
        campaign.guest("Gość", browser=self.member)
        for answers in (None, MID_GAME):
            campaign.begin(self.member)
            self.tables.append(campaign.table().id)
            self.play(campaign.table().id, answers)

    def gather(self, game):
        room = Lobby.made_by(self.admin, "Admin", 2, game)
        self.member.post(room.door(), data={"name": "Gość"}).raise_for_status()
        self.tables.append(room.id)
        return room

    def play(self, table_id, answers=None, bot=standard_bot):
        for _answer in count() if answers is None else range(answers):
            table = self.admin.table(table_id)
            if table.over:
                assert answers is None, f"{table.definition.id} ended where it was to be left half played."
                return
            prompt = table.prompt(table.waiting_for[0])
            access = Access.to(table, table.seats[prompt.seat].role)
            self.admin.call(play.answer, access, prompt.seat, prompt.id, bot(table.copy_of_match(), prompt))

    def export(self, room, name):
        if not (room.table.over or room.table.definition.co_operative):
            self.admin.call(_trust_the_host, room.id)
        bearer = {"Authorization": f"Bearer {room.table.links[REFEREE]}"}
        self.download(f"exports/{name}.json", f"/api/v1/tables/{room.id}/export", headers=bearer)

    def download(self, name, path, **options):
        self.release.write(name, self.admin.get(path, **options).raise_for_status().content)

    def described(self):
        """What a later release must find in it."""
        tables = [
            {
                "id": table.id,
                "game": table.definition.id,
                "status": table.status.value,
                "version": table.version,
                "waiting_for": table.waiting_for,
                "names": [seat.name for seat in table.seats],
                "links": dict(table.links),
            }
            for table in map(self.admin.table, self.tables)
        ]
        return {
            "password": PASSWORD,
            "members": {member.name: member.role.value for member in self.admin.call(members.everyone)},
            "tables": tables,
            "packs": self.packs,
            "band": {"id": self.band, "reading": _reading(self.release.folder / "band.json")},
            "map": {"id": self.map.id, "name": self.map.plan.name, "picture": self.map.plan.picture},
            "campaign": {"id": self.campaign.id, "round": self.campaign.now.run.round},
        }


def _reading(band_file):
    with redirect_stdout(printed := StringIO()):
        commands(["band", "show", str(band_file), "--json"], standalone_mode=False)
    return json.loads(printed.getvalue())


async def _trust_the_host(hall, table_id):
    await hall.change(table_id, lambda table: table.with_night(trusted=0))


def zipped(files):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
