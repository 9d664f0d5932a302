"""Check the standard suite's pars against the reference bots, or write them with --write.

A published suite never changes. If a reference bot does, write a suite under a new name.
"""

import argparse
import re
import sys

import msgspec

from glowwood.agents.bots import bot_of
from glowwood.agents.referee import Referee
from glowwood.agents.settings import make_settings
from glowwood.agents.suites import STANDARD, Suite, SuitePart, load_suite, suite_path
from glowwood.core.versions import LADDER, VERSION
from glowwood.games import GAMES, AnyGame

FIRST_SEED = 9_000_000_001
SEEDS = 20


def part_for(game: AnyGame) -> SuitePart:
    """The first seeds that the reference clears within the budget, so that par can be reached."""
    pars: dict[int, list[int]] = {}
    for seed in range(FIRST_SEED, FIRST_SEED + 2 * SEEDS):
        run = Referee(make_settings(game.slug, seed))
        run.play_out(bot_of(game, "reference"))
        if run.ending != "complete":
            print(f"{game.slug}: seed {seed} is passed over ({run.ending})")
            continue
        pars[seed] = run.scores
        if len(pars) == SEEDS:
            return SuitePart(run.settings.levels, run.settings.budget, pars)
    sys.exit(f"{game.slug}: the reference fails on most seeds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    write = parser.parse_args().write
    suite = Suite(VERSION, LADDER, STANDARD, {slug: part_for(GAMES[slug]) for slug in GAMES})
    if write:
        text = msgspec.json.format(msgspec.json.encode(suite), indent=2).decode()
        text = re.sub(r"\[[^]]*]", lambda row: f"[{' '.join(row[0][1:-1].split())}]", text)
        suite_path(STANDARD).write_text(text + "\n")
    elif suite != load_suite():
        sys.exit(f"the stored pars of {STANDARD} are not what the reference bots score")
    print(f"{STANDARD}: the pars are what the reference bots score")


if __name__ == "__main__":
    main()
