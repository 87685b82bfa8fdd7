"""Bots think, and files are read, in processes of their own: even a thread would slow every move on the server."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from functools import lru_cache
from typing import Any, Literal, TypeVar

from app.kernel import Advice, AnyDefinition, Pack, load
from app.kernel.definition import PACKS_KEPT
from app.kernel.recent import Recent

T = TypeVar("T")
Job = Literal["bots", "files"]


class Worker:
    """Bots have one process and files another, so that no upload holds up a bot's move.

    Each starts with its first question, and again if it dies.
    """

    def __init__(self) -> None:
        self._pools: dict[Job, Executor] = {}
        self._pickled_packs: Recent[bytes] = Recent(PACKS_KEPT)

    def new_pool(self) -> Executor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=tie_to_parent)

    async def advise(self, definition: AnyDefinition, pack: Pack, saved: bytes, seat: int) -> Advice | None:
        pickled = self._pickled_packs.get(pack.digest, lambda: pickle.dumps(pack))
        return await self._try_twice("bots", _advise, type(definition), pickled, saved, seat)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work` is a module's own function, and all that goes in and out must pickle."""
        return await self._try_twice("files", work, *arguments)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)

    async def _try_twice(self, job: Job, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await self._ask(job, work, *arguments)
        except BrokenExecutor:
            return await self._ask(job, work, *arguments)

    async def _ask(self, job: Job, work: Callable[..., T], *arguments: Any) -> T:
        pool = self._pools[job] = self._pools.get(job) or self.new_pool()
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pools.get(job) is pool:
                del self._pools[job]
            raise


def tie_to_parent() -> None:
    """Run in a child process: it leaves Ctrl+C to its parent, and ends when that does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _advise(game: type[AnyDefinition], pickled_pack: bytes, saved: bytes, seat: int) -> Advice | None:
    definition, pack = _unpacked(game, pickled_pack)
    return load(definition, saved, pack).advice(seat)


@lru_cache(PACKS_KEPT)
def _unpacked(game: type[AnyDefinition], pickled_pack: bytes) -> tuple[AnyDefinition, Pack]:
    return game(), pickle.loads(pickled_pack)
