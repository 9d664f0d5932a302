"""The next two seconds of a run, tick by tick, as they will be if the player does nothing more."""

from typing import Any

from msgspec.structs import replace

from glowwood.games.glowmarch import marks, rules, view
from glowwood.games.glowmarch.actions import Advance, AnyAction, Retry, SetPace, Tick, Undo
from glowwood.games.glowmarch.constants import ABILITIES, ROLES
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import position
from glowwood.play.glowmarch.moments import TOO_LATE, Moment, Playhead
from glowwood.play.glowmarch.trails import is_out_of_moves

WINDOW = 60
# With no more than these, a window takes a few milliseconds.
QUICK_COHORT = 40
QUICK_MOVES = 20

OFFERS: dict[str, AnyAction] = {
    "advance": Advance(),
    "retry": Retry(),
    "undo": Undo(),
    "steady": SetPace("steady"),
}

Frame = dict[str, Any]


def frames_from(moment: Moment) -> dict[str, Any]:
    return _play(Playhead(moment))


def quick_frames_from(moment: Moment) -> dict[str, Any] | None:
    playhead = Playhead(moment)
    return _play(playhead) if _is_quick(playhead) else None


def _play(playhead: Playhead) -> dict[str, Any]:
    """The frames from the moment on, a verdict for each move, and states to start from later.

    The first frame is whole, and each of the others holds only what has changed.
    """
    playhead.seek()
    first = playhead.tick
    frames: list[Frame] = []
    before: Frame = {"bodies": {}}
    while True:
        following = playhead.next_state()
        frame = _frame(playhead.state, playhead.tick, following)
        frames.append(_changes(before, frame))
        before = frame
        if following is None or playhead.tick == first + WINDOW:
            break
        playhead.step(following)
    stops = [playhead.moved, (playhead.tick, playhead.state)]
    return {
        "verdicts": playhead.verdicts + ([] if following else [TOO_LATE] * len(playhead.moves)),
        "checkpoints": [{"tick": stop[0], "state": stop[1]} for stop in stops if stop],
        "first": first,
        "frames": frames,
    }


def _is_quick(playhead: Playhead) -> bool:
    """Whether there is no cavern to make and no crowd to move."""
    state, moves = playhead.state, playhead.moves
    beats = sum(isinstance(move.action, Tick) for move in moves)
    return (
        beats <= (state.phase == "stageIntro")
        and len(moves) <= QUICK_MOVES
        and state.cavern.cohort <= QUICK_COHORT
    )


def _frame(state: State, tick: int, following: State | None) -> Frame:
    frame: Frame = dict(view.observe(replace(state, chalkbacks=())))
    del frame["chalkbacks"], frame["spawnTicks"]
    # The tick on which a move completes, unlike the ticks left, stays the same until it does.
    frame["bodies"] = {
        c.id: (c.cell, c.facing, c.mode, tick + c.ticks_left, c.fallen) for c in state.chalkbacks
    }
    frame["open"] = _open_cells(state)
    frame["floorable"] = f"{marks.floorable_cells(state) if state.charges.shelf else 0:x}"
    frame["offered"] = [name for name, action in OFFERS.items() if rules.check(state, action).ok]
    frame["outOfReach"] = state.cavern.cohort - state.drifted < state.cavern.need
    frame["brink"] = following is None and state.phase == "playing"
    frame["outOfMoves"] = is_out_of_moves(state)
    frame["wasting"] = _wasted_sigil(state, following) if following else None
    return frame


def _wasted_sigil(before: State, after: State) -> dict[str, Any] | None:
    """A sigil that is taken between two ticks and gives no role, as it has nothing to dig."""
    for cell, ability in set(before.sigils).difference(after.sigils):
        if not any(c.cell == cell and c.mode == ROLES[ability] for c in after.chalkbacks):
            x, y = position(cell)
            return {"ability": ability, "x": x, "y": y}
    return None


def _open_cells(state: State) -> dict[str, str]:
    marking = state.phase in rules.MARKING_PHASES
    return {a: f"{marks.open_cells(state, a) if marking else 0:x}" for a in ABILITIES}


def _changes(before: Frame, after: Frame) -> Frame:
    changes = {key: value for key, value in after.items() if before.get(key, ...) != value}
    if "bodies" in changes:
        old, new = before["bodies"], after["bodies"]
        changes["bodies"] = {
            **dict.fromkeys(old.keys() - new.keys()),
            **{number: body for number, body in new.items() if old.get(number) != body},
        }
    return changes
