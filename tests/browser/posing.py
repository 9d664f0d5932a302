"""Glowmarch's page in the middle of a real run, for its screenshot."""

import json

from playwright.sync_api import expect

from glowwood.games.glowmarch.constants import BEAT_TICKS
from glowwood.games.glowmarch.planner import plan
from tests.browser.marching import GAME, Marcher

SEED, STAGE, TICK = 7, 13, 261
# The page plays the last ticks itself, so that there are crumbs and sparks in the air.
LIVE_TICKS = 12


def planned_states(state):
    """Each state of the planner's way through a stage, a tick at a time."""
    for action in plan(GAME.observe(state)).actions:
        for _ in range(action.get("count", 1)):
            state = GAME.step(state, action | {"count": 1})
            yield state


def glowmarch(page):
    """Resume a run that the planner has played up to the chosen tick and stage."""
    state = GAME.init(SEED)
    while state.stage < STAGE:
        *_, state = planned_states(state)
        state = GAME.step(state, {"type": "tick", "count": BEAT_TICKS})
    clock = state.clock_ticks - TICK + LIVE_TICKS
    *_, state = (s for s in planned_states(state) if s.clock_ticks == clock)
    checkpoint = {"tick": 0, "moves": 0, "state": GAME.dump_state(state)}
    saved = {"tick": 0, "moves": [], "checkpoints": [checkpoint]}
    run = {"version": 1, "run": {"practice": False, "heading": {"seed": SEED}, "saved": saved}}
    page.add_init_script(f"localStorage['glowwood.run.glowmarch.{SEED}'] = `{json.dumps(run)}`")

    player = Marcher(page)
    page.goto(f"/play/glowmarch?seed={SEED}")
    player.press("Resume")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.mouse.move(0, 0)
    for now in range(1, LIVE_TICKS + 1):
        player.run_to(now)
