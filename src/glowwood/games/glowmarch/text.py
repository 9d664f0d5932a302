"""An observation as compact text, for language models."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from glowwood.core.episode_rules import USUAL, Conditions
from glowwood.games.glowmarch.terrain import WIDTH
from glowwood.games.glowmarch.view import Observation, SeenChalkback

# A space between cells makes each a token of its own, so that a model can count along a row.
RULER = (
    "x  " + " ".join(str(x // 10) for x in range(WIDTH)),
    "   " + " ".join(str(x % 10) for x in range(WIDTH)),
)
HEADER = (
    "Clock: {clockTicks} ticks left.\n"
    "Quota: {need} home of a cohort of {cohort}. So far {spawned} spawned, {homed} home, "
    "{drifted} drifted. Cadence: {cadence} ticks."
)
PHASE_NOTES = {
    "waiting": "Nothing moves until you send start.",
    "stageIntro": "Place marks now: {beatTicks} ticks of banner come before the stage's tick 1.",
    "stageClear": "The next cavern appears after {beatTicks} ticks.",
    "done": "The run is over.",
}


def describe(observation: Observation, conditions: Conditions = USUAL) -> str:
    scored = not conditions.one_attempt
    opening = "Stage {stage} ({phase}). Score {score}." if scored else "Phase: {phase}."
    return "\n".join(
        [
            f"{opening} {HEADER}".format_map(observation),
            *_notes(observation, scored=scored),
            "Charges: " + ", ".join(f"{name} {n}" for name, n in observation["charges"].items()),
            cavern(observation),
            *_chalkbacks(observation),
        ]
    )


def cavern(seen: Observation) -> str:
    """The legend, the grid, and by their coordinates the Spouts, Havens, wear and sigils."""
    terrain = "".join(seen["rows"])
    return "\n".join(
        [
            "Legend: "
            + ", ".join(f"{c} {name}" for c, name in seen["legend"].items() if c in terrain),
            "Cells are (x,y). Read x down the two top lines; y starts each row.",
            *RULER,
            *(f"{y:2} {' '.join(row)}" for y, row in enumerate(seen["rows"])),
            *_places(seen),
        ]
    )


def quota_out_of_reach(seen: Observation) -> str | None:
    """A sentence that says so, if too many have drifted."""
    most = seen["cohort"] - seen["drifted"]
    if most >= seen["need"]:
        return None
    return f"The quota is out of reach: at most {most} of the {seen['need']} needed can get home."


def _notes(seen: Observation, *, scored: bool) -> Iterator[str]:
    if seen["phase"] != "playing":
        yield PHASE_NOTES[seen["phase"]].format_map(seen)
        return
    if lost := quota_out_of_reach(seen):
        yield lost
    elif seen["homed"] >= seen["need"]:
        yield "The quota is met: advance would clear the stage now."
    if seen["spawnTicks"]:
        yield f"Next spawn in {seen['spawnTicks']} ticks."
    if scored and seen["flowTicks"]:
        yield "Chain {chain}, x{multiplier}, lapses in {flowTicks} ticks.".format_map(seen)
    if seen["pace"] == "steady":
        yield f"Steady is on, with {seen['steadyTicks']} ticks left."
    if seen["undoTicks"] is not None:
        yield f"The newest work can be undone for {seen['undoTicks']} ticks."


def _places(seen: Observation) -> Iterator[str]:
    places: defaultdict[str, list[str]] = defaultdict(list)
    for y, row in enumerate(seen["rows"]):
        for x, kind in enumerate(row):
            if kind in "<>H":
                places[seen["legend"][kind]].append(f"({x},{y})")
    for y, row in enumerate(seen["wearRows"]):
        for x, wear in enumerate(row):
            if wear != "0":
                places[f"Crust with wear {wear}"].append(f"({x},{y})")
    for sigil in seen["sigils"]:
        places[f"Sigil of {sigil['ability']}"].append(f"({sigil['x']},{sigil['y']})")
    return (f"{name}: {', '.join(cells)}" for name, cells in places.items())


def _chalkbacks(seen: Observation) -> Iterator[str]:
    if seen["chalkbacks"]:
        yield "Chalkbacks, oldest first, with the ticks until each completes its move:"
    for line, alike in groupby(map(_chalkback, seen["chalkbacks"])):
        count = len(list(alike))
        yield line if count == 1 else f"{count} at {line}"


def _chalkback(body: SeenChalkback) -> str:
    mode, facing = body["mode"], body["facing"]
    doing = f"{mode} {facing}" if mode in ("walking", "gnawing") else f"{mode}, facing {facing}"
    if mode == "falling":
        doing += f", {body['fallen']} fallen"
    elif body["cellsLeft"]:
        doing += f", up to {body['cellsLeft']} more cells"
    return f"({body['x']},{body['y']}) {doing}, in {body['ticksLeft']}"
