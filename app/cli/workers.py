"""`serve --workers`: several server processes that share one listening socket and one database."""

import logging
import multiprocessing
import os
import signal
import socket
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory
from typing import TypeAlias

from prometheus_client.multiprocess import mark_process_dead

from app.cli.failure import Failure
from app.cli.logs import start_logging
from app.services import Settings
from app.services.worker import tie_to_parent
from app.web.metrics import SHARED_FOLDER

logger = logging.getLogger(__name__)

Serve: TypeAlias = Callable[[Settings, socket.socket], None]

SECONDS_BETWEEN_LOOKS = 0.5
SECONDS_TO_STOP = 20


def run_workers(count: int, serve: Serve, settings: Settings, listener: socket.socket) -> None:
    """Until Ctrl+C or SIGTERM. A worker that dies is replaced."""

    def started() -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=(serve, settings, listener))
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    with TemporaryDirectory(prefix="doomtrack-metrics-") as counts:
        os.environ[SHARED_FOLDER] = counts
        try:
            while True:
                for ended in [worker for worker in workers if not worker.is_alive()]:
                    logger.error("Worker %s ended with status %s, and is replaced.", ended.pid, ended.exitcode)
                    mark_process_dead(ended.pid)  # type: ignore[no-untyped-call]
                    workers.remove(ended)
                while len(workers) < count:
                    workers.append(started())
                time.sleep(SECONDS_BETWEEN_LOOKS)
        finally:
            listener.close()
            _stop(workers)


def _work(serve: Serve, settings: Settings, listener: socket.socket) -> None:
    tie_to_parent()
    start_logging(settings)
    try:
        serve(settings, listener)
    except Failure as failure:
        logger.error("%s", failure)
        raise SystemExit(1) from None


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + SECONDS_TO_STOP
    for worker in workers:
        worker.join(max(deadline - time.monotonic(), 0))
        worker.kill()
