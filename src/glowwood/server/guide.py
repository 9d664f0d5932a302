"""The API's own manual, in Markdown. The server's pages and the files under docs/ share it."""

from glowwood.core.data import MAX_NESTING
from glowwood.core.game import MAX_START
from glowwood.core.versions import LADDER
from glowwood.games import GAMES, AnyGame
from glowwood.play.turns import MAX_ACTIONS
from glowwood.server.http import MAX_BODY_BYTES

SERVICE = "Glowwood"
DESCRIPTION = "Endless, deterministic puzzle games behind a stateless JSON API."
HOW_TO_PLAY = (
    "GET a game's initUrl, with ?seed=7 if you want a certain run, and read `spec` and "
    "`observation`. POST {state, action} to its actionUrl, always with the `state` of the latest "
    "reply, until `gameOver` is true. A refused action is free, and its `message` says why."
)


def entry_page(base: str) -> str:
    games = "\n".join(
        f"- [{game.name}]({base}/docs/api/{game.slug}): {game.description} "
        f"Begin at {base}/api/games/{game.slug}/init?seed=7&view=text"
        for game in GAMES.values()
    )
    return f"""\
# {SERVICE}

> {DESCRIPTION}

{HOW_TO_PLAY}

`spec` holds the whole of a game's rules, with the legend, the observation's fields and every
refusal. Add `?view=text` to each call for a compact board with coordinates. Send `actions`, a
list, in place of `action` to play several at once. No time passes until you send a `tick`. Where a
game pauses between levels, a long tick runs on through the pause into a level that you have not
seen, so tick only as far as you mean to.

## Games

{games}

## Reference

- [API overview]({base}/docs/api): routes, replies, errors and limits
- [OpenAPI]({base}/openapi.json)
"""


def overview(base: str, rule_link: str) -> str:
    """`rule_link` is the address of a game's rules, with `{slug}` in it."""
    games = ", ".join(
        f"[`{game.slug}`]({rule_link.format(slug=game.slug)})" for game in GAMES.values()
    )
    return f"""\
# The API

The server keeps nothing between calls. Each reply carries the whole run as `state`, and you send
it back with your next action. The games are {games}.

```sh
API={base}/api/games/tentwood
curl -s "$API/init?seed=7" > turn.json
jq '{{state, action: {{type: "hint"}}}}' turn.json | curl -s -d @- "$API/action"
```

## Routes

| Route | Takes | Gives |
|---|---|---|
| `GET /api/games` | | The games, with their URLs |
| `GET /api/games/{{slug}}/init` | `?seed`, `startAt`, `ladder`, `view` | `seed`, `ladder`, `spec` and a turn |
| `POST /api/games/{{slug}}/init` | `{{seed?, level?, startAt?, ladder?}}` | The same |
| `POST /api/games/{{slug}}/action` | `{{state, action}}` or `{{state, actions}}`; `?view` | `ok`, `applied` and a turn |
| `POST /api/games/{{slug}}/validate` | `{{state, actions}}` | `results`: `{{ok, reason?, message?}}` for each, all against that one state |
| `GET /llms.txt`, `/docs/api`, `/docs/api/{{slug}}` | | These pages: Markdown, or HTML for a browser |
| `GET /openapi.json`, `/healthz` | | OpenAPI 3.1; liveness |

A body is read as JSON whatever its content type. Every route here is open to any origin, and each
`GET` also answers `HEAD`.
Routes under `/ui/` belong to the browser pages, and may change in any release.

## A turn

| Field | Meaning |
|---|---|
| `state` | The run. Treat it as opaque, and send it back whole. Key order does not matter |
| `observation` | All that a player may know: no seed and no solution |
| `legalActions` | Actions that would be accepted; each game's rules say which it leaves out |
| `score`, `gameOver` | The score so far, and whether the run has ended |

With `?view=text`, `observation` is a compact text for language models, and `legalActions` has no
placements. `spec` is `{{goal, scoring, rules, actionGrammar}}`: three Markdown texts and a JSON Schema.

A refused action, even a malformed one, is still HTTP 200: `ok` is `false`, `reason` is a fixed word,
`message` explains, and the state is unchanged.

`actions` are played in order, up to a refusal, or a change of level or phase other than the clock
starting (that is, to `playing`). `applied` counts those played, and the turn is the one after the last of them.

## Starting a run

| Option | Meaning |
|---|---|
| `seed` | An integer within ±(2^53 - 1). The same seed and actions give the same run everywhere. The server draws one if you give none |
| `startAt` | The level to begin on, from 1 to {MAX_START:,} |
| `level` | A level of your own, as the game's rules describe it. It is level 1, so it excludes `startAt`. An untouched observation is a level |
| `ladder` | The version of the level generator, now {LADDER}. Within one, a seed's levels never change |

You can forge or rewind a state, so a score counts only when its replay is played again.

## Errors

Each is JSON with a `message` that names the cause.

| Status | Cause |
|---|---|
| 400 | A bad body, option or level; a damaged or impossible state; JSON nested over {MAX_NESTING} deep; over {MAX_ACTIONS:,} actions in a call, or actions that would take over about half a second to play |
| 404, 405 | No such game, route or method |
| 413 | A body over {MAX_BODY_BYTES // 1024} KiB |
| 503 | Too much slow work is waiting, the server is stopping, or a worker process was killed. Send the call again after `Retry-After` seconds |
"""


def rules_page(game: AnyGame) -> str:
    spec = game.spec
    return f"""\
# {game.name}

{spec.goal}

## Scoring

{spec.scoring}

## Rules

{spec.rules}
"""


def rules_and_calls(game: AnyGame, base: str) -> str:
    api = f"{base}/api/games/{game.slug}"
    return f"""\
{rules_page(game)}
## Playing over HTTP

Begin with `GET {api}/init?seed=7`. Then `POST {api}/action` with `{{"state": ..., "action": ...}}`,
always with the `state` of the latest reply, until `gameOver` is true. The
[API overview]({base}/docs/api) has the rest.
"""
