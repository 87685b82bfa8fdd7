"""The app under uvicorn."""

from collections.abc import Callable

import uvicorn

from app.services import Hall
from app.web.clients import trusted_networks
from app.web.factory import create_app
from app.web.uploads import LARGEST_BODY

SECONDS_TO_STOP = 5
SECONDS_KEPT_ALIVE = 130  # longer than a player thinks, and than a proxy keeps its own side


def server_for(hall: Hall, network_urls: Callable[[], list[str]] = list) -> uvicorn.Server:
    """When it stops, it closes WebSockets with 1012, after which pages reconnect."""
    config = uvicorn.Config(
        create_app(hall, network_urls),
        access_log=False,  # a link's path holds its token
        log_config=None,
        forwarded_allow_ips=trusted_networks(hall.settings.trusted_proxies),
        server_header=False,
        ws_max_size=LARGEST_BODY,
        timeout_keep_alive=SECONDS_KEPT_ALIVE,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    return uvicorn.Server(config)
