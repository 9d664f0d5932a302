"""Print the table of baselines in docs/evaluation.md, by running `glowwood eval`."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from glowwood.agents.bots import BOTS
from glowwood.agents.evaluation.results import Results
from glowwood.agents.evaluation.tables import ROWS, interval
from glowwood.games import GAMES

COMMAND = Path(sys.executable).with_name("glowwood")


def row(game: str, bot: str) -> str:
    with tempfile.TemporaryDirectory() as out:
        command = [COMMAND, "eval", game, "--agent", bot, "--out", out, "--json", "--no-plot"]
        printed = subprocess.run(command, capture_output=True, check=True).stdout
    summary = Results.load(json.loads(printed)).summary
    cells = []
    for name in ("shareOfPar", "score", "levelsCleared"):
        value, form = summary[name], ROWS[name][1]
        spread = "" if value.low == value.high else f" ({interval(value, form)})"
        cells.append(f"{value.mean:{form}}{spread}")
    return f"| {GAMES[game].name} | `{bot}` | {' | '.join(cells)} |"


if __name__ == "__main__":
    print("| Game | Agent | Share of par | Score | Levels cleared |\n|---|---|---|---|---|")
    for game in GAMES:
        for bot in BOTS:
            print(row(game, bot), flush=True)
