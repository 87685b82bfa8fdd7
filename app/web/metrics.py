"""Prometheus metrics. Every label comes from a fixed set, and none names a table or a person."""

import hmac
import os
from collections.abc import Iterator
from functools import cache
from http import HTTPMethod

from fastapi import APIRouter, Request, Response
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, ProcessCollector, exposition
from prometheus_client import disable_created_metrics as omit_creation_times
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from sqlalchemy.exc import SQLAlchemyError

from app.kernel import _
from app.services import NotAllowed
from app.services.vitals import Vitals, read_vitals
from app.web.addresses import hall_of
from app.web.clients import is_this_computer
from app.web.permissions import permission
from app.web.rendering.release import current_release

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # set for workers, which then add up their counts in files there
SECONDS = (0.005, 0.02, 0.05, 0.1, 0.25, 1, 5)


class Meters:
    def __init__(self) -> None:
        omit_creation_times()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        if SHARED_FOLDER in os.environ:
            MultiProcessCollector(self.registry)  # type: ignore[no-untyped-call]
            own = None
        else:
            ProcessCollector(registry=self.registry)
            own = self.registry
        requests = Counter("doomtrack_requests", "Requests answered.", ["method", "route", "status"], registry=own)
        seconds = Histogram("doomtrack_request_seconds", "Time to answer.", ["route"], buckets=SECONDS, registry=own)
        self.streams = Gauge("doomtrack_streams", "Open WebSockets.", registry=own, multiprocess_mode="livesum")
        self._requests, self._seconds = cache(requests.labels), cache(seconds.labels)

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests(method if method in HTTPMethod.__members__ else "other", route, status).inc()
        self._seconds(route).observe(seconds)


class Readings(Collector):
    """These are the same on every node."""

    def __init__(self, vitals: Vitals | None) -> None:
        self._vitals = vitals

    def collect(self) -> Iterator[Metric]:
        release = GaugeMetricFamily("doomtrack_release_info", "The release that is running.", labels=["release"])
        release.add_metric([current_release()], 1)
        yield release
        yield GaugeMetricFamily("doomtrack_database_up", "Whether the database answers.", self._vitals is not None)
        if self._vitals is None:
            return
        tables = GaugeMetricFamily("doomtrack_tables", "Tables stored.", labels=["game", "status"])
        for labels, count in self._vitals.tables.items():
            tables.add_metric(labels, count)
        moves = CounterMetricFamily("doomtrack_moves", "Moves stored, by people and bots.", labels=["game"])
        for game, count in self._vitals.moves.items():
            moves.add_metric([game], count)
        yield from (tables, moves)
        yield GaugeMetricFamily("doomtrack_bot_delay_seconds", "How overdue a bot or clock is.", self._vitals.bot_delay)


async def _monitor(request: Request) -> None:
    token = hall_of(request).settings.metrics_token
    if token is None:
        allowed = is_this_computer(request)
    else:
        shown = request.headers.get("authorization", "")
        allowed = hmac.compare_digest(shown.encode(), f"Bearer {token.get_secret_value()}".encode())
    if not allowed:
        raise NotAllowed(_("Only the host's monitoring can read this."))


router = APIRouter(dependencies=[permission("monitor", _monitor)], include_in_schema=False)


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    try:
        vitals = await read_vitals(hall_of(request))
    except SQLAlchemyError:
        vitals = None
    text = b"".join(map(exposition.generate_latest, (request.app.state.meters.registry, Readings(vitals))))
    return Response(text, media_type=exposition.CONTENT_TYPE_PLAIN_0_0_4)
