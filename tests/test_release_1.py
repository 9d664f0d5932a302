"""All that the manual of release 1 shows: import paths, calls, flags and routes.

Programs rest on these, so nothing here may be removed or changed. The stored formats are pinned
beside their fixtures.
"""

import inspect
from importlib import import_module

import pytest
import typer

import glowwood
from glowwood.cli import app

# Each call's leading parameters, in order. Those after a `*` are only ever passed by name.
CALLS = {
    "glowwood:get_game": "slug",
    "glowwood:Game.init": "self seed * level start_at ladder",
    "glowwood:Game.step": "self state action",
    "glowwood:Game.attempt": "self state action",
    "glowwood:Game.is_valid_action": "self state action",
    "glowwood:Game.legal_actions": "self state",
    "glowwood:Game.observe": "self state",
    "glowwood:Game.describe": "self observation",
    "glowwood:Game.progress": "self state",
    "glowwood:Game.dump_state": "self state",
    "glowwood:Game.load_state": "self data",
    "glowwood:Verdict": "ok reason message",
    "glowwood:Replay": "* version ladder game seed level start_at actions score",
    "glowwood:Replay.load": "data",
    "glowwood:Replay.dump": "self",
    "glowwood:Replay.steps": "self game",
    "glowwood:Replay.last_state": "self game",
    "glowwood:Episode": "game seed levels budget * start_at",
    "glowwood:Episode.play": "self turn",
    **{
        f"glowwood:Episode.{view}": "self"
        for view in ("observe", "briefing", "report", "text", "png", "replay", "result")
    },
    "glowwood:ToolEnv": "game levels budget",
    "glowwood:ToolEnv.reset": "self * seed start_at",
    "glowwood:ToolEnv.play": "self actions",
    "glowwood:ToolEnv.look": "self",
    "glowwood:ToolEnv.get_reward": "self",
    "glowwood.gym:sample_legal": "mask rng",
    "glowwood.games.glowmarch.caverns:generate": "seed stage",
    "glowwood.games.glowmarch.caverns:design": "seed stage",
    "glowwood.games.glowmarch.planner:plan": "observation * work",
    "glowwood.games.glowmarch.bot:reference": "observation",
    "glowwood.games.glowmarch.bot:greedy": "observation",
    "glowwood.games.tentwood.camps:make": "rows cols tier seed",
    "glowwood.games.tentwood.formats:read_level": "level",
    "glowwood.games.tentwood.search:solutions": "puzzle",
    "glowwood.games.tentwood.deductions:walkthrough": "puzzle",
    "glowwood.games.tentwood.deductions:next_step": "puzzle tents grass",
}
FLAGS = {
    "serve": "host port workers data",
    "bot": "seed levels start-at level-file out",
    "verify": "budget",
    "solve": "json explain budget",
    "generate": "rows cols tier camp seed count format",
    "eval": "agent seeds levels budget view timeout out workers scheduler plot no-plot json",
    "compare": "plot json",
    "mcp": "seeds levels budget out",
}
PAGES = [
    "/api/games",
    "/llms.txt",
    "/docs/api",
    "/openapi.json",
    "/healthz",
    "/?seed=7",
    "/replay",
    "/leaderboard",
    *(
        path.format(slug)
        for slug in ("glowmarch", "tentwood")
        for path in (
            "/api/games/{}/init?seed=7&startAt=2&ladder=1&view=text",
            "/docs/api/{}",
            "/play/{}?seed=7",
            "/play/{}?practice&seed=7&level=12",
        )
    ),
]


def has(thing, names):
    return [name for name in names.split() if not hasattr(thing, name)] == []


@pytest.mark.parametrize("path", CALLS)
def test_a_call_takes_the_same_arguments(path):
    module, name = path.split(":")
    target = import_module(module)
    for part in name.split("."):
        target = getattr(target, part)
    in_order, _, by_name = (part.split() for part in CALLS[path].partition("*"))
    signature = inspect.signature(target)
    assert list(signature.parameters)[: len(in_order)] == in_order
    assert set(by_name) <= set(signature.parameters)
    # This raises if a parameter that is new has no default.
    signature.bind(**dict.fromkeys(in_order + by_name))


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_takes_the_same_flags(command):
    options = typer.main.get_command(app).commands[command].params
    flags = {flag for option in options for flag in option.opts + option.secondary_opts}
    assert {f"--{flag}" for flag in FLAGS[command].split()} <= flags


def test_the_inspect_tasks_take_the_same_options(game):
    from inspect_ai.util import registry_create

    options = {
        "levels": 1,
        "budget": 9,
        "view": "both",
        "history": 1,
        "patience": 3,
        "replays": ".",
    }
    task = registry_create("task", f"glowwood/{game.slug}", seeds="0-2", **options)
    assert len(task.dataset) == 3


@pytest.mark.parametrize("path", PAGES)
def test_a_route_answers(client, path):
    assert client.get(path).status_code == 200


def test_the_api_takes_the_same_bodies(client, game):
    api = f"/api/games/{game.slug}"
    first = client.post(f"{api}/init", json={"seed": 7, "startAt": 2, "ladder": 1}).json()
    turn = {"state", "observation", "legalActions", "score", "gameOver"}
    assert turn | {"seed", "ladder", "spec"} <= set(first)
    body = {"state": first["state"], "actions": [{"type": "endRun"}]}
    assert turn | {"ok", "applied"} <= set(client.post(f"{api}/action", json=body).json())
    assert client.post(f"{api}/validate", json=body).json() == {"results": [{"ok": True}]}


def test_what_the_calls_return_has_the_same_fields():
    from glowwood.games.glowmarch import caverns, planner
    from glowwood.games.tentwood import camps, deductions, formats

    assert has(glowwood, "GAMES Episode Game InputError Replay ToolEnv Verdict get_game")
    game = glowwood.get_game("glowmarch")
    assert has(game.spec, "goal scoring rules action_grammar")
    assert has(game.progress(game.init(7)), "level phase score game_over")
    assert has(planner.plan(game.observe(game.init(7))), "actions stage_score")
    design = caverns.design(seed=7, stage=1)
    assert has(design, "obstacles solution")
    assert has(design.cavern, "rows charges")
    assert has(design.solution[0][1], "ability x y")

    assert {"tatham", "puzzlink", "grid", "json"} <= set(formats.WRITERS)
    step = deductions.next_step(camps.make(rows=5, cols=5, tier=1, seed=1), tents=[], grass=[])
    assert has(step, "technique tier because tents grass sentence")

    env = glowwood.ToolEnv("tentwood")
    env.reset(prompt=[], seed=7)
    assert has(env.episode.play({"type": "hint"}), "applied reason message dropped news")
    assert has(env.episode.result(), "seed score par share_of_par levels_cleared outcomes")
    assert has(env.episode.result(), "levels_without_hints actions refused_actions ending error")
    standing = env.episode.observe()["episode"]
    assert {"levelsLeft", "actionsLeft", "applied", "reason", "message"} <= set(standing)


@pytest.mark.parametrize("name", ["glowwood/Glowmarch-v1", "glowwood/Tentwood-v1"])
def test_the_envs_take_the_same_settings_and_have_the_same_methods(name):
    import gymnasium

    import glowwood.gym  # noqa: F401

    settings = {"start_at": 2, "levels": 1, "max_steps": 9, "shaped": True, "pool": [7]}
    env = gymnasium.make(name, render_mode="ansi", **settings).unwrapped
    _, info = env.reset(seed=7, options={"start_at": 1})
    assert {"action_mask", "score", "levels_cleared", "reason"} <= set(info)
    assert has(env, "action_masks observe to_action to_index replay")
    envs = gymnasium.make_vec(name, num_envs=2, **settings)
    envs.reset(seed=0)
    assert (envs.seeds, len(envs.action_masks())) == ([7, 7], 2)
