"""Survey the Glowmarch planner, and fail if it breaks a promise of docs/planner.md.

python -m scripts.survey_planner ladder [--seeds 50]
python -m scripts.survey_planner abilities [--work 400000]
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from glowwood import get_game
from glowwood.games.glowmarch import bot, caverns, planner
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import ABILITIES, Ability
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.search import Search
from glowwood.games.glowmarch.state import State, at_banner
from glowwood.games.glowmarch.view import Observation
from scripts.hunt_shortcuts import HUNTED

GAME = get_game("glowmarch")
STAGES = range(1, 21)
# The planner was tuned on seeds below 1,000.
FIRST_SEED = 5000

Player = Callable[[Observation], list[dict[str, Any]]]


def play_stage(state: State, player: Player) -> State:
    """The state in which a player leaves a stage. Any refused action is a fault."""
    while state.phase in ("waiting", "playing") and (actions := player(GAME.observe(state))):
        for action in actions:
            state, verdict = GAME.attempt(state, action)
            if not verdict.ok:
                raise AssertionError(f"seed {state.seed}, stage {state.stage}: {verdict.message}")
    return state


def survey_ladder(seeds: int) -> bool:
    print("| Player | Cleared | All home | Mean stage score | Median | 99th percentile | Slowest |")
    print("|---|---|---|---|---|---|---|")
    starts = [GAME.init(FIRST_SEED + n, start_at=stage) for n in range(seeds) for stage in STAGES]
    _report("Greedy", bot.greedy, starts)
    share, median = _report("Planner", bot.reference, starts)
    return share >= 0.99 and median < 1


def _report(name: str, player: Player, starts: list[State]) -> tuple[float, float]:
    """Print a player's row, and return its share of stages cleared and its median seconds."""
    seconds, ends = [], []
    for state in starts:
        began = time.process_time()
        ends.append(play_stage(state, player))
        seconds.append(time.process_time() - began)
    cleared = [end for end in ends if end.phase == "stageClear"]
    all_home = sum(end.homed == end.cavern.cohort for end in cleared)
    score = sum(end.stage_score for end in cleared) / len(ends)
    median, tail = statistics.median(seconds), sorted(seconds)[len(seconds) * 99 // 100]
    print(
        f"| {name} | {len(cleared)} of {len(ends)} | {all_home} | {score:,.0f} "
        f"| {median:.3f} s | {tail:.3f} s | {max(seconds):.3f} s |",
        flush=True,
    )
    return len(cleared) / len(ends), median


def abilities_used(cavern: Cavern, work: int) -> set[Ability] | None:
    """Those in the first plan found, which is not polished; `None` if there is no plan."""
    outcome = Search(at_banner(cavern, "playing"), Budget(work)).find()
    if outcome is None:
        return None
    return {cue.action.ability for cue in outcome.sent if isinstance(cue.action, Place)}


def survey_abilities(work: int) -> bool:
    held: Counter[Ability] = Counter()
    missed: Counter[Ability] = Counter()
    count, unsolved = len(HUNTED), 0
    for seed, stage in HUNTED:
        cavern = caverns.generate(seed, stage)
        held.update(ability for ability in ABILITIES if cavern.charges[ability])
        used = abilities_used(cavern, planner.DEFAULT_WORK)
        unsolved += used is None
        # A plan that does without an ability is already proof that it can be spared.
        for ability in used or ():
            without = replace(cavern, charges=replace(cavern.charges, **{ability: 0}))
            missed[ability] += abilities_used(without, work) is None
    print(f"With every charge in hand, the planner fails on {unsolved} of {count} caverns.\n")
    print(
        "| Taken away | Caverns that offer it | Planner fails | Share of all |\n|---|---|---|---|"
    )
    for ability in ABILITIES:
        print(
            f"| {ability} | {held[ability]} | {missed[ability]} | {missed[ability] / count:.1%} |"
        )
    return all(missed[ability] >= count / 10 for ability in ABILITIES)


def main() -> None:
    parser = argparse.ArgumentParser(description="Survey the Glowmarch planner.")
    surveys = parser.add_subparsers(dest="survey", required=True)
    ladder = surveys.add_parser("ladder", help="stages 1 to 20 of seeds that it was not tuned on")
    ladder.add_argument("--seeds", type=int, default=50)
    abilities = surveys.add_parser("abilities", help="failures with each ability taken away")
    abilities.add_argument("--work", type=int, default=400_000)
    args = parser.parse_args()
    if args.survey == "ladder":
        sys.exit(not survey_ladder(args.seeds))
    sys.exit(not survey_abilities(args.work))


if __name__ == "__main__":
    main()
