import pytest

from app.kernel import ENGLISH
from app.services import BadInput, NotAllowed, Person, Signal, TooMany, chat, log, play

pytestmark = pytest.mark.anyio


def lines(entries):
    return [ENGLISH.say(told.event.words()) for entry in entries for told in entry.told]


async def test_chat_wakes_followers_and_changes_no_version(hall, seat_party):
    party = await seat_party()
    with hall.feed.subscribe(party.id) as changes:
        await chat.say(hall, party.seats[1], " {gold} <3 ")
        table = await chat.say(hall, party.referee, "Hush.")
        assert await changes.wait() == []
    said = [ENGLISH.say(message.event.words()) for message in table.messages]
    assert (table.version, said) == (0, ["Player 2: {gold} <3", "The referee: Hush."])


async def test_chat_has_limits_that_hold_up_no_move_and_no_other_speaker(hall, seat_party, monkeypatch):
    party = await seat_party()
    monkeypatch.setattr("app.services.limits.monotonic", lambda: 100)
    for access, text, seat, refusal in [
        (party.watcher, "Hello", None, NotAllowed),
        (party.seats[0], "Hello", 1, NotAllowed),
        (party.seats[0], "x" * 501, None, BadInput),
        (party.seats[0], " ", None, BadInput),
    ]:
        with pytest.raises(refusal):
            await chat.say(hall, access, text, seat)
    for _ in range(20):
        await chat.say(hall, party.seats[0], "x" * 500)
    with pytest.raises(TooMany):
        await chat.say(hall, party.seats[0], "More")
    await chat.say(hall, party.seats[1], "Enough")
    await party.choose("rest")
    monkeypatch.setattr("app.services.limits.monotonic", lambda: 111)
    assert len((await chat.say(hall, party.seats[0], "Sorry")).messages) == 22


async def test_a_ping_reaches_followers_and_is_not_kept(hall, seat_party):
    party = await seat_party()
    before = await party.table()
    with hall.feed.subscribe(party.id) as changes:
        await chat.share(hall, party.seats[1], "ping", {"x": 1, "y": 2})
        assert await changes.wait() == [Signal(Person(1), "ping", {"x": 1, "y": 2})]
    assert await party.table() is before
    for data in ({"x": float("nan")}, "x" * 3000, "\ud800"):
        with pytest.raises(BadInput):
            await chat.share(hall, party.seats[0], "ping", data)
    with pytest.raises(NotAllowed):
        await chat.share(hall, party.watcher, "ping", {})


async def test_a_secret_is_only_in_its_own_seats_log(hall, seat_party):
    party = await seat_party()
    table = await party.choose("search")
    assert lines(await log.page(hall, table, 0)) == [f"You find {table.match.view(0).hand[0]}."]
    assert lines(await log.page(hall, table, 1)) == lines(await log.page(hall, table, None)) == []


async def test_a_long_log_comes_in_pages_that_mark_what_was_undone(hall, seat_party):
    party = await seat_party("mine")
    await party.choose("strike", "strike")
    await play.undo(hall, party.seats[0], 0)
    table = await party.choose(*["pace"] * 48, "strike", *["pace"] * 20)
    latest = await log.page(hall, table, None)
    earlier = await log.page(hall, table, None, before=latest[0].version)
    assert [entry.version for entry in earlier + latest] == list(range(73))
    assert [entry.version for entry in earlier + latest if entry.undone] == [2]
    assert await log.page(hall, table, None, before=-(10**30)) == []
    assert await log.page(hall, table, None, before=10**30) == latest
    assert [told.event.kind for told in await log.milestones(hall, table, None)] == ["twist.struck"] * 2


async def test_the_story_has_headings_only_over_its_milestones(hall, seat_party):
    party = await seat_party("mine")
    table = await party.choose("nap", "pace", "nap", "strike", "strike", "pace", "nap")
    story = [ENGLISH.say(told.event.words()) for told in await log.milestones(hall, table, None)]
    assert story == ["Dawn, with 1 gold", "A seam is struck.", "A seam is struck."]
