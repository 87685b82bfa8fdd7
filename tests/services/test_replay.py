import pytest

from app.kernel import ENGLISH
from app.services import NotFound, referee, replay

pytestmark = pytest.mark.anyio


def said(entries):
    return [ENGLISH.say(told.event.words()) for entry in entries for told in entry.told]


async def test_a_moment_is_what_its_seat_saw_then(hall, seat_party):
    party = await seat_party()
    (card,) = (await party.choose("search")).match.view(0).hand
    table = await party.choose("rest", seat=1)
    own, other = [await replay.moment(hall, table, seat, 1) for seat in (0, 1)]
    assert (own.match.view(0).gold, said(own.log), said(other.log)) == ([0, 0], [f"You find {card}."], [])
    for version in (-1, 3):
        with pytest.raises(NotFound):
            await replay.moment(hall, table, 0, version)


async def test_an_abandoned_line_replays_as_it_was_played(hall, seat_party):
    party = await seat_party()
    await party.choose("rest")
    table = await referee.rewind(hall, party.referee, 0)
    then, now = [await replay.moment(hall, table, None, version) for version in (1, 2)]
    assert (then.abandoned, then.match.view(None).gold, then.log[1].undone) == (True, [2, 0], False)
    assert (now.abandoned, now.log[1].undone) == (False, True)


async def test_a_player_who_comes_back_is_told_what_happened_since_their_last_answer(hall, seat_party):
    party = await seat_party()
    await party.choose("rest")
    table = await party.choose("rest", "inn", seat=1)
    assert said(await replay.missed(hall, table, 0)) == ["Digger 1 now has 2 gold.", "Digger 1 now has 1 gold."]
    assert said(await replay.missed(hall, table, 0, seen=2)) == ["Digger 1 now has 1 gold."]


async def test_the_chart_follows_the_standing_line(hall, seat_party):
    party = await seat_party("mine")
    await party.choose("pace", "strike", "pace", "pace", "strike")
    await referee.rewind(hall, party.referee, 2)
    points = await replay.chart(hall, await party.choose("pace"))
    assert [(point.version, point.tracks[0].value) for point in points] == [(0, 0), (2, 1), (7, 2)]
