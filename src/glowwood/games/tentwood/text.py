"""An observation as compact text, for language models."""

from glowwood.games.tentwood.view import Observation


def describe(seen: Observation) -> str:
    legend = ", ".join(f"{char} {name}" for char, name in seen["legend"].items())
    return "\n".join(
        [
            f"Camp {seen['camp']} ({seen['status']}), score {seen['score']}, "
            f"daylight {seen['daylightTicks']} ticks, hints left {seen['hintsLeft']}",
            f"{legend}; cell = row * {seen['cols']} + col",
            *(
                f"{index:2} {' '.join(row)}  needs {clue}"
                for index, (row, clue) in enumerate(zip(seen["board"], seen["rowClues"], strict=True))
            ),
            f"columns need {seen['colClues']}",
        ]
    )
