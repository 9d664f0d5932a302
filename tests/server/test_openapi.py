"""The OpenAPI document against the server that it describes."""

import jsonschema
import pytest
import schemathesis
from hypothesis import settings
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


def test_the_served_document_is_valid_openapi(client):
    schemathesis.openapi.from_dict(client.get("/openapi.json").json()).validate()


@SCHEMA.parametrize()
@settings(max_examples=10)
def test_generated_requests_get_documented_replies(case, server):
    case.call_and_validate(base_url=server, checks=CHECKS)


@pytest.mark.parametrize("view", ["json", "text"])
def test_real_turns_match_the_document(client, game, view):
    path = f"/api/games/{game.slug}/action"
    reply = document()["paths"][path]["post"]["responses"]["200"]["content"]["application/json"]
    validator = jsonschema.Draft202012Validator(document() | reply["schema"])
    for state, action in random_run(game.slug, 1)[::40]:
        body = {"state": game.dump_state(state), "action": action}
        validator.validate(client.post(f"{path}?view={view}", json=body).json())
