"""What a player sees of a state, and the state that a player can rebuild from it."""

from typing import Literal, TypedDict

import msgspec
from msgspec.structs import replace

from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.constants import Mode, Pace, Phase, Sigil
from glowwood.games.glowmarch.scoring import clear_bonus, multiplier
from glowwood.games.glowmarch.state import Chalkback, State, at_banner
from glowwood.games.glowmarch.terrain import HEIGHT, LEGEND, WIDTH, cell_at, to_rows, with_cell


class SeenSigil(TypedDict):
    ability: Sigil
    x: int
    y: int


class SeenChalkback(TypedDict):
    id: int
    x: int
    y: int
    facing: Literal["left", "right"]
    mode: Mode
    ticksLeft: int
    fallen: int
    cellsLeft: int


class Observation(TypedDict):
    phase: Phase
    stage: int
    score: int
    stageScore: int
    need: int
    cohort: int
    spawned: int
    homed: int
    drifted: int
    totalHomed: int
    cadence: int
    clockTicks: int
    steadyTicks: int
    beatTicks: int
    flowTicks: int
    spawnTicks: int
    undoTicks: int | None
    pace: Pace
    chain: int
    multiplier: int
    charges: dict[str, int]
    clearBonus: dict[str, int] | None
    rows: list[str]
    wearRows: list[str]
    sigils: list[SeenSigil]
    chalkbacks: list[SeenChalkback]
    legend: dict[str, str]


def observe(state: State) -> Observation:
    wear_rows = ["0" * WIDTH] * HEIGHT
    for cell, wear in state.wear:
        y, x = divmod(cell, WIDTH)
        wear_rows[y] = with_cell(wear_rows[y], x, str(wear))
    return {
        "phase": state.phase,
        "stage": state.stage,
        "score": state.score,
        "stageScore": state.stage_score,
        "need": state.cavern.need,
        "cohort": state.cavern.cohort,
        "spawned": state.spawned,
        "homed": state.homed,
        "drifted": state.drifted,
        "totalHomed": state.total_homed,
        "cadence": state.cavern.cadence,
        "clockTicks": state.clock_ticks,
        "steadyTicks": state.steady_ticks,
        "beatTicks": state.beat_ticks,
        "flowTicks": state.flow_ticks,
        "spawnTicks": state.spawn_ticks,
        "undoTicks": state.works[-1].ticks_left if state.works else None,
        "pace": state.pace,
        "chain": state.chain,
        "multiplier": multiplier(state.chain),
        "charges": msgspec.structs.asdict(state.charges),
        "clearBonus": clear_bonus(state) if state.phase == "stageClear" else None,
        "rows": to_rows(state.terrain),
        "wearRows": wear_rows,
        "sigils": [
            {"ability": sigil, "x": cell % WIDTH, "y": cell // WIDTH}
            for cell, sigil in state.sigils
        ],
        "chalkbacks": [
            {
                "id": c.id,
                "x": c.cell % WIDTH,
                "y": c.cell // WIDTH,
                "facing": "right" if c.facing == 1 else "left",
                "mode": c.mode,
                "ticksLeft": c.ticks_left,
                "fallen": c.fallen,
                "cellsLeft": c.cells_left,
            }
            for c in state.chalkbacks
        ],
        "legend": dict(LEGEND),
    }


def state_from_observation(seen: Observation) -> State:
    """A state in which the rest of this stage plays as the observed one does.

    It knows neither the seed nor the cavern's first shape, so `undo`, `retry` and later stages
    are beyond it.
    """
    cavern = Cavern(
        rows=tuple(seen["rows"]),
        cohort=seen["cohort"],
        need=seen["need"],
        cadence=seen["cadence"],
        clock_ticks=seen["clockTicks"],
        steady_ticks=seen["steadyTicks"],
        charges=Charges(**seen["charges"]),
    )
    return replace(
        at_banner(cavern, seen["phase"], stage=seen["stage"], score=seen["score"]),
        stage_score=seen["stageScore"],
        total_homed=seen["totalHomed"],
        wear=tuple((i, int(n)) for i, n in enumerate("".join(seen["wearRows"])) if n != "0"),
        sigils=tuple((cell_at(s["x"], s["y"]), s["ability"]) for s in seen["sigils"]),
        chalkbacks=tuple(map(_chalkback_from, seen["chalkbacks"])),
        spawned=seen["spawned"],
        homed=seen["homed"],
        drifted=seen["drifted"],
        spawn_ticks=seen["spawnTicks"],
        beat_ticks=seen["beatTicks"],
        flow_ticks=seen["flowTicks"],
        chain=seen["chain"],
        pace=seen["pace"],
    )


def _chalkback_from(seen: SeenChalkback) -> Chalkback:
    return Chalkback(
        id=seen["id"],
        cell=cell_at(seen["x"], seen["y"]),
        facing=1 if seen["facing"] == "right" else -1,
        mode=seen["mode"],
        ticks_left=seen["ticksLeft"],
        fallen=seen["fallen"],
        cells_left=seen["cellsLeft"],
    )
