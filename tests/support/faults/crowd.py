"""Players at many tables. Each request goes to any node, and each answer is sent twice at once."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import count
from urllib.parse import urlsplit

import httpx

from tests.support.faults.ledger import Answer, Doubt, Ledger

PATIENCE = 120  # seconds, even on a busy machine
RETRY_SECONDS = 0.5
THINKING_SECONDS = 1.5
NOT_SAVED = "nothing was changed"


class Broken(Exception):
    """The server has broken a promise."""


class Crowd:
    def __init__(self, web, urls, games, rng):
        self.web, self.urls, self.games, self.rng = web, urls, games, rng
        self.ledgers = []
        self.tally = Counter()
        self._tasks = []
        self._leaving = False
        self._rushing = asyncio.Event()

    @asynccontextmanager
    async def playing(self, tables):
        """At so many tables at once, and first at any that were left unfinished."""
        unfinished = iter([ledger for ledger in self.ledgers if not ledger.over])
        self._tasks = [asyncio.create_task(self._keep_a_table(at, next(unfinished, None))) for at in range(tables)]
        self._leaving = False
        try:
            await self.until(lambda: len(self.ledgers) >= tables, "The tables were not made.")
            yield
            self._leaving = True  # nobody leaves with an answer in the air
            await self.until(lambda: all(task.done() for task in self._tasks), "An answer never got a reply.")
        finally:
            for task in self._tasks:
                task.cancel()

    def rush(self, seconds):
        """For so long, nobody stops to think. At other times they do, or a server that is starting would starve."""
        self._rushing.set()
        asyncio.get_running_loop().call_later(seconds, self._rushing.clear)

    async def until(self, condition, otherwise):
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while True:
            for task in self._tasks:
                if task.done():
                    task.result()
            if condition():
                return
            if asyncio.get_running_loop().time() > deadline:
                raise Broken(otherwise() if callable(otherwise) else otherwise)
            await asyncio.sleep(0.05)

    async def every_table_plays_on(self):
        """Two versions, since one may have been on its way already."""
        marks = [(ledger, ledger.seen + 2) for ledger in self.ledgers]

        def stuck():
            return [ledger.created["id"] for ledger, mark in marks if not ledger.over and ledger.seen < mark]

        await self.until(lambda: not stuck(), lambda: f"These tables are stuck: {', '.join(stuck())}.")

    async def audit(self):
        for ledger in self.ledgers:
            export = await self._ask("GET", f"{ledger.path}/export", headers=ledger.bearer("referee"))
            journal = [move["entry"] for move in export.json()["moves"]]
            if found := list(ledger.discrepancies(journal)):
                raise Broken(f"Table {ledger.created['id']}: {'; '.join(found)}.")
            self.tally["moves by bots"] += sum(e["act"] == "answer" and e["seat"] == ledger.bot for e in journal)

    async def _keep_a_table(self, place, ledger):
        """A bot has a seat at every other one."""
        for number in count(place):
            if ledger is None or ledger.over:
                ledger = await self._sit_down(self.games[number % len(self.games)], with_bot=place % 2)
            while not (ledger.over or self._leaving):
                await self._take_a_turn(ledger)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._rushing.wait(), THINKING_SECONDS)
            if self._leaving:
                return

    async def _sit_down(self, game, with_bot):
        ledger = Ledger((await self._ask("POST", "/api/v1/tables", json={"game": game, "players": 2})).json())
        if with_bot:
            link = await self._ask("GET", urlsplit(ledger.created["seats"][1]["url"]).path)
            # Each player's own cookies: in the crowd's one jar, newcomers overwrite each other's browser id.
            cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in link.cookies.items())}
            await self._ask("POST", f"{urlsplit(link.headers['location']).path}/seats/1/bot", headers=cookies)
            ledger.bot = 1
        self.ledgers.append(ledger)
        return ledger

    async def _take_a_turn(self, ledger):
        seat, state = 0, await self._look(ledger, 0)
        if not state["prompt"] and ledger.bot is None:
            seat, state = 1, await self._look(ledger, 1)
        if state["prompt"]:
            option = self.rng.choice(state["prompt"]["options"])["id"]
            await self._answer(ledger, state["prompt"]["id"], Answer(seat, option))
        elif not state["over"]:
            await asyncio.sleep(0.05)  # for the bot

    async def _look(self, ledger, seat):
        state = (await self._ask("GET", ledger.path, headers=ledger.bearer(seat))).json()
        if state["version"] < ledger.seen:
            raise Broken(f"{ledger.path} went back from version {ledger.seen} to {state['version']}.")
        ledger.seen, ledger.over = state["version"], state["over"]
        return state

    async def _answer(self, ledger, prompt, answer):
        """Sends it until it is taken, or is stale."""
        request = {"json": {"prompt": prompt, "option": answer.option}, "headers": ledger.bearer(answer.seat)}
        asked_at, in_doubt = ledger.seen, False
        while True:
            pair = (self._send(url, "POST", f"{ledger.path}/moves", **request) for url in (self.urls[0], self.urls[-1]))
            replies = await asyncio.gather(*pair)
            in_doubt |= any(each is None or (each.is_server_error and NOT_SAVED not in each.text) for each in replies)
            taken = [each.json()["version"] for each in replies if each and each.status_code == 200]
            if len(taken) > 1 or (taken and taken[0] <= asked_at):
                raise Broken(f"{ledger.path} took one answer as {taken}, after showing version {asked_at}.")
            if taken:
                ledger.acknowledged[taken[0]], ledger.seen = answer, taken[0]
                self.tally["moves acknowledged"] += 1
                return
            if all(each and each.status_code == 409 for each in replies):
                break
            await asyncio.sleep(RETRY_SECONDS)
        if in_doubt:
            await self._look(ledger, answer.seat)
            ledger.doubts.append(Doubt(answer, range(asked_at + 1, ledger.seen + 1)))
            self.tally["moves whose reply was lost"] += 1

    async def _ask(self, method, path, **request):
        while True:
            reply = await self._send(self.rng.choice(self.urls), method, path, **request)
            if reply and reply.status_code < 400:
                return reply
            await asyncio.sleep(RETRY_SECONDS)

    async def _send(self, url, method, path, **request):
        """None if no reply came."""
        try:
            reply = await self.web.request(method, url + path, timeout=PATIENCE, **request)
        except httpx.TransportError:
            return None
        if reply.status_code == 503:
            self.tally["requests refused with 503"] += 1
        elif reply.is_error and reply.status_code != 409:
            raise Broken(f"{method} {path} gave {reply.status_code}: {reply.text[:300]}")
        return reply
