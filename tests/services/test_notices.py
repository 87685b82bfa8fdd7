"""The outbox, against a mail server and a chat service on loopback."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from app.db import notices
from app.kernel import ENGLISH
from app.services import chat, clocks, play, seats, tables
from app.services.accounts import seating
from app.services.notices import contacts, endpoints
from app.services.notices.contacts import Contact
from app.services.notices.sending import CLAIM_LASTS, send_due
from app.services.notices.wording import defused
from app.services.table import now
from tests.support import inboxes
from tests.support.club import enrol
from tests.support.club_life import pass_time

pytestmark = pytest.mark.anyio


@pytest.fixture
def channel():
    with inboxes.channel() as opened:
        yield opened


def say(_language, words):
    return ENGLISH.say(words)


async def later(hall, minutes):
    await pass_time(hall, minutes)
    while await send_due(hall, say):
        pass


async def subscriber(hall, url, name="Ana", email=None):
    """A member who wants a notice after the usual 15 minutes."""
    member, _secret = await enrol(hall, name, "admin")
    endpoint = await endpoints.add(hall, member, "The club's", url, 15, "https://club.example")
    await contacts.choose(hall, member, Contact(endpoint, email), "en")
    return member


@pytest.fixture
def awaiting(hall, seat_party):
    async def seat(member, hall=hall):
        party = await seat_party(hall=hall)
        await seating.claim(hall, member, party.seats[0])
        return party

    return seat


async def test_one_notice_for_each_wait_also_across_a_restart(open_hall, channel, awaiting, database_url):
    hall = open_hall(database_url=database_url)
    party = await awaiting(await subscriber(hall, channel.url), hall)
    await later(hall, 14)
    assert channel.received == []

    hall.close()
    party.hall = hall = open_hall(database_url=database_url)
    await later(hall, 1)
    assert channel.received == [f"Your move in Dig\nIt is your move, Ana.\nhttps://club.example/t/{party.id}"]

    hall.close()
    party.hall = hall = open_hall(database_url=database_url)
    await party.choose("rest", seat=1)
    await play.undo(hall, party.seats[1], 1)
    await chat.say(hall, party.seats[1], "Hello?")
    await later(hall, 10_000)
    assert len(channel.received) == 1

    await party.choose("rest")
    await later(hall, 15)
    assert len(channel.received) == 2


async def test_of_several_nodes_exactly_one_sends_each_notice(open_hall, channel, awaiting, postgres_url):
    nodes = [open_hall(database_url=postgres_url) for _ in range(3)]
    member = await subscriber(nodes[0], channel.url)
    parties = [await awaiting(member, nodes[number % 3]) for number in range(20)]
    await pass_time(nodes[0], 15)
    await asyncio.gather(*(later(node, 0) for node in nodes))
    assert sorted(text.rpartition("/")[2] for text in channel.received) == sorted(party.id for party in parties)


async def test_a_notice_that_a_dying_node_had_claimed_comes_round_again(hall, channel, awaiting):
    await awaiting(await subscriber(hall, channel.url))
    await pass_time(hall, 15)
    assert len(await hall.database.write(notices.claim, now(), now() + CLAIM_LASTS, 8)) == 1
    await later(hall, 0)
    assert channel.received == []
    await later(hall, CLAIM_LASTS / timedelta(minutes=1))
    assert len(channel.received) == 1


async def test_nobody_hears_of_a_wait_that_has_ended(hall, channel, awaiting):
    member = await subscriber(hall, channel.url)
    answered, handed, abandoned = [await awaiting(member) for _ in range(3)]
    await answered.choose("rest", "tent")
    await seats.hand_to_bot(hall, handed.seats[0], 0)
    await tables.abandon(hall, abandoned.referee)
    await later(hall, 60)
    assert channel.calls == 0


async def test_a_notice_waits_for_as_long_as_the_player_looks_or_the_table_is_paused(hall, channel, awaiting):
    party = await awaiting(await subscriber(hall, channel.url))
    await later(hall, 14)
    await contacts.looking(hall, party.seats[0])
    await later(hall, 14)
    await contacts.looking(hall, party.seats[1])
    await clocks.pause(hall, party.referee)
    await later(hall, 600)
    assert channel.received == []
    await clocks.resume(hall, party.referee)
    await later(hall, 15)
    assert len(channel.received) == 1


async def test_a_dead_endpoint_delays_no_move_and_is_tried_again(hall, channel, awaiting, caplog):
    member = await subscriber(hall, channel.url)
    party = await awaiting(member)
    channel.status = 500
    channel.answering.clear()
    sending = asyncio.create_task(later(hall, 15))
    async with asyncio.timeout(30):
        while not channel.calls:
            await asyncio.sleep(0.01)
    await party.choose("rest", "tent", seat=1)
    assert not sending.done()

    channel.answering.set()
    await sending
    assert [ENGLISH.say(words) for words in await endpoints.warnings(hall)] == [
        "Turn notices are failing to reach 1 place."
    ]
    channel.status = 200
    await later(hall, 1)
    assert (len(channel.received), await endpoints.warnings(hall)) == (1, [])
    assert "HTTP 500" in caplog.text and inboxes.SECRET not in caplog.text


async def test_a_redirect_is_not_followed(hall, channel, awaiting):
    await awaiting(await subscriber(hall, channel.url))
    channel.status = 307
    await later(hall, 15)
    assert channel.calls == 1


async def test_mail_goes_to_the_member_alone_and_holds_no_private_link(hall, awaiting):
    with inboxes.mailbox() as box:
        party = await awaiting(await subscriber(hall, box.url, "Мира", "mira+club@example.org"))
        table = await tables.label(hall, party.referee, "Пятница", private=True)
        await later(hall, 15)
    ((recipients, message),) = box.received
    text = message.get_body(("plain",)).get_content()
    assert (recipients, message["Subject"]) == (["mira+club@example.org"], "Your move in Dig")
    assert "It is your move, Мира, at the table “Пятница”." in text
    assert not any(secret in text for secret in (table.code, *table.links.values()))


async def test_names_ping_nobody_and_a_chat_is_not_told_a_private_tables(hall, channel, awaiting):
    member = await subscriber(hall, channel.url, "@everyone")
    for private in (False, True):
        await tables.label(hall, (await awaiting(member)).referee, "<!channel> <@&1>", private=private)
        await later(hall, 15)
    assert [text.splitlines()[1] for text in channel.received] == [
        "It is your move, everyone, at the table “channel 1”.",
        "It is your move, everyone.",
    ]


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("＠here", "here"),
        ("[win](https://a.example)", "win https a. example"),
        ("/kick **Ben**", "kick Ben"),
        ("@@@", "?"),
        ("Zoë O'Neil-Ray 🐉", "Zoë O'Neil-Ray 🐉"),
    ],
)
def test_a_name_is_sent_as_bare_words(typed, sent):
    assert defused(typed) == sent


async def test_choosing_anew_repeats_no_notice_and_covers_tables_that_already_wait(hall, channel, awaiting):
    member = await subscriber(hall, channel.url)
    contact = await contacts.contact_of(hall, member)
    await contacts.turn_off(hall, member)
    await awaiting(member)
    await later(hall, 60)
    assert channel.received == []
    for _ in range(2):
        await contacts.choose(hall, member, replace(contact, delay=1), "en")
        await later(hall, 1)
        assert len(channel.received) == 1
