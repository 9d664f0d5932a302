"""Print the tables of baselines in docs/evaluation.md, by evaluating the built-in bots."""

import argparse
import tempfile

from glowwood import GAMES, Results, evaluate
from glowwood.agents.bots import bot_names
from glowwood.agents.evaluation.intervals import Estimate
from glowwood.agents.evaluation.results import SHARE_CLEARED
from glowwood.agents.evaluation.tables import ROWS, interval
from glowwood.core.grading import GRADES

SUITE_MEASURES = ("shareOfPar", "score", "levelsCleared")


def cell(value: Estimate, form: str) -> str:
    spread = "" if value.low == value.high else f" ({interval(value, form)})"
    return f"{value.mean:{form}}{spread}"


def cells(results: Results) -> list[str]:
    if results.pack:
        counts = [str(row.cleared) for row in results.grades]
        return [cell(results.summary[SHARE_CLEARED], ".0%"), *counts]
    return [cell(results.summary[name], ROWS[name][1]) for name in SUITE_MEASURES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", help="such as challenge-v1; without it, the standard suite")
    parser.add_argument("--games", nargs="+", default=list(GAMES))
    parser.add_argument("--bots", nargs="+")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    measures = [ROWS[name][0] for name in SUITE_MEASURES]
    if asked.pack:
        measures = [ROWS[SHARE_CLEARED][0], *(f"Grade {grade}" for grade in GRADES)]
    print(f"| Game | Agent | {' | '.join(measures)} |\n{'|---' * (len(measures) + 2)}|")
    for game in asked.games:
        for bot in asked.bots or bot_names(GAMES[game]):
            with tempfile.TemporaryDirectory() as out:
                results = evaluate(
                    game, bot, pack=asked.pack, out=out, workers=asked.workers, say=lambda _: None
                )
            print(f"| {GAMES[game].name} | `{bot}` | {' | '.join(cells(results))} |", flush=True)


if __name__ == "__main__":
    main()
