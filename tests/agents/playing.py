"""Helpers for the tests of episodes and their adapters."""

import json
import sys
import time
from functools import cache
from pathlib import Path

import psutil

from glowwood.agents.bots import bot_of
from glowwood.agents.episode import Episode
from glowwood.core.replay import Replay
from glowwood.games import get_game

GLOWWOOD = str(Path(sys.executable).with_name("glowwood"))


def play_out(game, bot, seed=7, levels=1, **limits):
    episode, agent = Episode(game, seed, levels, **limits), bot_of(get_game(game), bot)
    while not episode.over:
        episode.play(agent(episode.observe()))
    return episode


@cache
def perfect_turns(game, seed, levels):
    """The reference bot's turns, as a script for an adapter to play."""
    episode, agent, turns = Episode(game, seed, levels), bot_of(get_game(game), "reference"), []
    while not episode.over:
        turns.append(agent(episode.observe()))
        episode.play(turns[-1])
    return turns


def verified_score(replay):
    """The score of a replay, or of its file, once the engine has borne it out."""
    replay = Replay.load(json.loads(replay.read_text()) if isinstance(replay, Path) else replay)
    game = get_game(replay.game)
    progress = game.progress(replay.last_state(game))
    assert progress.game_over
    assert progress.score == replay.score
    return replay.score


def small_pack(game):
    """The first three levels of seed 0, as a pack: "a" and "b" of grade 1, and "c/1" of grade 2."""
    engine = get_game(game)
    levels = [
        {"id": name, "grade": grade, "level": engine.level_of(engine.init(0, start_at=number))}
        for number, (name, grade) in enumerate([("a", 1), ("b", 1), ("c/1", 2)], 1)
    ]
    return {"game": game, "name": "small", "levels": levels}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
