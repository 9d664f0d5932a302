"""An observation as compact text, for language models."""

from collections.abc import Iterator, Sequence

from glowwood.games.tentwood.view import Observation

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
    tents = [cell for cell, kind in enumerate("".join(observation["board"])) if kind == "A"]
    return "\n".join(
        [
            HEADER.format_map(observation),
            "Legend: "
            + ", ".join(f"{char} {name}" for char, name in observation["legend"].items()),
            KEY,
            *_grid(observation),
            "Columns, pitched/needed: " + " ".join(f"c{i}={n}" for i, n in enumerate(columns)),
            "Trees: " + " ".join(map(str, observation["trees"])),
            "Tents: " + (" ".join(map(str, tents)) or "none"),
        ]
    )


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
