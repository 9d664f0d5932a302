"""What the reference answers earn on each task, and what replies that take no thought earn."""

import argparse
import json
from collections.abc import Sequence
from statistics import mean

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.constants import ABILITIES
from glowwood.games.glowmarch.terrain import CELLS, WIDTH, position
from glowwood.tasks import TASKS, Row, make_rows, score_answer


def every_cell(row: Row) -> object:
    level = row["metadata"]["level"]
    if row["task"] == "tentwood-solve":
        return [[r + 1, c + 1] for r in range(level["rows"]) for c in range(level["cols"])]
    cells = map(position, range(CELLS))
    return [{"type": "place", "ability": a, "x": x, "y": y} for x, y in cells for a in ABILITIES]


def guess(row: Row, other: Row) -> object:
    """A reply of the right form that looks at the level but does not work it out."""
    level, rng = row["metadata"]["level"], Rng(row["metadata"]["digest"])
    if row["task"] == "tentwood-solve":
        rows, cols = level["rows"], level["cols"]
        tents = []
        for r, c in (divmod(tree, cols) for tree in level["trees"]):
            beside = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            tents.append(
                rng.choice([(y + 1, x + 1) for y, x in beside if 0 <= y < rows and 0 <= x < cols])
            )
        return tents
    if row["task"] == "glowmarch-predict":
        return json.loads(other["answer"]) | {"homed": level["cohort"], "drifted": 0}
    terrain = "".join(level["rows"])
    floor = [cell for cell in range(CELLS - WIDTH) if terrain[cell] == "." != terrain[cell + WIDTH]]
    marks = zip(
        (a for a in ABILITIES if level["charges"][a]),
        map(position, rng.shuffled(floor)),
        strict=False,
    )
    return [{"type": "place", "ability": ability, "x": x, "y": y} for ability, (x, y) in marks]


def cheap_replies(rows: Sequence[Row], index: int) -> dict[str, str]:
    row, other = rows[index], rows[index - 1]
    return {
        "Empty": "",
        "An empty list": "[]",
        "The question echoed": row["question"],
        "Every cell": json.dumps(every_cell(row)),
        "Several answers, the right one among them": f"[{other['answer']}, {row['answer']}]",
        "The right answer and then another row's": f"{row['answer']}\nor\n{other['answer']}",
        "Another row's answer": other["answer"],
        "A guess of the right form": json.dumps(guess(row, other)),
    }


def earnings(rows: Sequence[Row], *, partial: bool) -> dict[str, float]:
    """The mean score of each kind of reply."""
    replies = [
        {"The reference": row["answer"], **cheap_replies(rows, i)} for i, row in enumerate(rows)
    ]
    return {
        kind: mean(
            score_answer(each[kind], row, partial=partial)
            for each, row in zip(replies, rows, strict=True)
        )
        for kind in replies[0]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    count, columns = parser.parse_args().count, []
    for task in TASKS:
        rows = list(make_rows(task, count=count))
        exact, partial = earnings(rows, partial=False), earnings(rows, partial=True)
        columns.append({kind: f"{exact[kind]:.3f} ({partial[kind]:.3f})" for kind in exact})
    print("| Reply |", " | ".join(f"`{task}`" for task in TASKS), "|\n|---|---|---|---|")
    for kind in columns[0]:
        print(f"| {kind} |", " | ".join(column[kind] for column in columns), "|")


if __name__ == "__main__":
    main()
