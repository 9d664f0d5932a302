"""For each grade of a Tentwood pack: its sizes, who clears it, and what "Why?" explains.

    python -m scripts.survey_camps challenge-v1
    python -m scripts.survey_camps challenge-v1 --grades 1-4 --seed 7100

With the pack's `--seed`, each level is also made again, timed, and compared with the stored one.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from statistics import median

from glowwood import PackLevel, get_game, load_pack
from glowwood.core.data import read_range
from glowwood.core.pack import PACK_SEED
from glowwood.games.tentwood import formats, search
from glowwood.games.tentwood.grading.relaxation import slack
from glowwood.play.tentwood.advice import Advice, advise

GAME = get_game("tentwood")
TENT, GRASS = 1, 2


def follow_advice(level: object) -> list[Advice]:
    """Each answer to "Why?" from an empty board, until the camp is solved or it must search."""
    state, answers = GAME.init(PACK_SEED, level=level), []
    while state.camp == 1:
        answers.append(advice := advise(state))
        if advice.kind != "deduction":
            break
        for cells, mark in ((advice.grass, GRASS), (advice.tents, TENT)):
            for cell in cells:
                state, verdict = GAME.attempt(
                    state, {"type": "setMark", "cell": cell, "mark": mark}
                )
                assert verdict, verdict.message
    return answers


def measure(entry: PackLevel, seed: int | None) -> dict[str, float]:
    """A level's figures. Those that are true or false are counted, and the rest get a range."""
    puzzle, started = formats.read_level(entry.level), time.process_time()
    (solution,) = search.solutions(puzzle)
    figures: dict[str, float] = {"milliseconds to solve": 1e3 * (time.process_time() - started)}
    answers, found = follow_advice(entry.level), GAME.grader.assess(entry.level)
    titles = Counter(advice.title for advice in answers)
    figures |= {
        "rows": puzzle.rows,
        "columns": puzzle.cols,
        "trees": len(puzzle.trees),
        "slack": slack(puzzle, solution),
        "panel finds this grade": found.grade == entry.grade,
        **{f"cleared by {member}": clears for member, clears in found.panel.items()},
        "explained to the end": answers[-1].kind == "deduction",
        "tents explained": sum(len(each.tents) for each in answers if each.kind == "deduction"),
        "band counts": titles["Tier 6: bands"],
        "what-ifs": titles["Tier 5: what-if"],
        "deep what-ifs": titles["Tier 7: deep what-if"],
        "longest chain": max(len(advice.chain) for advice in answers),
    }
    if seed is not None and entry.grade:
        started = time.process_time()
        made = GAME.grader.make(entry.grade, seed, int(entry.id.partition("-")[2]))
        figures["CPU seconds to make"] = time.process_time() - started
        figures["made the same again"] = formats.read_level(made.level) == puzzle
    return figures


def summary(values: Sequence[float]) -> str:
    if isinstance(values[0], bool):
        return f"{sum(values)} of {len(values)}"
    return f"{min(values):.3g} to {max(values):.3g}, median {median(values):.3g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack")
    parser.add_argument("--grades", default="1-5")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args()
    levels = load_pack(GAME.slug, args.pack).levels
    for grade in read_range(args.grades, "--grades"):
        if rows := [measure(entry, args.seed) for entry in levels if entry.grade == grade]:
            print(f"Grade {grade}")
            for name in rows[0]:
                print(f"  {name}: {summary([row[name] for row in rows])}", flush=True)


if __name__ == "__main__":
    main()
