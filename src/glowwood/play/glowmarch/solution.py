"""Ways to clear a stage, from the planner or from a proof, in the page's own time."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec

from glowwood.core.actions import Verdict
from glowwood.core.pack import PACK_SEED
from glowwood.games.glowmarch import planner, view
from glowwood.games.glowmarch.actions import Retry, SetPace, Start, Tick
from glowwood.games.glowmarch.state import State
from glowwood.play.glowmarch.moments import GAME, MAX_MOVES, Move, PracticeMoment

# About a second of searching.
WORK = 700_000


class Solution(msgspec.Struct, frozen=True, rename="camel"):
    moves: list[Move]
    stage_score: int
    all_home: bool


class Proof(msgspec.Struct, frozen=True):
    level: dict[str, Any]
    actions: Annotated[list[Any], msgspec.Meta(max_length=MAX_MOVES)]


def solve(moment: PracticeMoment) -> Solution | None:
    """The planner's moves from this moment, if it finds any that clear the stage."""
    playhead = moment.playhead()
    plan = planner.plan(view.observe(playhead.state), work=WORK)
    return None if plan is None else _play(playhead.state, playhead.tick, plan.actions)


def follow_proof(proof: Proof) -> Solution | None:
    """A proof's moves from the level's first tick, if they do clear it."""
    return _play(GAME.init(PACK_SEED, level=proof.level), 0, proof.actions)


def _play(state: State, tick: int, actions: Iterable[object]) -> Solution | None:
    # The page counts only the ticks that the stage's clock counts.
    last_tick = tick + state.clock_ticks
    moves: list[Move] = []
    for given in actions:
        action = GAME.decode(given)
        state, verdict = GAME.attempt(state, given)
        if isinstance(action, Retry):
            moves.clear()
        elif verdict.ok and not isinstance(action, Verdict | Start | Tick | SetPace):
            moves.append(Move(last_tick - state.clock_ticks, action))
        if state.phase == "stageClear":
            return Solution(moves, state.stage_score, state.homed == state.cavern.cohort)
    return None
