"""An observation as compact text, for language models."""

from collections.abc import Iterable, Iterator, Sequence

from glowwood.core.episode_rules import USUAL, Conditions
from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.view import Observation, cells_of

KEY = (
    "Cell = the number that starts its row + its column. A row ends with tents pitched/needed, "
    "and the two lines under the grid give the same for each column."
)
NO_CLUE = "?"


def describe(observation: Observation, conditions: Conditions = USUAL) -> str:
    counters = {
        "Camp {camp} ({status}), worth {campValue}. Score {score}.": not conditions.one_attempt,
        "Daylight {daylightTicks} ticks.": conditions.charge_time,
        "Hints left {hintsLeft}.": conditions.hints,
        "Conflicts {conflicts}.": not conditions.one_attempt,
    }
    header = " ".join(counter for counter, matters in counters.items() if matters)
    legend = [f"{char} {name}" for char, name in observation["legend"].items()]
    if None in observation["rowClues"] + observation["colClues"]:
        legend.append(f"{NO_CLUE} any number of tents")
    lines = [
        header.format_map(observation),
        "Legend: " + ", ".join(legend),
        KEY,
        *_grid(observation),
        "Trees: " + _cells(observation["trees"]),
        "Tents: " + _cells(cells_of(observation, "A")),
        unpaired(observation),
    ]
    return "\n".join(filter(None, lines))


def unpaired(seen: Observation) -> str | None:
    """A sentence that says so, if the clues are met but trees and tents do not pair."""
    if sum(seen["rowCounts"]) < len(seen["trees"]):
        return None
    # Imported here, since few views get this far and the package is slow to load.
    from glowwood.games.tentwood import deductions

    fault = deductions.unpaired(read_level(seen), cells_of(seen, "A"))
    if fault is None:
        return None
    short = {"trees with too few tents": fault.trees, "tents with too few trees": fault.tents}
    lists = [f"{name} beside them: {_cells(cells)}" for name, cells in short.items() if cells]
    return f"The clues are met, but trees and tents do not pair one to one ({'; '.join(lists)})."


def _cells(cells: Sequence[int]) -> str:
    return " ".join(map(str, cells)) or "none"


def _grid(seen: Observation) -> Iterator[str]:
    cols = seen["cols"]
    width = len(str(max(cols - 1, *seen["colCounts"], *filter(None, seen["colClues"]))))

    def line(label: str, cells: Iterable[object]) -> str:
        return f"{label:>7} " + " ".join(str(cell).rjust(width) for cell in cells)

    yield line("column", range(cols))
    for row, cells in enumerate(seen["board"]):
        tally = f"{seen['rowCounts'][row]}/{_clue(seen['rowClues'][row])}"
        yield f"{line(f'{row * cols}:', cells)} | {tally}"
    yield line("pitched", seen["colCounts"])
    yield line("needed", map(_clue, seen["colClues"]))


def _clue(clue: int | None) -> str:
    return NO_CLUE if clue is None else str(clue)
