"""The state of a Glowmarch run."""

from typing import Literal

import msgspec

from glowwood.core.game import GameState
from glowwood.core.versions import LADDER, VERSION
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.constants import BEAT_TICKS, Facing, Mode, Pace, Phase, Sigil


# The small records are JSON arrays, since every caller has to echo the state.
class Chalkback(msgspec.Struct, frozen=True, array_like=True, gc=False):
    id: int
    cell: int
    facing: Facing
    mode: Mode
    ticks_left: int
    fallen: int = 0
    cells_left: int = 0


class Work(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A shelf or puffcap that can still be undone, with the terrain that it `covered`."""

    ability: Literal["shelf", "puffcap"]
    cells: tuple[int, ...]
    covered: str
    ticks_left: int


class State(GameState, frozen=True, kw_only=True, tag="glowmarch"):
    phase: Phase
    stage: int
    stage_score: int
    total_homed: int
    # The cavern as it was at the banner: `retry` goes back to it.
    cavern: Cavern
    terrain: str
    # Both are pairs of a cell and what is on it, in order of cell.
    wear: tuple[tuple[int, int], ...]
    sigils: tuple[tuple[int, Sigil], ...]
    works: tuple[Work, ...]
    chalkbacks: tuple[Chalkback, ...]
    charges: Charges
    spawned: int
    homed: int
    drifted: int
    spawn_ticks: int
    clock_ticks: int
    steady_ticks: int
    beat_ticks: int
    flow_ticks: int
    chain: int
    pace: Pace


def at_banner(
    cavern: Cavern,
    phase: Phase = "waiting",
    *,
    seed: int = 0,
    ladder: int = LADDER,
    stage: int = 1,
    score: int = 0,
    total_homed: int = 0,
) -> State:
    """A stage before its first tick. The arguments are all that one stage hands to the next."""
    return State(
        version=VERSION,
        ladder=ladder,
        seed=seed,
        score=score,
        phase=phase,
        stage=stage,
        stage_score=0,
        total_homed=total_homed,
        cavern=cavern,
        terrain="".join(cavern.rows),
        wear=(),
        sigils=(),
        works=(),
        chalkbacks=(),
        charges=cavern.charges,
        spawned=0,
        homed=0,
        drifted=0,
        spawn_ticks=1,
        clock_ticks=cavern.clock_ticks,
        steady_ticks=cavern.steady_ticks,
        beat_ticks=BEAT_TICKS if phase == "stageIntro" else 0,
        flow_ticks=0,
        chain=0,
        pace="normal",
    )
