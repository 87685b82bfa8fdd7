import json
import os
import signal

import httpx
import pytest

from tests.support.process import server_process


def test_workers_need_postgresql(complaint, tmp_path):
    assert "needs PostgreSQL" in complaint("serve --workers 2 --port 0 --data-dir", tmp_path)


def next_logged(server, start):
    while not (entry := json.loads(server.stdout.readline()))["message"].startswith(start):
        pass
    return entry


@pytest.mark.long
def test_a_worker_that_dies_is_replaced_and_the_metrics_add_up_all_of_them(tmp_path, postgres_url):
    settings = {"DOOMTRACK_DATABASE_URL": postgres_url, "DOOMTRACK_LOG_LEVEL": "info"}
    with server_process(tmp_path, arguments=["--workers=2"], **settings) as server:
        workers = [next_logged(server, "Serving")["process"] for _worker in range(2)]
        assert httpx.get(f"{server.url}/missing", timeout=60).status_code == 404
        answered = next_logged(server, "GET")["process"]

        os.kill(answered, signal.SIGKILL)

        assert next_logged(server, "Serving")["process"] not in workers
        metrics = httpx.get(f"{server.url}/metrics", timeout=60).text
        assert 'doomtrack_requests_total{method="GET",route="none",status="404"} 1.0' in metrics
        server.terminate()
        assert (server.communicate(timeout=60)[0].count('"Stopped."'), server.returncode) == (2, 0)
