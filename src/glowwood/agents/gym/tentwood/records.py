"""One game of Tentwood as a record. A pool holds the same records, at their first moment."""

import numpy as np

from glowwood.agents.gym.kernels.records import Record, record_type
from glowwood.agents.gym.pools import LevelFormat
from glowwood.agents.gym.tentwood import arrays
from glowwood.agents.gym.tentwood.arrays import SIDE, SPOTS
from glowwood.games.tentwood import scoring, search
from glowwood.games.tentwood.state import State

GAME = record_type(
    arrays.COUNTERS,
    base_points=np.int64,
    daylight_reward=np.int32,
    # The observation's own two arrays. Play changes them in place.
    grid=(np.uint8, (len(arrays.PLANES), SPOTS)),
    lines=(np.uint8, (len(arrays.LINES), SIDE)),
    answer=(np.uint8, SPOTS),
)


def write_level(game: Record, state: State) -> None:
    (answer,) = search.solutions(state.puzzle)
    for name, array in arrays.encode(state, levels_left=1).items():
        game[name] = array.reshape(game[name].shape)
    game["answer"] = arrays.plane_of(state.puzzle, answer)
    game["base_points"] = scoring.base_points(state.camp)
    game["daylight_reward"] = scoring.daylight_ticks(state.camp)


def misfit(state: State) -> str | None:
    rows, cols = state.puzzle.rows, state.puzzle.cols
    if max(rows, cols) > SIDE:
        return f"it is {rows}x{cols}, and the env's grid is {SIDE}x{SIDE}"
    return None


LAYOUT = LevelFormat("tentwood", GAME, write_level, misfit)
