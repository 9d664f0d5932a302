"""What a replay costs the server, at a usual length and at five and ten times that.

    python -m benchmarks.replays

The runs are the reference bots', with their ticks sent in threes as a page sends them. Times are
CPU time in a new process, so no level is made already.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import msgspec

from glowwood.agents.bots import bot_of
from glowwood.core.replay import Replay
from glowwood.games import GAMES, AnyGame, get_game
from glowwood.play import replay_frames
from glowwood.server.leaderboard.judge import judge

USUAL_LEVELS = 8
TICKS_AT_ONCE = 3


def play(game: AnyGame, seed: int, levels: int) -> Replay:
    bot, state = bot_of(game, "reference"), game.init(seed)
    actions: list[dict[str, Any]] = []
    while game.progress(state).level <= levels and not game.progress(state).game_over:
        for action in bot(game.observe(state)):
            state = game.step(state, action)
            if action["type"] == "tick":
                left = range(action["count"], 0, -TICKS_AT_ONCE)
                actions += [{"type": "tick", "count": min(TICKS_AT_ONCE, n)} for n in left]
            else:
                actions.append(action)
    return Replay(game=game.slug, seed=seed, actions=actions, score=state.score)


def time_judge(replay: Replay) -> tuple[int, float]:
    start = time.process_time()
    level = judge(replay).level
    return level - 1, time.process_time() - start


def time_survey(replay: Replay) -> tuple[int, float, float]:
    """The viewer's pass over a run: its steps, its time, and the time of its slowest call."""
    state = replay.first_state(get_game(replay.game))
    done = ticks_done = steps = 0
    calls = []
    while done < len(replay.actions):
        start = time.process_time()
        actions = replay.actions[done : done + replay_frames.MAX_STRETCH]
        sent = msgspec.json.decode(msgspec.json.encode(state))
        found = replay_frames.survey(replay_frames.Stretch(replay.game, sent, actions, ticks_done))
        calls.append(time.process_time() - start)
        last = found.keyframes[-1]
        ticks_done = last.frame - found.ends[-1] if found.ends else ticks_done + last.frame
        state, done, steps = last.state, done + len(found.ends), steps + last.frame
    return steps, sum(calls), max(calls)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7)
    seed = parser.parse_args().seed
    print("game       levels  actions    steps  judge s  survey s  slowest call s")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for game in GAMES.values():
            for levels in (USUAL_LEVELS, 5 * USUAL_LEVELS, 10 * USUAL_LEVELS):
                replay = play(game, seed, levels)
                cleared, judged = fresh.submit(time_judge, replay).result()
                steps, surveyed, slowest = fresh.submit(time_survey, replay).result()
                sizes = f"{cleared:6} {len(replay.actions):8,} {steps:8,}"
                print(f"{game.slug:10} {sizes} {judged:8.2f} {surveyed:9.2f} {slowest:15.2f}")


if __name__ == "__main__":
    main()
