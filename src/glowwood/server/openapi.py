"""The OpenAPI document, made from the same types that the engines decode."""

from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec

from glowwood.core.actions import Verdict
from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.game import MAX_START, Spec
from glowwood.core.versions import LADDER
from glowwood.games import GAMES, AnyGame
from glowwood.play.turns import MAX_ACTIONS, View
from glowwood.server import guide

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
INTEGER: Schema = {"type": "integer"}
BOOLEAN: Schema = {"type": "boolean"}
OPTIONS: dict[str, Schema] = {
    "seed": INTEGER | {"minimum": -MAX_SAFE_INTEGER, "maximum": MAX_SAFE_INTEGER},
    "startAt": INTEGER | {"minimum": 1, "maximum": MAX_START},
    "ladder": INTEGER | {"enum": [LADDER]},
}
LEVEL: Schema = {"type": ["object", "string"], "description": "See the game's rules."}
ERRORS = {
    "400": "A bad body, option, level or state.",
    "413": "The body is too large.",
    "503": "Busy: send it again after Retry-After seconds.",
}


@cache
def document() -> Schema:
    paths: Schema = {
        "/api/games": {"get": _operation("listGames", "List the games", _index())},
        "/healthz": {"get": _operation("health", "Liveness", _object(ok=BOOLEAN))},
    }
    schemas: Schema = {}
    for game in GAMES.values():
        types = [game.state_type, game.action_types, game.observation_type, Spec, Verdict, View]
        references, components = msgspec.json.schema_components(
            types, ref_template=f"#/components/schemas/{game.name}{{name}}"
        )
        schemas |= {game.name + name: schema for name, schema in components.items()}
        paths |= _game_paths(game, *references)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": guide.SERVICE,
            "version": version("glowwood"),
            "description": f"{guide.DESCRIPTION} {guide.HOW_TO_PLAY}",
        },
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _game_paths(
    game: AnyGame,
    state: Schema,
    action: Schema,
    observation: Schema,
    spec: Schema,
    verdict: Schema,
    view: Schema,
) -> Schema:
    turn: Schema = {
        "state": state,
        "observation": {"anyOf": [observation, TEXT]},
        "legalActions": _array(action),
        "score": INTEGER,
        "gameOver": BOOLEAN,
    }
    first = _object(seed=INTEGER, ladder=INTEGER, spec=spec, **turn)
    played = _object({"reason": TEXT, "message": TEXT}, ok=BOOLEAN, applied=INTEGER, **turn)
    actions = _array(action) | {"maxItems": MAX_ACTIONS}
    batch = _object(state=state, actions=actions)
    move = {"oneOf": [_object(state=state, action=action), batch]}
    root, name, viewed = f"/api/games/{game.slug}", game.name, {"view": view}
    return {
        f"{root}/init": {
            "get": _operation(f"init{name}", "Begin a run", first, query=OPTIONS | viewed),
            "post": _operation(
                f"init{name}WithLevel",
                "Begin a run, on a level of your own if you like",
                first,
                query=viewed,
                body=_object(OPTIONS | {"level": LEVEL}),
            ),
        },
        f"{root}/action": {
            "post": _operation(f"play{name}", "Play actions", played, query=viewed, body=move)
        },
        f"{root}/validate": {
            "post": _operation(
                f"validate{name}", "Judge actions", _object(results=_array(verdict)), body=batch
            )
        },
    }


def _index() -> Schema:
    fields = ("slug", "name", "genre", "description", "goal", "initUrl", "actionUrl", "docsUrl")
    games = _array(_object(None, **dict.fromkeys(fields, TEXT)))
    return _object(
        service=TEXT, description=TEXT, howToPlay=TEXT, docs=TEXT, count=INTEGER, games=games
    )


def _operation(
    name: str, summary: str, answer: Schema, query: Schema | None = None, body: Schema | None = None
) -> Schema:
    error = _json(_object(message=TEXT))
    responses = {"200": {"description": "The answer.", **_json(answer)}}
    responses |= {status: {"description": why, **error} for status, why in ERRORS.items()}
    operation: Schema = {"operationId": name, "summary": summary, "responses": responses}
    if query:
        operation["parameters"] = [
            {"name": key, "in": "query", "schema": schema} for key, schema in query.items()
        ]
    if body:
        operation["requestBody"] = {"required": True, **_json(body)}
    return operation


def _object(optional: Schema | None = None, /, **required: Schema) -> Schema:
    return {"type": "object", "properties": required | (optional or {}), "required": [*required]}


def _array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}
