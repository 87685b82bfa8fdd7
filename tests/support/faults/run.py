"""One run on one database."""

import asyncio
import os
import subprocess
from contextlib import ExitStack
from random import Random

import httpx

from app.games import definitions
from tests.support.faults.crowd import Broken, Crowd
from tests.support.faults.mishaps import COMMAND, Node, fail_writes, kill_a_server, restart_postgresql
from tests.support.process import ROOT

KILLS_FOR_EACH_OUTAGE = 10
RUSH_SECONDS = 1.5


async def fault_run(folder, postgres, *, kills, tables, report=lambda _line: None):
    """Its tally, or Broken. With a PostgreSQL, which it will crash, there are two nodes."""
    rng, url = Random(), postgres and postgres.new_database()
    outages = [fail_writes, restart_postgresql] if postgres else [fail_writes]
    mishaps = [kill_a_server] * kills + outages * max(1, kills // KILLS_FOR_EACH_OUTAGE)
    rng.shuffle(mishaps)
    nodes = [Node(folder, url) for _node in range(2 if postgres else 1)]
    with ExitStack() as running:
        for node in nodes:
            running.callback(node.kill)
        await asyncio.gather(*(node.start() for node in nodes))
        async with httpx.AsyncClient(trust_env=False) as web:
            crowd = Crowd(web, [node.url for node in nodes], list(definitions()), rng)
            try:
                await _suffer(crowd, tables, mishaps, nodes, postgres, report)
            except Broken as broken:
                broken.add_note("".join(["The servers last said:\n", *(line for node in nodes for line in node.log)]))
                raise
    _check(nodes[0])
    return crowd.tally


async def _suffer(crowd, tables, mishaps, nodes, postgres, report):
    async with crowd.playing(tables):
        await crowd.every_table_plays_on()
        for number, mishap in enumerate(mishaps, 1):
            crowd.rush(RUSH_SECONDS)
            await asyncio.sleep(crowd.rng.uniform(0.2, 0.8) * RUSH_SECONDS)
            await mishap(crowd, nodes, postgres)
            await crowd.every_table_plays_on()
            name = mishap.__name__.replace("_", " ")
            crowd.tally[name] += 1
            report(f"{number}/{len(mishaps)} {name}: all play on, {crowd.tally['moves acknowledged']:,} moves so far")
    await crowd.audit()
    crowd.tally["tables"] = len(crowd.ledgers)


def _check(node):
    command = [*COMMAND, "check", f"--data-dir={node.folder}"]
    checked = subprocess.run(command, cwd=ROOT, env=os.environ | node.environment, capture_output=True, text=True)
    if checked.returncode:
        raise Broken(checked.stdout + checked.stderr)
