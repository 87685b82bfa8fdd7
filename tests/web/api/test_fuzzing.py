"""Schemathesis sends the API whatever its own description allows, and much that it does not."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from app.services.accounts import sessions
from tests.support.club import enrol
from tests.support.server import live_server


@pytest.mark.parametrize(
    ("club", "examples"),
    [(False, 12), *(pytest.param(club, 400, marks=pytest.mark.long) for club in (False, True))],
)
def test_no_request_gets_a_5xx(tmp_path, club, examples):
    with live_server(tmp_path) as server:
        table, makers_token = server.create("dig"), "none"
        if club:
            server.hall.settings.club = True
            makers_token = server.call(sessions.new_api_token, server.call(enrol, "Ana")[0])
        schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
        statuses = set()
        for operation in schema.get_all_operations():
            statuses |= fuzz(server, operation.ok(), table, makers_token, examples)
    assert {200, 201, 401, 422} <= statuses  # so it got both past the guards and into them


def fuzz(server, operation, table, makers_token, examples):
    """Made-up ids and tokens all end at the first guard, so most requests are given real ones."""
    at_table, statuses = "{id}" in operation.path, set()
    tokens = [table["seats"][0]["token"], table["referee"]["token"]] if at_table else [makers_token]
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @seed(1)
    @settings(max_examples=examples, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(cases, st.sampled_from([*tokens, None]), st.sampled_from([True, True, False]))
    def send(case, token, real_names):
        if token and at_table:
            case.path_parameters["id"] = table["id"]
        if real_names and isinstance(case.body, dict):
            case.body = case.body | real_fields(server, operation, table, case.body)
        response = case.call(headers={"Authorization": f"Bearer {token}"} if token else None, timeout=60)
        statuses.add(response.status_code)
        case.validate_response(response, checks=[schemathesis.checks.not_a_server_error])

    send()
    return statuses


def real_fields(server, operation, table, body):
    if operation.path.endswith("/tables"):
        return {"game": "dig", "players": 2}
    match = server.table(table["id"]).match
    if operation.path.endswith("/moves") and 0 in match.waiting_for:
        return {"prompt": match.prompt(0).id} | ({"option": "dig"} if "input" in body else {})
    return {}
