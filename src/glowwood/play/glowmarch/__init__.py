"""What the Glowmarch page asks of the engine. The page holds no rules of its own."""

from typing import Any

from glowwood.games.glowmarch import constants, marks, scoring, terrain
from glowwood.play.call import Call, NoArguments
from glowwood.play.glowmarch import frames, practice, solution, trails
from glowwood.play.glowmarch.moments import MAX_MOVES, Moment, PracticeMoment


def engine_constants(_: NoArguments) -> dict[str, Any]:
    return {
        "width": terrain.WIDTH,
        "height": terrain.HEIGHT,
        "ticksPerSecond": constants.TICKS_PER_SECOND,
        "maxTickCount": constants.MAX_TICK_COUNT,
        "moveTicks": constants.MOVE_TICKS,
        "digCells": constants.DIG_CELLS,
        "undoTicks": constants.UNDO_TICKS,
        "flowTicks": scoring.FLOW_TICKS,
        "safeFall": constants.SAFE_FALL,
        "crustSteps": constants.CRUST_STEPS,
        "shelfSpan": marks.SHELF_SPAN,
        "maxMoves": MAX_MOVES,
        "chainPerMultiplier": scoring.CHAIN_PER_MULTIPLIER,
        "maxMultiplier": scoring.MAX_MULTIPLIER,
        "points": {
            "arrival": scoring.ARRIVAL_POINTS,
            "clear": scoring.CLEAR_POINTS,
            "stage": scoring.STAGE_POINTS,
            "charge": scoring.CHARGE_POINTS,
            "allHome": scoring.ALL_HOME_POINTS,
            "clockSecond": scoring.CLOCK_SECOND_POINTS,
            "steadySecond": scoring.STEADY_SECOND_POINTS,
        },
    }


CALLS: list[Call[Any]] = [
    Call("glowmarch/constants", NoArguments, engine_constants, "inline"),
    Call("glowmarch/frames", Moment, frames.frames_from, "play", quick=frames.quick_frames_from),
    Call("glowmarch/hopeless", Moment, trails.is_hopeless, "play"),
    Call("glowmarch/practice", practice.Start, practice.begin, "play"),
    Call("glowmarch/proof", solution.Proof, solution.follow_proof, "play"),
    Call("glowmarch/trail", trails.Aim, trails.trace, "play"),
    Call("glowmarch/solution", PracticeMoment, solution.solve, "advice"),
]
