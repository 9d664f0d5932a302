"""The OpenAPI document against the server that it describes."""

import jsonschema
import pytest
import schemathesis
from hypothesis import given, settings, strategies
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from glowwood.server.openapi import document
from tests.playing import random_run

# A well-typed state may still be impossible, and a malformed action is a 200, so the checks that
# tie a request's validity to its status do not apply.
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
SCHEMA = schemathesis.openapi.from_dict(document())
# An operation that takes no input has no invalid requests.
TRIALS = [
    (path, method, mode)
    for path, methods in document()["paths"].items()
    for method, operation in methods.items()
    for mode in GenerationMode
    if mode is GenerationMode.POSITIVE or operation.keys() & {"parameters", "requestBody"}
]


def test_the_served_document_is_valid_openapi(client):
    schemathesis.openapi.from_dict(client.get("/openapi.json").json()).validate()


# `SCHEMA.parametrize` gives every operation the same test ID, and xdist would run only one.
@pytest.mark.parametrize(("path", "method", "mode"), TRIALS)
@settings(max_examples=15)
@given(strategies.data())
def test_generated_requests_get_documented_replies(server, path, method, mode, data):
    case = data.draw(SCHEMA[path][method].as_strategy(generation_mode=mode))
    case.call_and_validate(base_url=server, checks=CHECKS)


@pytest.mark.parametrize("view", ["json", "text"])
def test_real_turns_match_the_document(client, game, view):
    path = f"/api/games/{game.slug}/action"
    reply = document()["paths"][path]["post"]["responses"]["200"]["content"]["application/json"]
    validator = jsonschema.Draft202012Validator(document() | reply["schema"])
    for state, action in random_run(game.slug, 1)[::40]:
        body = {"state": game.dump_state(state), "action": action}
        validator.validate(client.post(f"{path}?view={view}", json=body).json())
