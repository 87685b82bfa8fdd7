import asyncio
import gc
import re
from weakref import WeakSet

import pytest
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.services import log, seats, tables
from app.web.table import live
from app.web.table.painter import Painter
from tests.support.server import wait_until


def swapped(update):
    return re.findall(r'hx-swap-oob="outerMorph" id="([^"]+)"', update)


def test_a_move_pushes_only_what_changed(sit):
    ana, watcher = sit(0), sit("watch")
    with watcher.socket() as socket:
        socket.send_json(watcher.cursor())
        assert socket.receive_text() == live.HEARTBEAT
        ana.answer(0, "go:3-3")
        update = socket.receive_text()
    assert swapped(update) == ["walker-0", "seat-panel-0", "prompt", "state"]
    assert update.count("Walker 0 steps to 3-3.") == 2  # in the log, and as a beat


@pytest.mark.parametrize("players", [3])
def test_another_seats_move_does_not_send_my_question_again(sit):
    ana = sit(0)
    with ana.socket() as socket:
        socket.send_json(ana.cursor(seat=0))
        socket.receive_text()
        sit(1).answer(1, "wait")
        assert swapped(socket.receive_text()) == ["seat-panel-1", "waits", "state"]


def test_a_page_that_missed_moves_gets_every_region_and_the_lines_it_missed(sit):
    ana, watcher = sit(0, 1), sit("watch")
    ana.answer(0, "go:3-3")
    cursor = watcher.cursor()
    ana.answer(1, "wait")
    ana.post("/chat", text="Still there?")
    with watcher.socket() as socket:
        socket.send_json(cursor)
        update = socket.receive_text()
    assert {"pieces", "tracks", "dice", "prompt"} <= set(swapped(update))
    assert "Walker 1 waits." in update
    assert "Still there?" in update
    assert "steps to" not in update


def test_a_page_that_is_far_behind_gets_a_fresh_log_and_no_beats(sit):
    ana = sit(0, 1)
    for move in range(log.PAGE + 2):
        ana.answer(move % 2, "go:7-4" if move % 2 else "go:4-4")
    update = ana.get("/changes", version=0).text
    assert '<hx-partial hx-target="#log" hx-swap="innerHTML">' in update
    assert "Show earlier moves" in update
    assert 'class="beat"' not in update


def test_a_poll_is_empty_until_something_changes(sit):
    ana = sit(0)
    cursor = ana.cursor(seat=0)
    assert ana.get("/changes", **cursor).status_code == 204
    sit(1).answer(1, "wait")
    assert "Walker 1 waits." in ana.get("/changes", **cursor).text


def test_shared_regions_are_rendered_once_for_all_viewers(sit, monkeypatch):
    chairs = [sit(0), sit(1), sit("watch")]
    cursors = [chair.cursor(seat) for chair, seat in zip(chairs, (0, 1, None), strict=True)]
    rendered = []
    render = Painter.render
    monkeypatch.setattr(Painter, "render", lambda self, name, **c: rendered.append(name) or render(self, name, **c))
    chairs[0].answer(0, "wait")
    chairs[0].post("/chat", text="Chat changes no version.")
    for chair, cursor in zip(chairs, cursors, strict=True):
        assert "Walker 0 waits." in chair.get("/changes", **cursor).text
    assert (rendered.count("table/shared.html"), rendered.count("table/log-entry.html")) == (1, 1)


def test_a_quiet_table_sends_heartbeats(sit, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0.01)
    ana = sit(0)
    with ana.socket() as socket:
        socket.send_json(ana.cursor(seat=0))
        assert [socket.receive_text() for _beat in range(3)] == [live.HEARTBEAT] * 3


def test_a_viewer_who_stops_reading_is_dropped_and_holds_up_nobody(site, sit, monkeypatch):
    async def stall(socket, text):
        await asyncio.Event().wait()

    monkeypatch.setattr(live, "STALLED_SECONDS", 0.5)
    monkeypatch.setattr(WebSocket, "send_text", stall)
    ana, watcher = sit(0), sit("watch")
    followers = site.hall.feed._subscriptions
    with watcher.socket() as socket:
        socket.send_json(watcher.cursor())
        wait_until(lambda: ana.id in followers)
        assert ana.answer(0, "wait").status_code == 204
        wait_until(lambda: ana.id not in followers)


def test_a_page_whose_link_is_replaced_is_cut_off(site, sit, table):
    ana = sit(0)
    with ana.socket() as socket:
        socket.send_json(ana.cursor(seat=0))
        socket.receive_text()
        site.call(seats.renew_link, site.call(tables.open_link, table["referee"]["token"]), 0)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_text()
    assert closed.value.code == 1008


def test_a_malformed_greeting_closes_the_socket(sit):
    with sit(0).socket() as socket:
        socket.send_text("hello")
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_text()
    assert closed.value.code == 1008


def test_a_closed_page_is_freed_without_waiting_for_the_collector(sit, monkeypatch):
    followers, run = WeakSet(), live.Follower.run
    monkeypatch.setattr(live.Follower, "run", lambda follower: followers.add(follower) or run(follower))
    ana = sit(0)
    gc.disable()
    try:
        with ana.socket() as socket:
            socket.send_json(ana.cursor(seat=0))
            socket.receive_text()
            assert len(followers) == 1
            socket.close()
            for _while_the_server_notices in range(100):
                if followers:
                    ana.get()
        assert len(followers) == 0
    finally:
        gc.enable()
