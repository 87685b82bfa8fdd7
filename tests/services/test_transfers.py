import base64
import json
from random import Random

import pytest

from app.db.compression import compress
from app.games import definitions
from app.kernel import ENGLISH, plain
from app.kernel.saves import copied
from app.services import Access, BadFile, NotAllowed, Status, TooLarge, chat, dice, log, play, referee, transfers
from app.services.table_file import format as file_format
from app.services.table_file.audit import audit
from app.services.worker import Worker
from tests.support.digs import TWISTS
from tests.support.server import make_hall

pytestmark = pytest.mark.anyio


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    hall = make_hall(tmp_path / "elsewhere", TWISTS)
    yield hall
    hall.close()


@pytest.fixture
async def exported(hall, seat_party):
    """A finished game with a roll, an undo, a correction, a look, a rewind and a hand-entered die."""
    party = await seat_party(players=1, seed=42)
    await party.choose("dig", "tent")
    await play.undo(hall, party.seats[0], 0)
    await referee.correct(hall, party.referee, "dig.correct.set-gold", {"seat": 0, "gold": 9}, "Miscounted")
    await referee.look(hall, party.referee, "finds", "Curious")
    await referee.rewind(hall, party.referee, 0)
    await party.choose("dig", "tent", "stay")
    await dice.set_for_table(hall, party.referee, real=True)
    await party.choose("dig", "face:6", "tent", "leave")
    return json.loads((await transfers.export(hall, party.seats[0])).data)


def resealed(document):
    """As someone would send it who had changed it, and knew how the checksum is made."""
    document.pop("checksum")
    return json.dumps({**document, "checksum": file_format._checksum(document)}).encode()


def first_roll(document):
    return document["moves"][1]["entry"]["outcomes"][0]


def answers_short_of_the_end(match, choices):
    """The choices that leave the game unfinished, since a finished game cannot be rewound."""
    match = copied(match)
    for given, choice in enumerate(choices):
        prompt = match.prompt(match.waiting_for[0])
        match.answer(prompt.seat, prompt.id, prompt.legal[choice % len(prompt.legal)].id)
        if match.result:
            return choices[:given]
    return choices


@pytest.mark.parametrize("game", list(definitions()))
async def test_a_game_moved_to_another_server_reads_and_plays_on_the_same(hall, elsewhere, seat_party, game):
    party, rng = await seat_party(game, seed=3), Random(1)

    async def move(hall, table, choice):
        prompt = table.prompt(table.waiting_for[0])
        option = prompt.legal[choice % len(prompt.legal)].id
        return await play.answer(hall, Access.to(table, f"seat-{prompt.seat}"), prompt.seat, prompt.id, option)

    async def story(hall, table):
        return plain([table.match.view(0), await log.between(hall, table, 0, 0, table.version)], ENGLISH)

    table = await chat.say(hall, party.seats[0], "Onward")
    choices = answers_short_of_the_end(table.match, [rng.randrange(99) for _ in range(50)])
    for choice in choices[:-10]:
        table = await move(hall, table, choice)
    export = await transfers.export(hall, party.referee)
    assert not any(token.encode() in export.data for token in table.links.values())

    importer = await transfers.import_table(elsewhere, json.dumps(json.loads(export.data), sort_keys=True).encode())
    moved = await elsewhere.table(importer.table_id)
    assert [each.event.kind for each in moved.messages] == ["table.said", "table.exported", "table.imported"]
    assert (moved.pack.digest, importer.seats(moved)) == (table.pack.digest, [])
    for choice in choices[-10:]:
        table, moved = await move(hall, table, choice), await move(elsewhere, moved, choice)
    assert await story(elsewhere, moved) == await story(hall, table)
    assert (await referee.rewind(elsewhere, importer, 5)).version == len(choices) + 1
    assert audit((await transfers.export(elsewhere, importer)).data).recomputed > len(choices) // 5


async def test_a_player_may_export_only_a_game_that_is_over(hall, seat_party):
    party = await seat_party()
    with pytest.raises(NotAllowed):
        await transfers.export(hall, party.seats[0])
    await play.concede(hall, party.seats[0], 0)
    assert (await transfers.export(hall, party.seats[0])).name.endswith(".json")
    with pytest.raises(NotAllowed):
        await transfers.export(hall, party.watcher)
    assert (await party.table()).messages == ()


async def test_a_file_and_its_refusal_cross_from_the_worker_process(elsewhere, exported):
    elsewhere.worker = Worker()
    importer = await transfers.import_table(elsewhere, json.dumps(exported).encode())
    table = await elsewhere.table(importer.table_id)
    assert (table.status, table.chosen_seed) == (Status.FINISHED, 42)
    assert json.loads((await transfers.export(elsewhere, importer)).data)["moves"] == exported["moves"]
    with pytest.raises(BadFile, match="not a Doomtrack table"):
        await transfers.import_table(elsewhere, b"[]")


def packed(data):
    return base64.urlsafe_b64encode(compress(data)).decode()


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda file: file.update(format=2), "newer Doomtrack"),
        (lambda file: file["moves"][2].update(format=9), "newer Doomtrack"),
        (lambda file: file.update(game="chess"), "does not have the game “chess”"),
        (lambda file: file.pop("seats"), "seats: Field required"),
        (lambda file: file["seats"].extend(file["seats"] * 5), "takes 1 to 3 players"),
        (lambda file: file["seats"][0].update(name="x" * 99), "at most 30 characters"),
        (lambda file: file.update(status="playing"), "last save does not belong"),
        (lambda file: file.update(seed=43), "last save does not belong"),
        (lambda file: file["moves"].pop(2), "move 2 is out of place"),
        (lambda file: file["moves"][6]["entry"].update(rewinds_to=-(10**12)), "move 6 is out of place"),
        (lambda file: file["moves"][3].update(base=1), "move 3 has no save"),
        (lambda file: file["moves"][0].update(save=packed(b" " * 2**21)), "cannot be opened"),
        (lambda file: file["pack"].update(data="AAAA"), "cannot be opened"),
        (lambda file: file["messages"][0].update(event={"kind": "kernel.conceded"}), "is not a table's"),
        (lambda file: file["messages"][0]["event"]["who"].update(name="a\0b"), "is not a table's"),
        (lambda file: file["moves"][0].update(at="9999-12-31T23:59:59-05:00"), "moves.0.at"),
        (lambda file: file["messages"][0].update(at="0001-01-01T00:00:00+05:00"), "messages.0.at"),
    ],
)
async def test_a_damaged_or_too_new_file_is_refused_with_its_cause(elsewhere, exported, change, why):
    change(exported)
    with pytest.raises(BadFile, match=why):
        await transfers.import_table(elsewhere, resealed(exported))


async def test_a_file_that_is_cut_short_changed_or_too_large_is_refused(elsewhere, exported, monkeypatch):
    data = json.dumps(exported).encode()
    for bad in (b"", data[:-9], b"\xff\xfe\x00", b"[" * 100_000):
        with pytest.raises(BadFile, match="not valid JSON"):
            await transfers.import_table(elsewhere, bad)
    with pytest.raises(BadFile, match="checksum"):
        await transfers.import_table(elsewhere, data.replace(b"Miscounted", b"Cheating"))
    monkeypatch.setattr(file_format, "LARGEST_FILE", 100)
    with pytest.raises(TooLarge):
        await transfers.import_table(elsewhere, data)


async def test_an_audit_lists_what_people_did_however_the_json_is_laid_out(exported):
    found = audit(json.dumps(exported, indent=4, sort_keys=True, ensure_ascii=False).encode("utf-8-sig"))
    listed = {topic: [note.version for note in notes] for topic, notes in found.notes.items()}
    assert listed == {"corrections": [4], "looks": [5], "rewinds": [6], "by_hand": [11]}
    assert (exported["seed"], found.recomputed) == (42, 4)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda file: file.update(seed=43), "seed does not match the hash"),
        (lambda file: first_roll(file).update(faces=[first_roll(file)["faces"][0] % 6 + 1]), "but the seed gives"),
        (lambda file: first_roll(file).update(by_hand=1), "differ from the log"),
        (lambda file: first_roll(file).update(first=1), "is missing"),
        (lambda file: first_roll(file).update(sides=[0]), "which it cannot"),
        (lambda file: file["moves"][0]["entry"].update(outcomes=[]), "does not list"),
        (lambda file: file["moves"][11]["entry"]["outcomes"][0].update(faces=[5]), "differ from the log"),
        (lambda file: file["moves"][1]["entry"].update(outcomes="none"), "cannot be read"),
        (lambda file: file["moves"].pop(2), "Move 2 is missing"),
    ],
)
async def test_an_audit_fails_on_an_altered_roll_or_seed_even_under_a_fresh_checksum(exported, change, why):
    change(exported)
    with pytest.raises(BadFile, match=why):
        audit(resealed(exported))
