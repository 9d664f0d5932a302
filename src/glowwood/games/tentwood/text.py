"""An observation as compact text, for language models."""

from collections.abc import Iterator, Sequence

from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.view import Observation, cells_of

HEADER = (
    "Camp {camp} ({status}), worth {campValue}. Score {score}. Daylight {daylightTicks} ticks. "
    "Hints left {hintsLeft}. Conflicts {conflicts}."
)
KEY = (
    "Cell = the number that starts its row + its column. "
    "A row ends with tents pitched/tents needed."
)


def describe(observation: Observation) -> str:
    columns = _tallies(observation["colCounts"], observation["colClues"])
    return "\n".join(
        [
            HEADER.format_map(observation),
            "Legend: "
            + ", ".join(f"{char} {name}" for char, name in observation["legend"].items()),
            KEY,
            *_grid(observation),
            "Columns, pitched/needed: " + " ".join(f"c{i}={n}" for i, n in enumerate(columns)),
            "Trees: " + _cells(observation["trees"]),
            "Tents: " + _cells(cells_of(observation, "A")),
            *filter(None, [unpaired(observation)]),
        ]
    )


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
    margin, width = len(str((seen["rows"] - 1) * cols)), len(str(cols - 1))
    yield " " * (margin + 2) + " ".join(f"{col:{width}}" for col in range(cols))
    for row, tally in enumerate(_tallies(seen["rowCounts"], seen["rowClues"])):
        cells = " ".join(kind.rjust(width) for kind in seen["board"][row])
        yield f"{row * cols:{margin}}: {cells} | {tally}"


def _tallies(counts: Sequence[int], clues: Sequence[int | None]) -> list[str]:
    return [
        f"{count}/{'any' if clue is None else clue}"
        for count, clue in zip(counts, clues, strict=True)
    ]
