"""Which actions are legal, and what each does, within one stage."""

from msgspec.structs import replace

from glowwood.core.actions import ACCEPTED, Verdict, refusal
from glowwood.games.glowmarch import marks
from glowwood.games.glowmarch.actions import (
    Advance,
    AnyAction,
    EndRun,
    Place,
    Reclaim,
    Release,
    Retry,
    SetPace,
    Start,
    Tick,
    Undo,
)
from glowwood.games.glowmarch.constants import (
    BEATS,
    MAX_TICK_COUNT,
    MOVE_TICKS,
    UNDO_TICKS,
    Phase,
)
from glowwood.games.glowmarch.scoring import resolve
from glowwood.games.glowmarch.state import State, at_banner
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH, cell_at, in_bounds
from glowwood.games.glowmarch.ticks import play_ticks

MARKING_PHASES: tuple[Phase, ...] = ("waiting", "stageIntro", "playing")
PHASES: dict[type[AnyAction], tuple[Phase, ...]] = {
    Start: ("waiting",),
    Tick: ("playing", *BEATS),
    Place: MARKING_PHASES,
    Reclaim: MARKING_PHASES,
    Release: MARKING_PHASES,
    Undo: MARKING_PHASES,
    SetPace: MARKING_PHASES,
    Advance: ("playing",),
    Retry: ("playing",),
    EndRun: ("waiting", "playing", *BEATS),
}
WAYS_ON = {
    "waiting": "send start to begin",
    "playing": "the stage is already under way",
    "stageClear": "send tick to reach the next cavern",
    "stageIntro": "send tick to let the stage begin",
}
GAME_OVER = refusal("game_over", "the run is over: begin a new one with init")
OFF_GRID = refusal(
    "out_of_bounds", f"that cell is off the grid: x runs 0 to {WIDTH - 1} and y 0 to {HEIGHT - 1}"
)
NOTHING_TO_UNDO = refusal(
    "nothing_to_undo",
    f"no work can be undone: a shelf or puffcap sets after {UNDO_TICKS} ticks, or once a "
    "Chalkback has used it (a sigil comes back with reclaim)",
)
NO_STEADY = refusal("no_steady", "this stage's Steady budget is spent")


def check(state: State, action: AnyAction) -> Verdict:
    if state.phase == "done":
        return GAME_OVER
    if state.phase not in PHASES[type(action)]:
        name = action.__struct_config__.tag
        return refusal("wrong_phase", f"no {name} during {state.phase}: {WAYS_ON[state.phase]}")
    match action:
        case Place() | Reclaim() | Release():
            return _check_cell(state, action)
        case Undo() if not state.works:
            return NOTHING_TO_UNDO
        case SetPace(pace="steady") if not state.steady_ticks:
            return NO_STEADY
        case Advance() if state.homed < state.cavern.need:
            quota = f"{state.homed} of the {state.cavern.need} needed are home"
            return refusal("quota_not_met", f"{quota}: advance opens once the quota is met")
    return ACCEPTED


def _check_cell(state: State, action: Place | Reclaim | Release) -> Verdict:
    x, y = action.x, action.y
    if not in_bounds(x, y):
        return OFF_GRID
    cell = cell_at(x, y)
    match action:
        case Place():
            return marks.check_place(state, action.ability, cell)
        case Reclaim() if cell not in dict(state.sigils):
            return refusal("no_sigil", f"no sigil lies at ({x}, {y}); a work comes back with undo")
        case Release() if not any(c.cell == cell and c.mode == "curled" for c in state.chalkbacks):
            return refusal("not_curled", f"no Chalkback is curled at ({x}, {y})")
    return ACCEPTED


def apply(state: State, action: AnyAction) -> State:
    """Carry out a legal action. A tick during a beat leaves the stage, so `beats` has that."""
    match action:
        case Tick():
            return play_ticks(state, tick_count(action))
        case Place():
            return marks.place(state, action.ability, cell_at(action.x, action.y))
        case Reclaim():
            return marks.reclaim(state, cell_at(action.x, action.y))
        case Release():
            return _release(state, cell_at(action.x, action.y))
        case Undo():
            return marks.undo(state)
        case SetPace():
            return replace(state, pace=action.pace)
        case Start():
            return replace(state, phase="playing")
        case Advance():
            return resolve(state)
        case Retry():
            return _retry(state)
        case EndRun():
            return replace(state, phase="done", beat_ticks=0)


def tick_count(action: Tick) -> int:
    return max(1, min(MAX_TICK_COUNT, action.count))


def _release(state: State, cell: int) -> State:
    chalkbacks = tuple(
        replace(chalkback, mode="walking", ticks_left=MOVE_TICKS["walking"])
        if chalkback.cell == cell and chalkback.mode == "curled"
        else chalkback
        for chalkback in state.chalkbacks
    )
    return replace(state, chalkbacks=chalkbacks)


def _retry(state: State) -> State:
    return at_banner(
        state.cavern,
        "stageIntro",
        seed=state.seed,
        ladder=state.ladder,
        stage=state.stage,
        score=state.score - state.stage_score,
        total_homed=state.total_homed - state.homed,
    )
