"""An observation as compact text, for language models."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from glowwood.games.glowmarch.terrain import WIDTH
from glowwood.games.glowmarch.view import Observation, SeenChalkback

# A space between cells makes each a token of its own, so that a model can count along a row.
RULER = (
    "x  " + " ".join(str(x // 10) for x in range(WIDTH)),
    "   " + " ".join(str(x % 10) for x in range(WIDTH)),
)
NEXT = {
    "waiting": "Nothing moves until you send start.",
    "stageIntro": "The stage begins after {beatTicks} ticks; you can place marks now.",
    "stageClear": "The next cavern appears after {beatTicks} ticks.",
    "playing": "Chain {chain}, x{multiplier}, lapses in {flowTicks} ticks.",
    "done": "The run is over.",
}
HEADER = (
    "Stage {stage} ({phase}). Score {score}. Clock {clockTicks} ticks.\n"
    "Need {need} of {cohort} home: {homed} home, {drifted} drifted, {spawned} spawned "
    "(every {cadence} ticks)."
)


def describe(observation: Observation) -> str:
    cavern = "".join(observation["rows"])
    return "\n".join(
        [
            HEADER.format_map(observation),
            NEXT[observation["phase"]].format_map(observation),
            "Charges: " + ", ".join(f"{name} {n}" for name, n in observation["charges"].items()),
            "Legend: "
            + ", ".join(f"{c} {name}" for c, name in observation["legend"].items() if c in cavern),
            "Cells are (x,y). Read x down the two top lines; y starts each row.",
            *RULER,
            *(f"{y:2} {' '.join(row)}" for y, row in enumerate(observation["rows"])),
            *_lists(observation),
        ]
    )


def _lists(seen: Observation) -> Iterator[str]:
    """All that the grid does not show, and the places that matter most, by coordinates."""
    lists: defaultdict[str, list[str]] = defaultdict(list)
    for y, (row, wear_row) in enumerate(zip(seen["rows"], seen["wearRows"], strict=True)):
        for x, (kind, wear) in enumerate(zip(row, wear_row, strict=True)):
            if kind in "<>H":
                lists[seen["legend"][kind]].append(f"({x},{y})")
            if wear != "0":
                lists[f"Crust with wear {wear}"].append(f"({x},{y})")
    for sigil in seen["sigils"]:
        lists[f"Sigil of {sigil['ability']}"].append(f"({sigil['x']},{sigil['y']})")
    for body in seen["chalkbacks"]:
        lists[f"Chalkbacks {_doing(body)}"].append(f"({body['x']},{body['y']})")
    for name, places in lists.items():
        crowds = Counter(places).items()
        yield f"{name}: " + ", ".join(place if n == 1 else f"{n} at {place}" for place, n in crowds)
    if seen["pace"] == "steady":
        yield f"Steady is on, with {seen['steadyTicks']} ticks left."
    if seen["undoTicks"] is not None:
        yield f"The newest work can be undone for {seen['undoTicks']} ticks."


def _doing(body: SeenChalkback) -> str:
    if body["mode"] == "curled":
        return f"curled for {body['ticksLeft']} more ticks, facing {body['facing']}"
    if body["mode"] in ("falling", "burrowing"):
        return f"{body['mode']}, facing {body['facing']}"
    return f"{body['mode']} {body['facing']}"
