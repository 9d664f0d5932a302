"""The planner's way to clear a stage, in the page's own time."""

from typing import Any

from glowwood.games.glowmarch import planner, view
from glowwood.play.glowmarch.moments import PracticeMoment

# About a second of searching.
WORK = 700_000


def solve(moment: PracticeMoment) -> dict[str, Any] | None:
    """The moves that clear the stage from this moment, each with the tick to make it on."""
    playhead = moment.playhead()
    state, tick = playhead.state, playhead.tick
    plan = planner.plan(view.observe(state), work=WORK)
    if plan is None:
        return None
    # A plan counts the ticks of the banner, and the page does not.
    now = tick - state.beat_ticks
    moves = []
    for action in plan.actions:
        if action["type"] == "tick":
            now += action["count"]
        elif action["type"] not in ("start", "setPace"):
            moves.append({"tick": max(tick, now), "action": action})
    return {"moves": moves, "stageScore": plan.stage_score}
