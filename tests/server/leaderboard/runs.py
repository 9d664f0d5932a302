"""Runs for the leaderboard and the viewer to work on, played by the reference bots."""

from functools import cache

from glowwood.core.replay import Replay
from glowwood.games import get_game

END = {"type": "endRun"}
SKIP = {"type": "breakCamp"}


def tick(count=1):
    return {"type": "tick", "count": count}


@cache
def _bot_actions(slug, seed, levels):
    game, bot = get_game(slug), get_game(slug).bots["reference"]
    state, actions = game.init(seed), []
    while game.progress(state).level <= levels:
        turn = bot(game.observe(state))
        assert turn
        for action in turn:
            state = game.step(state, action)
        actions += turn
    return tuple(actions)


def bot_actions(slug, seed=7, levels=1):
    """The actions that clear some levels and stand at the start of the next."""
    return list(_bot_actions(slug, seed, levels))


def replay_of(slug, actions, seed=7, **start):
    """A replay, as plain data, that claims what its actions really score."""
    replay = Replay(game=slug, seed=seed, actions=actions, score=0, **start)
    return {**replay.dump(), "score": replay.last_state(get_game(slug)).score}


def bot_run(slug, seed=7, levels=1):
    return replay_of(slug, [*bot_actions(slug, seed, levels), END], seed)


def slower_run(ticks, seed=7):
    """One of many Tentwood runs that all score the same, and are all different."""
    first, *rest = bot_actions("tentwood", seed)
    return replay_of("tentwood", [first, tick(ticks), *rest, END], seed)
