"""Two server processes on one PostgreSQL, with nothing to keep a player on either."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
from websockets.sync.client import connect

from tests.support.api import Client
from tests.support.process import server_process

MOVES = 12


def watch(node, link):
    with httpx.Client(base_url=node.url, follow_redirects=True, timeout=60) as browser:
        page = browser.get(urlsplit(link).path)
    cookies = {"Cookie": page.request.headers["Cookie"]}
    return connect(f"ws://127.0.0.1:{node.port}{page.url.path}/live", additional_headers=cookies, proxy=None)


def logged_until(socket, last_words):
    """What is added to the page's log and chat, until these words come."""
    added = ""
    while last_words not in added:
        added += "".join(re.findall(r'hx-target="#(?:log|said)".*?</hx-partial>', socket.recv(60), re.S))
    return added


def test_racing_answers_land_once_and_each_nodes_viewers_see_them_all(tmp_path, postgres_url):
    with ExitStack() as stack:
        nodes = [stack.enter_context(server_process(tmp_path, DOOMTRACK_DATABASE_URL=postgres_url)) for _node in "ab"]
        sites = [stack.enter_context(httpx.Client(base_url=node.url, timeout=60)) for node in nodes]
        miner = Client(sites[0], "mine", 1)
        viewers = [stack.enter_context(watch(node, miner.created["watch"]["url"])) for node in nodes]
        for viewer in viewers:
            viewer.send(json.dumps({"version": 0}))
            viewer.recv(60)

        def answer(site, prompt):
            return site.post(f"{miner.path}/moves", json={"prompt": prompt, "option": "pace"}, headers=miner.bearer(0))

        racers = stack.enter_context(ThreadPoolExecutor(6))
        for move in range(MOVES):
            miner.site = sites[move % 2]
            replies = racers.map(answer, sites * 3, [miner.state(0)["prompt"]["id"]] * 6)
            assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409, 409]

        page = sites[1].get(urlsplit(miner.created["seats"][0]["url"]).path, follow_redirects=True).url.path
        assert sites[1].post(f"{page}/chat", data={"text": "That will do."}).status_code == 204
        for viewer in viewers:
            totals = re.findall(r"now has (\d+) gold", logged_until(viewer, "That will do."))
            assert sorted(map(int, totals)) == list(range(1, MOVES + 1))
        for miner.site in sites:
            assert (miner.state(0)["version"], miner.state(0)["view"]["gold"]) == (MOVES, [MOVES])
